/** The monsters that this hero has beaten, and the items found. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { idsOf, isIdOf } from '../../../../sim/ids.ts';
import type { RegionId } from '../../content/regions.ts';
import type { FoeId } from '../../protocol.ts';
import { AFFIXES, BASES } from '../../text/items.ts';
import { say } from '../../text/lines.ts';
import { foeEntry, percent } from '../../text/names.ts';
import { RECORDS } from '../../text/town.ts';
import { FIGURES } from '../../text/heroes.ts';

import { REGIONS } from '../../text/world.ts';
import { useGame } from '../desk.ts';
import { FoeFacts } from '../fight/foe-window.tsx';
import { Primer } from '../pages/parts.tsx';
import { Postcard } from '../scene/postcards.tsx';
import { Facts, Opener, Panel, Window } from '../widgets/frames.tsx';

function Specimen({ foe, region }: { foe: FoeId; region: RegionId }): JSX.Element {
  const { view, tables } = useGame();
  const kills = view.codex.kills[foe] ?? 0;
  const { studiedKills, studiedEdge } = tables.lore;
  const name = say(foeEntry(foe));
  const page = (close: () => void): JSX.Element => (
    <Window title={name} close={close}>
      <Postcard region={region} foe={foe} />
      <FoeFacts foe={foe} />
      {isIdOf(tables.monsters, foe) && (
        <p class="amber">
          {say(kills >= studiedKills ? RECORDS.studied : RECORDS.studying, {
            edge: percent(studiedEdge),
            n: studiedKills,
          })}
        </p>
      )}
    </Window>
  );
  return (
    <Opener look="row" off={kills === 0} window={page}>
      <span class="grow">{kills > 0 ? name : '???'}</span>
      {kills > 0 && <span class={kills >= studiedKills ? 'amber' : 'dim'}>{formatNumber(kills)}</span>}
    </Opener>
  );
}

export function Codex(): JSX.Element {
  const { view, tables } = useGame();
  const { bases, affixes } = view.codex;
  return (
    <>
      <Primer system="codex" />
      {view.regions
        .filter(({ open }) => open)
        .map(({ id, boss }) => (
          <Panel key={id} title={say(REGIONS[id])}>
            <div class="cells">
              {[
                ...idsOf(tables.monsters).filter((monster) => tables.monsters[monster].region === id),
                boss.id,
              ].map((foe) => (
                <Specimen foe={foe} region={id} />
              ))}
            </div>
          </Panel>
        ))}
      <Panel title={`${say(RECORDS.things)} ${bases.length}/${idsOf(BASES).length}`}>
        {bases.map((base) => say(BASES[base])).join(', ')}
      </Panel>
      <Panel title={`${say(RECORDS.affixes)} ${affixes.length}/${idsOf(AFFIXES).length}`}>
        <Facts
          rows={affixes.map((affix) => [
            say(AFFIXES[affix]),
            idsOf(tables.affixes[affix])
              .map((figure) => say(FIGURES[figure]))
              .join(', '),
          ])}
        />
      </Panel>
    </>
  );
}
