import { fishCrest } from '../../../../../colosseum/cast/headgear.ts';
import { CREAM, LEATHER } from '../../../../../colosseum/cast/palette.ts';
import { SIDES } from '../../../../../kit/three/model.ts';
import { METAL, STEEL } from '../../../../../kit/three/toy-body.ts';
import * as body from './body.ts';
import { apron } from './cloth.ts';
import { beard } from './face.ts';
import type { Colours, Costume, Headwear } from './outfit.ts';
import { gladius, scutum } from './weapons.ts';

const BULK = 1.2;

function fishHelmet(colours: Colours): Headwear {
  const { metal, trim, hair } = colours;
  return {
    build: (m) => {
      m.lathe(metal, '.45 .12, .44 .24, .36 .38, .2 .47, 0 .5', { sides: 8, top: STEEL, ...METAL });
      m.lathe(trim, '.4 .13, .58 .09, .59 .12, .45 .21', { sides: 8, turn: [-0.14, 0, 0], ...METAL });
      m.lathe(metal, '.4 -.3, .56 -.32, .45 -.14, .45 .14', { sides: 6, gap: 2.5, ...METAL });
      for (const side of SIDES)
        m.ball(trim, [side * 0.45, -0.05, 0.06], [0.05, 0.11, 0.11], { sides: 4, ...METAL });
      beard(m, hair, 0.1);
    },
    flows: [
      {
        on: 'head',
        root: [0, 0.45, 0.25],
        tip: [0, 1.1, -0.55],
        limp: 0,
        build: (m) => m.group({ at: [0, 0.1, 0], scale: 0.85 }, () => fishCrest(m, colours)),
      },
    ],
  };
}

/** Broad and walled in: a tall shield, a plated sword arm, and a fish for a crest. */
export function murmillo(colours: Colours): Costume {
  const { cloth, shade, metal, trim, skin } = colours;
  return {
    bulk: BULK,
    head: fishHelmet(colours),
    chest: (m) => {
      body.trunk(m, shade, skin, BULK, { top: cloth });
      body.muscles(m, cloth, BULK, METAL);
      body.band(m, trim, 0.44, 0.19, 0.05, { sides: 6, ink: true, ...METAL });
      m.group({ at: [0, 0.24, 0], turn: [0, 0, -0.6] }, () =>
        body.band(m, LEATHER, 0, 0.3, 0.07, { sides: 7, scale: [1.18, 1, 0.96] }),
      );
    },
    hips: (m) => body.belted(m, shade, trim, metal, BULK),
    upperArm: (m, side) => {
      if (side < 0) body.hoops(m, metal, BULK);
      else body.upperArm(m, skin, BULK);
      body.pauldron(m, metal, trim, side < 0 ? 1.15 : 0.95);
    },
    forearm: (m, side) => {
      if (side < 0) return body.hoops(m, metal, 1.05);
      body.forearm(m, skin, BULK);
      body.bracer(m, LEATHER, trim, BULK);
    },
    glove: skin,
    thigh: (m) => {
      body.thigh(m, skin, 1.12);
      body.strips(m, shade, trim, 1.14);
    },
    shin: (m, side) => {
      body.shin(m, CREAM, 1.1);
      if (side > 0) body.greave(m, metal, trim, 1.12);
      else body.wraps(m, LEATHER, 0.122);
    },
    foot: (m) => body.shoe(m, skin, {}, LEATHER),
    weapon: (m) => gladius(m, colours),
    offWeapon: (m) => scutum(m, colours),
    flows: [apron(colours, BULK)],
  };
}
