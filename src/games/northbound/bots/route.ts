/** Finding the way: on foot, or through the portals where that is shorter. */
import { distance, type Point } from '../../../sim/maths.ts';
import { PORTAL_IDS } from '../content/map.ts';
import type { Site } from '../protocol-map.ts';
import type { Scene } from './scene.ts';

interface Route {
  metres: number;
  /** The portal to enter, and the sign of y while walking through it. */
  via: { portal: Site; way: number } | null;
}

/** Lining up with a portal's opening is worth about this much walking. */
const ENTRY_METRES = 6;
/** How far outside the opening a bot passes a portal that it does not mean to enter. */
const BERTH_METRES = 1.6;
const LEAD_METRES = 2.5;

export function routeTo({ view, layout, tables }: Scene, from: Point, to: Point): Route {
  let best: Route = { metres: distance(from, to), via: null };
  for (const [place, id] of PORTAL_IDS.entries()) {
    const portal = layout.sites[id];
    const northward = to.y < portal.y;
    let metres = distance(from, portal) + ENTRY_METRES;
    let here = id;
    for (let hops = 1; view.portals[here][northward ? 'north' : 'south'] === 'open'; hops++) {
      here = PORTAL_IDS[place + (northward ? hops : -hops)] ?? here;
      const total = metres + distance(layout.sites[here], to);
      if (total < best.metres) best = { metres: total, via: { portal, way: northward ? -1 : 1 } };
      metres += tables.travel.approachMetres;
    }
  }
  return best;
}

/** Bends a step that would cross an open portal by mistake. */
export function roundPortals({ view, layout, tables, self }: Scene, goal: Point): Point {
  const berth = tables.travel.openingMetres + BERTH_METRES;
  for (const id of PORTAL_IDS) {
    const portal = layout.sites[id];
    const ahead = portal.y - self.y;
    const crosses = goal.y > portal.y !== self.y > portal.y;
    if (!crosses || Math.abs(ahead) > berth * 2) continue;
    if (view.portals[id][ahead < 0 ? 'north' : 'south'] !== 'open') continue;
    const x = portal.x + (self.x < portal.x ? -berth : berth);
    const clear = Math.abs(self.x - portal.x) > berth - BERTH_METRES / 2;
    return { x, y: clear ? portal.y + Math.sign(ahead) * LEAD_METRES : self.y + ahead / 4 };
  }
  return goal;
}

/** The point to walk at now, and whether that walk is meant to end in a portal. */
export function nextStep(scene: Scene, to: Point): { goal: Point; entering: boolean } {
  const { self, tables } = scene;
  const { via } = routeTo(scene, self, to);
  if (!via) return { goal: roundPortals(scene, to), entering: false };
  const { portal, way } = via;
  const before = (portal.y - self.y) * way;
  const linedUp = before > 0 && Math.abs(self.x - portal.x) < tables.travel.openingMetres * 0.7;
  if (linedUp)
    return { goal: { x: portal.x, y: portal.y + way * LEAD_METRES }, entering: before < ENTRY_METRES };
  return { goal: roundPortals(scene, { x: portal.x, y: portal.y - way * LEAD_METRES }), entering: false };
}
