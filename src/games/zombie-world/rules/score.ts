/** Points for kills, and the combo: kills in a row without a miss. */
import { scoreFactorOf } from '../../../sim/career.ts';
import { clamp, distance, lerp } from '../../../sim/maths.ts';
import { TOWER } from '../content/field.ts';
import { has, newId, seconds, upgradeOf, type State, type World, type Zombie } from './state.ts';

export function comboMultiplier({ state, tables: { scoring } }: World): number {
  return state.combo < 2 ? 1 : Math.min(scoring.largestMultiplier, 1 + scoring.perCombo * state.combo);
}

/** Points as the run's twists make them. */
export function twisted({ setup, tables }: World, points: number): number {
  return Math.round(points * scoreFactorOf(tables.twists, setup.twists));
}

/** Adds points to the score, and returns what they came to. */
export function award(world: World, points: number): number {
  const awarded = twisted(world, points);
  world.state.score += awarded;
  return awarded;
}

/** For ending a wave or a night before its time. */
export function parBonus({ state, tables }: World): number {
  return tables.scoring.perParSecond * seconds(Math.max(0, state.parTicks - state.waveTicks));
}

function nightBonus(world: World): number {
  const { state, tables } = world;
  if (!tables.waves[state.wave].flashlight) return 1;
  return has(state, 'flares') ? upgradeOf(world, 'flares').nightBonus : tables.scoring.nightBonus;
}

/** Adds the kill to the combo and the score, and returns its points. */
export function scoreKill(world: World, zombie: Zombie): number {
  const { state } = world;
  const { perHp, nearPixels, farPixels, farBonus } = world.tables.scoring;
  state.combo++;
  state.tally.bestCombo = Math.max(state.tally.bestCombo, state.combo);
  const far = clamp((distance(zombie, TOWER) - nearPixels) / Math.max(1, farPixels - nearPixels), 0, 1);
  const bonus = lerp(1, farBonus, far) * nightBonus(world) * comboMultiplier(world);
  return award(world, perHp * zombie.fullHp * bonus);
}

/** An attempt is all that one pull of the trigger sends: it misses only if every shot of it does. */
export function openAttempt(state: State): number {
  const id = newId(state);
  state.attempts.push({ id, hit: false });
  return id;
}

export function markHit(state: State, id: number): void {
  const attempt = state.attempts.find((open) => open.id === id);
  if (attempt) attempt.hit = true;
}

function miss(world: World): void {
  const { state, emit } = world;
  // What is still in the air when the last zombie falls had nothing to hit.
  if (state.phase !== 'wave' || state.combo === 0) return;
  if (state.combo >= 2) emit({ type: 'combo-lost', combo: state.combo });
  const kept = has(state, 'steady-nerves') ? upgradeOf(world, 'steady-nerves').keptShare : 0;
  state.combo = Math.floor(state.combo * kept);
}

export function settleAttempts(world: World): void {
  const { state } = world;
  state.attempts = state.attempts.filter(({ id, hit }) => {
    if (id === state.burst || state.shots.some(({ attempt }) => attempt === id)) return true;
    if (!hit) miss(world);
    return false;
  });
}
