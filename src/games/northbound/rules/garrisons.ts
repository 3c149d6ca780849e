/** The guards of the enemy's portals and crystals: waking, giving up, and recovering when left alone. */
import { itemAt } from '../../../sim/ids.ts';
import { cos, distance, sin, TAU, type Point } from '../../../sim/maths.ts';
import type { Band, EnemyId, GarrisonId } from '../content/enemies.ts';
import { ENEMY_IDS, GARRISON_IDS } from '../content/tables.ts';
import { keepClear } from '../protocol-map.ts';
import { note } from './chronicle.ts';
import { enemyPortalHp, garrisonFactor } from './pressure.ts';
import { spawn } from './spawning.ts';
import { TICK_SECONDS, ticks, type Match } from './state.ts';

/** Each post is this far round the ring from the last, which spreads any number of any kind evenly. */
const GOLDEN_TURN = TAU * 0.381966;
/** Every other guard stands this much farther out. */
const OUTER_RING = 1.15;

export function rosterOf(band: Band): EnemyId[] {
  return ENEMY_IDS.flatMap((kind) => Array.from({ length: band[kind] }, () => kind));
}

export function postOf({ state, tables }: Match, id: GarrisonId, kind: EnemyId, post: number): Point {
  const { x, y } = state.layout.sites[id];
  const metres = tables.guarding.ringMetres * (post % 2 === 0 ? 1 : OUTER_RING);
  const place = { x: x + cos(post * GOLDEN_TURN) * metres, y: y + sin(post * GOLDEN_TURN) * metres };
  keepClear(state.layout, place, tables.enemies[kind].radiusMetres);
  return place;
}

/** Resonance does not touch a guard. */
export function postGuard(match: Match, id: GarrisonId, post: number): void {
  const { state, tables } = match;
  const { guards, hpFactor } = tables.garrisons[id];
  const kind = itemAt(rosterOf(guards), post);
  const guard = spawn(match, kind, postOf(match, id, kind, post), 0);
  guard.garrison = id;
  guard.post = post;
  guard.maxHp = tables.enemies[kind].hp * hpFactor * garrisonFactor(match);
  guard.hp = guard.maxHp;
  state.sites[id].guards++;
}

export function wake(match: Match, id: GarrisonId): void {
  const { state, tables } = match;
  const site = state.sites[id];
  if (!site.awake && site.guards > 0) match.emit({ type: 'guards-woke', site: id });
  site.awake = true;
  site.recoverAt = state.tick + ticks(tables.guarding.recoverAfterSeconds);
}

function clear(match: Match, id: GarrisonId): void {
  const { state } = match;
  match.emit({ type: 'cleared', site: id });
  if (state.layout.sites[id].kind !== 'crystal') return;
  state.sites[id].hostile = false;
  note(match, 'cleared', { site: id });
}

export function loseGuard(match: Match, id: GarrisonId): void {
  const site = match.state.sites[id];
  site.guards = Math.max(0, site.guards - 1);
  site.seenGuards = site.guards;
  if (site.guards === 0) clear(match, id);
}

export function isRecovering({ state }: Match, id: GarrisonId): boolean {
  const { hostile, awake, recoverAt } = state.sites[id];
  return hostile && !awake && state.tick >= recoverAt;
}

function returnGuard(match: Match, id: GarrisonId): void {
  const { state, tables } = match;
  const roster = rosterOf(tables.garrisons[id].guards);
  if (state.sites[id].guards >= roster.length) return;
  const held = state.enemies.filter(({ garrison, hp }) => garrison === id && hp > 0).map(({ post }) => post);
  const post = roster.findIndex((_, place) => !held.includes(place));
  if (post >= 0) postGuard(match, id, post);
}

/** The guards mend as they stand: see `horde.ts`. */
function recover(match: Match, id: GarrisonId): void {
  const { state, tables } = match;
  const { recoverShare, returnEverySeconds } = tables.guarding;
  const site = state.sites[id];
  const whole = enemyPortalHp(match, id);
  site.hp = Math.min(whole, site.hp + whole * recoverShare * TICK_SECONDS);
  if ((state.tick - site.recoverAt + 1) % ticks(returnEverySeconds) === 0) returnGuard(match, id);
}

export function tendGarrisons(match: Match): void {
  const { state, tables } = match;
  for (const id of GARRISON_IDS) {
    const site = state.sites[id];
    if (!site.hostile && site.guards === 0) continue;
    const place = state.layout.sites[id];
    const metres = site.awake ? tables.guarding.leashMetres : tables.guarding.wakeMetres;
    if (state.heroes.some((hero) => hero.hp > 0 && distance(hero, place) <= metres)) wake(match, id);
    else site.awake = false;
    if (isRecovering(match, id)) recover(match, id);
    // A tuning can leave a crystal with no guards at all.
    if (site.guards === 0 && place.kind === 'crystal' && site.hostile) clear(match, id);
  }
}
