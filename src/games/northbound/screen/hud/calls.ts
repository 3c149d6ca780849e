/** Who needs the player's hero, and the way there: a raid's target, or an ally who lies fallen. */
import { itemAt } from '../../../../sim/ids.ts';
import { distance, TAU, type Point } from '../../../../sim/maths.ts';
import type { SiteId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import { kitOf } from '../../protocol-kit.ts';
import type { Layout } from '../../protocol-map.ts';
import { routeTo } from '../../protocol-route.ts';
import type { View } from '../../protocol-view.ts';
import { wayTo } from '../../protocol-ways.ts';

export interface Directions {
  /** The portal to walk through, if that is quicker. */
  readonly through: SiteId | null;
  readonly way: 'north' | 'south';
  /** Whole. */
  readonly seconds: number;
  /** The first step, in turns clockwise from north. */
  readonly turns: number;
}

/** An arrow with more would be drawn again at every step. */
const ARROW_STEPS = 16;
/** A hero this near a raid's target is there. */
const THERE_METRES = 12;
/** A fallen ally who is farther than this is no business of this hero's. */
const CALL_METRES = 40;
/** How far past a portal's centre the arrow points, or before it for a hero on the wrong side. */
const LEAD_METRES = 2.5;

export class Calls {
  constructor(
    private readonly tables: Tables,
    private readonly layout: Layout,
  ) {}

  /** For the raid that matters first. Null with none, for a fallen hero, and for one who is there. */
  toRaid(view: View): Directions | null {
    const [raid] = view.raids;
    return raid ? this.directions(view, this.layout.sites[raid.target], THERE_METRES) : null;
  }

  /** The nearest ally whom this hero could raise. */
  fallen(view: View): { seat: number; raised: number; directions: Directions | null } | null {
    const own = itemAt(view.heroes, view.seat);
    const [nearest] = view.heroes
      .filter((ally) => own.hp > 0 && ally.raised !== null && distance(own, ally) < CALL_METRES)
      .sort((one, other) => distance(own, one) - distance(own, other));
    if (!nearest) return null;
    const directions = this.directions(view, nearest, this.tables.raising.reachMetres);
    return { seat: view.heroes.indexOf(nearest), raised: nearest.raised ?? 0, directions };
  }

  private directions(view: View, goal: Point, thereMetres: number): Directions | null {
    const { tables, layout } = this;
    const hero = itemAt(view.heroes, view.seat);
    if (hero.hp <= 0 || distance(hero, goal) <= thereMetres) return null;
    const { metres, via } = routeTo({ view, layout, tables }, hero, goal);
    let next = goal;
    if (via) {
      const { portal, way } = via;
      const isBefore = (portal.y - hero.y) * way > 0;
      const isLinedUp = isBefore && Math.abs(hero.x - portal.x) < tables.travel.openingMetres;
      next = { x: portal.x, y: portal.y + (isLinedUp ? way : -way) * LEAD_METRES };
    }
    const step = wayTo(layout, hero, next);
    return {
      through: via?.portal.id ?? null,
      way: (via?.way ?? goal.y - hero.y) < 0 ? 'north' : 'south',
      seconds: Math.ceil(metres / kitOf(tables, hero).hero.metresPerSecond),
      turns: Math.round((Math.atan2(step.x - hero.x, hero.y - step.y) / TAU) * ARROW_STEPS) / ARROW_STEPS + 0,
    };
  }
}
