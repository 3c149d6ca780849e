/** What the seed settles before a Tour's first tick. */
import { itemAt } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { seedRandom } from '../../../../sim/random.ts';
import { placesOf, type ArenaId, type Circle } from '../../content/arenas.ts';
import { TOUR_WAVE_IDS, type Tables } from '../../content/tables.ts';
import { venueOf } from '../../content/venue.ts';
import type { Setup } from '../../protocol.ts';
import { newId, type Arena } from '../state.ts';
import type { Tour } from './state.ts';
import { drawRelics, inherit } from './market.ts';

/** Gates and stock have a stream of their own, so that one seed deals the same to all who choose alike. */
const COURSE_STREAM = 2;

export function newTour(setup: Setup, tables: Tables, seed: number): Tour {
  return {
    random: seedRandom(seed, COURSE_STREAM),
    ...venueOf(setup, seed),
    route: [itemAt(TOUR_WAVE_IDS, 0)],
    fierce: false,
    prize: null,
    championSlain: false,
    gates: [],
    stock: [],
    owed: null,
    favour: tables.crowd.favour,
    demand: null,
    lastDemand: null,
    demandAt: 0,
    arrowsAt: 0,
  };
}

function placed({ arenas, arena }: Tables, id: ArenaId, things: 'pillars' | 'braziers'): Point[] {
  const row: Partial<Record<typeof things, readonly Circle[]>> & object = arenas[id];
  return placesOf(row[things] ?? [], arena.radiusMetres);
}

export function pillarsOf(tour: Tour | null, tables: Tables): Point[] {
  return tour ? placed(tables, tour.arena, 'pillars') : [];
}

export function furnish(world: Arena, tour: Tour): void {
  const { state, tables } = world;
  const metres = tables.arenas.pit.kickMetres;
  for (const { x, y } of placed(tables, tour.arena, 'braziers'))
    state.fixtures.push({ id: newId(world), kind: 'brazier', x, y, facing: 0, metres, progress: 1 });
  // One at a time, since each may rule out another.
  for (let count = 0; count < tables.market.heirlooms; count++)
    for (const relic of drawRelics(world, tour, 1)) inherit(world, relic);
}
