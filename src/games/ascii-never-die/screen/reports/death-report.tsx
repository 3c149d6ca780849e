import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { reportsText } from '../../../../locales/generated/ascii-never-die/reports.ts';
import { fill } from '../../../../locales/message.ts';
import type { Death } from '../../protocol.ts';
import { tonedItem, tonedItems } from '../../text/names.ts';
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
    <p class="cause">
      * {fill(reportsText().causes[cause], { n: figure })}{' '}
      {advice && (
        <span class="cyan own-line">
          {fill(reportsText().advice[advice.id], {
            skill: advice.skill ? contentText().skills[advice.skill].name : '',
          })}
        </span>
      )}
    </p>
  );
}

export function DeathReport({ close }: { close(): void }): JSX.Element | null {
  const { view, tables, send } = useGame();
  const { death, hero } = view;
  if (!death) return null;
  const killer = { text: foesText()[death.foe].name, tone: 'red' };
  const graveWaits = view.graves.some(({ items }) => items[0]?.id === death.lost[0]?.id);
  const { lastLife, keepsGear } = tables.life;
  const resurrect = (): void => {
    send({ type: 'resurrect' });
    close();
  };
  return (
    <Window title={reportsText().crash} class="grim" close={close}>
      <Postcard region={death.region} foe={death.foe} gloating />
      <p>
        <Words
          words={reportsText().killedBy.toned({
            foe: killer,
            n: death.foeLevel,
            hero: hero.name,
            place: contentText().regions[death.region].name,
          })}
        />
      </p>
      <Panel title={reportsText().why}>
        {death.causes.map((cause) => (
          <Cause {...cause} />
        ))}
      </Panel>
      {lastLife && <p class="red">{livesText().boot.lastLife}</p>}
      {!lastLife && keepsGear && <small>{livesText().boot.keepsGear}</small>}
      {!lastLife && graveWaits && <small>{reportsText().afterwards}</small>}
      <Panel title={reportsText().lastRounds}>
        <LogLines lines={death.lastRounds.map((entry, n) => ({ entry, n: n + 1 }))} hero={hero.name} />
      </Panel>
      {!keepsGear && (
        <Panel title={reportsText().lost}>
          <p>
            <Words words={tonedItems(death.lost)} />
          </p>
          <p>{death.kept && <Words words={reportsText().kept.toned({ item: tonedItem(death.kept) })} />}</p>
        </Panel>
      )}
      {view.task.id === 'dead' && !lastLife && (
        <div class="actions sticky">
          <Button look="main" press={resurrect}>
            {commonText().resurrect}
          </Button>
        </div>
      )}
    </Window>
  );
}
