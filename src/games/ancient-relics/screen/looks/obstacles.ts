/** What stands in the way. All are duller and squarer than any relic, so that none is taken for one. */
import { SIDES, type Build, type Modeller } from '../../../../kit/three/model.ts';
import { pointsOf, type Points, type Vec } from '../../../../kit/three/vector.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { ObstacleId } from '../../content/relics.ts';
import { bevelled, bothSides, circle, GEM, METAL, mirrored, stepped } from './cuts.ts';

const STONE = { faceted: true, shine: 0.12 };
const SLAB = mirrored('.39 -.46, .46 -.39, .46 .39, .39 .46');
const IRON = '#c2cbdc';
const KEYHOLE = '-.02 -.08, .02 -.08, .015 -.01, .04 .03, 0 .065, -.04 .03, -.015 -.01';

function slab(m: Modeller, outline: readonly Vec[], colour: string, top: string): void {
  m.add(stepped(outline, '1 -.1, 1 .05, .78 .2'), colour, { ...STONE, top });
}

function mark(m: Modeller, colour: string, outline: Points, z = 0.21): void {
  m.decal(colour, [0, 0, z], outline, { glow: 1 });
}

/** By its layers: a broken lump, a cracked block, and a block bound in bronze. */
export const ROCKS: readonly Build[] = [
  (m) => {
    slab(
      m,
      pointsOf('-.3 -.44, .32 -.45, .45 -.22, .38 .16, .2 .2, .08 .41, -.26 .38, -.45 .1, -.42 -.3'),
      '#8f8580',
      '#c4b8a8',
    );
    mark(m, '#4a3f4c', '.15 .17, .02 .03, .08 -.08, -.06 -.3, .02 -.08, -.04 .02, -.3 -.04, -.03 .07');
  },
  (m) => {
    slab(m, SLAB, '#7d7886', '#aca6ac');
    mark(
      m,
      '#453c50',
      '-.2 -.2, .2 -.2, .2 .2, -.12 .2, -.12 -.04, .04 -.04, .04 .02, -.06 .02, -.06 .14, .14 .14, .14 -.14, -.2 -.14',
    );
    mark(m, '#453c50', '-.35 .3, -.27 .18, -.3 .05, -.23 .19, -.3 .35');
  },
  (m) => {
    slab(m, SLAB, '#55546c', '#7e7c94');
    for (const side of SIDES) {
      const band = bevelled(mirrored('.07 -.56, .07 .56'), 0.025, 0.04);
      m.add(band, '#c8823c', { ...METAL, shine: 0.4, at: [0, 0, 0.22], turn: [0, 0, (side * Math.PI) / 4] });
    }
    m.add(stepped(circle(0.17, 8), '1 0, .6 .08'), '#e8a850', { ...METAL, at: [0, 0, 0.28] });
  },
];

export const CHEST: Build = (m) => {
  m.group({ turn: [0.22, 0, 0] }, () => {
    m.box('#6e3c20', [0, -0.19, 0], [0.8, 0.38, 0.44], { top: '#98582c' });
    m.add(bothSides(stepped(mirrored('.42 -.16, .42 .04, .3 .17'), '1 0, 1 .18, .86 .25')), '#a05c2c', {
      ...STONE,
      top: '#c88044',
      at: [0, 0.18, 0],
    });
    for (const side of SIDES)
      m.box('#e8b84a', [side * 0.27, -0.02, 0], [0.1, 0.75, 0.53], { ...METAL, ink: false });
    m.box('#33190f', [0, 0.01, 0], [0.82, 0.035, 0.47], { ink: false });
    m.add(stepped(mirrored('0 -.15, .11 -.07, .11 .11'), '1 0, .75 .05'), '#ffe08a', {
      ...METAL,
      at: [0, -0.02, 0.27],
    });
    mark(m, '#33190f', KEYHOLE, 0.33);
  });
};

/** A thicket: stems that climb side by side, in leaf and in flower. */
export const VINE: Build = (m) => {
  m.add(stepped(SLAB, '1 -.1, .9 0'), '#22381c', { faceted: true });
  for (const [x, sway] of [
    [-0.27, 0.09],
    [0, -0.1],
    [0.27, 0.09],
  ] as const) {
    const stem = `${x} -.47 .05, ${x + sway} -.17 .12, ${x - sway} .17 .12, ${x} .47 .05`;
    m.tube('#5a5426', stem, [0.075, 0.09, 0.09, 0.085, 0.08, 0.075, 0.05], { top: '#86903a' });
  }
  const leaf = stepped(mirrored('0 -.15, .115 -.04, 0 .19'), '1 0, 0 .05', true);
  for (const [x, y, roll] of pointsOf(
    '-.3 .27 .6, .27 .3 -.7, -.3 -.14 1.2, .3 -.1 -1.1, -.08 -.3 2.6, .04 .17 -.1',
  )) {
    m.add(leaf, '#4e8428', { faceted: true, top: '#94b840', at: [x, y, 0.23], turn: [0, 0, roll] });
  }
  for (const [x, y] of pointsOf('-.12 0, .2 -.31')) {
    m.add(stepped(circle(0.085, 5), '1 0, .5 .06'), '#f0789c', { faceted: true, at: [x, y, 0.3] });
  }
};

/** A cat of the old gods, to be brought down to the foot of the board. */
export const IDOL: Build = (m) => {
  const jade = { shine: 0.9, top: '#ffe9c0', sides: 8 };
  m.lathe('#18a8a8', '0 -.47, .33 -.47, .33 -.38, .26 -.35, 0 -.35', { ...METAL, sides: 6 });
  m.lathe('#e88a3c', '.2 -.36, .26 -.24, .19 -.04, .1 .08', jade);
  m.lathe('#18c0c0', '.22 -.08, .13 .06', { ...GEM, ink: false });
  m.ball('#f0a050', [0, 0.18, 0.03], [0.26, 0.2, 0.2], { ...jade, rings: 5 });
  for (const side of SIDES) {
    m.plate('#ffd8a0', [side * 0.15, 0.3, 0.03], '-.09 0, .09 0, 0 .2', 0.08, { turn: [0, 0, side * -0.35] });
    m.spot('#0c4a58', [side * 0.1, 0.19, 0.23], 0.065, 0.04, {
      sides: 4,
      glow: 1,
      turn: [0, 0, side * 0.35],
    });
  }
  m.spot('#7a3418', [0, 0.11, 0.24], 0.03, 0.022, { sides: 4 });
};

/** It hangs low, from a padlock's two sides, and leaves the relic's outline to be seen. */
export const CHAIN: Build = (m) => {
  const link = stepped(mirrored('.05 -.125, .1 -.06, .1 .06, .05 .125'), '1 0, .7 .05, .36 0', true);
  for (const side of SIDES) {
    m.group({ turn: [0, 0, side * 0.92], at: [0, -0.24, 0.3] }, () => {
      for (const y of [0.2, 0.48]) m.add(link, IRON, { ...METAL, at: [0, y, 0] });
      m.box('#8e98b4', [0, 0.34, 0.06], [0.06, 0.19, 0.04], METAL);
    });
  }
  m.group({ at: [0, -0.27, 0.42], scale: 1.3 }, () => {
    m.add(stepped(mirrored('0 -.15, .13 -.1, .13 .11'), '1 0, .75 .05'), '#b4bed4', METAL);
    mark(m, '#241632', KEYHOLE, 0.06);
  });
};

export const SKULL: Build = (m) => {
  const skull = mirrored('.24 -.5, .27 -.25, .46 -.12, .48 .2, .28 .46');
  m.add(bothSides(stepped(skull, '1 0, .8 .2')), '#d8d0c0', { ...STONE, top: '#fffaf0' });
  for (const side of SIDES) {
    m.spot('#2a0a3a', [side * 0.19, 0.02, 0.22], 0.15, 0.14, { glow: 1 });
    m.spot('#8cff6a', [side * 0.18, 0.01, 0.24], 0.055, 0.055, { glow: 1, sides: 4 });
    m.spot('#2a0a3a', [side * 0.07, -0.35, 0.22], 0.02, 0.09, { glow: 1, sides: 4 });
  }
};

/** Sand lies flat on the board. This heap stands for it elsewhere. */
const DUNE: Build = (m) => {
  const heap = '.4 -.3, .24 -.05, .09 .26, 0 .32';
  m.lathe('#c49a5c', heap, { top: '#f8dc9c', at: [-0.08, 0, 0] });
  m.lathe('#b08650', heap, { top: '#e8c888', at: [0.24, -0.13, 0.3], scale: 0.62 });
};

/** Each by itself, as it is thrown or listed. */
export const OBSTACLE_MODELS: Record<ObstacleId | 'idol', Build> = {
  sand: DUNE,
  rock: itemAt(ROCKS, 1),
  chain: CHAIN,
  chest: CHEST,
  curse: SKULL,
  vine: VINE,
  idol: IDOL,
};
