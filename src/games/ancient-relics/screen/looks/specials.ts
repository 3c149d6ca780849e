/** What a large match leaves, and the heroes' tools. */
import { SIDES, TINTED, type Build } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';

import { RELIC_IDS } from '../../content/relics.ts';
import { bevelled, bothSides, brilliant, circle, GEM, GOLD, METAL, mirrored, stepped } from './cuts.ts';
import { RELIC_LOOKS, type RelicLook } from './relics.ts';

/** A barbed head that points up, with its middle at the origin. */
export const BARB: Build = (m) => {
  const head = mirrored('0 -.07, .29 -.17, 0 .15');
  m.add(bothSides(stepped(head, '1 0, 0 .1', true)), '#fff2c0', METAL);
};

/** The relic between two arrowheads. `roll` turns it from a row to a column. */
export function speared({ model, colour }: RelicLook, roll: number): Build {
  const head = mirrored('0 .3, .35 .23, 0 .6');
  return (m) => {
    for (const side of SIDES) {
      m.group({ turn: [0, 0, roll + (side * Math.PI) / 2] }, () => {
        m.add(bothSides(bevelled(head, 0.02, 0.04)), '#fffdf4', { faceted: true, glow: 1 });
        m.decal(colour, [0, 0, 0.05], mirrored('0 .33, .18 .33, 0 .52'), { glow: 1 });
      });
    }
    m.group({ at: [0, 0, 0.16], scale: 0.7 }, () => model(m));
  };
}

/** A pot of fire in the relic's colour, with the relic for its seal. */
export function potted({ model, colour }: RelicLook): Build {
  return (m) => {
    m.group({ at: [0, -0.02, 0] }, () => {
      m.ball(colour, [0, 0, -0.1], [0.46, 0.46, 0.28], { sides: 14, rings: 8, shine: 1 });
      const collar = stepped(circle(0.33, 14), '1.06 0, .96 .06, .84 .03', true);
      m.add(collar, GOLD, { ...METAL, ink: false, at: [0, 0, 0.15] });
      m.spot('#2c1c40', [0, 0, 0.185], 0.29, 0.29, { sides: 14, glow: 1 });
      m.group({ turn: [0, 0, -0.72], at: [0, 0, -0.05] }, () => {
        m.lathe(GOLD, '.12 .38, .12 .48, .15 .49, .15 .54, 0 .54', { ...METAL, sides: 6 });
        m.tube('#f4e2b8', '0 .52, -.02 .6, -.1 .64', [0.035, 0.035, 0.03]);
      });
      m.group({ at: [0, 0, 0.24], scale: 0.54 }, () => model(m));
    });
  };
}

/** It bears a stone of every relic's colour. */
export const SUN: Build = (m) => {
  const rays = rosette(24, 0.7).toReversed();
  m.add(bothSides(stepped(rays, '1 0, .55 .2')), '#ffa81c', {
    ...METAL,
    top: '#ffee6a',
    scale: 0.55,
    glow: 0.4,
  });
  m.add(bothSides(stepped(circle(0.36, 12), '1 .06, .93 .13')), '#fff6d0', {
    ...METAL,
    ink: false,
    glow: 0.6,
  });
  RELIC_IDS.forEach((relic, index) => {
    m.group({ turn: [0, 0, (index * Math.PI) / 3] }, () => {
      const petal = mirrored('0 -.14, .12 -.02, .11 .08, 0 .135');
      const finish = { ...GEM, ink: false, glow: 0.4, at: [0, 0.2, 0] as const };
      m.add(bothSides(stepped(petal, '1 .135, .45 .2')), RELIC_LOOKS[relic].colour, finish);
    });
  });
  m.ball('#fff2a0', [0, 0, 0], [0.15, 0.15, 0.3], { shine: 1, ink: false, glow: 0.4, sides: 10, rings: 6 });
};

/** Its handle's end is the origin. */
export const PICK: Build = (m) => {
  m.tube('#b06a34', '0 0, 0 1.1', [0.07, 0.055], { sides: 6 });
  const head = mirrored('0 .88, .3 .86, .66 .66, .38 1.03, 0 1.14');
  m.add(bothSides(bevelled(head, 0.05, 0.09)), '#b8cce8', { ...GEM, top: '#f2f8ff' });
  m.box(GOLD, [0, 1, 0], [0.2, 0.32, 0.24], METAL);
};

export const SWORD: Build = (m) => {
  const blade = mirrored('.13 -.55, .16 .45, 0 .75');
  m.add(bothSides(stepped(blade, '1 0, 0 .09', true)), '#bcd8ff', {
    ...GEM,
    top: '#fbfdff',
    at: [0, 0.85, 0],
  });
  m.add(bothSides(bevelled(mirrored('.3 .2, .38 .38, 0 .34'), 0.03, 0.1)), GOLD, METAL);
  m.box('#d8483c', [0, 0.06, 0], [0.12, 0.32, 0.1]);
  m.ball(GOLD, [0, -0.12, 0], 0.1, METAL);
};

export const SHARD: Build = (m) => {
  m.add(
    bothSides(
      brilliant(
        [
          [-0.5, -0.4, 0],
          [0.6, -0.2, 0],
          [0, 0.8, 0],
        ],
        0.2,
        0.35,
      ),
    ),
    TINTED,
    { ...GEM, ink: false },
  );
};

export const RUBBLE: Build = (m) =>
  m.ball(TINTED, [0, 0, 0], [0.6, 0.5, 0.45], { faceted: true, sides: 5, rings: 3 });
