import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../../kit/i18n.ts';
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

export function AwayReport(props: { close(): void }): JSX.Element {
  const { view, send } = useGame();
  // The figures hold still while they are read, unless the player leaves again with this open.
  const [shown, setShown] = useState(view);
  const [lastSeconds, setLastSeconds] = useState(view.seconds);
  if (view.seconds !== lastSeconds) setLastSeconds(view.seconds);
  if (view.seconds - lastSeconds > 60) setShown(view);
  const { digest, hero } = shown;
  const close = (): void => {
    send({ type: 'seen' });
    props.close();
  };
  return (
    <Window title={say(REPORTS.away)} close={close}>
      <p>{say(REPORTS.awayFor, { time: duration(digest.seconds), hero: hero.name })}</p>
      <p class="headline-figure violet">
        {say(REPORTS.levels)} {digest.fromLevel < hero.level && `${digest.fromLevel} → `}
        {hero.level}
      </p>
      <Facts
        rows={[
          [say(HERO.kills), formatNumber(digest.kills)],
          [say(COMMON.gold), <b class="amber">{signed(digest.gold, money)}</b>],
          [say(REPORTS.found), formatNumber(digest.items)],
          ...(['quests', 'dungeons', 'closeCalls'] as const)
            .filter((id) => digest[id] > 0)
            .map((id): Fact => [say(MEASURES[id]), digest[id]]),
          [say(HERO.deaths), <b class={digest.deaths > 0 ? 'red' : 'green'}>{digest.deaths}</b>],
        ]}
      />
      {digest.closest && (
        <p class="dim">
          {say(REPORTS.closest, { n: digest.closest.hp, foe: say(foeEntry(digest.closest.foe)) })}
        </p>
      )}
      {digest.bestLoot.length > 0 && (
        <Panel title={say(REPORTS.bestLoot)}>
          {digest.bestLoot.map((item) => (
            <ItemLabel item={item} />
          ))}
        </Panel>
      )}
      <Names title={say(REPORTS.bosses)} names={digest.bosses.map((boss) => say(foeEntry(boss)))} />
      <Names title={say(RECORDS.opened)} names={digest.systems.map((system) => say(SYSTEMS[system]))} />
      <Names
        title={say(RECORDS.achievements)}
        names={digest.achievements.map((id) => say(ACHIEVEMENTS[id]))}
      />
      <Names title={say(REPORTS.learned)} names={digest.skills.map((skill) => say(SKILLS[skill]))} />
      <Names title={say(REPORTS.killers)} names={digest.killers.map((foe) => say(foeEntry(foe)))} />
      <div class="actions sticky">
        {digest.deaths > 0 && (
          <Opener window={(back) => <DeathReport close={back} />}>{say(HERO.lastDeath)}</Opener>
        )}
        <Button look="main" press={close}>
          {say(JOURNEY.done)}
        </Button>
      </div>
    </Window>
  );
}
