/** The pieces that several zombies share. */
import { cel } from '../../../../kit/canvas/cel.ts';
import { darker, INK } from '../../../../kit/canvas/colour.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval, type Corner } from '../../../../kit/canvas/shapes.ts';
import { BONE, GORE } from './palette.ts';
import type { Part } from './puppet.ts';

interface Face {
  readonly x?: number;
  readonly y: number;
  readonly scale: number;
  readonly skin: string;
  readonly turn?: number;
  readonly angry?: boolean;
  /** Hair, a helmet or a wound, drawn over a skull of radius 10. */
  top?(pen: Pen): void;
}

function drawEyes(pen: Pen, { skin, angry }: Face): void {
  fill(pen, oval(-4.4, -0.6, 4.1) + oval(4.6, 0, 3.5, 3.3), darker(skin, 0.85));
  fill(pen, oval(-4.3, -0.4, 2.9) + oval(4.5, 0.2, 2.2), angry ? '#ffe25a' : '#fffbd9');
  fill(pen, oval(-3.9, 0.4, 1), INK);
  if (angry) stroke(pen, 'M-8.5 -4.6L-1.5 -1.6M8.5 -4L1.6 -1.4', INK, 2.2);
}

function drawFace(pen: Pen, face: Face): void {
  cel(pen, oval(-10, 1, 2, 2.6) + oval(10, 1, 2, 2.6), face.skin, 1);
  cel(pen, 'M-10 -1C-11 -14 11 -14 10 -1Q10 4 7 6L6 11Q0 14 -6 11L-7 6Q-10 4 -10 -1Z', face.skin, 2.2);
  drawEyes(pen, face);
  fill(pen, 'M0 2l-1.2 2.2h2.4Z', INK);
  fill(pen, 'M-5 6Q0 4.4 5 5.6L4 10.4Q0 12 -4 10.4Z', '#38091a');
  fill(pen, box(-4, 5.6, 2, 2.2) + box(-1.2, 5.2, 2, 1.8) + box(2, 5.4, 1.8, 2.4) + box(-2, 9.4, 2, 2), BONE);
  face.top?.(pen);
}

export function head(face: Face): Part {
  const { x = 0, y, scale, turn = 0 } = face;
  const eye = (across: number): Corner => [x + Math.cos(turn) * across, y + Math.sin(turn) * across];
  return {
    role: 'head',
    joint: [x, y + 9 * scale],
    eyes: [eye(-4.4 * scale), eye(4.5 * scale)],
    draw: (pen) => placed(pen, { x, y, scale, turn }, () => drawFace(pen, face)),
  };
}

export function drawBrain(pen: Pen): void {
  cel(pen, 'M0 -11Q6 -14 10 -6L7 -5L5 -7L2 -6Z', '#f58aa0', 1, 0.8);
  stroke(pen, 'M3 -10q2 0 1 2M7 -9v2', GORE, 0.6);
}

export function drawClaw(pen: Pen, x: number, y: number, skin: string, turn = 0, scale = 1): void {
  const hand = 'M-3 -2Q0 -4 3 -2L4.6 4L3 4.6L1.7 2L1.2 6H-0.8L-1.2 2L-3 5L-4.6 4Z';
  placed(pen, { x, y, turn, scale }, () => cel(pen, hand, skin, 0.8, 0.8));
}

export function drawFist(pen: Pen, x: number, y: number, radius: number, skin: string): void {
  cel(pen, box(x - radius, y - radius, radius * 2, radius * 1.9, radius * 0.7), skin, radius * 0.35);
  for (const finger of [-0.45, 0, 0.45]) {
    stroke(pen, `M${x + finger * radius} ${y + radius * 0.2}v${radius * 0.6}`);
  }
}

export function drawSpike(pen: Pen, x: number, y: number, length: number, turn: number, colour = BONE): void {
  const spike = `M-3 1Q-3 ${-length / 2} 1 ${-length}Q2 ${-length / 2} 3 1Z`;
  placed(pen, { x, y, turn }, () => cel(pen, spike, colour, 1.4));
}

/** A level row of rivets. */
export function drawRivets(pen: Pen, y: number, ...across: number[]): void {
  fill(pen, across.map((x) => oval(x, y, 0.9)).join(''), INK);
}

export function bothSides(pen: Pen, draw: () => void): void {
  for (const scale of [-1, 1]) placed(pen, { scale }, draw);
}
