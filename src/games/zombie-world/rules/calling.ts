/** Calling the next wave, or a Siege's next surge, before its time. */
import { hurryWave } from './days.ts';
import { award } from './score.ts';
import { seconds, type World } from './state.ts';

/** The waiting that a call would cut short; null if there is nothing to call. */
function spareTicks({ state, setup }: World): number | null {
  const { siege, phase } = state;
  if (siege) {
    const [surge] = siege.surges;
    return surge && !surge.announced ? Math.max(0, surge.dueTicks - siege.hordeTicks) : null;
  }
  // Only one wave ahead, or calls alone would turn the days.
  if (setup.mode === 'range' || state.zombies.some(({ id }) => id <= state.calledOverId)) return null;
  if (phase === 'rest') return state.restTicks > 0 ? state.restTicks : null;
  return phase === 'wave' ? Math.max(0, state.parTicks - state.waveTicks) : null;
}

/** Before the twists' factor. */
export function callPoints(world: World): number | null {
  const { state, tables } = world;
  const spare = state.phase === 'over' ? null : spareTicks(world);
  return spare === null ? null : tables.scoring.perCalledSecond * state.day * seconds(spare);
}

export function callNext(world: World): void {
  const { state } = world;
  const points = callPoints(world);
  if (points === null) return;
  world.emit({ type: 'called', bonus: award(world, points) });
  state.tally.calls++;
  const [surge] = state.siege?.surges ?? [];
  if (state.siege && surge) state.siege.hordeTicks = surge.dueTicks;
  else hurryWave(world);
}
