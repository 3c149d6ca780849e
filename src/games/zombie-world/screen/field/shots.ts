/** Bullets, arrows, bolts and bottles in flight. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, ramp, type Pen } from '../../../../kit/canvas/pen.ts';
import { stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import type { SeenShot } from '../../protocol-field.ts';
import { ALARM, BONE, BRIGHT_STEEL, CYAN, FIRELIGHT, FROST, WOOD } from '../art/palette.ts';
import type { Frame } from './frame.ts';
import type { Stock } from './stock.ts';

const ARC_SHARE = 0.11;
/** Nearer than this, a shot is still inside its gun. */
const BARREL_PIXELS = 34;
const TRACERS = {
  pistol: { length: 70, width: 1 },
  sniper: { length: 190, width: 1.35 },
  'machine-gun': { length: 56, width: 0.85 },
  sentry: { length: 40, width: 0.75 },
};

export function arcHeight(flownPixels: number, arcPixels: number): number {
  return Math.sin(clamp(flownPixels / arcPixels, 0, 1) * Math.PI) * arcPixels * ARC_SHARE;
}

function drawShaft(pen: Pen, length: number, width: number, wood: string, feather: string): void {
  tube(pen, `M0 0V${-length}`, width, wood);
  cel(pen, `M0 ${-length - 8}l3.6 9h-7.2Z`, BRIGHT_STEEL, 1);
  cel(pen, 'M0 -9L4 -5V3L0 0L-4 3V-5Z', feather, 0.8, 0.8);
}

/** Points up, with its feathers at (0, 0). */
export function shaft(stock: Stock, isBolt: boolean): Sprite {
  if (isBolt) return stock.figure((pen) => drawShaft(pen, 20, 2.6, WOOD, CYAN), 'bolt');
  return stock.figure((pen) => drawShaft(pen, 28, 1.4, BONE, ALARM), 'arrow');
}

function drawBullet(
  { pen, stock, view }: Frame,
  shot: SeenShot,
  kind: keyof typeof TRACERS,
  at: Point,
): void {
  const colour = kind === 'sniper' && view.upgrades.includes('frost-rounds') ? FROST : '#ffb53d';
  const tracer = stock.picture(`tracer ${colour}`, { left: -4, top: -6, width: 8, height: 70 }, (streak) =>
    fill(streak, 'M0 -6L3.6 2L0 64L-3.6 2Z', ramp(streak, 0, 0, 0, 64, ['#fffbe6', colour, `${colour}00`])),
  );
  const length = clamp(shot.flownPixels - BARREL_PIXELS, 8, TRACERS[kind].length);
  glow(pen, at.x, at.y, 16, colour, 0.6);
  placed(pen, { ...at, turn: shot.radians }, () =>
    stamp(pen, tracer, 0, 0, TRACERS[kind].width, length / 64),
  );
}

function drawThrown({ pen, stock, view }: Frame, shot: SeenShot, { x, y }: Point): void {
  const { kind, radians, flownPixels, arcPixels } = shot;
  const height = arcPixels > 0 ? arcHeight(flownPixels, arcPixels) : 0;
  const scale = 1 + height / 110;
  haze(pen, x, y, 11, '#120818', 0.6, 0.6);
  if (kind === 'molotov' || (kind === 'bow' && view.upgrades.includes('burning-arrows'))) {
    glow(pen, x, y - height, 28, FIRELIGHT, 0.9);
  }
  if (kind === 'molotov') return stampTurned(pen, stock.item(kind), x, y - height, flownPixels / 25, scale);
  // The head follows the arc as it is drawn: up at first, then down.
  const climb = arcPixels > 0 ? Math.cos((flownPixels / arcPixels) * Math.PI) * Math.PI * ARC_SHARE : 0;
  const turn = Math.atan2(Math.sin(radians), Math.cos(radians) + climb);
  placed(pen, { x, y: y - height, turn, scale }, () => stamp(pen, shaft(stock, kind === 'crossbow'), 0, 26));
}

export function drawShot(frame: Frame, shot: SeenShot, at: Point): void {
  const { kind } = shot;
  if (shot.flownPixels < BARREL_PIXELS) return;
  if (kind === 'bow' || kind === 'crossbow' || kind === 'molotov') drawThrown(frame, shot, at);
  else drawBullet(frame, shot, kind, at);
}
