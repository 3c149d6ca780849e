/** The paints and the parts that the tomb's keepers share. */
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import { pointsOf, type Vec } from '../../../../kit/three/vector.ts';

export const LAPIS = '#2c4fc4';
export const EBONY = '#2c2744';
export const DUSK = '#565080';
export const LINEN = '#fbf2dc';
export const CARNELIAN = '#dc3434';
export const TURQUOISE = '#35dcd0';
export const EMBER = '#ffe14a';
export const BALE = '#9dff5a';
export const MAW = '#4a0f2c';

export const LIT: Finish = { glow: 1 };
export const HEWN: Finish = { faceted: true };

/** Builds the left one and the right one. `on` takes points that are written for the right. */
export function both(build: (side: number, on: (points: string) => Vec[]) => void): void {
  for (const side of SIDES) build(side, (points) => pointsOf(points).map(([x, y, z]) => [x * side, y, z]));
}

export const armOn = (side: number): 'weaponArm' | 'offArm' => (side < 0 ? 'weaponArm' : 'offArm');

/** Slanted eyes that burn, with slit pupils. `at` is the right one. */
export function glare(m: Modeller, colour: string, [x, y, z]: Vec, scale = 1): void {
  both((side, on) =>
    m.group({ at: [side * x, y, z], turn: [0, side * 0.3, 0], scale }, () => {
      const eye = on('-.09 0, -.06 -.07, .05 -.08, .1 0, .11 .1');
      m.decal('#1c1226', [0, 0, 0], eye, { ...LIT, scale: 1.3 });
      m.decal(colour, [0, 0, 0.012], eye, LIT);
      m.spot('#1c1226', [-0.01, -0.015, 0.024], 0.024, 0.062, { ...LIT, sides: 4 });
    }),
  );
}

/** Rings of gold and enamel over the shoulders. */
export function collar(m: Modeller, enamel: string, bulk = 1): void {
  const ring = { scale: [bulk, 1, bulk * 0.9] satisfies Vec };
  m.lathe(GOLD, '.44 .74, .2 1', { ...ring, ...METAL });
  m.lathe(enamel, '.41 .79, .33 .88', { ...ring, ...NO_INK });
}

/** Three legs a side, which step in two tripods. */
export function sixLegs(m: Modeller, colour: string): void {
  both((side, on) => {
    for (const pair of [-1, 0, 1]) {
      m.bone((pair === 0) === side < 0 ? 'legA' : 'legB', [0, 0.5, pair * 0.2], () => {
        const leg = on(`.2 .3 ${pair * 0.22}, .52 .36 ${pair * 0.34}, .66 0 ${pair * 0.48}`);
        m.tube(colour, leg, [0.06, 0.07, 0.06, 0.02], { sides: 3 });
      });
    }
  });
}

/** A row of points along x, from `at` outward both ways. They hang down if `length` is negative. */
export function teeth(
  m: Modeller,
  [x, y, z]: Vec,
  offsets: readonly number[],
  length: number,
  bow = 0,
): void {
  for (const offset of offsets) {
    const root: Vec = [x + offset, y, z - offset * offset * bow];
    m.tube(LINEN, [root, [root[0], y + length, root[2]]], [Math.abs(length) * 0.4, 0], { glow: 0.5 });
  }
}
