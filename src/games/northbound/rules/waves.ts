/** The wave number decides who comes and from where. Resonance, noted at the start, decides how strong. */
import { itemAt } from '../../../sim/ids.ts';
import { integer, pickSeveral, uniform } from '../../../sim/random.ts';
import type { EnemyId } from '../content/enemies.ts';
import { PORTAL_IDS, type PortalId } from '../content/map.ts';
import { ENEMY_IDS, TICKS_PER_SECOND } from '../content/tables.ts';
import { note } from './chronicle.ts';
import { enemyPortals } from './network.ts';
import { waveBudget } from './pressure.ts';
import { spawn } from './spawning.ts';
import { ticks, type Match, type State } from './state.ts';

/** Marchers keep this share of the map's width. */
const LANES_SHARE = 0.92;
/** A tuned budget could be a billion. No more wait in a portal than this many times what the map can hold. */
const MOST_WAITING_FACTOR = 4;

export function nextWaveAt({ state, tables }: Match): number {
  const { firstAtSeconds, everySeconds } = tables.waves;
  return Math.round((firstAtSeconds + everySeconds * state.waves.length) * TICKS_PER_SECOND);
}

export function countWaiting({ waiting }: State): number {
  return PORTAL_IDS.reduce((total, id) => total + waiting[id].length, 0);
}

/** Spends the budget from the dearest kind down, so that what one leaves over goes to the next. */
function muster(match: Match, wave: number): EnemyId[] {
  const { state, tables } = match;
  const { mix, variety } = tables.waves;
  const shares = ENEMY_IDS.filter((kind) => tables.enemies[kind].fromWave <= wave && mix[kind] > 0)
    .map((kind) => ({
      kind,
      cost: tables.enemies[kind].cost,
      share: mix[kind] * uniform(state.waveRandom, 1 - variety, 1 + variety),
    }))
    .sort((a, b) => b.cost - a.cost);
  const kinds: EnemyId[] = [];
  const room = tables.horde.most * MOST_WAITING_FACTOR - countWaiting(state);
  let budget = waveBudget(match, wave);
  for (const [place, { kind, cost, share }] of shares.entries()) {
    const sharesLeft = shares.slice(place).reduce((total, row) => total + row.share, 0);
    const wanted = sharesLeft > 0 ? Math.round((budget * share) / sharesLeft / cost) : 0;
    const count = Math.max(0, Math.min(wanted, room - kinds.length));
    for (let made = 0; made < count; made++) kinds.push(kind);
    budget -= count * cost;
  }
  return kinds;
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
  const { state } = match;
  if (state.lesson || state.tick < nextWaveAt(match)) return;
  const wave = state.waves.length + 1;
  const resonance = enemyPortals(state).length;
  const kinds = muster(match, wave);
  deal(state, kinds, wave);
  state.waves.push({
    startedAt: state.tick,
    resonance,
    enemies: kinds.length,
    left: kinds.length,
    engagedAt: null,
    clearedAt: null,
    baseDamage: 0,
    outpostDamage: 0,
  });
  for (const id of PORTAL_IDS) state.sent[id] = 0;
  note(match, 'wave');
  match.emit({ type: 'wave-started', wave, resonance });
}

export function releaseWaves(match: Match): void {
  const { state, tables } = match;
  if (state.tick % ticks(tables.waves.spawnEverySeconds) !== 0) return;
  const spread = state.layout.halfWidth * LANES_SHARE;
  for (const id of PORTAL_IDS) {
    if (state.waiting[id].length === 0) continue;
    if (state.enemies.filter(({ garrison }) => !garrison).length >= tables.horde.most) return;
    const { kind, wave } = itemAt(state.waiting[id].splice(0, 1), 0);
    const { x, y, radius } = state.layout.sites[id];
    const mouth = { x: x + uniform(state.random, -radius, radius) / 2, y: y + radius / 2 };
    const enemy = spawn(match, kind, mouth, state.waves[wave - 1]?.resonance ?? 0);
    enemy.wave = wave;
    enemy.lane = uniform(state.random, -spread, spread);
    state.sent[id]++;
  }
}

/** The budget never falls back: those who were waiting in a fallen portal come out of the nearest other. */
export function rerouteWaiting(state: State, fallen: PortalId): void {
  const [heir] = enemyPortals(state);
  const stranded = state.waiting[fallen].splice(0);
  if (heir) state.waiting[heir].push(...stranded);
}

export function loseMarcher(match: Match, wave: number): void {
  const record = match.state.waves[wave - 1];
  if (!record || record.left === 0 || --record.left > 0) return;
  record.clearedAt = match.state.tick;
  match.emit({ type: 'wave-cleared', wave });
}
