/** The quickest way to a raid's target, for its warning. */
import { itemAt } from '../../../../sim/ids.ts';
import { distance, TAU, type Point } from '../../../../sim/maths.ts';
import type { SiteId } from '../../content/map.ts';
import type { Tables } from '../../content/tables.ts';
import { kitOf } from '../../protocol-kit.ts';
import type { Layout } from '../../protocol-map.ts';
import { routeTo, type Route } from '../../protocol-route.ts';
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
/** How far past a portal's centre the arrow points, or before it for a hero on the wrong side. */
const LEAD_METRES = 2.5;

function entryOf({ portal, way }: NonNullable<Route['via']>, hero: Point, { travel }: Tables): Point {
  const isLinedUp = (portal.y - hero.y) * way > 0 && Math.abs(hero.x - portal.x) < travel.openingMetres;
  return { x: portal.x, y: portal.y + (isLinedUp ? way : -way) * LEAD_METRES };
}

/** For the oldest raid. Null with none, for a fallen hero, and for one who is there. */
export function directionsToRaid(view: View, tables: Tables, layout: Layout): Directions | null {
  const [raid] = view.raids;
  const goal = raid && layout.sites[raid.target];
  const hero = itemAt(view.heroes, view.seat);
  if (!goal || hero.hp <= 0 || distance(hero, goal) <= THERE_METRES) return null;
  const { metres, via } = routeTo({ view, layout, tables }, hero, goal);
  const step = wayTo(layout, hero, via ? entryOf(via, hero, tables) : goal);
  return {
    through: via?.portal.id ?? null,
    way: (via?.way ?? goal.y - hero.y) < 0 ? 'north' : 'south',
    seconds: Math.ceil(metres / kitOf(tables, hero).hero.metresPerSecond),
    turns: Math.round((Math.atan2(step.x - hero.x, hero.y - step.y) / TAU) * ARROW_STEPS) / ARROW_STEPS + 0,
  };
}
