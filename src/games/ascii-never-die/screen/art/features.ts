/** Parts that many creatures have in common. */
import { area, box, glow, hole, moved, oval, paired, poly, solid, text, wire } from '../ascii/shapes.ts';
import type { Drawing, Shape } from '../ascii/shapes.ts';
import { CELL_HEIGHT } from '../ascii/typeset.ts';
import { BLOOD, BONE, EMBER, STEEL } from './inks.ts';

/** A creature in its colour. `sway` is 0 or 1: the two frames of its breathing. */
export type Creature = (colour: string, sway: number) => Drawing;

/** A creature, and the colour that it usually has. */
export type Look = readonly [draw: Creature, colour: string];

export const look = (colour: string, draw: Creature): Look => [draw, colour];

export function pit(shape: Shape): Drawing {
  return area('hole', BLOOD, shape);
}

/** Two burning eyes under a frown, `apart` either side of the middle. */
export function glare(apart: number, y: number, colour = EMBER): Drawing {
  return paired(
    hole(
      poly(`${apart - 3},${y - 1.8} ${apart - 3},${y + 1.4} ${apart + 3},${y + 4} ${apart + 3},${y - 1.8}`),
    ),
    glow(colour, box(apart, y - 0.4, 2, 1.8)),
  );
}

/** The same for a giant, from `inner` outward. */
export function scowl(inner: number, y: number, colour: string): Drawing {
  return paired(moved(inner, y, hole(poly('0,0 0,3 10,8 10,0')), glow(colour, box(6, 0, 4, 3.6))));
}

/** An open mouth with two rows of teeth. */
export function maw(x: number, y: number, teeth: number, height = 5.4): Drawing {
  return [
    pit(box(x, y, teeth * 2 + 1, height)),
    text(BONE, x, y + height - 0.9, 'V '.repeat(teeth).trim()),
    text(BONE, x, y + 0.9, 'A '.repeat(teeth - 1).trim()),
  ];
}

export function eyeball(x: number, y: number, radius: number, iris: string, glance = 0): Drawing {
  return [
    solid(BONE, oval(x, y, radius, radius * 0.8)),
    glow(iris, oval(x - glance, y, radius * 0.5)),
    hole(oval(x - glance, y, Math.max(0.7, radius * 0.16), radius * 0.42)),
  ];
}

/** The right wing of a bat, rooted at the origin. */
export function wing(colour: string): Drawing {
  return [
    area('weave', colour, poly('0,0 4,12 14,20 23,14 26,-2 21,3 17,-5 13,0 8,-6 5,-1')),
    wire(colour, '0,1 4,12 14,20 23,14 26,-2', '14,20 21,3', '14,20 17,-4', '14,20 8,-5', '14,20 15,24'),
  ];
}

export function crown(colour: string, y: number, half: number): Drawing {
  const points = `0,${y} ${half - 1},${y} ${half + 1},${y + 9} ${half * 0.45},${y + 4} 0,${y + 10}`;
  return [paired(solid(colour, poly(points))), text(BONE, 0, y + 2, '<>'.repeat(Math.floor(half * 0.7)))];
}

export function skull(colour: string, eyes = EMBER): Drawing {
  return [
    solid(colour, oval(0, 14, 11.5, 10.5), poly('-8,8 -7.5,-1 -4,-4 4,-4 7.5,-1 8,8')),
    paired(hole(poly('2,10.8 2,13 9,17.5 9,12 7,9')), glow(eyes, box(5.5, 10.8, 3, 1.8))),
    hole(poly('-2,5.4 0,10 2,5.4')),
    maw(0, -1.8, 6),
  ];
}

export function ring(colour: string, x: number, y: number, radius: number): Drawing {
  return [solid(colour, oval(x, y, radius)), hole(oval(x, y, radius - 2))];
}

/** Words on a black strip, which can be read on any ground. */
export function sign(colour: string, x: number, y: number, words: string): Drawing {
  const foot = Math.floor(y / CELL_HEIGHT) * CELL_HEIGHT;
  return [hole(box(x, foot, words.length + 2, CELL_HEIGHT)), text(colour, x, y, words)];
}

/** A progress bar, `share` of the way along. */
export function bar(colour: string, x: number, foot: number, width: number, share: number): Drawing {
  const [inside, done] = [width - 2, Math.round((width - 2) * share)];
  return [
    solid(STEEL, box(x, foot, width, 7.2)),
    hole(box(x, foot + 1.8, inside, 3.6)),
    glow(colour, box(x - (inside - done) / 2, foot + 1.8, done, 3.6)),
  ];
}
