/** The camera follows the hero, pulls back as the crowd grows, and wastes little of the screen on the stands. */
import { approach } from '../../../../kit/interpolation.ts';
import type { Lens, TiltedCamera } from '../../../../kit/three/camera.ts';
import { clamp, lerp, type Point } from '../../../../sim/maths.ts';
import type { View } from '../../protocol.ts';

export const LENS: Lens = { pitchDegrees: 50, fieldDegrees: 31 };

/** The side of a square with the area that the screen shows, so that every shape of screen sees as much. */
const SPAN_METRES = { ending: 15, few: 20.5, king: 27, hundreds: 26, thousands: 33 };
const HUNDREDS = 260;
const THOUSANDS = 1400;
/** How much of the stands may show before the camera stops following. */
const STANDS_METRES = { side: 4, north: 10, south: 7 };
/** The hero stays within this share of the way from the middle of the screen to its edge. */
const LEASH = 0.45;
const SHAKE_METRES = 0.45;

export function spanFor({ enemies, king, phase }: Pick<View, 'enemies' | 'king' | 'phase'>): number {
  if (phase === 'won' || phase === 'lost') return SPAN_METRES.ending;
  const crowded = lerp(SPAN_METRES.few, SPAN_METRES.hundreds, Math.sqrt(Math.min(1, enemies / HUNDREDS)));
  const beyond = clamp((enemies - HUNDREDS) / (THOUSANDS - HUNDREDS), 0, 1);
  return Math.max(king ? SPAN_METRES.king : 0, lerp(crowded, SPAN_METRES.thousands, beyond));
}

export class Framing {
  private x = NaN;
  private z = NaN;
  private span = NaN;

  constructor(
    private readonly camera: TiltedCamera,
    private readonly radius: number,
  ) {}

  follow(view: View, hero: { x: number; z: number }, shake: Point, elapsedSeconds: number): void {
    const { camera, radius } = this;
    const ease = (value: number, goal: number, lagSeconds: number): number =>
      Number.isNaN(value) ? goal : approach(value, goal, lagSeconds, elapsedSeconds);
    const span = spanFor(view);
    // It comes in more slowly than it goes out, so that it does not breathe with every pack.
    this.span = ease(this.span, span, span > this.span || span === SPAN_METRES.ending ? 1 : 4);
    const shape = Math.sqrt(camera.width / camera.height);
    const halfWidth = (this.span * shape) / 2;
    const halfDepth = this.span / shape / 2 / Math.sin(camera.pitch);

    const leash = (place: number, toward: number, half: number): number =>
      clamp(toward, place - half * LEASH, place + half * LEASH);
    const farthest = (stands: number, half: number): number => Math.max(0, radius + stands - half);
    // With the king about, the camera looks a little his way. Otherwise a little north, over the hero's head.
    const lookX = lerp(hero.x, view.king?.x ?? hero.x, 0.25);
    const lookZ = lerp(hero.z, view.king?.y ?? hero.z, 0.25) - 1.2;
    const side = farthest(STANDS_METRES.side, halfWidth);
    const north = farthest(STANDS_METRES.north, halfDepth);
    const south = farthest(STANDS_METRES.south, halfDepth);
    this.x = ease(this.x, leash(hero.x, clamp(lookX, -side, side), halfWidth), 0.12);
    this.z = ease(this.z, leash(hero.z, clamp(lookZ, -north, south), halfDepth * 0.8), 0.12);
    camera.aim(this.x + shake.x * SHAKE_METRES, this.z + shake.y * SHAKE_METRES, halfWidth * 2);
  }
}
