/** A portal's frame in each of its three states. The swirl inside it is drawn apart. */
import { SIDES, TINTED, type Build, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { GOLD } from '../../../../kit/three/toy-body.ts';
import type { PortalState } from '../../protocol-view.ts';
import { BLUE, CYAN, MAGENTA, OBSIDIAN, STONE, STONE_LOW } from './palette.ts';

/** It is tipped back, so that it stays round from above. */
export const RING = { height: 2.3, radius: 3, lean: 0.55 };

const RUNE = '-.26 -.2, 0 .34, .26 -.2, 0 0';
const RUBBLE: Finish & { rings: number } = { faceted: true, rings: 3, sides: 5, top: '#b4aec4' };

const voussoir = (peak: number): string => `-.58 -.4, .58 -.4, .8 .45, 0 ${peak}, -.8 .45`;

/** Builds in the plane of the ring, from its middle. */
export function onRing(m: Modeller, build: () => void): void {
  m.group({ at: [0, RING.height, 0], turn: [-RING.lean, 0, 0] }, build);
}

/** Builds the stones from one foot over to the other. Stone 0 is the keystone. */
function arch(m: Modeller, build: (stone: number) => void): void {
  onRing(m, () => {
    for (let stone = -5; stone <= 5; stone++) m.group({ turn: [0, 0, stone * 0.48] }, () => build(stone));
  });
}

export function enemyArch(m: Modeller): void {
  arch(m, (stone) => {
    m.plate(OBSIDIAN, [0, RING.radius, 0], voussoir(stone % 2 ? 0.65 : 1.55), 1, { top: '#5c52a4' });
    if (stone !== 0) return m.decal('#ff7ec0', [0, RING.radius + 0.1, 0.52], RUNE, { glow: 1 });
    m.plate(OBSIDIAN, [0, RING.radius + 0.5, 0.55], '0 1.4, -1.1 0, 0 -1.3, 1.1 0', 0.3);
    m.spot(MAGENTA, [0, RING.radius + 0.5, 0.72], 0.78, 1, { sides: 4, glow: 1 });
    m.spot('#fff0f8', [0, RING.radius + 0.5, 0.76], 0.28, 0.42, { sides: 4, glow: 1 });
  });
}

function enemy(m: Modeller): void {
  enemyArch(m);
  for (const side of SIDES) {
    const tusk = `${side * 3.3} 0 1.4, ${side * 4.9} 1.7 .7, ${side * 5.2} 3.9 -.6, ${side * 4.5} 6 -1.8`;
    m.tube('#9c84b4', tusk, [0.8, 0.7, 0.52, 0.32, 0], {
      sides: 5,
      faceted: true,
      top: '#fff4ee',
      glow: 0.3,
    });
  }
}

function allied(m: Modeller): void {
  arch(m, (stone) => {
    m.plate(stone % 2 ? STONE : '#d4cfd4', [0, RING.radius, 0], voussoir(0.62), 0.9, { glow: 0.25 });
    if (stone !== 0) return m.decal(BLUE, [0, RING.radius + 0.08, 0.47], RUNE, { glow: 1, top: CYAN });
    m.plate(GOLD, [0, RING.radius + 0.4, 0.5], rosette(8, 0.42), 0.3, { scale: [1.1, 1.3, 1], glow: 0.5 });
  });
  for (const side of SIDES) {
    m.box(STONE_LOW, [side * 2.9, 0.5, 1.2], [1.4, 1, 1.4], { top: STONE });
    m.lathe(BLUE, '.75 0, 0 .9', { at: [side * 2.9, 1, 1.2], sides: 4, faceted: true, top: CYAN, glow: 0.5 });
  }
}

function ruined(m: Modeller): void {
  arch(m, (stone) => {
    if (stone > -2 && stone < 3) return;
    m.plate('#3c3854', [0, RING.radius, 0], voussoir(0.3), 1, {
      top: '#8c86a4',
      turn: [0, 0, Math.sin(stone * 4) * 0.15],
    });
  });
  for (let piece = 0; piece < 11; piece++) {
    const angle = piece * 2.4;
    const size = 0.3 + (piece % 4) * 0.17;
    const reach = 2.4 + (piece % 3) * 0.8;
    const east = Math.cos(angle) * reach;
    // The way through the middle stays open.
    m.ball('#5c5872', [east + Math.sign(east) * 0.9, 0.1, Math.sin(angle) * reach * 0.8], size, {
      ...RUBBLE,
      turn: [piece, piece, 0],
    });
  }
}

/** A piece that the last portal has shed, and that circles it. */
export function splinter(m: Modeller): void {
  m.lathe(OBSIDIAN, '0 -1.3, .62 0, 0 1.7', { sides: 4, faceted: true, top: '#6c60b8' });
  m.lathe(TINTED, '.56 -.25, .7 0, .58 .3', { sides: 4, glow: 1, ink: false });
}

export const PORTAL_FRAMES: Record<PortalState, Build> = { enemy, ruined, allied };
