import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RegionId } from '../../content/regions.ts';
import { COMMON } from '../../text/common.ts';
import { say } from '../../text/lines.ts';
import { foeEntry } from '../../text/names.ts';
import { JOURNEY } from '../../text/pages.ts';
import { REGIONS } from '../../text/world.ts';
import { ATLAS_ROWS, drawAtlas, squareOf } from '../art/atlas.ts';
import { Figure } from '../ascii/figure.tsx';
import { typeset } from '../ascii/typeset.ts';
import { useGame } from '../desk.ts';
import { Theatre } from '../scene/theatre.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Arena } from '../arena/arena.tsx';
import { Shop } from '../town/shop.tsx';
import { SYSTEMS } from '../../text/town.ts';
import { Dungeons } from './dungeons.tsx';
import { Parts } from './parts.tsx';
import { Habit } from './habit.tsx';
import { BossPanel, Odds, RegionWindow } from './region-window.tsx';

function Atlas(): JSX.Element {
  const { view, tables } = useGame();
  const [openedId, setOpenedId] = useState<RegionId | null>(null);
  const opened = view.regions.find(({ id }) => id === openedId);
  const reached = view.regions.filter(({ open }) => open).length;
  const map = useRef<HTMLDivElement>(null);
  // The map can be taller than the page, and a hero starts at its foot.
  useLayoutEffect(() => {
    map.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div class="chart-map" ref={map}>
      <Theatre label={say(JOURNEY.map)} rows={ATLAS_ROWS}>
        <Figure name={String(reached)} sheet={() => typeset(drawAtlas(reached))} />
      </Theatre>
      {view.regions.map(({ id, open }, index) => (
        <button
          style={{ gridArea: `${4 - squareOf(index).up} / ${squareOf(index).across + 1}` }}
          aria-current={id === view.region}
          onClick={() => setOpenedId(id)}
        >
          <b class={open ? '' : 'dim'}>
            {open
              ? `${id === view.region ? '@ ' : ''}${say(REGIONS[id])}`
              : `??? ${say(COMMON.level, { n: tables.regions[id].level })}`}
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
    <Panel title={say(JOURNEY.graves)}>
      {view.graves.toReversed().map(({ id, region, foe, level, items, upgrades, forecast }) => {
        const going = view.errand?.to === 'grave' && view.errand.grave === id;
        return (
          <div key={id} class="spread">
            <p class="grow">
              {say(JOURNEY.grave, { n: items.length, upgrades, foe: say(foeEntry(foe)) })}
              <small>
                {say(REGIONS[region])} · {say(COMMON.level, { n: level })} · <Odds forecast={forecast} />
              </small>
            </p>
            <Button
              off={going || view.task.id === 'to-grave'}
              press={() => send({ type: 'reclaim', grave: id })}
            >
              {say(going ? JOURNEY.onTheWay : JOURNEY.reclaim)}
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
          <p class="grow amber">{say(JOURNEY.staying, { place: say(REGIONS[view.chosenRegion]) })}</p>
          <Button press={() => send({ type: 'travel', region: null })}>{say(JOURNEY.follow)}</Button>
        </div>
      )}
      {next && <BossPanel boss={next.boss} />}
      <Habit habit="bosses" label={JOURNEY.autoBoss} hint={JOURNEY.autoBossHint} />
      {view.graves.length > 0 && <Graves />}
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
        map: [JOURNEY.map, Overworld],
        shop: [SYSTEMS.shops, Shop, 'shops'],
        dungeons: [SYSTEMS.dungeons, Dungeons, 'dungeons'],
        arena: met ? [SYSTEMS.arena, Arena] : [SYSTEMS.arena, Arena, 'arena'],
      }}
    />
  );
}
