/** Bullets, arrows, bolts and bottles in flight. */
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, ramp } from '../../../../kit/canvas/pen.ts';
import { stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import { isUpgraded } from '../../content/weapons.ts';
import type { SeenShot } from '../../protocol-field.ts';
import { FIRELIGHT, FROST, HAZES } from '../art/palette.ts';
import { WEAPON_LOOKS, type Bullet, type Drawing } from '../looks/weapons.ts';
import type { Frame } from './frame.ts';
import type { Stock } from './stock.ts';

const ARC_SHARE = 0.11;
/** Nearer than this, a shot is still inside its gun. */
const BARREL_PIXELS = 34;
const SENTRY_BULLET: Bullet = { kind: 'bullet', length: 40, width: 0.75 };

export function arcHeight(flownPixels: number, arcPixels: number): number {
  return Math.sin(clamp(flownPixels / arcPixels, 0, 1) * Math.PI) * arcPixels * ARC_SHARE;
}

const tracer = (stock: Stock, colour: string): Sprite =>
  stock.picture(`tracer ${colour}`, { left: -4, top: -6, width: 8, height: 70 }, (pen) =>
    fill(pen, 'M0 -6L3.6 2L0 64L-3.6 2Z', ramp(pen, 0, 0, 0, 64, ['#fffbe6', colour, `${colour}00`])),
  );

function drawBullet({ pen, stock }: Frame, shot: SeenShot, at: Point, bullet: Bullet, colour: string): void {
  const length = clamp(shot.flownPixels - BARREL_PIXELS, 8, bullet.length);
  glow(pen, at.x, at.y, 16, colour, 0.6);
  placed(pen, { ...at, turn: shot.radians }, () =>
    stamp(pen, tracer(stock, colour), 0, 0, bullet.width, length / 64),
  );
}

/** Draws what lies under a thing in the air, and its fire. Returns where the thing itself is drawn. */
function loft(
  { pen }: Frame,
  { flownPixels, arcPixels }: SeenShot,
  { x, y }: Point,
  isAlight: boolean,
): Point & { scale: number } {
  const height = arcPixels > 0 ? arcHeight(flownPixels, arcPixels) : 0;
  haze(pen, x, y, 11, HAZES.shadow, 0.6, 0.6);
  if (isAlight) glow(pen, x, y - height, 28, FIRELIGHT, 0.9);
  return { x, y: y - height, scale: 1 + height / 110 };
}

function drawBottle(frame: Frame, shot: SeenShot, at: Point): void {
  const { x, y, scale } = loft(frame, shot, at, true);
  stampTurned(frame.pen, frame.stock.item('molotov'), x, y, shot.flownPixels / 25, scale);
}

function drawShaft(frame: Frame, shot: SeenShot, at: Point, draw: Drawing, isAlight: boolean): void {
  const { pen, stock } = frame;
  const { radians, flownPixels, arcPixels } = shot;
  // The head follows the arc as it is drawn: up at first, then down.
  const climb = arcPixels > 0 ? Math.cos((flownPixels / arcPixels) * Math.PI) * Math.PI * ARC_SHARE : 0;
  const turn = Math.atan2(Math.sin(radians), Math.cos(radians) + climb);
  placed(pen, { ...loft(frame, shot, at, isAlight), turn }, () => stamp(pen, stock.figure(draw), 0, 26));
}

export function drawShot(frame: Frame, shot: SeenShot, at: Point): void {
  const { kind } = shot;
  if (shot.flownPixels < BARREL_PIXELS) return;
  if (kind === 'molotov') return drawBottle(frame, shot, at);
  if (kind === 'sentry') return drawBullet(frame, shot, at, SENTRY_BULLET, HAZES.tracer);
  const { upgrades } = frame.view;
  const look = WEAPON_LOOKS[kind].shot;
  if (look.kind === 'shaft')
    drawShaft(frame, shot, at, look.draw, isUpgraded(kind, 'burning-arrows', upgrades));
  else drawBullet(frame, shot, at, look, isUpgraded(kind, 'frost-rounds', upgrades) ? FROST : HAZES.tracer);
}

export function bakeShots(stock: Stock): void {
  for (const colour of [HAZES.tracer, FROST]) tracer(stock, colour);
  for (const { shot } of Object.values(WEAPON_LOOKS)) if (shot.kind === 'shaft') stock.figure(shot.draw);
}
