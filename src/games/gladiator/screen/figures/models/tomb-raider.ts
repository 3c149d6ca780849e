import { lampHat } from '../../../../../colosseum/cast/headgear.ts';
import { CREAM, LEATHER } from '../../../../../colosseum/cast/palette.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { GOLD, METAL, WOOD } from '../../../../../kit/three/toy-body.ts';
import * as body from './body.ts';
import { tress } from './cloth.ts';
import { fringe, hair } from './face.ts';
import type { Colours, Costume, Headwear } from './outfit.ts';
import { pick, pouch } from './weapons.ts';

const BULK = 0.92;
const CANVAS = '#d9b77c';

function hatAndBraid(colours: Colours): Headwear {
  return {
    lashes: true,
    build: (m) => {
      hair(m, colours.hair);
      fringe(m, colours.hair);
      lampHat(m, colours);
    },
    flows: [
      tress('head', {
        path: '-.25 -.1 -.32, -.42 -.4 -.42, -.48 -1 -.44',
        radii: [0.1, 0.13, 0.07, 0.12, 0.06, 0.1, 0.04, 0.09, 0],
        colours: [colours.hair, colours.hair],
        limp: 1,
      }),
    ],
  };
}

/** A bedroll under it, and loot spilling out of the top. */
function knapsack(m: Modeller, { plume, cloth }: Colours): void {
  m.ball(CANVAS, [0, 0.22, -0.3], [0.23, 0.23, 0.16], { top: CREAM });
  m.tube(cloth, '-.3 -.02 -.3, .3 -.02 -.3', [0, 0.085, 0.085, 0.085, 0.085, 0], { top: plume });
  m.lathe(GOLD, '.02 0, .025 .1, .085 .16, .095 .24, 0 .2', {
    at: [0.1, 0.36, -0.36],
    turn: [-0.4, 0, -0.3],
    sides: 4,
    ...METAL,
  });
  m.ball(GOLD, [-0.08, 0.44, -0.35], 0.07, { sides: 3, rings: 3, glow: 0.4 });
  for (const side of SIDES) {
    const strap = `${side * 0.14} .05 .13, ${side * 0.14} .3 .19, ${side * 0.15} .46 0, ${side * 0.12} .34 -.42, ${side * 0.11} .06 -.42`;
    m.tube(LEATHER, strap, [0.026, 0.026, 0.026, 0.026, 0.026, 0.026], { sides: 2, ink: false });
  }
}

/** Wiry and laden: a lamp on her hat, a pack on her back, and a bag of sand at her belt. */
export function tombRaider(colours: Colours): Costume {
  const { cloth, shade, plume, trim, skin } = colours;
  return {
    bulk: BULK,
    head: hatAndBraid(colours),
    chest: (m) => {
      body.trunk(m, shade, skin, BULK, { top: cloth });
      m.lathe(CREAM, '.11 .4, .18 .43, .16 .5, .09 .52', { sides: 6 });
      m.plate(CREAM, [0, 0.44, 0.17], '-.11 0, .11 0, 0 -.17', 0.04, { turn: [-0.35, 0, 0] });
      knapsack(m, colours);
    },
    hips: (m) => {
      body.belted(m, shade, WOOD, trim, BULK);
      pouch(m, CANVAS, plume, [0.22, 0.06, 0.12], 1.1);
      m.box(LEATHER, [-0.23, 0.04, 0.02], [0.08, 0.14, 0.15], { top: WOOD });
    },
    upperArm: (m) => {
      body.upperArm(m, skin, 0.88);
      m.lathe(cloth, '.08 -.13, .112 -.13, .115 .01, .08 .09, 0 .12', body.SLIM);
      body.band(m, CREAM, -0.13, 0.118, 0.045);
    },
    forearm: (m) => {
      body.forearm(m, skin, 0.9);
      body.bracer(m, WOOD, LEATHER, 0.92);
    },
    glove: WOOD,
    thigh: (m) => {
      body.thigh(m, skin, 0.9);
      m.lathe(shade, '.09 -.19, .14 -.19, .135 0, 0 .09', body.SLIM);
      body.band(m, cloth, -0.18, 0.148, 0.05);
    },
    shin: (m) => {
      body.shin(m, skin, 0.88);
      m.lathe(WOOD, '.085 -.35, .085 -.25, .108 -.1', body.SLIM);
      body.band(m, CREAM, -0.09, 0.118, 0.06, { ink: true });
    },
    foot: (m) => body.shoe(m, WOOD),
    weapon: (m) => pick(m, colours),
    flows: [],
  };
}
