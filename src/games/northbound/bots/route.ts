/** Following the quickest way: round obstacles and sleeping guards, and into only the portals that are meant. */
import { distance, type Point } from '../../../sim/maths.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { ENTRY_METRES, routeTo } from '../protocol-route.ts';
import { wayTo } from '../protocol-ways.ts';
import { NEAR_METRES, type Scene } from './scene.ts';

/** How far outside the opening a bot passes a portal that it does not mean to enter. */
const BERTH_METRES = 1.6;
const LEAD_METRES = 2.5;

export function secondsTo(scene: Scene, to: Point): number {
  return routeTo(scene, scene.self, to).metres / scene.kit.hero.metresPerSecond;
}

/** Its place among the standing heroes, counted from the one with the shortest way there. */
export function rankFor(scene: Scene, place: Point): number {
  const { view, self } = scene;
  const own = routeTo(scene, self, place).metres;
  return view.heroes.filter((hero, seat) => {
    if (seat === view.seat || hero.hp === 0 || hero.player === 'nobody') return false;
    // A person may have other plans, so only one who is already there counts.
    if (hero.player === 'person') return distance(hero, place) < NEAR_METRES;
    const theirs = routeTo(scene, hero, place).metres;
    return theirs < own || (theirs === own && seat < view.seat);
  }).length;
}

/** The next bend of the safe way past any guards between here and `to`; with none, `to` itself. */
function pastGuards({ view, layout, self }: Scene, to: Point): Point {
  const way = Math.sign(to.y - self.y);
  const between = ({ y }: Point): boolean => (y - self.y) * way > 1 && (to.y - y) * way > 0;
  let next = to;
  for (const { byway, sites, south, north } of layout.stretches) {
    const passing = to.y > south || to.y < north;
    if (!passing || !byway.some(between) || ![...sites.keys()].some((id) => view.sites[id].guards > 0))
      continue;
    for (const bend of byway) if (between(bend) && (next.y - bend.y) * way > 0) next = bend;
  }
  return next;
}

/** Bends a step that would cross an open portal by mistake. */
function roundPortals({ view, layout, tables, self }: Scene, goal: Point): Point {
  const berth = tables.travel.openingMetres + BERTH_METRES;
  for (const id of PORTAL_IDS) {
    const portal = layout.sites[id];
    const ahead = portal.y - self.y;
    const way = goal.y > portal.y ? 1 : -1;
    const crosses = goal.y > portal.y !== self.y > portal.y;
    if (!crosses || Math.abs(ahead) > berth * 2) continue;
    if (view.portals[id][way < 0 ? 'north' : 'south'] !== 'open') continue;
    const x = portal.x + (self.x < portal.x ? -berth : berth);
    const clear = Math.abs(self.x - portal.x) > berth - BERTH_METRES / 2;
    return { x, y: clear ? portal.y + way * LEAD_METRES : self.y + ahead / 4 };
  }
  return goal;
}

/** The point to walk at now, to get to `to` on foot. */
export function onFoot(scene: Scene, to: Point): Point {
  const { layout, self } = scene;
  const corner = wayTo(layout, self, to);
  const bent = roundPortals(scene, corner);
  return bent === corner ? corner : wayTo(layout, self, bent);
}

/** The point to walk at now, and whether that walk is meant to end in a portal. */
export function nextStep(scene: Scene, to: Point): { goal: Point; entering: boolean } {
  const { self, tables } = scene;
  const { via } = routeTo(scene, self, to);
  if (!via) return { goal: onFoot(scene, pastGuards(scene, to)), entering: false };
  const { portal, way } = via;
  const before = (portal.y - self.y) * way;
  const linedUp =
    before > 0 && before < ENTRY_METRES && Math.abs(self.x - portal.x) < tables.travel.openingMetres * 0.7;
  if (linedUp) return { goal: { x: portal.x, y: portal.y + way * LEAD_METRES }, entering: true };
  const threshold = { x: portal.x, y: portal.y - way * LEAD_METRES };
  return { goal: onFoot(scene, pastGuards(scene, threshold)), entering: false };
}
