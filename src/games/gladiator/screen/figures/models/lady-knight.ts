import { wingedHelmet } from '../../../../../colosseum/cast/headgear.ts';
import { CREAM } from '../../../../../colosseum/cast/palette.ts';
import { SIDES } from '../../../../../kit/three/model.ts';
import { METAL, NO_INK, STEEL } from '../../../../../kit/three/toy-body.ts';
import * as body from './body.ts';
import { apron, cape, tress } from './cloth.ts';
import { fringe, hair } from './face.ts';
import type { Colours, Costume, Headwear } from './outfit.ts';
import { longsword } from './weapons.ts';

const BULK = 0.95;

function wingsAndPonytail(colours: Colours): Headwear {
  return {
    lashes: true,
    build: (m) => {
      hair(m, colours.hair);
      fringe(m, colours.hair);
      m.group({ at: [0, 0.07, 0], turn: [-0.1, 0, 0] }, () => wingedHelmet(m, colours));
      m.tube(colours.trim, '0 .4 -.2, 0 .58 -.32', [0.12, 0.1], METAL);
    },
    flows: [
      tress('head', {
        path: '0 .52 -.28, 0 .7 -.56, 0 .3 -.86, 0 -.5 -.86',
        radii: [0.08, 0.15, 0.19, 0.17, 0.11, 0],
        colours: [colours.hair, colours.hair],
        limp: 0.7,
      }),
    ],
  };
}

/** In plate from neck to toe, with a cape, and a sword for both hands. */
export function ladyKnight(colours: Colours): Costume {
  const { cloth, shade, plume, metal, trim, skin } = colours;
  return {
    bulk: BULK,
    head: wingsAndPonytail(colours),
    chest: (m) => {
      body.trunk(m, shade, skin, 0.9);
      const plate = '.15 .08, .215 .09, .275 .22, .285 .31, .245 .41, .13 .47';
      m.lathe(metal, plate, { scale: [BULK, 1, 0.86], top: STEEL, ...METAL });
      body.band(m, trim, 0.09, 0.225, 0.035, { sides: 7, scale: [BULK, 1, 0.86] });
      body.band(m, trim, 0.46, 0.15, 0.05, { ink: true, ...METAL });
      const chevron = '-.13 .06, 0 -.02, .13 .06, .13 0, 0 -.1, -.13 0';
      m.plate(cloth, [0, 0.29, 0.225], chevron, 0.06, NO_INK);
      for (const side of SIDES) m.ball(plume, [side * 0.16, 0.42, 0.13], 0.04, { ...body.SMALL, glow: 0.6 });
    },
    hips: (m) => body.belted(m, cloth, shade, trim, BULK),
    upperArm: (m) => {
      body.upperArm(m, shade, 0.9);
      body.pauldron(m, metal, trim, 1);
    },
    forearm: (m) => {
      body.forearm(m, shade, 0.9);
      body.bracer(m, metal, trim, 1);
      m.ball(metal, [0, 0, 0.03], 0.085, { sides: 4, rings: 3, ...METAL });
    },
    glove: STEEL,
    thigh: (m) => {
      body.thigh(m, shade, 0.92);
      m.lathe(cloth, '.1 -.22, .19 -.24, .13 .04', { sides: 6 });
      body.band(m, CREAM, -0.225, 0.195, 0.035, { sides: 6 });
      m.lathe(metal, '.12 -.09, .185 -.1, .135 .07', { sides: 6, ...METAL });
    },
    shin: (m) => {
      body.shin(m, shade, 0.9);
      body.greave(m, metal, trim, 0.95);
    },
    foot: (m) => body.shoe(m, metal, METAL),
    weapon: (m) => longsword(m, colours),
    flows: [cape(colours, 0.92, BULK), apron(colours, BULK, 0.46)],
  };
}
