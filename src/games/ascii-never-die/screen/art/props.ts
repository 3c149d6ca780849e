/** What stands on the skyline. Each is drawn in one dim colour, so that the fighters stand out from it. */
import { area, blob, box, glow, hole, limb, oval, paired, poly, solid, text, wire } from '../ascii/shapes.ts';
import type { Drawing } from '../ascii/shapes.ts';

/** `lamp` is the one bright colour. `height` is from about 16 to 40. */
export type Prop = (colour: string, lamp: string, height: number) => Drawing;

/** One drawing on every `step` units of height. */
function storeys(height: number, step: number, draw: (y: number, storey: number) => Drawing): Drawing {
  return Array.from({ length: Math.floor(height / step) }, (_, storey) => draw(storey * step + 2.7, storey));
}

export const rack: Prop = (colour, lamp, height) => [
  area('slats', colour, box(0, 0, 10, height)),
  paired(wire(colour, `4.5,0 4.5,${height - 1}`)),
  storeys(height, 5.4, (y, storey) => [
    text(colour, 0, y, '[::::::]'),
    text(lamp, 1.5 - (storey % 3), y, 'o'),
  ]),
];

export const pine: Prop = (colour, lamp, height) => [
  solid(colour, box(0, 0, 2, 6)),
  [0.15, 0.4, 0.62].map((foot) =>
    solid(
      colour,
      poly(`${foot * 7 - 9},${height * foot} ${9 - foot * 7},${height * foot} 0,${height * (foot + 0.45)}`),
    ),
  ),
  text(lamp, 0, height * 0.45, '*    .'),
];

export const binaryTree: Prop = (colour, lamp, height) => [
  solid(colour, limb(`0,0,1.6 0,${height * 0.5},1`)),
  paired(
    wire(colour, `0,${height * 0.5} 6,${height * 0.75} 9,${height}`, `6,${height * 0.75} 3,${height}`),
    area('bits', colour, oval(8, height + 2, 5, 3.6), oval(2, height + 5, 5, 3.6)),
    text(lamp, 6, height * 0.75, 'o'),
  ),
];

export const house: Prop = (colour, lamp, height) => [
  solid(colour, box(5, height * 0.5, 2, 10)),
  area('bricks', colour, box(0, 0, 16, height * 0.5)),
  solid(colour, poly(`-11,${height * 0.5} 11,${height * 0.5} 0,${height * 0.5 + 10}`)),
  hole(box(3.5, 0, 3, 7.2)),
  glow(lamp, box(-3.5, 5.4, 3, 1.8)),
];

export const tower: Prop = (colour, lamp, height) => [
  area('bricks', colour, box(0, 0, 10, height)),
  solid(colour, box(0, height, 14, 3.6), box(-6, height, 2, 6), box(0, height, 2, 6), box(6, height, 2, 6)),
  glow(lamp, box(0, height - 7, 2, 3.6)),
];

export const pipes: Prop = (colour, lamp, height) => [
  solid(
    colour,
    limb(`-6,0,2 -6,${height},2 6,${height},2 6,${height * 0.6},2`),
    box(-6, height * 0.4, 7, 1.8),
  ),
  solid(colour, box(6, height * 0.55, 7, 1.8)),
  area('mist', lamp, box(6, 0, 2, height * 0.5)),
];

export const tomb: Prop = (colour, lamp, height) => [
  solid(
    colour,
    box(-4, 0, 2, height * 0.7),
    box(-4, height * 0.48, 9, 2.4),
    box(5, 0, 8, 7),
    oval(5, 7, 4, 3.5),
  ),
  text(lamp, 5, 6, 'core'),
];

export const peak: Prop = (colour, lamp, height) => [
  area('weave', colour, poly(`-20,0 -8,${height * 0.6} -4,${height * 0.5} 2,${height + 6} 20,0`)),
  wire(
    colour,
    `-20,0 -8,${height * 0.6} -4,${height * 0.5} 2,${height + 6} 20,0`,
    `2,${height} 5,${height * 0.3}`,
  ),
  text(lamp, 2, height + 2, '/\\'),
];

export const mast: Prop = (colour, lamp, height) => [
  paired(wire(colour, `5,0 0.5,${height}`, `4,4 -3,${height * 0.35} 2,${height * 0.6}`)),
  wire(colour, `-7,${height * 0.8} 7,${height * 0.8}`),
  text(lamp, 0, height + 2, '(( o ))'),
];

export const heap: Prop = (colour, lamp, height) => [
  area('bits', colour, blob(`-18,0 -18,0 -6,${height * 0.6} 3,${height * 0.9} 17,0 17,0`)),
  solid(colour, box(-4, height * 0.3, 8, 7)),
  text(lamp, -4, height * 0.3 + 3.5, 'x_x'),
];

export const column: Prop = (colour, lamp, height) => [
  solid(colour, box(0, 0, 9, 1.8), box(0, height, 9, 2.4)),
  storeys(height - 1, 1.8, (y) => text(colour, 0, y, '|H|H|')),
  text(lamp, 0, height + 4, '(^)'),
];

export const shard: Prop = (colour, lamp, height) => [
  solid(
    colour,
    poly(`-3,0 -5,${height * 0.7} -1,${height} 3,${height * 0.6} 3,0`),
    poly(`4,0 7,${height * 0.5} 11,${height * 0.55} 8,0`),
  ),
  wire(lamp, `-1,${height * 0.8} -1,${height * 0.5}`),
];

export const reeds: Prop = (colour, lamp, height) => [
  wire(colour, `0,0 0,${height * 0.6}`, `-2,0 -6,${height * 0.45}`, `2,0 6,${height * 0.5}`),
  solid(colour, oval(0.5, height * 0.6, 1.4, 3.5), oval(6.5, height * 0.5, 1.4, 3)),
  text(lamp, -5, height * 0.7, '*'),
];

/** Stack frames, piled none too straight. */
export const frames: Prop = (colour, lamp, height) =>
  storeys(height, 5.4, (y, storey) => {
    const x = Math.round(Math.sin(storey * 2 + height) * 2);
    return [
      solid(colour, box(x, y - 2.7, 10, 5.4)),
      hole(box(x, y - 0.9, 8, 1.8)),
      text(storey % 3 === 1 ? lamp : colour, x, y, storey % 2 ? 'call' : 'push'),
    ];
  });
