/** The wave number decides who comes and from where. Resonance, noted at the start, decides how strong. */
import { itemAt } from '../../../sim/ids.ts';
import { integer, pickSeveral, uniform } from '../../../sim/random.ts';
import type { EnemyId } from '../content/enemies.ts';
import { PORTAL_IDS, type PortalId } from '../content/map.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { note } from './chronicle.ts';
import { muster, pickLane } from './muster.ts';
import { enemyPortals } from './network.ts';
import { lateWaves, waveBudget } from './pressure.ts';
import { planRaid, raidShare } from './raid-plans.ts';
import { roomOnMap, spawn } from './spawning.ts';
import { ticks, type Match, type State } from './state.ts';
import { traitFrom } from './traits.ts';

/** The tick at which this wave starts. The gap after a late wave is the shorter. */
export function waveAt({ tables }: Match, wave: number): number {
  const { firstAtSeconds, everySeconds } = tables.waves;
  const late = lateWaves(tables, wave - 1);
  const seconds =
    firstAtSeconds +
    everySeconds * (wave - 1 - late) +
    Math.min(everySeconds, tables.late.everySeconds) * late;
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** Dealing them out like cards gives each portal an even share of each kind. */
function deal(state: State, kinds: readonly EnemyId[], wave: number): void {
  const portals = enemyPortals(state);
  const first = integer(state.random, 0, portals.length - 1);
  for (const [place, id] of portals.entries()) {
    const hand = kinds.filter((_, card) => (card + first) % portals.length === place);
    const shuffled = pickSeveral(state.random, hand, hand.length);
    state.waiting[id].push(...shuffled.map((kind) => ({ kind, wave })));
  }
}

export function startWaveIfDue(match: Match): void {
  const { state, tables } = match;
  const wave = state.waves.length + 1;
  if (state.lesson || state.tick < waveAt(match, wave)) return;
  const resonance = enemyPortals(state).length;
  const budget = waveBudget(match, wave);
  const share = raidShare(match, wave);
  const kinds = muster(match, wave, tables.waves.mix, budget * (1 - share), state.waveRandom);
  deal(state, kinds, wave);
  const enemies = kinds.length + planRaid(match, wave, budget * share);
  state.waves.push({
    startedAt: state.tick,
    resonance,
    enemies,
    left: enemies,
    engagedAt: null,
    clearedAt: null,
    baseDamage: 0,
    outpostDamage: 0,
  });
  for (const id of PORTAL_IDS) state.sent[id] = 0;
  note(match, 'wave');
  match.emit({ type: 'wave-started', wave, resonance });
  if (lateWaves(tables, wave) === 1) match.emit({ type: 'late-began' });
}

export function releaseWaves(match: Match): void {
  const { state, tables } = match;
  if (state.tick % ticks(tables.waves.spawnEverySeconds) !== 0) return;
  for (const id of PORTAL_IDS) {
    if (state.waiting[id].length === 0) continue;
    if (roomOnMap(match) <= 0) return;
    const { kind, wave } = itemAt(state.waiting[id].splice(0, 1), 0);
    const { x, y, radius } = state.layout.sites[id];
    const mouth = { x: x + uniform(state.random, -radius, radius) / 2, y: y + radius / 2 };
    const resonance = state.waves[wave - 1]?.resonance ?? 0;
    spawn(match, kind, mouth, resonance, { wave, trait: traitFrom(match, id) }).lane = pickLane(state);
    state.sent[id]++;
  }
}

/** The budget never falls back: those who were waiting in a fallen portal come out of the nearest other. */
export function rerouteWaiting(state: State, fallen: PortalId): void {
  const [heir] = enemyPortals(state);
  const stranded = state.waiting[fallen].splice(0);
  if (heir) state.waiting[heir].push(...stranded);
}

export function loseMarcher(match: Match, wave: number, lost = 1): void {
  const record = match.state.waves[wave - 1];
  if (!record || record.left === 0) return;
  record.left = Math.max(0, record.left - lost);
  if (record.left > 0) return;
  record.clearedAt = match.state.tick;
  match.emit({ type: 'wave-cleared', wave });
}
