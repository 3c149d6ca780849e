/** The limbs, trunk and armour that fighters share. */
import { LEATHER } from '../../../../../colosseum/cast/palette.ts';
import type { Finish, Modeller } from '../../../../../kit/three/model.ts';
import { METAL, NO_INK } from '../../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';
import { TAU } from '../../../../../sim/maths.ts';

/** For a limb, or anything else that is slender. */
export const SLIM: Finish = { sides: 5 };
export const SMALL = { sides: 3, rings: 2, ...NO_INK };

export const girth = (bulk: number): Finish => ({ scale: [bulk, 1, bulk * 0.8] });
const thick = (bulk: number): Finish => ({ ...SLIM, scale: [bulk, 1, bulk] });

/** A ring round a limb or a trunk. */
export function band(
  m: Modeller,
  colour: string,
  y: number,
  radius: number,
  tall: number,
  finish?: Finish,
): void {
  const [low, high, inner] = [y - tall / 2, y + tall / 2, radius - 0.025];
  const profile = `${inner} ${low - 0.006}, ${radius} ${low}, ${radius} ${high}, ${inner} ${high + 0.006}`;
  m.lathe(colour, profile, { ...SLIM, ...NO_INK, ...finish });
}

export function trunk(m: Modeller, colour: string, skin: string, bulk: number, finish?: Finish): void {
  m.lathe(colour, '.17 -.08, .195 .04, .245 .17, .275 .29, .25 .39, .15 .45, 0 .47', {
    ...girth(bulk),
    ...finish,
  });
  m.lathe(skin, '.11 .42, .095 .58', { ...SLIM, ...NO_INK });
}

/** The muscles of a chest, bare or beaten into a breastplate. */
export function muscles(m: Modeller, colour: string, bulk: number, finish?: Finish): void {
  for (const side of [-bulk, bulk]) {
    m.ball(colour, [side * 0.105, 0.29, 0.15 * bulk], [0.125 * bulk, 0.095, 0.085], { sides: 4, ...finish });
    for (const y of [0.15, 0.075]) {
      m.ball(colour, [side * 0.05, y, (0.115 + y * 0.25) * bulk], [0.058, 0.045, 0.05], {
        ...SMALL,
        rings: 3,
        ...finish,
      });
    }
  }
}

export function belted(m: Modeller, seat: string, belt: string, buckle: string, bulk: number): void {
  m.lathe(seat, '0 -.14, .19 -.12, .26 -.04, .22 .1', girth(bulk));
  band(m, belt, 0.095, 0.235, 0.11, { ...girth(bulk), sides: 7, ink: true });
  m.ball(buckle, [0, 0.095, 0.19 * bulk], [0.085, 0.075, 0.04], { sides: 4, rings: 3, ...METAL });
}

export function upperArm(m: Modeller, colour: string, bulk: number): void {
  m.lathe(
    colour,
    '0 -.36, .07 -.32, .08 -.25, .098 -.15, .092 -.07, .112 .01, .075 .085, 0 .11',
    thick(bulk),
  );
}

export function forearm(m: Modeller, colour: string, bulk: number, finish?: Finish): void {
  m.lathe(colour, '.058 -.27, .07 -.18, .088 -.08, .076 .02, 0 .07', { ...thick(bulk), ...finish });
}

export function bracer(m: Modeller, colour: string, rim: string, bulk: number): void {
  m.lathe(colour, '.072 -.23, .104 -.08, .07 -.07', { ...thick(bulk), ...METAL });
  band(m, rim, -0.085, 0.11, 0.03, thick(bulk));
}

/** Overlapping hoops down a whole bone of the arm. */
export function hoops(m: Modeller, colour: string, bulk: number): void {
  for (let hoop = 0; hoop < 3; hoop++) {
    const [top, radius] = [0.02 - hoop * 0.085, 0.112 - hoop * 0.008];
    const profile = `.05 ${top - 0.1}, ${radius} ${top - 0.1}, ${radius - 0.018} ${top}, 0 ${top + 0.04}`;
    m.lathe(colour, profile, { ...thick(bulk), ...METAL });
  }
}

export function pauldron(m: Modeller, colour: string, rim: string, size: number): void {
  m.group({ scale: size }, () => {
    m.lathe(colour, '.09 -.14, .145 -.14, .125 -.04', { ...SLIM, ...METAL });
    m.lathe(colour, '.1 -.06, .165 -.06, .15 .04, .095 .115, 0 .14', { sides: 6, ...METAL });
    band(m, rim, -0.055, 0.172, 0.03, { sides: 6, ...METAL });
  });
}

/** With its fingers round a grip that runs up through it. */
export function fist(m: Modeller, colour: string): void {
  m.ball(colour, [0, 0, -0.01], [0.092, 0.098, 0.1], { sides: 4 });
  for (const y of [-0.052, 0, 0.052]) m.ball(colour, [0, y, 0.055], [0.075, 0.032, 0.055], SMALL);
}

export function thigh(m: Modeller, colour: string, bulk: number): void {
  m.lathe(colour, '0 -.42, .085 -.37, .1 -.28, .13 -.12, .125 0, 0 .08', thick(bulk));
}

/** Half a skirt of strips. It is on the thigh, so that no knee comes through it. */
export function strips(m: Modeller, colour: string, hem: string, bulk: number): void {
  const count = 7;
  for (let strip = 0; strip < count; strip++) {
    m.group({ turn: [0, (strip / count) * TAU, 0], scale: bulk }, () =>
      m.group({ at: [0, 0.03, 0.118], turn: [-0.24, 0, 0] }, () => {
        m.plate(colour, [0, 0, 0], '-.052 0, .052 0, .066 -.2, 0 -.245, -.066 -.2', 0.02);
        m.decal(hem, [0, 0, 0.013], '-.063 -.16, 0 -.195, .063 -.16, .066 -.2, 0 -.245, -.066 -.2');
      }),
    );
  }
}

export function shin(m: Modeller, colour: string, bulk: number): void {
  m.lathe(colour, '.066 -.36, .074 -.25, .104 -.11, .09 0, 0 .07', thick(bulk));
}

export function greave(m: Modeller, colour: string, trim: string, bulk: number): void {
  m.lathe(colour, '.1 -.33, .088 -.27, .118 -.11, .105 -.03, .06 -.02', { ...thick(bulk), ...METAL });
  m.ball(trim, [0, 0, 0.06 * bulk], [0.092, 0.1, 0.07], { sides: 4, rings: 3, ...METAL });
  band(m, trim, -0.31, 0.108, 0.035, thick(bulk));
}

/** Thongs wound round a shin or a forearm. */
export function wraps(m: Modeller, colour: string, radius: number): void {
  for (let turn = 0; turn < 3; turn++) {
    const at: Vec = [0, -0.12 - turn * 0.06, 0];
    band(m, colour, 0, radius * (1 - turn * 0.11), 0.032, { at, turn: [turn % 2 ? 0.25 : -0.25, 0, 0] });
  }
}

/** From the ankle. A `strap` makes it a sandal. */
export function shoe(m: Modeller, colour: string, finish?: Finish, strap?: string): void {
  const long: Finish = { at: [0, -0.11, 0.06], scale: [1, 1, 1.65], ...SLIM };
  m.lathe(LEATHER, '0 0, .108 0, .11 .035, 0 .036', long);
  m.lathe(colour, '.1 .03, .098 .08, .06 .125, 0 .14', { ...long, ...finish });
  m.ball(strap ?? colour, [0, 0, 0], [0.088, 0.08, 0.092], { sides: 4, rings: 3, ...NO_INK, ...finish });
  if (strap) m.ball(strap, [0, -0.06, 0.11], [0.106, 0.088, 0.04], { ...SMALL, sides: 4, rings: 3 });
}
