/**
 * The ground of each stretch. A place is metres east of the middle, then metres north of the stretch's south end.
 * Both ends are open from side to side, so that any stretch joins any other, and a gap is shut or at least 3 m wide.
 */
import type { StretchId } from './stretches.ts';

export const PLAN_METRES = { width: 22, length: 44 };

export type Place = readonly [east: number, north: number];

/** A line with a round pen, which nobody can cross. A `pool` lies flat and a `bank` stands, and shots fly over both. */
export interface Barrier {
  readonly kind: 'pool' | 'bank';
  readonly radius: number;
  readonly line: readonly Place[];
}

export interface StretchPlan {
  /** `last` is the portal that ends the valley. */
  readonly holds: 'crystal' | 'portal' | 'last';
  /** Its crystal or portal, and then a crystal's slots. */
  readonly sites: readonly Place[];
  readonly barriers: readonly Barrier[];
  /** The side pass: only the sign of its east counts. */
  readonly pass: Place;
  /** The bends of the road, from the south. */
  readonly road: readonly Place[];
  /** The safe way, if there is one: it goes by without waking the guards. */
  readonly byway: readonly Place[];
}

/** Reads `'1 2, 3 4'`. */
function places(text: string): Place[] {
  return (text === '' ? [] : text.split(',')).map((pair) => {
    const [east = NaN, north = NaN] = pair.trim().split(' ').map(Number);
    return [east, north];
  });
}

const pool = (radius: number, line: string): Barrier => ({ kind: 'pool', radius, line: places(line) });
const bank = (radius: number, line: string): Barrier => ({ kind: 'bank', radius, line: places(line) });

function plan(
  holds: StretchPlan['holds'],
  pass: Place,
  lines: { sites: string; road: string; byway?: string },
  barriers: Barrier[],
): StretchPlan {
  const { sites, road, byway = '' } = lines;
  return { holds, pass, sites: places(sites), road: places(road), byway: places(byway), barriers };
}

export const STRETCH_PLANS: Record<StretchId, StretchPlan> = {
  ford: plan('crystal', [1, 9], { sites: '-4 17, -1 24, 6.5 22', road: '1.5 10, 2.5 20, 5 31, 3 38' }, [
    pool(1.9, '-13 29, -11 29.5'),
    pool(1.9, '-3.2 31, .8 31.5'),
    pool(1.9, '9.4 31, 13 30'),
  ]),
  orchard: plan(
    'crystal',
    [-1, 30],
    { sites: '3.5 21, 2 28, -4.5 20', road: '4 8, -.5 15, -1.5 24, -4 35' },
    [bank(0.9, '-12 9, -1 9'), bank(0.9, '1 35, 12 35'), bank(0.9, '-12 14, -7 14')],
  ),
  gorge: plan('crystal', [-1, 8], { sites: '5 13, 3.5 20, -4 19.5', road: '-1 10, 0 22, 0 36' }, [
    bank(2.2, '-12 26, -4.8 30, -4.8 33, -12 37'),
    bank(2.2, '12 26, 4.8 30, 4.8 33, 12 37'),
    bank(2.6, '-12 31.5, -7 31.5'),
    bank(2.6, '12 31.5, 7 31.5'),
  ]),
  mine: plan(
    'crystal',
    [-1, 33],
    { sites: '-7 21, -4.5 28, -5 14', road: '-1 8, -1.2 21, -1 35', byway: '7 7, 8 21, 7 37' },
    [bank(1.3, '2.6 11, 3.6 21, 2.6 32')],
  ),
  isle: plan(
    'crystal',
    [-1, 39.5],
    { sites: '-5.5 22, -6.5 28, -6.5 16', road: '-1.6 6, -1.6 22, -1.6 38', byway: '7 6, 8.6 22, 7 38' },
    [pool(1.6, '-13 10, -5.6 9.5'), pool(1.6, '2.4 10, 4 16, 4 28, 2.4 34'), pool(1.6, '-13 34, -5.6 34.5')],
  ),
  oasis: plan(
    'crystal',
    [1, 38],
    { sites: '7 24, 5.5 30.5, 6.5 17', road: '2.5 10, 3 24, 1.5 34', byway: '-7 10, -8.6 22, -6 35' },
    [pool(2.8, '-2.6 18, -3 26'), bank(1.3, '8.8 7, 12 8')],
  ),
  ruins: plan(
    'portal',
    [-1, 22],
    { sites: '4 22', road: '3.5 9, 4 22, 3.5 35', byway: '-7.5 7, -7.8 22, -7.5 37' },
    [
      bank(0.8, '0 11, -4 11, -4 19'),
      bank(0.8, '0 33, -4 33, -4 25'),
      bank(0.8, '7.5 11, 12 11'),
      bank(0.8, '7.5 33, 12 33'),
    ],
  ),
  fen: plan(
    'portal',
    [-1, 31],
    { sites: '-4.5 21', road: '-1.5 9, -4.5 21, -2 34', byway: '7 6, 9 21, 8 36' },
    [
      pool(1.7, '3 13, 4.6 18, 4.6 23'),
      pool(1.8, '2.6 31, 3.4 33'),
      pool(2.2, '-12 8, -7.4 9'),
      pool(1.8, '-12 39, -8 38.5'),
    ],
  ),
  barrows: plan(
    'portal',
    [1, 13],
    { sites: '4.5 24', road: '2 10, 4.5 24, 1.5 37', byway: '-8 6, -8.8 22, -8 38' },
    [
      bank(1.8, '-3.6 10, -4.2 13'),
      bank(1.6, '-4.8 21, -4.8 26'),
      bank(1.8, '-4 33.5, -3.6 35'),
      bank(1.8, '8.4 36, 12 37'),
    ],
  ),
  cinders: plan(
    'portal',
    [-1, 17],
    { sites: '-4.5 25', road: '-3 8, -4.5 25, -2 37', byway: '6 5, 8.6 14, 8.6 26, 7 39' },
    [pool(1.4, '-13 7, -7.5 9'), pool(1.4, '1 11, 4 16, 4.6 25, 3 35')],
  ),
  stockade: plan(
    'portal',
    [1, 37],
    { sites: '4 20', road: '4 7, 4 20, 3 34', byway: '-7 5, -8.2 20, -7 36' },
    [bank(0.7, '.6 9, -3 12, -4.4 20, -3 28, -.4 31'), bank(0.7, '7.6 9, 12 10'), bank(0.7, '6.8 32, 12 31')],
  ),
  glacier: plan('last', [1, 21], { sites: '0 28', road: '4.5 6, -3.5 14, 0 22' }, [
    pool(1.2, '-13 5, -6 6.5, 0 5.5'),
    pool(1.2, '13 13, 7 14.5, 1.5 14'),
  ]),
  citadel: plan('last', [-1, 21], { sites: '0 28', road: '0 12' }, [
    bank(1, '-12 12, -3.8 12'),
    bank(1, '12 12, 3.8 12'),
    bank(1, '-7 36.5'),
    bank(1, '7 36.5'),
  ]),
  crater: plan('last', [1, 8], { sites: '0 28', road: '-5 7, -5.2 14, 0 22' }, [
    pool(1.5, '-1 13, 1 13'),
    bank(1.5, '-12 19, -9.5 16.5'),
    bank(1.5, '12 19, 9.5 16.5'),
    bank(2.4, '-12 37, -9.5 45'),
    bank(2.4, '12 37, 9.5 45'),
  ]),
};
