/** A statue of the sun, with a furnace in it. The fire takes the tint, and shows through more with each phase. */
import { COAL, WINE } from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import { tongue } from './irregulars.ts';

const DARK = '#74401f';
const BRIGHT_BRONZE = '#d98f3c';
const PATINA = '#55806a';
const CAST = { ...METAL, faceted: true, top: BRIGHT_BRONZE };
const FIRE_WITHIN = { glow: 1, ...NO_INK };
const NECK: Vec = [0, 1.6, 0];
const HEAD: Vec = [0, 1.88, 0.04];
const RAYS = [-3, -2, -1, 0, 1, 2, 3];

/** Where a chain takes hold. */
export const COLOSSUS_WAIST = [0, 0.95, 0] as const;

function onHead(m: Modeller, build: () => void): void {
  m.bone('head', NECK, () => m.group({ at: HEAD, scale: 0.72 }, build));
}

/** `build` works from the fist. */
function onArm(m: Modeller, side: number, build: () => void): void {
  m.bone(side < 0 ? 'weaponArm' : 'offArm', [side * 0.5, 1.45, 0], () =>
    m.group({ at: [side * 0.82, 0.9, 0.22] }, build),
  );
}

export function colossus(m: Modeller, tint = TINTED): void {
  for (const side of SIDES) {
    m.bone(side < 0 ? 'legA' : 'legB', [side * 0.24, 0.6, 0], () => {
      m.tube(DARK, `${side * 0.27} .1, ${side * 0.22} .8`, [0.15, 0.2, 0.17], { sides: 6, ...CAST });
      m.box(PATINA, [side * 0.28, 0.09, 0.07], [0.34, 0.18, 0.5], { top: DARK });
    });
    onArm(m, side, () => {
      m.tube(DARK, `${-side * 0.3} .55 -.22, ${-side * 0.04} .28 -.2, 0 0`, [0.17, 0.15, 0.18], {
        sides: 5,
        ...CAST,
      });
      m.ball(DARK, [0, 0, 0], 0.22, CAST);
      m.ball(PATINA, [-side * 0.24, 0.6, -0.22], [0.28, 0.22, 0.28], { ...CAST, top: '#8fb596' });
    });
  }
  onArm(m, -1, () =>
    m.group({ turn: [0.45, 0, 0.4] }, () => {
      toy.blade(m, 0.2, 1.45, 0.22, GOLD);
      m.box(PATINA, [0, 0.22, 0], [0.62, 0.12, 0.18]);
    }),
  );
  m.bone('body', [0, 0, 0], () => {
    const girth = { scale: [1, 1, 0.78], sides: 8 } as const;
    m.lathe(PATINA, '0 .58, .5 .58, .35 .95', { ...girth, faceted: true, top: '#7fa88a' });
    m.lathe(GOLD, '.4 .88, .38 1.02', { ...girth, ...METAL });
    m.lathe(DARK, '.33 1, .56 1.38, .46 1.58, .14 1.68', { ...girth, ...CAST });
    for (const end of SIDES) {
      m.group({ at: [0, 1.3, end * 0.41], turn: [0, end < 0 ? Math.PI : 0, 0] }, () => {
        m.plate(COAL, [0, 0, 0], rosette(8), 0.06, { scale: [0.21, 0.21, 1] });
        m.decal(tint, [0, 0, 0.04], rosette(16, 0.6), { scale: 0.18, ...FIRE_WITHIN });
      });
    }
  });
  onHead(m, () => {
    m.ball(DARK, [0, 0, 0], [0.42, 0.46, 0.42], { sides: 8, rings: 5, ...CAST });
    toy.eyes(m, { colour: tint, glow: 1, at: [0.15, 0.02, 0.42] });
    m.box(BRIGHT_BRONZE, [0, -0.06, 0.42], [0.09, 0.24, 0.12], NO_INK);
    m.decal(WINE, [0, -0.26, 0.37], '-.13 -.03, -.1 .03, .1 .03, .13 -.03', { turn: [0.4, 0, 0] });
    m.lathe(PATINA, '.45 .16, .42 .32', METAL);
    for (const ray of RAYS) {
      m.lathe(GOLD, '.13 .36, 0 1.1', {
        sides: 4,
        turn: [ray % 2 ? 0.3 : -0.45, 0, ray * 0.46],
        faceted: true,
        glow: 0.3,
      });
    }
  });
}

/** The bronze splits, and he carries a fire in his free hand. */
export function colossusCracked(m: Modeller): void {
  const crack = '0 0, .1 .12, .05 .2, .16 .36, -.03 .22, .02 .13, -.08 0, 0 -.16';
  m.bone('body', [0, 0, 0], () => {
    for (const yaw of [0.75, -0.75, 2.4, -2.4]) {
      m.group({ scale: [1, 1, 0.78] }, () =>
        m.group({ turn: [0, yaw, 0] }, () =>
          m.decal(TINTED, [0, 1.16, 0.44], crack, { turn: [0.5, 0, 0], glow: 1 }),
        ),
      );
    }
  });
  onArm(m, 1, () =>
    m.group({ at: [0.06, 0.05, 0.1], turn: [0, 0, -0.25], scale: 1.05 }, () => tongue(m, TINTED)),
  );
}

/** Fire breaks out of his crown and his shoulders. */
export function colossusAblaze(m: Modeller): void {
  onHead(m, () => {
    for (const ray of RAYS.slice(1)) {
      m.group({ turn: [-0.3, 0, (ray - 0.5) * 0.46] }, () =>
        m.group({ at: [0, 0.45, 0], scale: [0.8, 1.05, 0.8] }, () => tongue(m, TINTED)),
      );
    }
  });
  for (const side of SIDES) {
    onArm(m, side, () =>
      m.group({ at: [-side * 0.16, 0.68, -0.22], turn: [0, 0, -side * 0.6], scale: 0.8 }, () => tongue(m)),
    );
  }
}
