/** A side pass: a trodden track that leaves the valley between two horned stones. */
import { darker } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob } from '../../../../kit/canvas/shapes.ts';
import { SIDES, type Modeller } from '../../../../kit/three/model.ts';
import type { Pass } from '../../protocol-map.ts';
import { BONE, DUSK, MAGENTA, NIGHT } from '../cast/palette.ts';

export const PASS_HALF_WIDTH = 2.3;
/** From the mouth to the stones, which stand just off the walked ground. */
const STONES_METRES = 1.75;
const TRACK_METRES = 26;

export function buildPass(m: Modeller, { x, y, side }: Pass): void {
  for (const flank of SIDES) {
    const at = [x + side * STONES_METRES, 0, y + flank * PASS_HALF_WIDTH] as const;
    m.group({ at, turn: [-0.3, 0, 0], scale: flank < 0 ? 1 : 0.8 }, () => {
      m.lathe(NIGHT, '.8 0, .55 2.1, 0 2.3', { top: DUSK, sides: 5, faceted: true });
      m.spot(MAGENTA, [0, 1.2, 0.6], 0.22, 0.4, { sides: 4, glow: 1 });
      m.ball(BONE, [0, 2.5, 0.1], [0.52, 0.46, 0.46], { glow: 0.4 });
      for (const eye of SIDES) {
        m.spot(NIGHT, [eye * 0.19, 2.52, 0.54], 0.12);
        m.tube(BONE, `${eye * 0.4} 2.6, ${eye * 0.85} 2.85, ${eye * 0.75} 3.5`, [0.17, 0.13, 0]);
      }
    });
  }
}

export function paintPass(pen: Pen, { x, y, side }: Pass, ground: string): void {
  const roll = dice(3);
  for (let out = -3; out < TRACK_METRES; out += 0.8) {
    const half = Math.min(PASS_HALF_WIDTH - 0.3, 0.6 + (out + 3) * 0.45);
    fill(pen, blob(roll, x + side * out, y, 1.2, half), darker(ground, 0.4));
  }
  haze(pen, x + side * 3, y, 3.4, NIGHT, 0.8, 0.7);
  for (let step = 0; step < 9; step++) {
    const [east, south] = [x + side * (step * 0.75 - 3), y + (step % 2 ? 0.4 : -0.4)];
    const claws = [-0.2, 0, 0.2].map((spread) => `M${east} ${south}l${-side * 0.36} ${spread}`);
    stroke(pen, claws.join(''), darker(ground, 0.8), 0.1);
  }
}
