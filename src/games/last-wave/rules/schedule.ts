/** Which wave is which, in Endless too, and how hard it hits. */
import { itemAt } from '../../../sim/ids.ts';
import { WAVE_IDS, type Tables } from '../content/tables.ts';
import type { Entry, Wave, WaveId } from '../content/waves.ts';
import { ticks, type Arena } from './state.ts';

export const KINGS_WAVE = WAVE_IDS.length;

/** Endless leaves out the opening wave and the king's. */
const ENCORES = WAVE_IDS.slice(1, -1);

export function wavesPastTheKing(wave: number): number {
  return Math.max(0, wave - KINGS_WAVE);
}

export function waveIdOf(wave: number): WaveId {
  const past = wavesPastTheKing(wave);
  return past === 0 ? itemAt(WAVE_IDS, wave - 1) : itemAt(ENCORES, (past - 1) % ENCORES.length);
}

export function planOf(wave: number, { waves, endless, enemies }: Tables): Wave {
  const plan = waves[waveIdOf(wave)];
  const past = wavesPastTheKing(wave);
  if (past === 0) return plan;
  const swell = (entry: Entry): Entry => ({ ...entry, count: entry.count * (1 + endless.growth * past) });
  const ranks = plan.entries.filter(({ enemy }) => enemies[enemy].rank !== 'elite');
  return { seconds: endless.seconds, entries: [endless.elite, ...[...ranks, endless.tide].map(swell)] };
}

/** Null in the king's wave, which has no timer. */
export function ticksLeft({ state, tables }: Arena): number | null {
  if (state.wave === KINGS_WAVE) return null;
  if (state.phase === 'sweep' || state.phase === 'break') return 0;
  const { seconds } = state.wave > KINGS_WAVE ? tables.endless : tables.waves[waveIdOf(state.wave)];
  return Math.max(0, state.phaseAt + ticks(seconds) - state.tick);
}

/** Later waves and higher dangers hit harder. */
export function waveBlow({ state, setup, tables }: Arena, damage: number): number {
  const { blowByWave, blowPerLaterWave, blowPerDanger } = tables.horde;
  const listed = Math.min(state.wave, blowByWave.length);
  const byWave = itemAt(blowByWave, listed - 1) + blowPerLaterWave * (state.wave - listed);
  return damage * byWave * (1 + blowPerDanger * setup.danger);
}
