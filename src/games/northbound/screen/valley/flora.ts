/** What closes the valley on both sides. Each takes its dark and its light colour. */
import type { Build, Finish } from '../../../../kit/three/model.ts';
import { NO_INK, WOOD } from '../../../../kit/three/toy-body.ts';
import { pointsOf } from '../../../../kit/three/vector.ts';
import { shard } from '../cast/buildings.ts';

export type Plant = (low: string, high: string) => Build;

export const pine: Plant = (low, high) => (m) => {
  m.tube(WOOD, '0 0, 0 1', [0.25, 0.25], NO_INK);
  for (let tier = 0; tier < 3; tier++) {
    const finish: Finish = {
      at: [0, 0.8 + tier * 1.05, 0],
      sides: 7,
      faceted: true,
      top: high,
      turn: [0, tier, 0],
    };
    m.lathe(low, `0 0, ${1.5 - tier * 0.35} 0, 0 ${2 - tier * 0.15}`, finish);
  }
};

export const broadleaf: Plant = (low, high) => (m) => {
  m.tube(WOOD, '0 0, 0 1.8', [0.32, 0.2]);
  pointsOf('0 2.9, -.9 2 .5, .9 2.1 .4').forEach((at, crown) => {
    m.ball(low, at, crown === 0 ? 1.4 : 1, { top: high, faceted: true, turn: at });
  });
};

export const cactus: Plant = (low, high) => (m) => {
  const flesh: Finish = { top: high, sides: 5, faceted: true };
  m.lathe(low, '.45 0, .52 3, .3 3.6, 0 3.7', flesh);
  m.tube(low, '0 1.3, 1.1 1.6, 1.25 2.9', [0.3, 0.34, 0.34, 0.28, 0], flesh);
  m.tube(low, '0 1.9, -1 2.1, -1.1 3.2', [0.28, 0.3, 0.3, 0.24, 0], flesh);
};

export const toadstool: Plant = (low, high) => (m) => {
  m.tube('#a99cd0', '0 0, .2 1.2, 0 2.5', [0.55, 0.34, 0.36], { top: '#e8e0ff', sides: 5 });
  m.lathe(low, '0 2.3, 1.7 2.2, 1.45 2.9, .75 3.45, 0 3.6', { top: high, faceted: true });
  for (const at of pointsOf('.9 3.15 .4, -.5 3.3 .6, -.7 3.2 -.6, .3 3.5 -.3')) {
    m.ball('#e8fff0', at, [0.4, 0.16, 0.4], { ...NO_INK, glow: 1, sides: 5, rings: 2 });
  }
};

export const spires: Plant = (low, high) => (m) => {
  shard(m, low, high, [0, 0, 0], 4.8, [0, 0, 0.08]);
  shard(m, low, high, [0.6, 0, 0.4], 3, [0.1, 1, -0.4]);
  shard(m, low, high, [-0.6, 0, 0.3], 2.3, [0.2, 0, 0.5]);
};

export const crag: Plant = (low, high) => (m) => {
  m.lathe(low, '2 0, 1.75 1.7, 1.2 2.15, 0 2.15', { sides: 6, faceted: true, top: high });
  m.ball(low, [1.4, 0.3, 1.1], [1, 0.9, 0.9], { sides: 5, rings: 3, faceted: true, top: high });
};

export const birch: Plant = (low, high) => (m) => {
  m.tube('#f4f0e4', '0 0, .15 1.4, 0 2.8', [0.22, 0.18, 0.12]);
  m.ball(low, [0, 3.3, 0], [1.1, 1.6, 1.1], { top: high, faceted: true });
  m.ball(low, [0.7, 2.3, 0.3], 0.7, { top: high, faceted: true, rings: 3, sides: 5 });
};

export const appleTree: Plant = (low, high) => (m) => {
  m.tube(WOOD, '0 0, 0 1.5', [0.32, 0.2]);
  m.ball(low, [0, 2.4, 0], [1.6, 1.35, 1.6], { top: high, faceted: true, sides: 7 });
  for (const at of pointsOf('.9 2.9 .9, -.8 2.4 1.25, -.3 3.4 .6, 1.45 2.3 -.2, -1.2 3 -.2'))
    m.ball('#e83828', at, 0.26, { ...NO_INK, sides: 4, rings: 2, glow: 0.5 });
};

export const palm: Plant = (low, high) => (m) => {
  m.tube('#a87c4c', '0 0, .3 1.8, .1 3.5', [0.3, 0.22, 0.18], { top: '#d0a468' });
  for (let frond = 0; frond < 6; frond++) {
    m.group({ at: [0.1, 3.5, 0], turn: [0, frond * 1.05, 0] }, () =>
      m.tube(low, '0 0, 1.1 .35, 2.1 -.5', [0.12, 0.45, 0], { top: high, sides: 3, faceted: true }),
    );
  }
};

export const cypress: Plant = (low, high) => (m) => {
  m.lathe(low, '.3 0, .95 1.1, .8 2.9, 0 5.2', { top: high, faceted: true, sides: 6 });
};

export const snag: Plant = (low, high) => (m) => {
  const charred: Finish = { top: high, faceted: true };
  m.tube(low, '0 0, .2 1.8, -.2 3.8', [0.5, 0.3, 0.22, 0], charred);
  m.tube(low, '.1 1.4, 1 2, 1.3 3.1', [0.2, 0.15, 0], charred);
  m.tube(low, '.1 2, -.9 2.4 .2, -1.3 3.3', [0.18, 0.13, 0], charred);
};
