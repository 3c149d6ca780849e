/** A woman on a serpent's coils, with snakes for hair. The snakes take the tint. She is made again in stone. */
import { BONE, CRIMSON, EMBER, PLUM, SCARLET, WINE } from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../kit/three/vector.ts';

const LIVING = {
  scales: '#2f5a2a',
  back: '#6fa534',
  skin: '#b5d67e',
  cloth: PLUM,
  gold: GOLD,
  snakes: TINTED,
  eyes: SCARLET,
  glow: 1,
};
type Colours = typeof LIVING;
const STONE: Colours = {
  scales: '#5f6072',
  back: '#a6a7b5',
  skin: '#c2c3cc',
  cloth: '#77788a',
  gold: '#9a9bab',
  snakes: '#a6a7b5',
  eyes: '#4a4a5c',
  glow: 0,
};

/** How far her coils lift the rest of her. */
const LIFT: Vec = [0, 0.6, 0.1];
export const GORGON_EYES = [0, 1.82, 0.5] as const;

function coils(m: Modeller, { scales, back, gold }: Colours): void {
  const finish = { sides: 7, top: back, ...METAL };
  const spiral =
    '0 1 .1, 0 .62 .2, .36 .42 -.1, 0 .38 -.5, -.56 .3 -.16, -.42 .24 .5, .3 .22 .66, .8 .22 .1, .62 .2 -.6';
  const radii = Array.from({ length: 18 }, (_, ring) => 0.3 - ring * 0.005);
  m.tube(scales, spiral, radii, finish);
  m.bone('tail', [0.62, 0.2, -0.6], () => {
    const tail = '.68 .2 -.48, .26 .2 -.98, -.36 .2 -1.06, -.8 .36 -1.1, -.96 .8 -1';
    m.tube(scales, tail, [0.22, 0.21, 0.19, 0.17, 0.14, 0.12, 0.09, 0.07], finish);
    m.tube(gold, '-.95 .72 -1, -.98 1.25 -.96', [0.06, 0.15, 0.08, 0.12, 0], { sides: 5 });
  });
}

function snake(m: Modeller, { snakes, eyes, glow }: Colours, bend: number): void {
  const path = `0 .3, ${bend * 0.1} .52, ${-bend * 0.08} .72, 0 .88 .06, 0 .9 .3`;
  m.tube(snakes, path, [0.09, 0.075, 0.07, 0.065, 0.065, 0.13, 0.04]);
  for (const side of SIDES)
    m.ball(eyes, [side * 0.07, 0.97, 0.2], 0.035, { sides: 3, rings: 2, glow, ...NO_INK });
}

function gorgonIn(m: Modeller, colours: Colours): void {
  const { skin, cloth, gold, scales, eyes, glow } = colours;
  coils(m, colours);
  m.group({ at: LIFT }, () => {
    toy.torso(m, cloth, gold, cloth, 0.92);
    toy.head(m, () => {
      toy.face(m, skin, { colour: eyes, glow });
      m.lathe(scales, '.4 -.3, .46 .14', { sides: 5, gap: 2.4 });
      m.lathe(scales, '.44 .14, .28 .38, 0 .43');
      m.lathe(gold, '.45 .1, .44 .2', NO_INK);
      for (let lock = -3; lock <= 3; lock++) {
        m.group({ turn: [lock % 2 ? -0.75 : 0.1, 0, lock * 0.55] }, () =>
          snake(m, colours, lock < 0 ? -1 : 1),
        );
      }
      for (const side of SIDES) m.decal(BONE, [side * 0.07, -0.18, 0.37], '-.035 0, 0 -.12, .035 0');
    });
    for (const side of SIDES) {
      const limb: toy.Arm = {
        sleeve: skin,
        hand: gold,
        fist: [0.62, 0.7, 0.26],
        turn: [0.5, 0, -side * 0.7],
      };
      toy.arm(m, side < 0 ? 'weaponArm' : 'offArm', limb, () => {
        for (const claw of [-0.4, 0, 0.4])
          m.tube(gold, `0 0, ${claw * 0.5} .42 .06`, [0.06, 0], { sides: 3 });
      });
    }
  });
}

export function gorgon(m: Modeller, snakes = TINTED): void {
  gorgonIn(m, { ...LIVING, snakes });
}

export function stoneGorgon(m: Modeller): void {
  gorgonIn(m, STONE);
}

/** A cobra's hood spreads behind her head. */
export function gorgonHood(m: Modeller): void {
  const hood = '-.2 -.9, .2 -.9, .72 -.45, .98 .1, .8 .66, .34 .98, -.34 .98, -.8 .66, -.98 .1, -.72 -.45';
  m.bone('body', [0, 0, 0], () => {
    m.plate(WINE, [0, 1.9, -0.44], hood, 0.08, { turn: [-0.2, 0, 0], top: PLUM });
    for (const side of SIDES) m.spot(EMBER, [side * 0.3, 2, -0.52], 0.16, 0.24, { turn: [0.2, Math.PI, 0] });
  });
}

export function gorgonWings(m: Modeller): void {
  const wing = '0 0, .5 .1, .62 -.24, .9 .12, 1.2 -.1, 1.26 .36, 1.66 .4, 1.3 .96, .8 1.1, .3 .5';
  m.bone('body', [0, 0, 0], () => {
    for (const side of SIDES) {
      m.plate(CRIMSON, [side * 0.24, 1.1, -0.2], wing, 0.06, {
        turn: [0, Math.PI / 2 - side * 1.3, 0],
        top: GOLD,
      });
    }
  });
}
