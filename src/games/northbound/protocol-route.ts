/** The quickest way between two places: on foot, or through the portals where that is shorter. */
import type { Point } from '../../sim/maths.ts';
import { PORTAL_IDS } from './content/map.ts';
import type { Tables } from './content/tables.ts';
import type { Layout, Site } from './protocol-map.ts';
import type { View } from './protocol-view.ts';
import { metresTo } from './protocol-ways.ts';

export interface Route {
  metres: number;
  /** The portal to enter, and the sign of y while walking through it. */
  via: { portal: Site; way: number } | null;
}

interface Ground {
  readonly view: Pick<View, 'portals'>;
  readonly layout: Layout;
  readonly tables: Tables;
}

/** Lining up with a portal's opening is worth about this much walking. */
export const ENTRY_METRES = 6;

export function routeTo({ view, layout, tables }: Ground, from: Point, to: Point): Route {
  let best: Route = { metres: metresTo(layout, from, to), via: null };
  for (const [place, id] of PORTAL_IDS.entries()) {
    const portal = layout.sites[id];
    const northward = to.y < portal.y;
    const link = northward ? 'north' : 'south';
    if (view.portals[id][link] !== 'open') continue;
    let metres = metresTo(layout, from, portal) + ENTRY_METRES;
    let here = id;
    for (let hops = 1; view.portals[here][link] === 'open'; hops++) {
      here = PORTAL_IDS[place + (northward ? hops : -hops)] ?? here;
      const total = metres + metresTo(layout, layout.sites[here], to);
      if (total < best.metres) best = { metres: total, via: { portal, way: northward ? -1 : 1 } };
      metres += tables.travel.approachMetres;
    }
  }
  return best;
}
