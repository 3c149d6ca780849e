import type { JSX } from 'preact';
import { formatList, formatNumber } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { reportsText } from '../../../../locales/generated/ascii-never-die/reports.ts';
import { fill } from '../../../../locales/message.ts';
import { MOST_AWAY_SECONDS } from '../../content/tables.ts';
import type { AwaySummary } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { money, signed } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { ItemLabel } from '../pages/item-facts.tsx';
import { Button } from '../widgets/controls.tsx';
import { Facts, Opener, Panel, Window, type Fact } from '../widgets/frames.tsx';
import { DeathReport } from './death-report.tsx';
import { ToDoPanel } from './to-do-panel.tsx';

function Names({ title, names }: { title: string; names: string[] }): JSX.Element | null {
  return names.length > 0 ? <Panel title={title}>{formatList(names)}</Panel> : null;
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
    <Window title={reportsText().away} close={close}>
      <p>
        {fill(seconds >= MOST_AWAY_SECONDS ? reportsText().awayLongest : reportsText().awayFor, {
          time: duration(seconds),
          most: duration(MOST_AWAY_SECONDS),
          hero: hero.name,
        })}
      </p>
      <p class="headline-figure violet">{reportsText().levels({ levels: levelsGained(summary) })}</p>
      <ToDoPanel close={close} />
      <Facts
        rows={[
          [pagesText().hero.kills, formatNumber(summary.kills)],
          [commonText().gold, <b class="amber">{signed(goldChange, money)}</b>],
          [reportsText().found, formatNumber(summary.items)],
          ...(['quests', 'dungeons', 'closeCalls'] as const)
            .filter((id) => summary[id] > 0)
            .map((id): Fact => [honoursText().measures[id], summary[id]]),
          [pagesText().hero.deaths, <b class={summary.deaths > 0 ? 'red' : 'green'}>{summary.deaths}</b>],
        ]}
      />
      {gold > goldChange && (
        <p class="dim">{reportsText().turnover({ earned: money(gold), spent: money(gold - goldChange) })}</p>
      )}
      {summary.closest && (
        <p class="dim">
          {reportsText().closest({ n: summary.closest.hp, foe: foesText()[summary.closest.foe].name })}
        </p>
      )}
      {summary.bestLoot.length > 0 && (
        <Panel title={reportsText().bestLoot}>
          {summary.bestLoot.map((item) => (
            <ItemLabel item={item} />
          ))}
        </Panel>
      )}
      <Names title={reportsText().bosses} names={summary.bosses.map((boss) => foesText()[boss].name)} />
      <Names
        title={pagesText().records.opened}
        names={summary.systems.map((system) => contentText().systems[system].name)}
      />
      <Names
        title={pagesText().records.achievements}
        names={summary.achievements.map((id) => honoursText().achievements[id])}
      />
      <Names
        title={reportsText().learned}
        names={summary.skills.map((skill) => contentText().skills[skill].name)}
      />
      <Names title={reportsText().killers} names={summary.killers.map((foe) => foesText()[foe].name)} />
      <div class="actions sticky">
        {summary.deaths > 0 && (
          <Opener window={(back) => <DeathReport close={back} />}>{pagesText().hero.lastDeath}</Opener>
        )}
        <Button look="main" press={close}>
          {pagesText().journey.done}
        </Button>
      </div>
    </Window>
  );
}
