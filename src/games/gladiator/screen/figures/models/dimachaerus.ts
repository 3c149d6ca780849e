import { turban } from '../../../../../colosseum/cast/headgear.ts';
import { CREAM } from '../../../../../colosseum/cast/palette.ts';
import { SIDES } from '../../../../../kit/three/model.ts';
import { METAL } from '../../../../../kit/three/toy-body.ts';
import * as body from './body.ts';
import { tress } from './cloth.ts';
import { hair } from './face.ts';
import type { Colours, Costume, Headwear } from './outfit.ts';
import { sica } from './weapons.ts';

const BULK = 0.98;

function plumedTurban(colours: Colours): Headwear {
  const { cloth, plume, trim } = colours;
  return {
    build: (m) => {
      hair(m, colours.hair);
      m.group({ at: [0, 0.04, -0.02], scale: 0.95 }, () => turban(m, colours));
      for (const side of SIDES) {
        body.band(m, colours.shade, 0, 0.53, 0.07, {
          at: [0, 0.29, -0.05],
          turn: [-0.12, 0, side * 0.26],
          sides: 8,
        });
        const moustache = `0 -.17 .39, ${side * 0.14} -.2 .36, ${side * 0.27} -.13 .34`;
        m.tube(colours.hair, moustache, [0.025, 0.042, 0.03, 0], { sides: 2 });
        m.ball(trim, [side * 0.42, -0.24, 0.1], [0.03, 0.07, 0.07], { sides: 3, ...METAL });
      }
    },
    flows: [
      tress('head', {
        path: '0 .36 .44, 0 .76 .32, 0 .98 -.08',
        radii: [0.03, 0.09, 0.12, 0],
        colours: [cloth, plume],
        limp: 0.1,
        strands: [-0.26, 0.26],
      }),
    ],
  };
}

/** A dancer with two curved swords, in a waistcoat, wide trousers and a long scarf. */
export function dimachaerus(colours: Colours): Costume {
  const { cloth, shade, plume, trim, skin } = colours;
  return {
    bulk: BULK,
    head: plumedTurban(colours),
    chest: (m) => {
      body.trunk(m, skin, skin, BULK);
      body.muscles(m, skin, 0.9);
      const waistcoat = '.19 .03, .235 .04, .275 .17, .3 .29, .27 .4, .15 .47';
      m.lathe(shade, waistcoat, { ...body.girth(BULK), gap: 1.1, top: cloth });
      for (const side of SIDES) {
        const hem = `${side * 0.12} .04 .16, ${side * 0.155} .28 .205, ${side * 0.1} .45 .12`;
        m.tube(trim, hem, [0.022, 0.022, 0.022, 0.022], { sides: 2, ...METAL });
      }
      m.lathe(plume, '.12 .4, .2 .44, .19 .51, .1 .54', { sides: 6 });
    },
    hips: (m) => body.belted(m, CREAM, cloth, trim, BULK),
    upperArm: (m) => {
      body.upperArm(m, skin, 1.02);
      body.pauldron(m, cloth, trim, 0.8);
    },
    forearm: (m) => {
      body.forearm(m, skin, 1);
      body.bracer(m, trim, shade, 1);
    },
    glove: skin,
    thigh: (m) => m.lathe(CREAM, '0 -.45, .12 -.4, .165 -.27, .16 -.12, .125 .02, 0 .08', body.SLIM),
    shin: (m) => {
      body.shin(m, shade, 0.92);
      m.lathe(CREAM, '.08 -.16, .135 -.1, .13 0, 0 .08', body.SLIM);
      body.band(m, trim, -0.17, 0.1, 0.04);
    },
    foot: (m) => {
      body.shoe(m, shade, { top: cloth });
      m.tube(cloth, '0 -.05 .17, 0 -.03 .27, 0 .06 .29', [0.055, 0.035, 0], { sides: 3 });
    },
    weapon: (m) => sica(m, colours),
    offWeapon: (m) => sica(m, colours),
    flows: [
      tress('chest', {
        path: '0 .47 -.16, 0 .36 -.4, 0 .02 -.56, 0 -.3 -.74',
        radii: [0.04, 0.06, 0.075, 0.07, 0],
        colours: [cloth, plume],
        limp: 0.9,
        strands: [-0.2, 0.2],
      }),
      tress('hips', {
        path: '-.2 .1 .08, -.3 -.08 .1, -.33 -.38 .08',
        radii: [0.04, 0.05, 0.06, 0],
        colours: [shade, cloth],
        limp: 1,
      }),
    ],
  };
}
