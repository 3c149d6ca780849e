/** Spending a budget on enemies. */
import { uniform, type Random } from '../../../sim/random.ts';
import type { Band, EnemyId } from '../content/enemies.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { ENEMY_IDS } from '../content/tables.ts';
import type { Match, State } from './state.ts';

/** A tuned budget could be a billion. No more wait than this many times what the map can hold. */
const MOST_WAITING_FACTOR = 4;
/** Marchers keep this share of the map's width. */
const LANES_SHARE = 0.92;

/** Those in the portals and in the side passes. */
export function countWaiting({ waiting, raids }: State): number {
  const queues = [...PORTAL_IDS.map((id) => waiting[id]), ...raids.map((raid) => raid.waiting)];
  return queues.reduce((total, { length }) => total + length, 0);
}

export function pickLane({ random, layout }: State): number {
  const spread = layout.halfWidth * LANES_SHARE;
  return uniform(random, -spread, spread);
}

/** Spends from the dearest kind down, so that what one leaves over goes to the next. */
export function muster(match: Match, wave: number, mix: Band, whole: number, random: Random): EnemyId[] {
  const { state, tables } = match;
  const { variety } = tables.waves;
  const shares = ENEMY_IDS.filter((kind) => tables.enemies[kind].fromWave <= wave && mix[kind] > 0)
    .map((kind) => ({
      kind,
      cost: tables.enemies[kind].cost,
      share: mix[kind] * uniform(random, 1 - variety, 1 + variety),
    }))
    .sort((a, b) => b.cost - a.cost);
  const kinds: EnemyId[] = [];
  const room = tables.horde.most * MOST_WAITING_FACTOR - countWaiting(state);
  let budget = whole;
  for (const [place, { kind, cost, share }] of shares.entries()) {
    const sharesLeft = shares.slice(place).reduce((total, row) => total + row.share, 0);
    const wanted = sharesLeft > 0 ? Math.round((budget * share) / sharesLeft / cost) : 0;
    const count = Math.max(0, Math.min(wanted, room - kinds.length));
    for (let made = 0; made < count; made++) kinds.push(kind);
    budget -= count * cost;
  }
  return kinds;
}
