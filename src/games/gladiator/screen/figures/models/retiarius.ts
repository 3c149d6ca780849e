import { seaCrown } from '../../../../../colosseum/cast/headgear.ts';
import { CREAM, LEATHER } from '../../../../../colosseum/cast/palette.ts';
import type { Modeller } from '../../../../../kit/three/model.ts';
import { METAL } from '../../../../../kit/three/toy-body.ts';
import { pointsOf } from '../../../../../kit/three/vector.ts';
import * as body from './body.ts';
import { apron, tress } from './cloth.ts';
import { hair } from './face.ts';
import type { Colours, Costume, Headwear } from './outfit.ts';
import { fishingSpear, netting } from './weapons.ts';

const BULK = 0.96;

const LOCKS = pointsOf('0 .24 .9, 0 0 .74, 0 -.2 .48, -.2 .12 .62, .2 .12 .62');

/** His hair is swept back like spray off a wave. */
function waveHair(colours: Colours): Headwear {
  const { cloth, shade, plume } = colours;
  const crest = (m: Modeller): void => {
    for (const [x, z, height] of LOCKS) {
      const lock = `${x} .16 ${z}, ${x * 1.25} ${height * 0.75} ${z - 0.08}, ${x * 1.7} ${height} ${z - 0.5}`;
      m.tube(shade, lock, [0.2, 0.19, 0.11, 0], { sides: 3, top: plume });
    }
  };
  return {
    build: (m) => {
      hair(m, cloth);
      m.group({ at: [0, 0.07, 0], scale: 0.92 }, () => seaCrown(m, colours));
    },
    flows: [
      { on: 'head', root: [0, 0.2, 0.1], tip: [0, 0.9, -0.4], limp: 0, build: crest },
      tress('head', {
        path: '0 .12 -.44, 0 -.05 -.7, 0 -.55 -.85',
        radii: [0.03, 0.06, 0.07, 0],
        colours: [plume, shade],
        limp: 0.8,
        strands: [-0.18, 0.18],
      }),
    ],
  };
}

/** Lean and all but bare, with a guard on the net arm's shoulder. */
export function retiarius(colours: Colours): Costume {
  const { cloth, shade, metal, trim, skin } = colours;
  return {
    bulk: BULK,
    head: waveHair(colours),
    chest: (m) => {
      body.trunk(m, colours.shirt ?? skin, skin, BULK);
      if (!colours.shirt) body.muscles(m, skin, BULK);
      m.group({ at: [0, 0.23, 0], turn: [0, 0, 0.7] }, () => {
        body.band(m, cloth, 0, 0.28, 0.1, { sides: 7, scale: [1.03, 1, 0.85], ink: true });
        m.ball(trim, [0.06, 0, 0.24], [0.06, 0.06, 0.03], { sides: 4, ...METAL });
      });
    },
    hips: (m) => body.belted(m, CREAM, shade, trim, BULK),
    upperArm: (m, side) => {
      body.upperArm(m, skin, 1);
      if (side > 0) body.pauldron(m, metal, trim, 1.22);
      else body.band(m, trim, -0.15, 0.106, 0.04, METAL);
    },
    forearm: (m, side) => {
      if (side > 0) return body.hoops(m, metal, 0.92);
      body.forearm(m, skin, 1);
      body.wraps(m, cloth, 0.092);
    },
    glove: skin,
    thigh: (m) => {
      body.thigh(m, skin, 0.95);
      m.lathe(CREAM, '.1 -.15, .16 -.16, .13 .04', body.SLIM);
      body.band(m, cloth, -0.14, 0.165, 0.035);
    },
    shin: (m) => {
      body.shin(m, skin, 0.95);
      body.wraps(m, shade, 0.108);
    },
    foot: (m) => body.shoe(m, skin, {}, LEATHER),
    weapon: (m) => fishingSpear(m, colours),
    flows: [
      apron(colours, BULK, 0.44),
      {
        on: 'offWeapon',
        root: [0, 0, 0],
        tip: [0, 0.7, 0],
        limp: 0.5,
        build: (m) => netting(m, '.02 0, .08 .2, .14 .38, .18 .55, .19 .7', shade, trim, 0.014),
      },
    ],
  };
}
