/** The trigger, its ring, and the flash at a muzzle. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { fill, placed, stroke } from '../../../../kit/canvas/pen.ts';
import { oval, star } from '../../../../kit/canvas/shapes.ts';
import { around } from '../../../../kit/canvas/sprite.ts';
import { settings } from '../../../../kit/settings.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import { HAZES } from '../art/palette.ts';
import type { Shooter } from '../controls/shooter.ts';
import type { Area } from '../layout.ts';
import { picture, type Easel } from './easel.ts';
import type { Cue, Part } from './machine.ts';
import { AMBER, EDGE, metal, RED } from './metal.ts';

const RING_RADIUS = 31;

const GUARD = picture(-32, -32, 72, 58, (pen) => {
  const guard = 'M-24 -26V-4Q-24 16 -4 16H32';
  stroke(pen, guard, EDGE, 8.5);
  stroke(pen, guard, '#566078', 5.5);
  placed(pen, { x: -1, y: -0.6 }, () => stroke(pen, guard, '#8b95ac'));
});

const BLADE = picture(-22, -6, 36, 48, (pen) => {
  metal(pen, 'M-6 -3Q-2 18 -17 31Q-13 35 -7 31Q9 20 7 -3Z', 0, 34, RED);
});

function ring(colour: string): ReturnType<typeof picture> {
  return picture(-39, -39, 78, 78, (pen) => {
    stroke(pen, oval(0, 0, RING_RADIUS), `${INK}99`, 4.4);
    stroke(pen, oval(0, 0, RING_RADIUS), colour, 2.2);
    stroke(pen, oval(0, 0, RING_RADIUS + 5), `${colour}77`, 1.2, [2, 5]);
  });
}

const LIVE_RING = ring('#ff7a52');
const DEAD_RING = ring('#566078');

const FLASH = picture(-26, -26, 52, 52, (pen) => {
  fill(pen, star(0, 0, 25, 7, 0.42), '#ff9a20');
  fill(pen, star(0, 0, 16, 7, 0.5), '#fff6d0');
});

export function triggerPart(shooter: Shooter, zone: Area): Part {
  return { name: 'trigger', side: 'gun', zone, grab: () => shooter.pullTrigger() };
}

export function triggerCue(at: Point): Cue {
  return { need: 'fire', side: 'gun', from: at, label: { x: at.x + 4, y: at.y + RING_RADIUS + 4 } };
}

/** Goes under the gun's frame. */
export function drawBlade(easel: Easel, { x, y }: Point, { need, view }: Shooter): void {
  easel.put(GUARD, x, y);
  if (need === 'fire') glow(easel.pen, x, y, 50, HAZES.trigger, view.triggerDown ? 0.9 : 0.55);
  easel.put(BLADE, x + 12, y - 24, view.triggerDown ? -0.42 : 0);
}

/** Lit while the gun can fire. An assisted reload fills it. */
export function drawRing(easel: Easel, { x, y }: Point, { need, view, otherUse }: Shooter): void {
  easel.put(need === 'fire' || otherUse ? LIVE_RING : DEAD_RING, x, y, 0, view.triggerDown ? 0.92 : 1);
  if (view.reloading === null) return;
  const filled = new Path2D();
  filled.arc(x, y, RING_RADIUS, -TAU / 4, (view.reloading - 0.25) * TAU);
  const reach = RING_RADIUS + 3;
  easel.pen.sketch(around(reach, reach, x, y), null, (pen) => stroke(pen, filled, AMBER, 5));
}

export function drawMuzzleFlash(easel: Easel, x: number, y: number, size: number): void {
  if (size > 0.35 && settings.value.flashes) easel.put(FLASH, x, y, size * 9, size);
}
