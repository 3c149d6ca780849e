/**
 * The pieces that the Colosseum is a ring of, and the parts that all arenas share.
 * Each stands at the edge of the sand, and faces +z, inward.
 */
import { SIDES, type Modeller } from '../kit/three/model.ts';
import { GOLD, METAL, NO_INK, PUPIL, WOOD } from '../kit/three/toy-body.ts';
import type { Vec } from '../kit/three/vector.ts';
import { CRIMSON, FIRE, SUNLIGHT } from './cast/palette.ts';

export const STONE = '#f3dfc0';
export const SAND_STONE = '#dcbd98';
export const FOOT_STONE = '#b08670';
const BARS = '#6a6f8e';

/** The wall toward the camera is a parapet, so that it hides no one. */
export const WALL_METRES = { tall: 2.7, low: 0.8 };
export const TIERS = 7;
export const GATE_HALF_METRES = 2.8;
/** Where the fires are: a gate's two braziers, and the torch of a section. */
export const BRAZIER: Vec = [2.25, 4.75, 0];
export const TORCH_LIFT = 0.75;

export const tierFloor = (wallMetres: number, tier: number): number => wallMetres - 0.25 + tier * 0.55;
export const tierDepth = (tier: number): number => 1.15 + tier * 0.95;

export function arch(halfWidth: number, springing: number): Vec[] {
  const crown = Array.from({ length: 7 }, (_, step): Vec => {
    const angle = (step * Math.PI) / 6;
    return [Math.cos(angle) * halfWidth, springing + Math.sin(angle) * halfWidth, 0];
  });
  return [[-halfWidth, 0, 0], [halfWidth, 0, 0], ...crown];
}

export function voussoirs(m: Modeller, halfWidth: number, springing: number, count: number): void {
  const size = (halfWidth * Math.PI * 1.1) / count;
  for (let stone = 0; stone < count; stone++) {
    const turn: Vec = [0, 0, ((stone + 0.5) / count - 0.5) * Math.PI];
    const colour = stone % 2 ? '#e2c39c' : '#fbecd2';
    m.group({ at: [0, springing, 0], turn }, () =>
      m.box(colour, [0, halfWidth + size * 0.45, 0], [size, size * 1.05, 0.3], { ink: count > 5 }),
    );
  }
}

export function banner(m: Modeller, at: Vec, halfWidth: number, length: number): void {
  const cloth = '-1 0, 1 0, 1 -1, 0 -.8, -1 -1';
  const bull = '0 -.9, .45 -.1, 1 .3, .8 1.1, .62 .5, 0 .35, -.62 .5, -.8 1.1, -1 .3, -.45 -.1';
  m.group({ at, turn: [-0.1, 0, 0] }, () => {
    m.box(WOOD, [0, 0, 0.05], [halfWidth * 2.4, 0.11, 0.11], NO_INK);
    m.bone('cloth', [0, 0, 0], () => {
      m.plate(GOLD, [0, 0, 0], cloth, 0.03, { scale: [halfWidth, length, 1] });
      const field: Vec = [halfWidth * 0.82, length * 0.9, 1];
      m.decal('#9c2030', [0, 0, 0.07], cloth, { scale: field, top: '#e03e36', glow: 0.4 });
      m.decal(GOLD, [0, -length * 0.42, 0.19], bull, { scale: halfWidth * 0.6, glow: 0.6 });
    });
  });
}

export function fire(m: Modeller, at: Vec, scale: number): void {
  const tongue = '0 0, .36 .2, .3 .5, 0 1.25';
  m.group({ at, scale }, () => {
    m.lathe('#4a4058', '.26 -.4, .16 -.22, .5 .08, 0 0', { sides: 6 });
    m.bone('flame', [0, 0, 0], () => {
      m.lathe(FIRE, tongue, { sides: 5, glow: 1, top: '#f2452a', ...NO_INK });
      m.lathe('#fff6c0', '.42 .18, .34 .34, 0 .95', { sides: 3, glow: 1, top: SUNLIGHT, ...NO_INK });
    });
  });
}

/** `colours` are of a tier's foot and of its seat. */
export function stands(
  m: Modeller,
  width: number,
  radius: number,
  wallMetres: number,
  [foot, top]: readonly [string, string],
): void {
  for (let tier = 0; tier < TIERS; tier++) {
    const depth = tierDepth(tier);
    const floor = tierFloor(wallMetres, tier);
    const size: Vec = [(width * (radius + depth + 0.6)) / radius, floor + 1, 1.1];
    m.box(foot, [0, (floor - 1) / 2, -depth], size, { top, ...NO_INK });
  }
}

function bay(m: Modeller, width: number): void {
  const { tall } = WALL_METRES;
  m.box(FOOT_STONE, [0, tall / 2, -0.3], [width + 0.1, tall, 0.6], { top: '#e8cba4', ...NO_INK });
  m.box('#dcb894', [0, tall, -0.25], [width + 0.06, 0.26, 0.85]);
  m.decal(CRIMSON, [0, tall - 0.36, 0.03], '-.5 -.15, .5 -.15, .5 .15, -.5 .15', { scale: [width, 1, 1] });
  m.decal('#3a2433', [0, 0, 0.02], arch(0.52, 1.15), { top: PUPIL, glow: 1 });
  for (const x of [-0.26, 0, 0.26]) m.decal(BARS, [x, 0, 0.04], '-.03 0, .03 0, .03 1.6, -.03 1.6');
  voussoirs(m, 0.52, 1.15, 5);
  m.group({ at: [-width / 2, 0, 0.1] }, () => {
    m.lathe(SAND_STONE, `.24 0, .19 ${tall}`, { sides: 6, top: STONE });
    m.box(SAND_STONE, [0, 0.14, 0], [0.56, 0.28, 0.56]);
    m.box(STONE, [0, tall + 0.1, -0.1], [0.56, 0.4, 0.75]);
  });
}

/** Two arches, a banner over one, a torch between them, and the stands behind. */
export function tallSection(m: Modeller, width: number): void {
  for (const side of SIDES) m.group({ at: [(side * width) / 4, 0, 0] }, () => bay(m, width / 2));
  banner(m, [-width / 4, WALL_METRES.tall + 0.12, 0.32], 0.48, 2);
  fire(m, [0, WALL_METRES.tall + 0.55, 0], 0.6);
}

export function lowSection(m: Modeller, width: number): void {
  const { low } = WALL_METRES;
  m.box(FOOT_STONE, [0, low / 2, -0.3], [width + 0.1, low, 0.6], { top: '#e8cba4', ...NO_INK });
  m.box('#dcb894', [0, low, -0.3], [width + 0.1, 0.2, 0.8]);
  m.box(CRIMSON, [-width / 4, low - 0.1, -0.3], [0.9, 0.46, 0.88], { top: '#e03e36' });
  m.box(SAND_STONE, [0, low * 0.65, -0.3], [0.6, low * 1.3, 0.9], { top: STONE });
  fire(m, [0, low + 0.45, -0.3], 0.6);
}

export function portcullis(m: Modeller): void {
  for (let bar = -2; bar <= 2; bar++) {
    m.box(BARS, [bar * 0.45, 2.45, 0.33], [0.1, 1.3 - Math.abs(bar) * 0.14, 0.05], NO_INK);
    m.lathe('#9aa2c0', '0 1.55, .1 2', { at: [bar * 0.45, 0, 0.34], sides: 4, ...NO_INK });
  }
  for (const height of [2.1, 2.55]) m.box(BARS, [0, height, 0.35], [2.3, 0.1, 0.05], NO_INK);
}

export function gildedSkull(m: Modeller): void {
  m.ball(GOLD, [0, 0, 0], [0.42, 0.5, 0.3], METAL);
  for (const side of SIDES) {
    const horn = `${side * 0.25} .2, ${side * 0.85} .35, ${side * 1.05} .85, ${side * 0.8} 1.35 -.1`;
    m.tube('#ecd9b4', horn, [0.18, 0.19, 0.15, 0.1, 0], { sides: 5, top: '#fffaf0' });
    m.spot(PUPIL, [side * 0.16, 0.03, 0.29], 0.09, 0.07, { turn: [0, 0, side * 0.5] });
  }
}

function tower(m: Modeller): void {
  m.box(FOOT_STONE, [0, 2.1, -0.1], [1.1, 4.2, 1.4], { top: STONE });
  for (let course = 1; course < 7; course++)
    m.box('#b8926f', [0, course * 0.6, -0.1], [1.12, 0.04, 1.42], NO_INK);
  m.box(SAND_STONE, [0, 0.2, -0.1], [1.3, 0.4, 1.6]);
  m.box(STONE, [0, 4.25, -0.1], [1.35, 0.3, 1.6]);
  banner(m, [0, 3.9, 0.74], 0.42, 2.7);
  fire(m, [0, BRAZIER[1], 0], 1);
}

export function tallGate(m: Modeller): void {
  m.group({ at: [0, 0, -0.45] }, () => {
    m.box(FOOT_STONE, [0, 2.05, -0.45], [3.9, 4.1, 1.4], { top: '#ecd2ac' });
    m.decal(FIRE, [0, 0, 0.28], arch(1.25, 1.9), { top: '#1e1424', glow: 1 });
    m.group({ at: [0, 0, 0.27] }, () => voussoirs(m, 1.25, 1.9, 9));
    portcullis(m);
    m.box(SAND_STONE, [0, 4.15, -0.4], [4, 0.3, 1.7]);
    for (let stripe = -3; stripe <= 3; stripe++) {
      const awning = '-.25 1.5, -.25 0, -.14 -.2, .14 -.2, .25 0, .25 1.5';
      const colour = stripe % 2 ? '#8c2238' : '#c9372f';
      m.plate(colour, [stripe * 0.5, 4.45, -0.1], awning, 0.04, { turn: [-1.15, 0, 0] });
    }
    m.group({ at: [0, 3.95, 0.6] }, () => gildedSkull(m));
    for (const side of SIDES) m.group({ at: [side * BRAZIER[0], 0, 0] }, () => tower(m));
  });
}

/** A ramp that comes up from under the stands, between two fires. */
export function ramp(m: Modeller, foot: string, top: string): void {
  const hole = '-1.7 -.3, 1.7 -.3, 1.7 .7, -1.7 .7';
  m.decal('#2a1a2c', [0, 0.02, 0], hole, { turn: [-Math.PI / 2, 0, 0], glow: 1 });
  for (const side of SIDES) {
    m.box(foot, [side * BRAZIER[0], 0.7, -0.4], [1.1, 1.4, 1.2], { top });
    fire(m, [side * BRAZIER[0], 1.75, -0.4], 0.9);
  }
}

export function lowGate(m: Modeller): void {
  ramp(m, FOOT_STONE, STONE);
  m.box(CRIMSON, [0, WALL_METRES.low, -0.75], [3.5, 0.3, 0.5], { top: '#e03e36' });
}
