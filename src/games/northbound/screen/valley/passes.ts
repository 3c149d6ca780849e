/** A side pass: a trodden track that leaves the valley between two crags, each with the enemy's flag. */
import { darker, mix } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob } from '../../../../kit/canvas/shapes.ts';
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import type { Pass } from '../../protocol-map.ts';
import { NIGHT, WINE } from '../cast/palette.ts';

export const PASS_HALF_WIDTH = 2.3;
/** From the mouth to the crags, which stand just off the walked ground. */
const CRAGS_METRES = 2.1;
const TRACK_METRES = 26;

export function buildPass(m: Modeller, { x, y, side }: Pass): void {
  const stone: Finish = { top: '#a89cb8', sides: 5, faceted: true };
  for (const flank of SIDES) {
    // The southern one is lower and farther off, or it would hide the track.
    const at = [x + side * CRAGS_METRES, 0, y + 0.6 + flank * (PASS_HALF_WIDTH + 0.5)] as const;
    m.group({ at, scale: flank < 0 ? 1 : 0.8 }, () => {
      m.lathe('#443c5c', '1.3 0, 1.1 1.5, .5 2.3, 0 2.4', { ...stone, turn: [0, flank, 0] });
      m.lathe('#443c5c', '1.8 0, 1.5 2.2, .6 3.2, 0 3.3', { ...stone, at: [side * 2, 0, 0] });
      m.group({ at: [-side * 0.5, 0, 0.7], turn: [-0.35, 0, 0] }, () => {
        m.tube(NIGHT, '0 0, 0 4.2', [0.1, 0.08]);
        m.bone('cloth', [0, 4.1, 0], () =>
          m.plate(WINE, [-side * 0.55, 3.3, 0], '-.55 -.5, 0 0, .55 -.5, .55 .8, -.55 .8', 0.05, {
            glow: 0.6,
          }),
        );
      });
    });
  }
}

export function paintPass(pen: Pen, { x, y, side }: Pass, ground: string): void {
  const roll = dice(3);
  for (let out = -3; out < TRACK_METRES; out += 0.8) {
    const half = Math.min(PASS_HALF_WIDTH - 0.3, 0.6 + (out + 3) * 0.45);
    fill(pen, blob(roll, x + side * out, y, 1.2, half), mix(ground, '#5c3c44', 0.62));
  }
  haze(pen, x + side * 3, y, 3.4, NIGHT, 0.8, 0.7);
  for (let step = 0; step < 9; step++) {
    const [east, south] = [x + side * (step * 0.75 - 3), y + (step % 2 ? 0.4 : -0.4)];
    const claws = [-0.2, 0, 0.2].map((spread) => `M${east} ${south}l${side * 0.36} ${spread}`);
    stroke(pen, claws.join(''), darker(ground, 0.8), 0.1);
  }
}
