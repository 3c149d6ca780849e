/** Water, lava and crevasses, painted on the ground. The lip is the edge of the obstacle. */
import { mix } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, oval, polygon, star, type Corner } from '../../../../kit/canvas/shapes.ts';
import { distance, lerp, TAU } from '../../../../sim/maths.ts';
import type { Obstacle } from '../../protocol-obstacles.ts';

export interface Pool {
  /** The walkable ground round it, its lip, the wall of its far side, and its own colour at the rim and in the middle. */
  readonly shore: string;
  readonly lip: string;
  readonly wall: string;
  readonly shallow: string;
  readonly deep: string;
  /** Paints one thing that lies on it. */
  readonly fleck: (pen: Pen, roll: Roll, x: number, y: number) => void;
}

const ripple: Pool['fleck'] = (pen, roll, x, y) =>
  stroke(pen, `M${x - 0.4} ${y}q.2 .16 .4 0t${roll(0.3, 0.5)} 0`, '#e6f6eecc', 0.09);

export const RIVER: Pool = {
  shore: '#d9c894',
  lip: '#e6f6ee',
  wall: '#6cbcd0',
  shallow: '#3488b4',
  deep: '#20548c',
  fleck: ripple,
};
export const SPRING: Pool = { ...RIVER, shore: '#8cb858', shallow: '#40b8b0', deep: '#187c9c' };

export const LOTUS_POND: Pool = {
  shore: '#a8c890',
  lip: '#d8ecdc',
  wall: '#5ca8b0',
  shallow: '#3c8ca0',
  deep: '#24587c',
  fleck: (pen, roll, x, y) => {
    if (roll() < 0.35) return ripple(pen, roll, x, y);
    fill(pen, `M${x} ${y}l.46 -.16a.48 .48 0 1 0 0 .32Z`, '#74c868');
    if (roll() < 0.5) return;
    fill(pen, star(x - 0.1, y - 0.1, 0.36, 7, 0.55), '#ffe4ec');
    fill(pen, oval(x - 0.1, y - 0.1, 0.1), '#ffd23e');
  },
};

export const MIRE: Pool = {
  shore: '#705c9c',
  lip: '#a8e078',
  wall: '#30285c',
  shallow: '#1c4450',
  deep: '#2c6c58',
  fleck: (pen, roll, x, y) => stroke(pen, oval(x, y, roll(0.1, 0.3)), '#b8f080', 0.08),
};

export const LAVA: Pool = {
  shore: '#5c4848',
  lip: '#281820',
  wall: '#8c2c1c',
  shallow: '#e04818',
  deep: '#ffb830',
  fleck: (pen, roll, x, y) =>
    fill(pen, blob(roll, x, y, roll(0.15, 0.42), roll(0.15, 0.3), 6), roll() < 0.6 ? '#8c2c1c' : '#fff0a0'),
};

export const CREVASSE: Pool = {
  shore: '#f4faff',
  lip: '#28488c',
  wall: '#6cacec',
  shallow: '#28488c',
  deep: '#101c48',
  fleck: (pen, roll, x, y) => fill(pen, `M${x - 0.2} ${y - 0.5}h.4l-.2 ${roll(0.4, 0.9)}Z`, '#5c9ce088'),
};

export const STAR_PIT: Pool = {
  shore: '#a8a8d8',
  lip: '#201c40',
  wall: '#58548c',
  shallow: '#282458',
  deep: '#14102c',
  fleck: (pen, roll, x, y) => fill(pen, star(x, y, roll(0.15, 0.4)), '#ffe890'),
};

const LIP_METRES = 0.14;
/** The camera looks from the south, and sees this much of the north side's wall. */
const WALL_METRES = 0.5;
/** An edge strays this far to either side of the true one, which is less than a hero's foot. */
const RAGGED_METRES = 0.22;

/** Paints at every `gap` metres along the pools. Equal seeds and gaps roll alike, so layers can share an outline. */
function along(
  pools: readonly Obstacle[],
  seed: number,
  gap: number,
  paint: (roll: Roll, x: number, y: number, radius: number) => void,
): void {
  for (const { from, to, radius } of pools) {
    const roll = dice(seed + Math.round(Math.abs(from.x * 7 + from.y * 31)));
    const count = Math.max(1, Math.ceil(distance(from, to) / gap));
    for (let step = 0; step <= count; step++)
      paint(roll, lerp(from.x, to.x, step / count), lerp(from.y, to.y, step / count), radius);
  }
}

export function paintShores(pen: Pen, pools: readonly Obstacle[], { shore }: Pool): void {
  along(pools, 1, 1.2, (roll, x, y, radius) =>
    fill(pen, blob(roll, x, y, radius + 1.1, radius + 1.1), shore),
  );
}

/** Each layer is painted over all the pools before the next, so that those which meet run together. */
export function paintPools(pen: Pen, pools: readonly Obstacle[], look: Pool): void {
  const layer = (colour: string, inset: number, south = 0): void =>
    along(pools, 2, 1.3, (roll, x, y, radius) => {
      const [first, count] = [roll(0, TAU), Math.round(5 + radius * 3)];
      const corners = Array.from({ length: count }, (_, corner): Corner => {
        const turn = first + (corner / count) * TAU;
        const out = radius - inset + roll(-RAGGED_METRES, RAGGED_METRES);
        return [x + Math.cos(turn) * out, y + south + Math.sin(turn) * (out - south)];
      });
      fill(pen, polygon(corners), colour);
    });
  layer(look.lip, 0);
  layer(look.wall, LIP_METRES);
  layer(look.shallow, LIP_METRES * 1.5, WALL_METRES / 2);
  for (const share of [0.5, 1]) {
    along(pools, share * 8, 0.6, (roll, x, y, radius) => {
      const size = (radius - 0.4) * (1.15 - share * 0.6);
      fill(pen, blob(roll, x, y + WALL_METRES / 2, size, size), mix(look.shallow, look.deep, share));
    });
  }
  along(pools, 7, 1.1, (roll, x, y, radius) => {
    for (let fleck = 0; fleck < radius - 1; fleck++) {
      const [turn, out] = [roll(0, TAU), Math.sqrt(roll()) * (radius - 0.8)];
      look.fleck(pen, roll, x + Math.cos(turn) * out, y + 0.2 + Math.sin(turn) * out);
    }
  });
}
