import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { DungeonView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Primer } from './parts.tsx';
import { OddsLine } from './region-window.tsx';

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
  const underground = view.delve !== null || view.stack.descent !== null;
  const committed = underground || view.errand?.to === 'dungeon' || view.task.id === 'to-dungeon';
  return (
    <Panel
      title={
        here
          ? pagesText().delving.floor({ dungeon: contentText().dungeons[id], n: here.floor })
          : contentText().dungeons[id]
      }
    >
      {here && (
        <b class="glyph-art amber" aria-hidden="true">
          {floorPlan(floors, tables.delving.fightsPerFloor, here)}
        </b>
      )}
      <div class="spread">
        <p class="grow">
          <span class="tag red">{pagesText().delving.keeper}</span> {foesText()[keeper].name}
          <OddsLine forecast={forecast} />
          <small>
            <FactLine
              facts={[
                contentText().regions[region].name,
                pagesText().delving.floors({ n: floors }),
                pagesText().delving.cleared({ n: clears }),
              ]}
            />
          </small>
          {readyInSeconds > 0 && (
            <small>{pagesText().delving.refills({ time: duration(readyInSeconds) })}</small>
          )}
        </p>
        <Button
          off={!here && (committed || readyInSeconds > 0)}
          press={() => send({ type: 'delve', dungeon: here ? null : id })}
        >
          {here
            ? pagesText().delving.leave
            : going
              ? pagesText().journey.onTheWay
              : pagesText().delving.enter}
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
      <Habit
        habit="dungeons"
        label={pagesText().delving.autoDungeon}
        hint={pagesText().delving.autoDungeonHint}
      />
    </>
  );
}
