import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { MOST_AWAY_SECONDS } from '../../content/tables.ts';
import type { AwaySummary } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { duration, say } from '../../text/lines.ts';
import { foeEntry, money, signed } from '../../text/names.ts';
import { HERO, JOURNEY, REPORTS } from '../../text/pages.ts';
import { SKILLS } from '../../text/skills.ts';
import { ACHIEVEMENTS, MEASURES } from '../../text/honours.ts';
import { RECORDS, SYSTEMS } from '../../text/town.ts';
import { useGame } from '../desk.ts';
import { ItemLabel } from '../pages/item-facts.tsx';
import { Button } from '../widgets/controls.tsx';
import { Facts, Opener, Panel, Window, type Fact } from '../widgets/frames.tsx';
import { DeathReport } from './death-report.tsx';

function Names({ title, names }: { title: string; names: string[] }): JSX.Element | null {
  return names.length > 0 ? <Panel title={title}>{names.join(', ')}</Panel> : null;
}

function levelsGained({ fromLevel, level, levels }: AwaySummary): string {
  if (levels === 0) return `${level}`;
  return fromLevel + levels === level ? `${fromLevel} → ${level}` : `${level} (${signed(levels)})`;
}

export function AwayReport(props: { close(): void }): JSX.Element | null {
  const { view, send } = useGame();
  const { awaySummary: summary, hero } = view;
  if (!summary) return null;
  const { seconds, gold, goldChange } = summary;
  const close = (): void => {
    send({ type: 'seen' });
    props.close();
  };
  return (
    <Window title={say(REPORTS.away)} close={close}>
      <p>
        {say(seconds >= MOST_AWAY_SECONDS ? REPORTS.awayLongest : REPORTS.awayFor, {
          time: duration(seconds),
          most: duration(MOST_AWAY_SECONDS),
          hero: hero.name,
        })}
      </p>
      <p class="headline-figure violet">
        {say(REPORTS.levels)} {levelsGained(summary)}
      </p>
      <Facts
        rows={[
          [say(HERO.kills), formatNumber(summary.kills)],
          [say(COMMON.gold), <b class="amber">{signed(goldChange, money)}</b>],
          [say(REPORTS.found), formatNumber(summary.items)],
          ...(['quests', 'dungeons', 'closeCalls'] as const)
            .filter((id) => summary[id] > 0)
            .map((id): Fact => [say(MEASURES[id]), summary[id]]),
          [say(HERO.deaths), <b class={summary.deaths > 0 ? 'red' : 'green'}>{summary.deaths}</b>],
        ]}
      />
      {gold > goldChange && (
        <p class="dim">{say(REPORTS.turnover, { earned: money(gold), spent: money(gold - goldChange) })}</p>
      )}
      {summary.closest && (
        <p class="dim">
          {say(REPORTS.closest, { n: summary.closest.hp, foe: say(foeEntry(summary.closest.foe)) })}
        </p>
      )}
      {summary.bestLoot.length > 0 && (
        <Panel title={say(REPORTS.bestLoot)}>
          {summary.bestLoot.map((item) => (
            <ItemLabel item={item} />
          ))}
        </Panel>
      )}
      <Names title={say(REPORTS.bosses)} names={summary.bosses.map((boss) => say(foeEntry(boss)))} />
      <Names title={say(RECORDS.opened)} names={summary.systems.map((system) => say(SYSTEMS[system]))} />
      <Names
        title={say(RECORDS.achievements)}
        names={summary.achievements.map((id) => say(ACHIEVEMENTS[id]))}
      />
      <Names title={say(REPORTS.learned)} names={summary.skills.map((skill) => say(SKILLS[skill]))} />
      <Names title={say(REPORTS.killers)} names={summary.killers.map((foe) => say(foeEntry(foe)))} />
      <div class="actions sticky">
        {summary.deaths > 0 && (
          <Opener window={(back) => <DeathReport close={back} />}>{say(HERO.lastDeath)}</Opener>
        )}
        <Button look="main" press={close}>
          {say(JOURNEY.done)}
        </Button>
      </div>
    </Window>
  );
}
