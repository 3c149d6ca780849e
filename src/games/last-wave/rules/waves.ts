/** The run's course: a wave, the sweep after it, the break for cards, and the next wave. */
import { inForce } from './dangers.ts';
import { sendIn } from './entrances.ts';
import { offerNext } from './offers.ts';
import { KINGS_WAVE, planOf, ticksLeft, waveIdOf } from './schedule.ts';
import { collect, earn, experienceFor, healVisibly, levelUp } from './spoils.ts';
import { note, ticks, type Arena, type State } from './state.ts';

/** Bounds the picks of one break, whatever a tuning makes a gem worth. */
const MOST_PICKS = 100;

function enterPhase({ state }: Arena, phase: State['phase']): void {
  state.phase = phase;
  state.phaseAt = state.tick;
}

export function callEntries(world: Arena): void {
  const { state, tables } = world;
  const elapsed = state.tick - state.phaseAt;
  if (elapsed === 1) world.emit({ type: 'wave-started', wave: state.wave, waveId: waveIdOf(state.wave) });
  if ((ticksLeft(world) ?? Infinity) < ticks(tables.arena.lullSeconds)) return;
  // An entry of one is an elite, which danger does not multiply.
  const swell = 1 + tables.horde.numbersPerDanger * world.setup.danger;
  for (const { enemy, formation, count, atSeconds, everySeconds } of planOf(state.wave, tables).entries) {
    const since = elapsed - ticks(atSeconds);
    const due = everySeconds > 0 ? since >= 0 && since % ticks(everySeconds) === 0 : since === 0;
    if (due) sendIn(world, enemy, formation, count > 1 ? count * swell : count);
  }
}

export function endWaveIfOver(world: Arena): void {
  const { state } = world;
  if (state.wave === KINGS_WAVE) state.king.ticks++;
  const over = state.wave === KINGS_WAVE ? state.king.slain : ticksLeft(world) === 0;
  if (!over || state.phase !== 'wave') return;
  for (const list of [state.enemies, state.arrivals, state.shots, state.zones, state.missiles])
    list.length = 0;
  state.perils = [];
  state.embers = [];
  state.hero.heldUntil = 0;
  state.picksDue++;
  earn(world, world.tables.spoils.waveGold);
  note(world, 'waves');
  if (!state.hurtThisWave) note(world, 'flawless-waves');
  enterPhase(world, 'sweep');
  world.emit({ type: 'wave-cleared', wave: state.wave });
}

export function endSweepIfOver(world: Arena): void {
  const { state, setup, tables } = world;
  if (state.tick < state.phaseAt + ticks(tables.arena.sweepSeconds)) return;
  for (const pickup of state.pickups.splice(0)) collect(world, pickup);
  while (state.experience >= experienceFor(state.level, tables) && state.picksDue < MOST_PICKS)
    levelUp(world);
  if (state.wave === KINGS_WAVE && setup.mode === 'classic') {
    enterPhase(world, 'won');
    world.emit({ type: 'won' });
    return;
  }
  if (!inForce(world, 'famine')) healVisibly(world, state.build.stats['max-hp'] * tables.offers.restShare);
  state.rerolls = 0;
  enterPhase(world, 'break');
  offerNext(world);
}

export function startWaveIfChosen(world: Arena): void {
  const { state } = world;
  if (state.phase !== 'break' || state.offer) return;
  state.wave++;
  state.hurtThisWave = false;
  for (const weapon of state.weapons) {
    weapon.waitSeconds = 0;
    weapon.loosed = 0;
  }
  enterPhase(world, 'wave');
}
