/** An enemy portal with each trait. Each has an outline of its own: a fort, wings, legs, flames, clouds, a maw. */
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { METAL } from '../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import {
  BONE,
  BROOD,
  DUSK,
  EMBER,
  GALE,
  IRON,
  LEECH,
  MIST,
  NIGHT,
  OBSIDIAN,
  SUNLIGHT,
  WINE,
} from './palette.ts';
import { enemyArch, onRing, RING } from './portals.ts';

const PLATING: Finish = { ...METAL, top: IRON };
const DARK_IRON = '#4c5470';
const TAPER = Array.from({ length: 17 }, (_, ring) => 0.75 * Math.sqrt(1 - ring / 16));
const PINION = '0 0, .5 1.2, .62 3.2, 0 4.6, -.45 3, -.4 1';
const TONGUE = '0 0, .3 .08, .42 .36, .36 .72, .2 .56, .04 1.2, -.14 .72, -.24 .86, -.42 .4, -.3 .08';

export function flame(m: Modeller, at: Vec, size: number, tip = 0): void {
  m.bone('flame', at, () =>
    m.group({ at, scale: size, turn: [-tip, 0, 0] }, () => {
      m.plate('#ff3c1c', [0, 0, 0], TONGUE, 0.08, { top: EMBER, glow: 1 });
      for (const side of SIDES) {
        const heart: Finish = { scale: 0.58, turn: [0, side < 0 ? Math.PI : 0, 0], top: SUNLIGHT, glow: 1 };
        m.decal('#fff6c8', [0, 0.06, side * 0.05], TONGUE, heart);
      }
    }),
  );
}

export function egg(m: Modeller, at: Vec, size: number): void {
  m.ball('#5c9c1c', at, [size, size * 1.25, size], { top: '#eaff9c', glow: 0.6, sides: size > 0.5 ? 7 : 5 });
}

export function ironPortal(m: Modeller): void {
  enemyArch(m);
  onRing(m, () => {
    for (const side of SIDES) {
      const pylon =
        '-1.1 -2.6, 1.1 -2.6, 1 4.4, 1.35 4.7, 1.35 6.2, .6 6.2, .6 5.5, -.6 5.5, -.6 6.2, -1.35 6.2, -1.35 4.7, -1 4.4';
      m.plate(DARK_IRON, [side * 4.7, 0, 0], pylon, 1.6, PLATING);
      for (const height of [-1.2, 1.2, 3.6]) {
        m.box(OBSIDIAN, [side * 4.7, height, 0], [2.3, 0.6, 1.8]);
        for (const rivet of SIDES)
          m.spot(BONE, [side * 4.7 + rivet * 0.6, height, 0.92], 0.17, 0.17, { glow: 1 });
      }
    }
    for (const east of [-1.7, -0.57, 0.57, 1.7])
      m.tube(IRON, `${east} 2.5 .3, ${east} -1.2 .3`, [0.16, 0.16, 0.16, 0.2, 0], METAL);
    for (const height of [0.3, 1.4]) m.box(IRON, [0, height, 0.35], [5, 0.22, 0.2], METAL);
  });
}

export function galePortal(m: Modeller): void {
  enemyArch(m);
  onRing(m, () => {
    for (const side of SIDES) {
      m.bone('flame', [side * 3, 1.2, 0], () => {
        for (let feather = 0; feather < 5; feather++) {
          m.plate(
            feather % 2 ? '#c89cd8' : DUSK,
            [side * 3, 1.4 - feather * 0.5, -0.2 - feather * 0.08],
            PINION,
            0.2,
            {
              turn: [0, 0, -side * (0.42 + feather * 0.36)],
              scale: [1.25, 1.4 - feather * 0.16, 1],
              top: GALE,
              glow: 0.7,
            },
          );
        }
      });
    }
  });
}

export function broodPortal(m: Modeller): void {
  enemyArch(m);
  for (const side of SIDES) {
    for (let leg = 0; leg < 3; leg++) {
      const hip: Vec = [side * 3, 3.6 - leg * 0.9, -1.2 + leg * 0.7];
      const knee: Vec = [side * (5.4 + leg * 0.5), 7.4 - leg * 1.4, -3 + leg * 2];
      m.tube(NIGHT, [hip, knee], [0.55, 0.36], { top: DUSK });
      m.tube(BROOD, [knee, [side * (7.6 - leg * 0.2), 0, -3.4 + leg * 3]], [0.4, 0.3, 0], {
        top: DUSK,
        glow: 0.3,
      });
      m.ball(BROOD, knee, 0.52, { rings: 3, glow: 0.5 });
    }
    egg(m, [side * 3.7, 1.1, 1.9], 1.1);
    egg(m, [side * 5.1, 0.7, 2.5], 0.8);
    egg(m, [side * 3.6, 0.6, 3.3], 0.65);
  }
}

export function emberPortal(m: Modeller): void {
  enemyArch(m);
  onRing(m, () => {
    for (const stone of [-3, -2, -1, 1, 2, 3]) {
      m.group({ turn: [0, 0, stone * 0.42] }, () =>
        flame(m, [0, RING.radius + 0.4, -0.5], 3.6 - Math.abs(stone) * 0.5),
      );
    }
  });
  for (const side of SIDES) {
    m.lathe(OBSIDIAN, '1 0, .5 .9, 1.4 1.9, 0 1.9', {
      at: [side * 5, 0, 2.2],
      sides: 6,
      faceted: true,
      top: EMBER,
    });
    flame(m, [side * 5, 1.8, 2.2], 3, RING.lean);
  }
}

export function mistPortal(m: Modeller): void {
  enemyArch(m);
  const billows = [
    [3.9, -1.5, 1.5],
    [5.6, -1.8, 1.15],
    [6.9, -2, 0.75],
    [4.6, 0.4, 1],
    [2.3, 4.5, 1.3],
    [3.9, 4, 1.1],
    [5.2, 3.7, 0.7],
  ] as const;
  onRing(m, () => {
    for (const side of SIDES) {
      m.bone('cloth', [side, 6, 0], () => {
        for (const [east, up, size] of billows)
          m.ball('#9484d4', [side * east, up, 0.2], [size * 1.15, size, size], {
            top: '#fbf8ff',
            glow: 0.7,
            sides: 8,
          });
      });
    }
    m.ball(MIST, [0, 5.4, -0.6], [2, 1.5, 1], { top: '#fbf8ff', glow: 0.7, sides: 8 });
  });
}

export function leechPortal(m: Modeller): void {
  enemyArch(m);
  onRing(m, () => {
    for (let fang = -4; fang <= 4; fang++) {
      m.group({ turn: [0, 0, fang * 0.55] }, () =>
        m.tube(BONE, `0 2.8 .5, 0 ${fang % 2 ? 0.9 : 1.7} .6`, [0.5, 0], { glow: 0.6, faceted: true }),
      );
    }
    for (const side of SIDES) {
      const coils = [
        `${side * 2.6} 2.2, ${side * 4.4} 3.4, ${side * 3.8} 5.2, ${side * 4.9} 6.6, ${side * 6.1} 5.8`,
        `${side * 3.2} -.6, ${side * 5.2} -1.2, ${side * 5.8} .9, ${side * 7} 2.2, ${side * 7.6} 1`,
      ];
      m.bone('flame', [side * 3, 1, 0], () => {
        for (const coil of coils)
          m.tube(WINE, coil, TAPER, {
            sides: 6,
            top: LEECH,
            glow: 0.5,
            shine: 1,
          });
      });
    }
  });
}
