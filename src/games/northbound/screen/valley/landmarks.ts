/** One sight in each zone. Each is built about the middle of the road, and keeps off the ground that is walked. */
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { GOLD, WOOD } from '../../../../kit/three/toy-body.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import { shard } from '../cast/buildings.ts';
import { BONE, CYAN, NIGHT, STONE, STONE_LOW } from '../cast/palette.ts';
import { broadleaf, toadstool } from './flora.ts';

const HEWN: Finish = { faceted: true };
export const SAILS_HUB: Vec = [-10.6, 5.2, 1.7];

function cottage(m: Modeller): void {
  m.box('#d8c8a8', [0, 1, 0], [3, 2, 2.8], { top: STONE });
  m.plate('#a8482c', [0, 2, 0], '-2 0, 2 0, 0 1.8', 3.3, { top: '#e8884c' });
  m.box('#6b4028', [-0.5, 0.65, 1.4], [0.7, 1.3, 0.1]);
  m.box(GOLD, [0.7, 1.1, 1.4], [0.6, 0.6, 0.1], { glow: 1 });
}

export function hamlet(m: Modeller): void {
  m.group({ at: [-11.4, 0, 0] }, () => {
    m.lathe('#c8b8a0', '2 0, 1.4 5', { ...HEWN, top: STONE });
    m.lathe('#a8482c', '1.8 5, 0 7', { ...HEWN, top: '#e8884c' });
    m.box('#6b4028', [0, 0.7, 1.8], [0.9, 1.4, 0.2]);
  });
  m.group({ at: [12, 0, 2], turn: [0, -0.4, 0] }, () => cottage(m));
  m.group({ at: [12.6, 0, -3], turn: [0, 0.2, 0], scale: 0.85 }, () => cottage(m));
}

export function sails(m: Modeller): void {
  m.ball(WOOD, [0, 0, 0.2], 0.4);
  for (let sail = 0; sail < 4; sail++) {
    m.group({ turn: [0, 0, (sail * Math.PI) / 2] }, () => {
      m.tube(WOOD, '0 0 .15, 0 3.6 .15', [0.1, 0.07]);
      m.plate('#fff6e0', [0, 0, 0], '0 .8, .8 .9, 1.1 3.5, 0 3.5', 0.06, { glow: 0.4 });
    });
  }
}

/** Its deck is painted on the ground, where it hides no warning. */
export function bridge(m: Modeller): void {
  for (const side of SIDES) {
    const x = side * 2.1;
    for (const z of [-2.4, 0, 2.4]) m.box(WOOD, [x, 0.4, z], [0.36, z ? 1 : 1.6, 0.36], { top: '#c48c52' });
    m.tube('#b9814e', `${x} .7 -2.4, ${x} 1 0, ${x} .7 2.4`, [0.13, 0.13, 0.13]);
  }
  m.group({ at: [12, 0, -4], scale: 2, turn: [-0.3, 0, 0] }, () => broadleaf('#c86a8c', '#ffd8e4')(m));
}

export function standingStones(m: Modeller): void {
  const stone: Finish = { top: '#e2d4b8' };
  for (const side of SIDES) {
    m.group({ at: [side * 10.9, 0, side * 2], turn: [-0.2, -side * 0.35, 0] }, () => {
      for (const leg of SIDES) m.box('#7c6c70', [leg * 1.3, 2.1, 0], [1.2, 4.2, 1.1], stone);
      m.box('#a89890', [0, 4.6, 0], [4.4, 1, 1.4], { ...stone, turn: [0, 0, side * 0.05] });
      for (const leg of SIDES) m.spot(CYAN, [leg * 1.3, 2.6, 0.57], 0.26, 0.5, { sides: 4, glow: 1 });
    });
    for (const z of [-5, 5.5])
      m.box('#7c6c70', [side * 11.6, 1.2, z + side * 2], [1.1, 2.8, 0.9], {
        ...stone,
        turn: [0, z, side * 0.15],
      });
  }
}

export function giantBones(m: Modeller): void {
  const ivory: Finish = { ...HEWN, sides: 5, top: BONE, glow: 0.3 };
  for (let rib = 0; rib < 5; rib++) {
    const place: Finish = { at: [-12.2, 0, -rib * 2], scale: 1.1 - rib * 0.1 };
    m.group(place, () =>
      m.tube('#c8a890', '0 0, .2 3, 2 5, 4.4 4.6', [0.5, 0.48, 0.42, 0.34, 0.22, 0], ivory),
    );
  }
  m.group({ at: [-10.6, 1.2, 4.4], turn: [-0.45, 0.35, 0.1] }, () => {
    m.ball('#d8bca4', [0, 0.3, 0], [2, 1.7, 1.8], { ...ivory, sides: 8 });
    m.box('#e8d4c0', [0, -0.9, 1.3], [1.7, 1.1, 1.6], { top: BONE });
    for (const side of SIDES) {
      m.ball(NIGHT, [side * 0.8, 0.3, 1.35], 0.5, { ink: false });
      m.tube('#a88878', `${side * 1.4} 1, ${side * 2.8} 1.8, ${side * 2.5} 3.6`, [0.55, 0.45, 0.3, 0], ivory);
    }
  });
}

export function greatToadstools(m: Modeller): void {
  for (const side of SIDES) {
    m.group({ at: [side * 11.6, 0, side * 3], scale: 2.1, turn: [-0.55, 0, 0] }, () =>
      toadstool('#1c5c8c', '#38c8b0')(m),
    );
  }
}

export function fallenKeep(m: Modeller): void {
  const snowy: Finish = { ...HEWN, top: '#f4f8ff' };
  m.lathe('#565c7c', '2.2 0, 2 4, 1.4 4, 1.4 2', { ...snowy, at: [-11.6, 0, 0] });
  for (const [x, z] of [
    [-1.5, -0.8],
    [0, -1.7],
    [1.5, -0.8],
  ] as const) {
    m.box('#9ca4c0', [x - 11.6, 4.4, z], [0.9, 1.2 - x * 0.4, 0.9], snowy);
  }
  m.group({ at: [10.6, -0.6, 0], turn: [-0.3, -0.2, 0.14] }, () => {
    m.lathe('#7c90b4', '.7 0, .95 6', {
      ...snowy,
      sides: 4,
      scale: [1, 1, 0.35],
      turn: [0, 0.79, 0],
      shine: 1,
    });
    m.box(GOLD, [0, 6.2, 0], [3.8, 0.6, 0.8]);
    m.tube('#6b4028', '0 6.4, 0 8.2', [0.35, 0.3]);
    m.ball(GOLD, [0, 8.5, 0], 0.55);
  });
  m.ball(STONE_LOW, [10.8, 0, 0.2], [1.7, 0.8, 1.4], snowy);
}

export function iceCrown(m: Modeller): void {
  for (const side of SIDES) {
    for (let spire = 0; spire < 4; spire++) {
      const at: Vec = [side * (11 + (spire % 2) * 0.8), 0, 7 - spire * 4.5];
      shard(m, '#2c3cb0', '#9ce4ff', at, 6 + spire * 1.3, [-0.3, spire, side * 0.12]);
    }
  }
}
