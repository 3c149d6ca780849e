/** The short animations that only a Siege sets off. */
import { INK } from '../../../../../kit/canvas/colour.ts';
import { glow } from '../../../../../kit/canvas/glow.ts';
import { fill, placed, ramp, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { around, stamp, stampTurned, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import { easeOut } from '../../../../../kit/easing.ts';
import { clamp, lerp, type Point } from '../../../../../sim/maths.ts';
import { FIELD, TOWER } from '../../../content/field.ts';
import type { SurvivorId } from '../../../content/survivors.ts';
import { drawGob } from '../../art/bosses.ts';
import { BRIGHT_STEEL, HAZES } from '../../art/palette.ts';
import type { Flourish } from '../effects.ts';
import type { Stock } from '../stock.ts';
import { standing } from './crew.ts';

function drawThrust(pen: Pen): void {
  fill(pen, 'M0 0L13 46L0 150L-13 46Z', ramp(pen, 0, 0, 0, 150, ['#ffffffcc', '#7fe6ff00']));
  fill(pen, 'M0 0L5 14V56H-4V8Z', BRIGHT_STEEL);
  stroke(pen, 'M0 0L5 14V56H-4V8ZM-10 56H10', INK, 2);
}

function drawFan(pen: Pen): void {
  const flame = ramp(pen, 0, 0, 0, -96, ['#fffbe6', '#ffb53d', '#ff5a1400']);
  fill(pen, 'M0 0L-38 -76L-16 -52L-18 -92L-5 -58L0 -96L5 -58L18 -92L16 -52L38 -76Z', flame);
}

const thrust = (stock: Stock): Sprite =>
  stock.picture('thrust', { left: -14, top: -2, width: 28, height: 152 }, drawThrust);
const fan = (stock: Stock): Sprite => stock.picture('fan', around(39, 49, 0, -48), drawFan);

export function stab(radians: number, reachPixels: number): Flourish {
  return {
    seconds: 0.24,
    draw({ pen, stock }, age) {
      pen.globalAlpha = Math.min(1, (1 - age) * 3);
      const out = reachPixels * (0.6 + 0.4 * easeOut(age * 3));
      placed(pen, { x: TOWER.x, y: TOWER.y, turn: radians }, () =>
        stamp(pen, thrust(stock), 0, -out, 1, out / 190),
      );
    },
  };
}

export function scatterBlast({ x, y }: Point, radians: number): Flourish {
  return {
    seconds: 0.14,
    draw({ pen, stock }, age) {
      pen.globalAlpha = 1 - age * age;
      stampTurned(pen, fan(stock), x, y, radians, 0.8 + age * 0.6);
    },
  };
}

/** Its blow has landed already, so it flies fast. */
export function gob(from: Point, to: Point): Flourish {
  return {
    seconds: 0.22,
    draw({ pen, stock }, age) {
      for (let drop = 3; drop >= 0; drop--) {
        const share = Math.max(0, age - drop * 0.09);
        const y = lerp(from.y, to.y, share) - Math.sin(share * Math.PI) * 40;
        stamp(pen, stock.figure(drawGob), lerp(from.x, to.x, share), y, 1.7 - drop * 0.35);
      }
    },
  };
}

/** The dawn sweeps down the field. Each zombie that it reaches flares, and sinks to ash. */
export function pyre({ x, y }: Point, radius: number, body: (isAlight: boolean) => Sprite): Flourish {
  const reached = (y / FIELD.bottom) * 0.4;
  return {
    seconds: 2,
    draw({ pen, stock }, age) {
      const burnt = clamp((age - reached) / 0.6, 0, 1);
      const blaze = Math.sin(Math.sqrt(burnt) * Math.PI);
      glow(pen, x, y - radius, radius * 2.4, HAZES.blaze, blaze * 0.6);
      if (burnt < 1) stamp(pen, body(burnt > 0), x, y, 1, 1 - burnt ** 3);
      for (const side of [-0.55, 0.55, 0])
        stamp(
          pen,
          stock.flame(age * 4 + x + side + 1),
          x + side * radius,
          y + 3,
          (blaze * radius) / (side ? 17 : 11),
        );
    },
  };
}

export function departure(id: SurvivorId, { x, y }: Point): Flourish {
  return {
    seconds: 2,
    draw({ pen, stock }, age) {
      pen.globalAlpha = 0.7 * (1 - age);
      glow(pen, x, y - 20 - age * 70, 44, HAZES.white, 0.8);
      stamp(pen, standing(stock, id), x, y - age * 70);
    },
  };
}

export function bakeSiegeFlourishes(stock: Stock): void {
  thrust(stock);
  fan(stock);
  stock.figure(drawGob);
}
