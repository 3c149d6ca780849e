/** The portals' three states, the links between them, and travel. */
import type { Point } from '../../../sim/maths.ts';
import { PORTAL_IDS, type PortalId } from '../content/map.ts';
import { keepClear } from '../protocol-map.ts';
import type { Link, PortalState } from '../protocol-view.ts';
import { metresTo } from '../protocol-ways.ts';
import { markEventful } from './chronicle.ts';
import { ticks, type Hero, type Match, type State } from './state.ts';

/** A step along `PORTAL_IDS`. */
export const NORTHWARD = 1;
export const SOUTHWARD = -1;

export const LAST_PORTAL = 'p3' satisfies PortalId;

export function portalState({ sites }: State, id: PortalId): PortalState {
  return sites[id].hostile ? 'enemy' : sites[id].building ? 'allied' : 'ruined';
}

export function enemyPortals({ sites }: State): PortalId[] {
  return PORTAL_IDS.filter((id) => sites[id].hostile);
}

function neighbour(id: PortalId, way: number): PortalId | null {
  const next = PORTAL_IDS[PORTAL_IDS.indexOf(id) + way];
  return next === undefined || next === LAST_PORTAL ? null : next;
}

export function linkFrom({ sites }: State, id: PortalId, way: number): Link {
  const next = neighbour(id, way);
  if (next === null || id === LAST_PORTAL) return 'none';
  return sites[id].building && sites[next].building ? 'open' : 'cut';
}

/** The walking that the quickest way to the core takes, with the links that are open now. */
export function metresHome({ state, tables }: Match, from: Point): number {
  const { sites } = state.layout;
  const distance = (start: Point, goal: Point): number => metresTo(state.layout, start, goal);
  let walked = distance(sites.p0, sites.core);
  let best = distance(from, sites.core);
  for (const id of PORTAL_IDS.slice(1)) {
    const south = sites[neighbour(id, SOUTHWARD) ?? id];
    const open = linkFrom(state, id, SOUTHWARD) === 'open';
    walked += open ? tables.travel.approachMetres : distance(sites[id], south);
    best = Math.min(best, distance(from, sites[id]) + walked);
  }
  return best;
}

function travel(match: Match, hero: Hero, from: PortalId, to: PortalId, way: number): void {
  const { state, tables } = match;
  const { approachMetres, exitMetres, lockSeconds } = tables.travel;
  const { sites } = state.layout;
  const past = linkFrom(state, to, way) === 'open' ? -approachMetres : exitMetres;
  hero.x += sites[to].x - sites[from].x;
  hero.y = sites[to].y - way * past;
  keepClear(state.layout, hero, tables.hero.radiusMetres);
  hero.lockedUntil = state.tick + ticks(lockSeconds);
  hero.jumps++;
  hero.tally.trips++;
  markEventful(state);
  match.emit({ type: 'travelled', seat: hero.seat, from, to });
}

/** Takes a hero who has just crossed an allied portal's centre to its neighbour on that side. */
export function passPortals(match: Match, hero: Hero, fromY: number): void {
  const { state, tables } = match;
  if (state.tick < hero.lockedUntil) return;
  for (const from of PORTAL_IDS) {
    const { x, y } = state.layout.sites[from];
    const crossed = fromY > y !== hero.y > y && Math.abs(hero.x - x) <= tables.travel.openingMetres;
    if (!crossed || !state.sites[from].building) continue;
    const way = hero.y < fromY ? NORTHWARD : SOUTHWARD;
    const to = neighbour(from, way);
    if (to === null) return;
    if (state.sites[to].building) travel(match, hero, from, to, way);
    else match.emit({ type: 'travel-cut', seat: hero.seat, from, to });
    return;
  }
}
