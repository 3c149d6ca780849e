import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { RegionId } from '../../content/regions.ts';
import { Arena } from '../arena/arena.tsx';
import { ATLAS_ROWS, drawAtlas, squareOf } from '../art/atlas.ts';
import { figureOf } from '../ascii/figure.ts';
import { typeset } from '../ascii/typeset.ts';
import { useGame } from '../desk.ts';
import type { Piece } from '../scene/pieces.ts';
import { Theatre } from '../scene/theatre.tsx';
import { StackPage } from '../stack/stack-page.tsx';
import { Shop } from '../town/shop.tsx';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Dungeons } from './dungeons.tsx';
import { Habit } from './habit.tsx';
import { Parts } from './parts.tsx';
import { BossPanel, OddsLine, RegionWindow } from './region-window.tsx';

function Atlas(): JSX.Element {
  const { view, tables } = useGame();
  const [openedId, setOpenedId] = useState<RegionId | null>(null);
  const opened = view.regions.find(({ id }) => id === openedId);
  const reached = view.regions.filter(({ open }) => open).length;
  const atlas: Piece = {
    name: `atlas/${reached}`,
    figure: () => figureOf(typeset(drawAtlas(reached))),
    column: 0,
    row: 0,
    kind: 'scenery',
  };
  const map = useRef<HTMLDivElement>(null);
  // The map can be taller than the page, and a hero starts at its foot.
  useLayoutEffect(() => {
    map.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div class="chart-map" ref={map}>
      <Theatre label={pagesText().journey.map} rows={ATLAS_ROWS} scene={[[atlas]]} />
      <small class="uncharted">{pagesText().journey.uncharted}</small>
      {view.regions.map(({ id, open }, index) => (
        <button
          style={{ gridArea: `${4 - squareOf(index).up} / ${squareOf(index).across + 1}` }}
          aria-current={id === view.region}
          onClick={() => setOpenedId(id)}
        >
          <b class={open ? '' : 'dim'}>
            {open
              ? `${id === view.region ? '@ ' : ''}${contentText().regions[id].name}`
              : commonText().levelled({ name: '???', n: tables.regions[id].level })}
          </b>
        </button>
      ))}
      {opened && <RegionWindow region={opened} close={() => setOpenedId(null)} />}
    </div>
  );
}

function Graves(): JSX.Element {
  const { view, send } = useGame();
  return (
    <Panel title={pagesText().journey.graves}>
      {view.graves.toReversed().map(({ id, region, foe, level, items, upgrades, forecast }) => {
        const going = view.errand?.to === 'grave' && view.errand.grave === id;
        return (
          <div key={id} class="spread">
            <p class="grow">
              {pagesText().journey.grave({ n: items.length, upgrades, foe: foesText()[foe].name })}
              <small>
                <FactLine
                  facts={[contentText().regions[region].name, commonText().level({ n: level })]}
                />{' '}
              </small>
              <OddsLine forecast={forecast} />
            </p>
            <Button
              off={going || view.task.id === 'to-grave'}
              press={() => send({ type: 'reclaim', grave: id })}
            >
              {going ? pagesText().journey.onTheWay : pagesText().journey.reclaim}
            </Button>
          </div>
        );
      })}
    </Panel>
  );
}

function Overworld(): JSX.Element {
  const { view, send } = useGame();
  const next = view.regions.find(({ boss }) => !boss.beaten);
  return (
    <>
      <Atlas />
      {view.chosenRegion && (
        <div class="spread">
          <p class="grow amber">
            {pagesText().journey.staying({ place: contentText().regions[view.chosenRegion].name })}
          </p>
          <Button press={() => send({ type: 'travel', region: null })}>{pagesText().journey.follow}</Button>
        </div>
      )}
      {view.graves.length > 0 && <Graves />}
      {next && <BossPanel boss={next.boss} />}
      <Habit habit="bosses" label={pagesText().journey.autoBoss} hint={pagesText().journey.autoBossHint} />
    </>
  );
}

export function WorldPage(): JSX.Element {
  // A duel from a link opens the Arena to a hero of any level.
  const met = useGame().view.arena.ladder.length > 0;
  return (
    <Parts
      tab="world"
      parts={{
        map: [pagesText().journey.map, Overworld],
        shop: [contentText().systems.shops.name, Shop, 'shops'],
        dungeons: [contentText().systems.dungeons.name, Dungeons, 'dungeons'],
        stack: [contentText().systems.stack.name, StackPage, 'stack'],
        arena: met
          ? [contentText().systems.arena.name, Arena]
          : [contentText().systems.arena.name, Arena, 'arena'],
      }}
    />
  );
}
