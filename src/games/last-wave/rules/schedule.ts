/** Which wave is which, in Endless and on the Tour too, and how hard it hits. */
import { itemAt } from '../../../sim/ids.ts';
import { WAVE_IDS, type Tables } from '../content/tables.ts';
import type { Entry, WaveId } from '../content/waves.ts';
import type { AnyWaveId } from '../protocol.ts';
import { TICK_SECONDS, ticks, type Arena } from './state.ts';
import type { Tour } from './tour/state.ts';

export const KINGS_WAVE = WAVE_IDS.length;

/** Endless leaves out the opening wave and the king's. */
const ENCORES = WAVE_IDS.slice(1, -1);

export function wavesPastTheKing(wave: number): number {
  return Math.max(0, wave - KINGS_WAVE);
}

export function colosseumWave(wave: number): WaveId {
  const past = wavesPastTheKing(wave);
  return past === 0 ? itemAt(WAVE_IDS, wave - 1) : itemAt(ENCORES, (past - 1) % ENCORES.length);
}

export function waveIdOf({ state: { tour, wave } }: Arena): AnyWaveId {
  return tour ? itemAt(tour.route, tour.route.length - 1) : colosseumWave(wave);
}

function tourEntries({ route }: Tour, { tourWaves }: Tables): readonly Entry[] {
  return tourWaves[itemAt(route, route.length - 1)].entries;
}

/** What the numbers of a Tour's wave are multiplied by. */
export function swellOf({ state, tables }: Arena): number {
  return itemAt(tables.tour.swellByWave, state.wave - 1) * state.build.dials.numbers;
}

/** With their counts as they are in this wave. */
export function entriesOf(world: Arena): readonly Entry[] {
  const { state, tables } = world;
  const { waves, endless, enemies } = tables;
  const times = (entry: Entry, factor: number): Entry => ({ ...entry, count: entry.count * factor });
  if (state.tour) {
    const swell = swellOf(world);
    return tourEntries(state.tour, tables).map((entry) => {
      const { rank, gait } = enemies[entry.enemy];
      if (rank === 'elite' || rank === 'boss') return entry;
      // Shooters do not get in each other's way, so fewer of them make the same threat.
      return times(entry, gait === 'keep-away' ? Math.sqrt(swell) : swell);
    });
  }
  const { entries } = waves[colosseumWave(state.wave)];
  const past = wavesPastTheKing(state.wave);
  if (past === 0) return entries;
  const ranks = entries.filter(({ enemy }) => enemies[enemy].rank !== 'elite');
  return [endless.elite, ...[...ranks, endless.tide].map((entry) => times(entry, 1 + endless.growth * past))];
}

/** Such a wave has no timer, and ends with its champion or boss. */
export function hasLeader({ state: { tour, wave }, tables }: Arena): boolean {
  if (!tour) return wave === KINGS_WAVE;
  return tourEntries(tour, tables).some(({ enemy }) => tables.enemies[enemy].rank === 'boss');
}

function secondsOf({ state: { tour, wave }, tables }: Arena): number {
  if (tour) return itemAt(tables.tour.secondsByWave, wave - 1);
  return (wave > KINGS_WAVE ? tables.endless : tables.waves[colosseumWave(wave)]).seconds;
}

/** Null in a wave with no timer. */
export function ticksLeft(world: Arena): number | null {
  const { state } = world;
  if (hasLeader(world)) return null;
  if (state.phase === 'sweep' || state.phase === 'break') return 0;
  return Math.max(0, state.phaseAt + ticks(secondsOf(world)) - state.tick);
}

export function overtimeSeconds(world: Arena): number {
  const { tour, wave, phase, tick, phaseAt } = world.state;
  if (!tour || phase !== 'wave' || !hasLeader(world)) return 0;
  const { bossSeconds, championSeconds } = world.tables.tour.overtime;
  return Math.max(0, (tick - phaseAt) * TICK_SECONDS - (wave === KINGS_WAVE ? bossSeconds : championSeconds));
}

export function hpFactorOf({ state, tables }: Arena): number {
  return 1 + tables.horde.hpPerWave * (state.wave - 1);
}

function blowFactorOf(world: Arena): number {
  const { state, tables } = world;
  if (state.tour) {
    const { blowByWave, fierce, overtime } = tables.tour;
    const byWave = itemAt(blowByWave, state.wave - 1) * (state.tour.fierce ? fierce.blowFactor : 1);
    return byWave * (1 + overtime.blowPerSecond * overtimeSeconds(world));
  }
  const { blowByWave, blowPerLaterWave } = tables.horde;
  const listed = Math.min(state.wave, blowByWave.length);
  return itemAt(blowByWave, listed - 1) + blowPerLaterWave * (state.wave - listed);
}

/** Later waves and higher dangers hit harder. */
export function waveBlow(world: Arena, damage: number): number {
  return damage * blowFactorOf(world) * (1 + world.tables.horde.blowPerDanger * world.setup.danger);
}
