import type { JSX } from 'preact';
import type { Death } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { compose, say } from '../../text/lines.ts';
import { ADVICE, CAUSES } from '../../text/log.ts';
import { foeEntry, tonedItem } from '../../text/names.ts';
import { REPORTS } from '../../text/pages.ts';
import { SKILLS } from '../../text/skills.ts';
import { REGIONS } from '../../text/world.ts';
import { useGame } from '../desk.ts';
import { LogLines } from '../fight/log.tsx';
import { Postcard } from '../scene/postcards.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel, Window, Words } from '../widgets/frames.tsx';
import { adviceOn } from './advice.ts';

function Cause({ cause, figure }: Death['causes'][number]): JSX.Element {
  const { view, tables } = useGame();
  const advice = adviceOn(cause, view, tables);
  return (
    <p>
      * {say(CAUSES[cause], { n: figure })}{' '}
      {advice && (
        <span class="cyan">
          {say(ADVICE[advice.id], { skill: advice.skill && say(SKILLS[advice.skill]) })}
        </span>
      )}
    </p>
  );
}

export function DeathReport({ close }: { close(): void }): JSX.Element | null {
  const { view, send } = useGame();
  const { death, hero } = view;
  if (!death) return null;
  const killer = { text: say(foeEntry(death.foe)), tone: 'red' };
  const graveWaits = view.graves.some(({ items }) => items[0]?.id === death.lost[0]?.id);
  const resurrect = (): void => {
    send({ type: 'resurrect' });
    close();
  };
  return (
    <Window title={say(REPORTS.crash)} class="grim" close={close}>
      <Postcard region={death.region} foe={death.foe} gloating />
      <p>
        <Words
          words={compose(REPORTS.killedBy, {
            foe: killer,
            n: death.foeLevel,
            hero: hero.name,
            place: say(REGIONS[death.region]),
          })}
        />
      </p>
      <Panel title={say(REPORTS.why)}>
        {death.causes.map((cause) => (
          <Cause {...cause} />
        ))}
      </Panel>
      {graveWaits && <small>{say(REPORTS.afterwards)}</small>}
      <Panel title={say(REPORTS.lastRounds)}>
        <LogLines lines={death.lastRounds.map((entry, n) => ({ entry, n: n + 1 }))} hero={hero.name} />
      </Panel>
      <Panel title={say(REPORTS.lost)}>
        <p>
          <Words words={death.lost.flatMap((item) => [tonedItem(item), { text: ' ' }])} />
        </p>
        <p>{death.kept && <Words words={compose(REPORTS.kept, { item: tonedItem(death.kept) })} />}</p>
      </Panel>
      {view.task.id === 'dead' && (
        <div class="actions sticky">
          <Button look="main" press={resurrect}>
            {say(COMMON.resurrect)}
          </Button>
        </div>
      )}
    </Window>
  );
}
