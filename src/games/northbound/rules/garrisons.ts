/** The guards of the enemy's portals and crystals: waking, giving up, and recovering when left alone. */
import { isIdOf } from '../../../sim/ids.ts';
import { cos, distance, sin, TAU, type Point } from '../../../sim/maths.ts';
import type { EnemyId, GarrisonId } from '../content/enemies.ts';
import { PHASE_IDS } from '../content/raids.ts';
import { GARRISON_IDS } from '../content/tables.ts';
import { keepClear } from '../protocol-map.ts';
import { offerBoons } from './boons.ts';
import { note } from './chronicle.ts';
import { LAST_PORTAL } from './network.ts';
import { enemyPortalHp, garrisonFactor } from './pressure.ts';
import { rosterOf, spawn } from './spawning.ts';
import { TICK_SECONDS, ticks, type Enemy, type Match } from './state.ts';
import { traitOf } from './traits.ts';

/** Each post is this far round the ring from the last, which spreads any number of any kind evenly. */
const GOLDEN_TURN = TAU * 0.381966;
/** Every other guard stands this much farther out. */
const OUTER_RING = 1.15;

export function postOf({ state, tables }: Match, id: GarrisonId, kind: EnemyId, post: number): Point {
  const { x, y } = state.layout.sites[id];
  const metres = tables.guarding.ringMetres * (post % 2 === 0 ? 1 : OUTER_RING);
  const place = { x: x + cos(post * GOLDEN_TURN) * metres, y: y + sin(post * GOLDEN_TURN) * metres };
  keepClear(state.layout, place, tables.enemies[kind].radiusMetres);
  return place;
}

/** The last portal has a band for each phase, and each band's posts follow on from the last's. */
function postsOf({ state, tables }: Match, id: GarrisonId): { kind: EnemyId; post: number }[] {
  const { guards } = tables.finale;
  const rosters = PHASE_IDS.slice(0, 1 + (id === LAST_PORTAL ? state.breaks : 0)).map((phase) =>
    rosterOf(isIdOf(guards, phase) ? guards[phase] : tables.garrisons[id].guards),
  );
  const present = rosters.pop() ?? [];
  return present.map((kind, place) => ({ kind, post: rosters.flat().length + place }));
}

/** Makes a guard of a new enemy. Resonance does not touch one. */
export function enlist(match: Match, guard: Enemy, id: GarrisonId, post: number): void {
  const { state, tables } = match;
  const plain = tables.enemies[guard.kind].hp * tables.garrisons[id].hpFactor * garrisonFactor(match);
  guard.garrison = id;
  guard.post = post;
  guard.maxHp = plain * state.layout.sites[id].guardFactor * traitOf(tables, guard.trait).hpFactor;
  guard.hp = guard.maxHp;
  state.sites[id].guards++;
}

function postGuard(match: Match, id: GarrisonId, kind: EnemyId, post: number): void {
  const { traits } = match.state;
  const trait = isIdOf(traits, id) ? traits[id] : null;
  enlist(match, spawn(match, kind, postOf(match, id, kind, post), 0, { trait }), id, post);
}

export function postGuards(match: Match, id: GarrisonId): void {
  for (const { kind, post } of postsOf(match, id)) postGuard(match, id, kind, post);
  match.state.sites[id].seenGuards = match.state.sites[id].guards;
}

/** The share that it shrugs off of all but specials. A snare strips it. */
export function wardOf({ state, tables }: Match, { garrison, post, heldUntil }: Enemy): number {
  if (!garrison || state.tick < heldUntil) return 0;
  const { guards, ward } = tables.garrisons[garrison];
  const called = garrison === LAST_PORTAL && state.breaks > 0 && post >= rosterOf(guards).length;
  return called ? tables.finale.ward : ward;
}

export function isBeyondLeash({ state, tables }: Match, id: GarrisonId, hero: Point): boolean {
  return distance(hero, state.layout.sites[id]) > tables.guarding.leashMetres;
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
  offerBoons(match);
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
  const { state } = match;
  const posts = postsOf(match, id);
  if (state.sites[id].guards >= posts.length) return;
  const held = state.enemies.filter(({ garrison, hp }) => garrison === id && hp > 0).map(({ post }) => post);
  const empty = posts.find(({ post }) => !held.includes(post));
  if (empty) postGuard(match, id, empty.kind, empty.post);
}

/** The guards mend as they stand: see `horde.ts`. */
function recover(match: Match, id: GarrisonId): void {
  const { state, tables } = match;
  const { recoverShare, returnEverySeconds } = tables.guarding;
  const site = state.sites[id];
  const whole = enemyPortalHp(match, id);
  const broken = id === LAST_PORTAL ? state.breaks / PHASE_IDS.length : 0;
  site.hp = Math.min(whole * (1 - broken), site.hp + whole * recoverShare * TICK_SECONDS);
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
