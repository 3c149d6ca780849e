/** What the Ladder's opponents wear on their heads: most of it is borrowed from the colosseum's crowd of foes. */
import * as gear from '../../../../../colosseum/cast/headgear.ts';
import { BONE, COAL, CREAM } from '../../../../../colosseum/cast/palette.ts';
import { SIDES, type Build, type Modeller } from '../../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK } from '../../../../../kit/three/toy-body.ts';
import { tress } from './cloth.ts';
import { beard, fringe, hair } from './face.ts';
import type { Colours, Headwear } from './outfit.ts';

/** A crowd figure's hat sits low, where a close one has its brows. */
const raised = (m: Modeller, build: Build): void => m.group({ at: [0, 0.06, 0] }, () => build(m));

/** A pot that is too big for him. */
export function recruit(colours: Colours): Headwear {
  return {
    build: (m) => {
      fringe(m, colours.hair);
      m.group({ at: [0, 0.07, 0], turn: [-0.1, 0, 0.16], scale: 1.06 }, () => gear.spikedHelmet(m));
    },
  };
}

export function tortoise(colours: Colours): Headwear {
  return {
    build: (m) => {
      raised(m, gear.brimmedHelmet);
      m.lathe(colours.metal, '.22 -.44, .42 -.32, .46 -.16, .4 -.15', { sides: 4, faceted: true, ...METAL });
      m.lathe(colours.metal, '.5 -.26, .47 .2', { sides: 6, gap: 2.2, ...METAL });
    },
  };
}

/** Eight legs stand out from her bun. */
export function spider({ hair: colour, plume, trim }: Colours): Headwear {
  return {
    lashes: true,
    build: (m) => {
      hair(m, colour);
      fringe(m, colour);
      m.ball(colour, [0, 0.22, 0], [0.41, 0.24, 0.41]);
      m.ball(colour, [0, 0.52, -0.14], 0.24, { top: plume });
      m.ball(plume, [0, 0.27, 0.39], 0.08, { sides: 3, glow: 0.7 });
      for (const side of SIDES) {
        for (const z of [-0.5, -0.2, 0.1, 0.4]) {
          const leg = `0 .5 -.14, ${side * 0.42} .8 ${z * 0.7 - 0.1}, ${side * 0.7} .5 ${z * 1.2 - 0.1}`;
          m.tube(trim, leg, [0.04, 0.045, 0], { sides: 2, ...METAL });
        }
      }
    },
  };
}

export function fox({ cloth, hair: colour }: Colours): Headwear {
  const brush = '0 0 -.42, 0 -.1 -.75, 0 -.75 -.95';
  return {
    lashes: true,
    build: (m) => {
      fringe(m, colour);
      m.lathe(cloth, '.34 -.36, .48 -.18, .48 .16', { sides: 6, gap: 2.2 });
      m.lathe(cloth, '.4 .17, .49 .16, .43 .33, .26 .46, 0 .5');
      m.tube(cloth, '0 .3 .3, 0 .22 .72', [0.2, 0.05], { top: CREAM });
      m.ball(COAL, [0, 0.22, 0.73], 0.065, { sides: 3 });
      for (const side of SIDES) {
        m.tube(cloth, `${side * 0.24} .34, ${side * 0.4} .9 -.05`, [0.2, 0.14, 0], { sides: 3, top: COAL });
        m.ball(COAL, [side * 0.18, 0.37, 0.35], 0.045, { sides: 3, ...NO_INK });
      }
    },
    flows: [
      tress('head', { path: brush, radii: [0.07, 0.16, 0.21, 0.15, 0], colours: [CREAM, cloth], limp: 0.8 }),
    ],
  };
}

export function fury(colours: Colours): Headwear {
  return {
    build: (m) => {
      hair(m, colours.hair);
      m.group({ at: [0, 0.03, 0] }, () => gear.wildHair(m));
      m.lathe(COAL, '.435 .11, .42 .21', NO_INK);
    },
  };
}

export function officer(colours: Colours): Headwear {
  const path = '0 0 -.42, 0 -.2 -.62, 0 -.9 -.7';
  return {
    lashes: true,
    build: (m) => {
      fringe(m, colours.hair);
      m.group({ at: [0, 0.06, 0] }, () => gear.crestedHelmet(m, 2.4));
    },
    flows: [
      tress('head', { path, radii: [0.1, 0.15, 0.13, 0], colours: [colours.hair, colours.hair], limp: 1 }),
    ],
  };
}

function crown(m: Modeller, y: number, radius: number): void {
  m.lathe(GOLD, `${radius} ${y}, ${radius + 0.02} ${y + 0.13}, 0 ${y + 0.13}`, METAL);
  for (let point = 0; point < 7; point++) {
    const spike = `0 ${y + 0.1} ${radius - 0.06}, 0 ${y + 0.46} ${radius + 0.06}`;
    m.tube(GOLD, spike, [0.1, 0], { sides: 2, turn: [0, point * 0.898, 0], ...METAL });
  }
}

export function seaKing({ hair: colour }: Colours): Headwear {
  const path = '0 .05 -.3, 0 -.25 -.52, 0 -.85 -.55';
  return {
    build: (m) => {
      hair(m, colour);
      beard(m, colour, 0.45);
      crown(m, 0.16, 0.44);
    },
    flows: [
      tress('head', {
        path,
        radii: [0.2, 0.2, 0.14, 0],
        colours: [colour, colour],
        limp: 1,
        strands: [-0.25, 0, 0.25],
      }),
    ],
  };
}

/** He wears the Horn King's horns. */
export function champion({ metal, hair: colour }: Colours): Headwear {
  return {
    build: (m) => {
      m.lathe(metal, '.4 .12, .47 .12, .44 .28, .26 .44, 0 .5', METAL);
      m.lathe(metal, '.52 -.34, .45 -.14, .46 .14', { sides: 6, gap: 2.4, ...METAL });
      m.lathe(GOLD, '.49 .1, .475 .19', { ...NO_INK, ...METAL });
      beard(m, colour, 0.22);
      crown(m, 0.36, 0.24);
      m.group({ at: [0, 0.1, -0.04], scale: 0.85 }, () => gear.bullHorns(m, BONE));
    },
  };
}
