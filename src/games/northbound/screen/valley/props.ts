/** The sights of an expedition's stretches. Each is built about its own foot, and stands where nobody walks. */
import { SIDES, type Build, type Finish } from '../../../../kit/three/model.ts';
import { GOLD, NO_INK, WOOD } from '../../../../kit/three/toy-body.ts';
import { pointsOf } from '../../../../kit/three/vector.ts';
import { shard } from '../cast/buildings.ts';
import { STONE, WHITE } from '../cast/palette.ts';

const HEWN: Finish = { faceted: true };
const SQUARE: Finish = { faceted: true, sides: 4 };

export const heron: Build = (m) => {
  for (const side of SIDES) m.tube('#d8a040', `${side * 0.12} 0, ${side * 0.08} .8`, [0.04, 0.04], NO_INK);
  m.ball('#b8c4d4', [0, 0.95, 0], [0.55, 0.28, 0.28], { top: WHITE });
  m.tube(WHITE, '.35 1, .6 1.3, .45 1.6, .6 1.8', [0.13, 0.09, 0.09, 0.14]);
  m.tube(GOLD, '.6 1.8, 1.15 1.7', [0.09, 0]);
};

export const reeds: Build = (m) => {
  for (const [x, height, z] of pointsOf('0 1.1 0, .3 .8 .1, -.3 .9 .15, .1 .7 -.3')) {
    m.tube('#4c8c3c', `${x} 0 ${z}, ${x * 1.5} ${height} ${z}`, [0.07, 0.03], { ...NO_INK, sides: 3 });
    m.ball('#7c4c2c', [x * 1.5, height, z], [0.08, 0.2, 0.08], { ...NO_INK, sides: 4, rings: 2 });
  }
};

export const beehive: Build = (m) => {
  m.box(WOOD, [0, 0.3, 0], [1.3, 0.6, 1.3]);
  m.lathe('#c8902c', '.7 .6, .75 .9, .62 1, .66 1.25, .45 1.35, .45 1.6, 0 1.8', { top: '#ffe080' });
  m.spot('#40281c', [0, 0.85, 0.74], 0.18);
};

export const mesa: Build = (m) => {
  m.lathe('#8c4038', '2 0, 1.7 1.8, 1.3 2, 1.2 3.6', { ...HEWN, sides: 6, top: '#d88058' });
  m.lathe('#b86048', '1.2 3.6, 1.8 3.9, 1.6 4.7, 0 4.9', { ...HEWN, sides: 6, top: '#f0b884' });
};

export const adit: Build = (m) => {
  m.lathe('#50505c', '2.8 0, 2.4 2.6, 1.2 4, 0 4.2', { ...HEWN, sides: 6, top: '#b0a898', at: [0, 0, -0.8] });
  m.box('#17111f', [0, 1.1, 1.4], [1.8, 2.2, 0.6]);
  for (const side of SIDES) m.box(WOOD, [side * 1.05, 1.2, 1.75], [0.36, 2.4, 0.36], { top: '#c48c52' });
  m.box('#c48c52', [0, 2.5, 1.75], [2.9, 0.4, 0.45]);
  m.ball('#ffe080', [0, 2.05, 1.95], 0.24, { glow: 1 });
};

export const oreCart: Build = (m) => {
  m.lathe('#48445c', '.9 .3, 1.15 1.2, 0 1.1', { ...SQUARE, top: '#8c8ca0' });
  for (const at of pointsOf('0 1.3 0, .4 1.2 .35, -.4 1.2 .3, -.1 1.2 -.4'))
    m.ball('#d89820', at, 0.38, { ...HEWN, top: '#ffe880', sides: 5, rings: 3, glow: 0.4 });
  for (const side of SIDES) m.ball('#2c2838', [side * 0.45, 0.3, 0.7], [0.3, 0.3, 0.1]);
};

export const pagoda: Build = (m) => {
  for (let storey = 0; storey < 3; storey++) {
    m.group({ at: [0, storey * 1.75, -storey * 0.55], turn: [-0.3, 0, 0], scale: 1 - storey * 0.18 }, () => {
      m.box('#b8402c', [0, 0.8, 0], [2.2, 1.6, 2.2], { top: '#e87048' });
      m.box(GOLD, [0, 0.7, 1.1], [0.6, 0.9, 0.1], { glow: 1 });
      m.lathe('#28485c', '0 1.4, 2.6 1.55, 1.5 1.85, 0 2.6', { ...SQUARE, top: '#5c94a0' });
    });
  }
  m.tube(GOLD, '0 5 -1.55, 0 6.2 -1.9', [0.14, 0]);
};

export const lantern: Build = (m) => {
  m.lathe('#8c8c94', '.5 0, .4 .25, .2 .3, .2 .7', { ...SQUARE, top: STONE });
  m.box('#ffe080', [0, 0.88, 0], [0.42, 0.36, 0.42], { glow: 1 });
  m.lathe('#8c8c94', '0 1.05, .65 1.05, 0 1.45', { ...SQUARE, top: STONE });
};

export const tent: Build = (m) => {
  m.lathe('#f4e8d0', '1.9 0, 1.8 1.5', HEWN);
  m.lathe('#c04830', '2.15 1.4, .7 2.3, 0 3.3', { ...HEWN, top: '#f89850' });
  m.decal('#482830', [0, 0, 1.78], '-.55 0, .55 0, 0 1.35');
  m.ball(GOLD, [0, 3.4, 0], 0.2);
};

export const obelisk: Build = (m) => {
  m.lathe('#c09058', '1.2 0, 1.2 .6, .85 .6, .6 4.4', { ...SQUARE, top: '#f8e0a8' });
  m.lathe(GOLD, '.6 4.4, 0 5.3', { ...SQUARE, shine: 1 });
};

export const portico: Build = (m) => {
  const marble: Finish = { ...HEWN, top: '#fffaf0' };
  m.box('#b8b0a0', [0, 0.2, 0], [1.8, 0.4, 7], marble);
  for (const z of [-2.6, 0, 2.6])
    m.lathe('#c8c0b0', `.7 .4, .52 .7, .46 ${z > 0 ? '2.2, 0 2.4' : '3.7, .75 4'}`, {
      ...marble,
      at: [0, 0, z],
    });
  m.box('#d8d0c0', [0, 4.3, -1.3], [1.5, 0.6, 4.3], marble);
};

export const dolmen: Build = (m) => {
  const stone: Finish = { top: '#e2d4b8' };
  m.group({ turn: [-0.25, 0.2, 0] }, () => {
    for (const leg of SIDES) m.box('#7c6c70', [leg * 0.9, 1.5, 0], [0.85, 3, 0.9], stone);
    m.box('#a89890', [0, 3.3, 0], [3.1, 0.8, 1.2], { ...stone, turn: [0, 0, 0.05] });
  });
};

export const vent: Build = (m) => {
  m.lathe('#30282c', '2.6 0, 1.5 1.8, 1 3, .7 2.8', { ...HEWN, sides: 7, top: '#785858' });
  m.tube('#ffb830', '0 2.95 .9, .2 1.8 1.5, -.1 .1 2.45', [0.3, 0.24, 0.36], {
    ...NO_INK,
    top: '#f06020',
    glow: 1,
  });
  m.bone('flame', [0, 2.6, 0], () =>
    m.lathe('#f06020', '.8 2.6, .7 3.2, 0 4.4', { ...NO_INK, top: '#fff0a0', glow: 1 }),
  );
};

export const watchtower: Build = (m) => {
  for (const x of SIDES)
    for (const z of SIDES) m.tube(WOOD, `${x} 0 ${z}, ${x * 0.8} 4.6 ${z * 0.8}`, [0.2, 0.16]);
  m.box('#8a5433', [0, 3.1, 0], [2.3, 0.9, 2.3], { top: '#c48c52' });
  m.lathe('#8ca0c0', '0 4.5, 2 4.5, 0 5.8', { ...SQUARE, top: '#f8fcff' });
};

export const iceberg: Build = (m) => {
  shard(m, '#2c3cb0', '#9ce4ff', [0, 0, 0], 7.5, [-0.3, 0, 0]);
  shard(m, '#2c3cb0', '#d8f4ff', [0, 0, 1.6], 4, [0.1, 1, 0]);
};

export const turret: Build = (m) => {
  m.lathe('#302c48', '1.9 0, 1.6 3.6, 2 4, 2 4.5', { ...HEWN, top: '#686488' });
  m.lathe('#282040', '2.2 4.5, 0 7.4', { ...HEWN, top: '#7c5c9c' });
  m.box('#ffb040', [0, 2.8, 1.55], [0.35, 0.9, 0.2], { glow: 1 });
};

export const fallenStar: Build = (m) => {
  m.ball('#302c58', [0, 0.4, 0], [1.7, 1.2, 1.7], { ...HEWN, top: '#7870b0' });
  for (const [pitch, height, roll] of pointsOf('-.2 4.6 0, .2 3 .5, .3 3.2 -.5, .8 2.4 0'))
    shard(m, '#e09820', '#fff8c0', [0, 0.6, 0], height, [pitch, 0, roll]);
};
