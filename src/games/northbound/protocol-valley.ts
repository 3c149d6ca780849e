/** An expedition's valley: which stretches a seed picks, and where their parts then lie. */
import * as v from 'valibot';
import { itemAt } from '../../sim/ids.ts';
import { lerp, type Point } from '../../sim/maths.ts';
import { chance, seedRandom } from '../../sim/random.ts';
import { PLOTS, type SiteId, type ZoneId } from './content/map.ts';
import { PLAN_METRES, STRETCH_PLANS, type Place } from './content/stretch-plans.ts';
import { STRETCH_IDS, type StretchId } from './content/stretches.ts';
import { obstacleOf, type Obstacle } from './protocol-obstacles.ts';

/** One stretch for each of `PLOTS`. A mirrored one has east and west swapped. */
export type Valley = readonly { readonly id: StretchId; readonly mirrored: boolean }[];

export const MARCH_VALLEY: Valley = [];

export const valleySchema: v.GenericSchema<Valley> = v.pipe(
  v.array(v.object({ id: v.picklist(STRETCH_IDS), mirrored: v.boolean() })),
  v.check(
    (valley) =>
      (valley.length === 0 || valley.length === PLOTS.length) &&
      valley.every(({ id }, plot) => STRETCH_PLANS[id].holds === PLOTS[plot]?.holds),
  ),
);

const MIRROR_STREAM = 19;
/** With this prime every valley has its turn before one comes again, and seeds under 30 apart differ in half their stretches. */
const STRIDE = 1039;

/** The seed numbers the valley, and each digit of that number picks a stretch. */
export function valleyOf(seed: number): Valley {
  const random = seedRandom(seed, MIRROR_STREAM);
  let unused = STRETCH_IDS;
  let number = (seed >>> 0) * STRIDE;
  return PLOTS.map(({ holds }) => {
    const fitting = unused.filter((id) => STRETCH_PLANS[id].holds === holds);
    const id = itemAt(fitting, number % fitting.length);
    number = Math.floor(number / fitting.length);
    unused = unused.filter((other) => other !== id);
    return { id, mirrored: chance(random, 0.5) };
  });
}

interface Edges {
  readonly south: number;
  readonly north: number;
}

/** A stretch in its place. It fills its zone. */
export interface Stretch extends Edges {
  readonly id: StretchId;
  readonly mirrored: boolean;
  readonly zone: ZoneId;
  readonly sites: ReadonlyMap<SiteId, Point>;
  readonly obstacles: readonly Obstacle[];
  readonly pass: { readonly side: number; readonly share: number };
  /** Both from the south. A hero who walks straight from each point of a byway to the next wakes no guards. */
  readonly road: readonly Point[];
  readonly byway: readonly Point[];
  /** Where a place of its plan lies. */
  readonly pointOf: (place: Place) => Point;
}

/** On a tuned map the plans are drawn out to fit. */
export function stretchesOf(
  valley: Valley,
  widthMetres: number,
  edgesOf: (zone: ZoneId) => Edges,
): Stretch[] {
  return valley.map(({ id, mirrored }, plot) => {
    const { zone, sites: siteIds } = itemAt(PLOTS, plot);
    const { sites, barriers, pass, road, byway } = STRETCH_PLANS[id];
    const { south, north } = edgesOf(zone);
    const eastward = ((mirrored ? -1 : 1) * widthMetres) / PLAN_METRES.width;
    const pointOf = ([east, metres]: Place): Point => ({
      x: east * eastward + 0,
      y: lerp(south, north, metres / PLAN_METRES.length),
    });
    const obstacles = barriers.flatMap(({ kind, radius, line }) => {
      const points = line.map(pointOf);
      const ends = points.length > 1 ? points.slice(1) : points;
      return ends.map((to, place) => obstacleOf(kind, itemAt(points, place), to, radius));
    });
    return {
      id,
      mirrored,
      zone,
      south,
      north,
      sites: new Map(siteIds.map((site, place) => [site, pointOf(itemAt(sites, place))])),
      obstacles,
      pass: { side: Math.sign(pass[0] * eastward), share: pass[1] / PLAN_METRES.length },
      road: road.map(pointOf),
      byway: byway.map(pointOf),
      pointOf,
    };
  });
}
