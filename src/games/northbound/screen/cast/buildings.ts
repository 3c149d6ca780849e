/** What the team owns or can own. */
import { TINTED, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { GOLD, NO_INK, WOOD } from '../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import { BLUE, CYAN, FROST, STONE, STONE_LOW } from './palette.ts';

export const MASONRY: Finish = { faceted: true, top: STONE };
const SLATE: Finish = { faceted: true, top: '#5ab8ff' };
export const DOOR = '-.45 0, .45 0, .45 .9, 0 1.3, -.45 .9';

export function shard(m: Modeller, low: string, high: string, at: Vec, height: number, turn: Vec): void {
  m.lathe(low, '.13 0, .21 .66, 0 1', {
    at,
    turn,
    sides: 5,
    scale: height,
    faceted: true,
    glow: 0.3,
    top: high,
  });
}

/** Builds the same thing `count` times round the middle. */
export function around(m: Modeller, count: number, build: () => void): void {
  for (let each = 0; each < count; each++)
    m.group({ turn: [0, ((each + 0.5) / count) * Math.PI * 2, 0] }, build);
}

function pennant(m: Modeller, at: Vec, height: number): void {
  m.group({ at }, () => {
    m.tube(WOOD, `0 0, 0 ${height}`, [0.07, 0.07]);
    m.bone('flame', [0, height - 1, 0], () => {
      const cloth = '0 0, .6 .1, 1.5 -.15, 1 -.4, 1.4 -.75, .6 -.7, 0 -.85';
      m.plate(BLUE, [0, height, 0], cloth, 0.04, { top: CYAN, glow: 0.6, turn: [-0.4, 0, 0] });
    });
  });
}

/** It is low, and roofed like the hamlet, so that a hero who starts behind it is not taken for its statue. */
export function core(m: Modeller): void {
  m.lathe(STONE_LOW, '2.9 0, 2.75 .5, 0 .5', MASONRY);
  m.lathe('#cfc6bc', '2 .5, 1.9 1.9, 2.2 2.1, 2.2 2.5, 1.7 2.5', MASONRY);
  m.lathe(BLUE, '1.75 2.4, 0 2.45', { ...NO_INK, top: CYAN, glow: 1 });
  m.plate('#6b4028', [0, 0.5, 1.85], DOOR, 0.2, { scale: 1.1 });
  around(m, 4, () => {
    m.lathe('#cfc6bc', '.7 0, .62 2.2, .8 2.4', { ...MASONRY, at: [0, 0, 2.5], sides: 6 });
    m.lathe('#b8502c', '.95 2.4, 0 3.9', { ...MASONRY, top: '#f8a050', at: [0, 0, 2.5], sides: 6 });
  });
  m.bone('spin', [0, 0, 0], () => {
    m.lathe('#1490ff', '0 2.4, 1 3.6, 0 5.3', { sides: 6, faceted: true, top: FROST, glow: 0.5 });
  });
  pennant(m, [1.77, 3.7, 1.77], 1.8);
}

/** It takes a tint: dull while the enemy holds it. */
export function crystal(m: Modeller): void {
  m.ball('#6d7284', [0, 0, 0], [1.8, 0.7, 1.6], { faceted: true, top: '#b4b4c0', sides: 7 });
  shard(m, TINTED, TINTED, [0, 0.4, 0], 4.4, [-0.35, 0.3, 0]);
  shard(m, TINTED, TINTED, [-0.5, 0.4, 0.4], 2.5, [0.1, 0, 0.5]);
  shard(m, TINTED, TINTED, [0.5, 0.4, 0.3], 2.8, [0.1, 0, -0.45]);
  shard(m, TINTED, TINTED, [0.1, 0.4, 0.8], 1.5, [0.5, 0, 0]);
}

export function outpost(m: Modeller): void {
  m.lathe(STONE_LOW, '2.4 0, 2.3 .6, 0 .6', { faceted: true, top: '#d8d0c4' });
  m.lathe(BLUE, '1.6 .6, 1.5 .9, 1.25 .9', SLATE);
  m.lathe(CYAN, '1.27 .88, 0 .9', { ...NO_INK, glow: 1, top: '#d8f8ff' });
  m.box('#d8d0c4', [0, 0.15, 2.4], [1.4, 0.3, 0.6]);
  around(m, 4, () => {
    m.box(STONE_LOW, [0, 0.9, 2], [0.7, 1.8, 0.7], { top: STONE });
    m.lathe(BLUE, '.65 1.8, 0 2.6', { ...SLATE, at: [0, 0, 2], sides: 4 });
  });
  pennant(m, [-2.1, 0, -1.2], 4.8);
}

export function slot(m: Modeller): void {
  m.lathe('#7c7888', '1.3 0, 1.2 .35, .9 .35', { faceted: true, top: '#d8d0c4' });
  m.lathe('#8a8496', '.92 .3, 0 .3', NO_INK);
  m.lathe(TINTED, '.7 .33, 0 .33', { ...NO_INK, glow: 1 });
}

export function scout(m: Modeller): void {
  around(m, 4, () => m.tube(WOOD, '0 0 1.1, 0 5 .7', [0.14, 0.1], { top: '#c48c52' }));
  m.box(WOOD, [0, 1.6, 0], [1.5, 0.16, 1.5]);
  m.box('#a87850', [0, 3.4, 0], [1.8, 0.7, 1.8], { top: '#d8a870' });
  m.ball(GOLD, [0, 4.2, 0.6], 0.48, { glow: 1, top: '#fff6c8' });
  m.lathe(BLUE, '1.3 0, 0 1.2', { ...SLATE, at: [0, 5.1, -0.2], sides: 4, turn: [-0.35, 0, 0] });
  pennant(m, [0, 6, -0.6], 1.4);
}
