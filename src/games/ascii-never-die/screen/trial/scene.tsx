/** One turn of a trial, acted out. */
import type { JSX } from 'preact';
import { settings } from '../../../../kit/settings.ts';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { Side, TrialTurn } from '../../protocol.ts';
import { outfitOf } from '../art/cast.ts';
import { useGame } from '../desk.ts';
import { backdrop, type Cue } from '../scene/pieces.ts';
import { heroActor, poseFor } from '../scene/players.ts';
import { Pops } from '../scene/pops.tsx';
import { Theatre } from '../scene/theatre.tsx';
import type { Opponent } from './opponents.ts';

/** The widest foe stands off the middle, and is still whole. */
const RING_COLUMNS = 96;

function cueIn({ actor, entries }: TrialTurn, side: Side): Cue | undefined {
  const lands = entries.some(
    (entry) => (entry.type === 'attack' || entry.type === 'hurt') && entry.damage > 0,
  );
  if (!lands || settings.value.reducedMotion) return undefined;
  return actor === side ? 'lunge' : 'flinch';
}

interface SceneProps {
  opponent: Opponent;
  turn: TrialTurn | undefined;
  /** Null until the last turn is over. */
  won: boolean | null;
}

export function TrialScene({ opponent, turn, won }: SceneProps): JSX.Element {
  const { hero } = useGame().view;
  const { name, place, land } = opponent;
  const acted = won === null ? turn : undefined;
  const beat = settings.value.reducedMotion ? 0 : (turn?.round ?? 0) * 2;
  const lastPose = won ? 'cheer' : 'sit';
  const scene = [
    backdrop({ place, land, beat }),
    opponent.act({ beat, column: 12, cue: won ? 'beaten' : acted && cueIn(acted, 'foe') }),
    heroActor({
      outfit: outfitOf(hero),
      pose: won === null ? (poseFor(turn?.entries ?? []) ?? 'stand') : lastPose,
      column: -26,
      // At this pace, a flash at every blow would be too many.
      cue: acted?.actor === 'hero' ? cueIn(acted, 'hero') : undefined,
    }),
  ];
  const happenings = (turn?.entries ?? [])
    .filter((entry) => entry.type !== 'remark')
    .map((entry, n) => ({ n, beat: 0, entry }));
  return (
    <div class="ring">
      <Theatre
        label={arenaText().versus({ own: hero.name, rival: name })}
        rows={46}
        columns={RING_COLUMNS}
        scene={scene}
      >
        <Pops happenings={happenings} beat={1} giant />
      </Theatre>
      {won !== null && (
        <b class={`verdict ${won ? 'green' : 'red'}`}>{trialsText().report[won ? 'passed' : 'failed']}</b>
      )}
    </div>
  );
}
