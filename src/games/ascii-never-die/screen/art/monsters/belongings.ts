/** What monsters of more than one family hold, wear or stand among. Each is centred on its `x` and `y`. */
import { TAU, lerp } from '../../../../../sim/maths.ts';
import { box, glow, hole, limb, moved, oval, poly, scaled, solid, text, turned } from '../../ascii/shapes.ts';
import type { Drawing, Shape } from '../../ascii/shapes.ts';
import { sign } from '../features.ts';
import { BLUE, BONE, EMBER, GOLD, RED } from '../inks.ts';

export function page(x: number, y: number, width: number, height: number): Drawing {
  const [across, up] = [width / 2, height / 2];
  const lines = Array.from({ length: Math.floor(height / 3.6) - 1 }, (_, line) => up - 4.5 - line * 3.6);
  return moved(x, y, [
    solid(
      BONE,
      poly(`${-across},${-up} ${-across},${up} ${across - 4},${up} ${across},${up - 4} ${across},${-up}`),
    ),
    lines.map((at) => text(BLUE, 0, at, '='.repeat(width - 4))),
  ]);
}

export function envelope(x: number, y: number, half = 7): Drawing {
  const up = half * 0.68;
  return moved(x, y, [
    glow(BONE, box(0, -up, half * 2, up * 2)),
    solid(RED, poly(`${-half},${up} ${half},${up} 0,-2`)),
  ]);
}

/** A window of the desktop, with a title bar. */
export function pane(colour: string, x: number, y: number, width: number, height: number): Drawing {
  return moved(x, y - height / 2, [
    solid(colour, box(0, 0, width, height)),
    hole(box(0, 1.8, width - 2, height - 5.4)),
    glow(RED, box(width / 2 - 2, height - 1.8, 2, 1.8)),
  ]);
}

export function folder(colour: string, x: number, y: number, half: number): Drawing {
  return moved(x, y, scaled(half / 10, solid(colour, poly('-10,-7 -10,9 -3,9 -1,6 10,6 10,-7'))));
}

export function coin(x: number, y: number): Drawing {
  return [glow(GOLD, oval(x, y, 3.4)), sign(GOLD, x, y, '$')];
}

export function flame(x: number, y: number, size: number, sway: number): Drawing {
  const tongues = poly(`-3,-5 -5,-1 -4,4 -2,1 ${sway * 2 - 1},8 2,1 4,${5 - sway * 2} 5,-1 3,-5`);
  return moved(x, y, scaled(size / 5, solid(RED, tongues), glow(EMBER, poly('-2,-5 -3,-2 0,3 3,-2 2,-5'))));
}

export function bolt(x: number, y: number): Drawing {
  return moved(x, y, glow(GOLD, poly('0,9 5,9 2,2 5,2 -3,-10 -1,-1 -5,-1')));
}

export function cross(x: number, y: number, half: number): Shape {
  const stroke = (lean: number): Shape =>
    limb(`${x - half},${y - half * lean},1.2 ${x + half},${y + half * lean},1.2`);
  return [...stroke(1), ...stroke(-1)];
}

export function warning(x: number, y: number, half: number): Drawing {
  const mark = hole(box(0, -1.5, 2.2, 6.5), box(0, -5.5, 2.2, 2.4));
  return moved(x, y, scaled(half / 10, glow(GOLD, poly('-10,-7 10,-7 0,11')), mark));
}

export function query(colour: string, x: number, y: number): Drawing {
  return moved(
    x,
    y,
    glow(colour, limb('-4,5,1.2 -2,8,1.2 2,8,1.2 4,5,1.2 0,0,1.2 0,-2,1.2'), oval(0, -7, 1.6)),
  );
}

/** It points right, until it is turned. */
export function arrow(colour: string, x: number, y: number, degrees: number): Drawing {
  return moved(x, y, turned(degrees, '0,0', solid(colour, poly('-8,-2 -8,2 1,2 1,6.5 9,0 1,-6.5 1,-2'))));
}

export function bubble(x: number, y: number, words: string): Drawing {
  const half = words.length / 2 + 3;
  return [
    moved(x, y, solid(BONE, oval(0, 0, half + 1, 4.8), poly('-2,-3 3,-3 3,-8'))),
    sign(GOLD, x, y, words),
  ];
}

/** A band along the rim of an oval, through which what is behind can be seen. Angles are in degrees. */
export function arc(
  x: number,
  y: number,
  [across, up]: [number, number],
  [from, to]: [number, number],
  radius: number,
): Shape {
  const joints = Array.from({ length: 13 }, (_, step) => {
    const angle = (lerp(from, to, step / 12) * TAU) / 360;
    return [x + across * Math.cos(angle), y + up * Math.sin(angle), radius].join();
  });
  return limb(joints.join(' '));
}
