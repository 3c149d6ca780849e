/** What stands along the tomb's wall. Each has its foot at the origin. */
import { SIDES, TINTED, type Build, type Modeller } from '../../../../kit/three/model.ts';
import { pointsOf, type Vec } from '../../../../kit/three/vector.ts';

const GOLD = '#ffc43a';

export const TORCH: Build = (m) => {
  m.lathe('#5a3a3a', '0 -.55, .06 -.5, .08 -.12', { sides: 6 });
  m.lathe(GOLD, '.05 -.2, .12 -.14, .24 0, .27 .08, .2 .08, 0 .02', { shine: 0.8, faceted: true });
  m.lathe(GOLD, '.07 -.42, .11 -.38, .07 -.33', { shine: 0.8, sides: 6 });
};

function jar(m: Modeller, at: Vec, scale: number, colour: string): void {
  m.group({ at, scale }, () => {
    m.lathe(colour, '0 0, .16 0, .3 .3, .31 .48, .14 .66, .2 .78, .12 .78, 0 .7', { sides: 10, shine: 0.3 });
    m.lathe(TINTED, '.31 .32, .322 .46', { sides: 10, ink: false });
  });
}

export const JARS: Build = (m) => {
  jar(m, [0, 0, 0], 1.1, '#d8683c');
  jar(m, [0.42, 0, 0.3], 0.68, '#f2d9a8');
};

export const FERNS: Build = (m) => {
  for (const [index, roll] of [-1.15, 1.1, -0.6, 0.55, 0].entries()) {
    const finish = { top: '#a6e04a', turn: [0.25, roll * 0.5, roll] as const, scale: 0.8 + index * 0.06 };
    m.plate(
      '#23803f',
      [0, 0, 0.1 - index * 0.04],
      '0 0, .15 .45, .1 .75, 0 1, -.1 .75, -.15 .45',
      0.03,
      finish,
    );
  }
  m.group({ at: [0.45, 0, 0.35] }, () => {
    m.lathe('#f4ead0', '.07 0, .05 .25', { sides: 5 });
    m.lathe(TINTED, '0 .2, .22 .2, .16 .34, 0 .4');
  });
};

export const CRYSTALS: Build = (m) => {
  for (const [x, roll, scale] of [
    [0, 0.06, 1.1],
    [-0.14, 0.6, 0.7],
    [0.16, -0.5, 0.82],
    [0.4, -0.9, 0.45],
  ] as const) {
    const finish = { sides: 5, faceted: true, shine: 1, top: '#b8f6ff', scale };
    m.lathe('#3a8ae8', '0 0, .12 0, .18 .72, 0 1', {
      ...finish,
      at: [x, 0, 0.4 - scale * 0.3],
      turn: [0, x, roll],
    });
  }
};

export const HOARD: Build = (m) => {
  m.lathe('#e89a1c', '.62 0, .4 .2, .16 .36, 0 .4', { top: '#ffe070', shine: 0.8, faceted: true, sides: 9 });
  m.lathe(GOLD, '0 0, .15 0, .04 .07, .04 .17, .2 .26, .27 .48, .22 .48, 0 .34', {
    at: [0, 0.34, 0.05],
    shine: 1,
  });
  for (const [x, y, z] of pointsOf('-.52 .03 .4, .05 .04 .62, .5 .04 .42, -.12 .24 .4, .2 .1 .55')) {
    m.lathe(GOLD, '0 0, .11 0, .11 .035, 0 .035', { at: [x, y, z], turn: [0.7, 0, x], shine: 0.8 });
  }
  for (const side of SIDES) {
    m.ball(side > 0 ? '#ff3a58' : TINTED, [side * 0.3, 0.2, 0.34], 0.11, {
      shine: 1,
      faceted: true,
      rings: 2,
    });
  }
};
