import type { JSX } from 'preact';
import type { DungeonView } from '../../protocol.ts';
import { duration, say } from '../../text/lines.ts';
import { foeEntry } from '../../text/names.ts';
import { JOURNEY } from '../../text/pages.ts';
import { DELVING, DUNGEONS } from '../../text/town.ts';
import { REGIONS } from '../../text/world.ts';
import { useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Primer } from './parts.tsx';
import { Odds } from './region-window.tsx';

/** A row for each floor: its rooms, cleared or not, the hero as @, and the keeper's chest at the bottom. */
function floorPlan(floors: number, rooms: number, at: { floor: number; room: number } | null): string {
  const rows = Array.from({ length: floors }, (_, above) => {
    const plan = Array.from({ length: rooms }, (_, before) => {
      const ahead = at ? (above + 1 - at.floor) * rooms + before + 1 - at.room : 1;
      return ahead === 0 ? '[@]' : ahead < 0 ? '[.]' : '[?]';
    });
    return `B${above + 1} ${plan.join('-')}${above === floors - 1 ? '-[$]' : '-[>]'}`;
  });
  return rows.join('\n');
}

function Dungeon({ id, readyInSeconds, clears, forecast }: DungeonView): JSX.Element {
  const { view, tables, send } = useGame();
  const { region, floors, keeper } = tables.dungeons[id];
  const here = view.delve?.dungeon === id ? view.delve : null;
  const going = view.errand?.to === 'dungeon' && view.errand.dungeon === id;
  const committed = view.errand?.to === 'dungeon' || view.task.id === 'to-dungeon' || view.delve !== null;
  return (
    <Panel
      title={here ? say(DELVING.floor, { dungeon: say(DUNGEONS[id]), n: here.floor }) : say(DUNGEONS[id])}
    >
      {here && (
        <b class="glyph-art amber" aria-hidden="true">
          {floorPlan(floors, tables.delving.fightsPerFloor, here)}
        </b>
      )}
      <div class="spread">
        <p class="grow">
          <span class="tag red">{say(DELVING.keeper)}</span> {say(foeEntry(keeper))}
          <br />
          {say(JOURNEY.odds)}: <Odds forecast={forecast} />
          <small>
            {[
              say(REGIONS[region]),
              say(DELVING.floors, { n: floors }),
              say(DELVING.cleared, { n: clears }),
            ].join(' · ')}
          </small>
          {readyInSeconds > 0 && <small>{say(DELVING.refills, { time: duration(readyInSeconds) })}</small>}
        </p>
        <Button
          off={!here && (committed || readyInSeconds > 0)}
          press={() => send({ type: 'delve', dungeon: here ? null : id })}
        >
          {say(here ? DELVING.leave : going ? JOURNEY.onTheWay : DELVING.enter)}
        </Button>
      </div>
    </Panel>
  );
}

export function Dungeons(): JSX.Element {
  const { dungeons } = useGame().view;
  return (
    <>
      <Primer system="dungeons" />
      {dungeons.toReversed().map((dungeon) => dungeon.open && <Dungeon key={dungeon.id} {...dungeon} />)}
      <Habit habit="dungeons" label={DELVING.autoDungeon} hint={DELVING.autoDungeonHint} />
    </>
  );
}
