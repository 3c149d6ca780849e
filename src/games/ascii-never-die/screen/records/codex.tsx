/** The monsters that this hero has beaten, and the items found. */
import type { JSX } from 'preact';
import { formatList, formatNumber } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { fill } from '../../../../locales/message.ts';
import { idsOf, isIdOf } from '../../../../sim/ids.ts';
import type { RegionId } from '../../content/regions.ts';
import type { FoeId } from '../../protocol.ts';
import { affixName, collected, percent } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { FoeFacts } from '../fight/foe-window.tsx';
import { Primer } from '../pages/parts.tsx';
import { Postcard } from '../scene/postcards.tsx';
import { Facts, Opener, Panel, Window } from '../widgets/frames.tsx';

function Specimen({ foe, region }: { foe: FoeId; region: RegionId }): JSX.Element {
  const { view, tables } = useGame();
  const kills = view.codex.kills[foe] ?? 0;
  const { studiedKills, studiedEdge } = tables.lore;
  const name = foesText()[foe].name;
  const page = (close: () => void): JSX.Element => (
    <Window title={name} close={close}>
      <Postcard region={region} foe={foe} />
      <FoeFacts foe={foe} />
      {isIdOf(tables.monsters, foe) && (
        <p class="amber">
          {fill(kills >= studiedKills ? pagesText().records.studied : pagesText().records.studying, {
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
          <Panel key={id} title={contentText().regions[id].name}>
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
      <Panel title={collected(honoursText().things, bases.length, idsOf(tables.bases).length)}>
        {formatList(bases.map((base) => contentText().bases[base]))}
      </Panel>
      <Panel title={collected(pagesText().records.affixes, affixes.length, idsOf(tables.affixes).length)}>
        <Facts
          rows={affixes.map((affix) => [
            affixName(affix),
            formatList(idsOf(tables.affixes[affix]).map((figure) => contentText().figures[figure].name)),
          ])}
        />
      </Panel>
    </>
  );
}
