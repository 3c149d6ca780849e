/** The camera follows the hero, pulls back as the crowd grows, and wastes little of the screen on the stands. */
import { approach, smoothstep } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import type { Lens, TiltedCamera } from '../../../../kit/three/camera.ts';
import { clamp, distance, lerp, type Point } from '../../../../sim/maths.ts';
import type { View } from '../../protocol.ts';
import { Interest } from './interest.ts';

export const LENS: Lens = { pitchDegrees: 50, fieldDegrees: 31 };

/** The side of a square with the area that the screen shows, so that every shape of screen sees as much. */
const SPAN_METRES = { ending: 15, few: 19, king: 24, hundreds: 24.5, thousands: 33 };
const HUNDREDS = 260;
const THOUSANDS = 1400;
/** How much of the stands may show before the camera stops following. */
const STANDS_METRES = { side: 4, north: 11, south: 7 };
/** The hero stays within this share of the way from the middle of the screen to its edge. */
const LEASH = 0.45;
/** The view widens with the king's distance, so that he stays in it. */
const DUEL_FACTOR = 2.4;
const KING_PULL = 0.4;
/** On the Tour the camera turns to what is of interest this slowly, and counts on this share of the screen's depth. */
const TURN_SECONDS = 0.5;
const CLEAR_DEPTH = 0.76;
/** Along the screen's short side it looks this share of the way to the middle, where the enemies are, and not at the wall. */
const INWARD_PULL = 0.22;
/** On a screen this low, that would put the hero under the HUD. */
const LOW_PIXELS = 500;
const SHAKE_METRES = 0.45;

const PHONE_PIXELS = Math.sqrt(390 * 844);
const WIDEST_SPAN_METRES = 40;
/** A run opens on the whole colosseum, and closes in on the hero. So does the king's wave, once he has entered. */
const OPENING = { factor: 1.7, seconds: 2, wait: 0.2, kingWait: 1.8 };

/** A large screen shows more of the arena, and larger figures too. Each grows by this factor. */
export function roominess({ width, height }: TiltedCamera): number {
  return clamp((Math.sqrt(width * height) / PHONE_PIXELS) ** 0.4, 1, 1.35);
}

function openingFactor({ phase, wave, waveId, waveSeconds, tour, secondsLeft }: View): number {
  const isDuel = tour ? secondsLeft === null : waveId === 'king';
  if (phase !== 'wave' || (wave > 1 && !isDuel) || settings.value.reducedMotion) return 1;
  const wait = wave > 1 ? OPENING.kingWait : OPENING.wait;
  return lerp(OPENING.factor, 1, smoothstep(wait, wait + OPENING.seconds, waveSeconds));
}

export function spanFor({ enemies, hero, king, phase }: View): number {
  if (phase === 'won' || phase === 'lost') return SPAN_METRES.ending;
  const crowded = lerp(SPAN_METRES.few, SPAN_METRES.hundreds, Math.sqrt(Math.min(1, enemies / HUNDREDS)));
  const beyond = clamp((enemies - HUNDREDS) / (THOUSANDS - HUNDREDS), 0, 1);
  const duel = king ? clamp(distance(hero, king) * DUEL_FACTOR, SPAN_METRES.king, SPAN_METRES.thousands) : 0;
  return Math.max(duel, lerp(crowded, SPAN_METRES.thousands, beyond));
}

type Ease = (value: number, goal: number, lagSeconds: number) => number;

export class Framing {
  private x = NaN;
  private z = NaN;
  private span = NaN;
  private inward = NaN;
  private readonly interest = new Interest();
  /** Where the Tour's camera looks, from the hero. */
  private readonly turned = { x: NaN, z: NaN };

  constructor(
    private readonly camera: TiltedCamera,
    private readonly radius: number,
  ) {}

  follow(view: View, hero: { x: number; z: number }, shake: Point, elapsedSeconds: number): void {
    const { camera, radius } = this;
    const ease: Ease = (value, goal, lagSeconds) =>
      Number.isNaN(value) ? goal : approach(value, goal, lagSeconds, elapsedSeconds);
    const shape = Math.sqrt(camera.width / camera.height);
    const span = Math.max(spanFor(view), view.tour ? this.turnToInterest(view, shape, ease) : 0);
    // It comes in more slowly than it goes out, so that it does not breathe with every pack.
    this.span = ease(this.span, span, span > this.span || span === SPAN_METRES.ending ? 1 : 4);
    const shown = Math.min(WIDEST_SPAN_METRES, this.span * roominess(camera) * openingFactor(view));
    const halfWidth = (shown * shape) / 2;
    const halfDepth = shown / shape / 2 / Math.sin(camera.pitch);

    const leash = (place: number, toward: number, half: number): number =>
      clamp(toward, place - half * LEASH, place + half * LEASH);
    const farthest = (stands: number, half: number): number => Math.max(0, radius + stands - half);
    // With the king about, the camera looks his way. Otherwise a little north, over the hero's head.
    const aimX = view.tour ? hero.x + this.turned.x : lerp(hero.x, view.king?.x ?? hero.x, KING_PULL);
    const aimZ = view.tour ? hero.z + this.turned.z : lerp(hero.z, view.king?.y ?? hero.z, KING_PULL);
    const isUpright = shape < 1;
    const hasRoom = isUpright || camera.height > LOW_PIXELS;
    const isFree = hasRoom && view.phase === 'wave' && !view.king && !view.tour?.demand;
    this.inward = ease(this.inward, isFree ? INWARD_PULL : 0, TURN_SECONDS);
    const lookX = aimX - (isUpright ? hero.x * this.inward : 0);
    const lookZ = aimZ - (isUpright ? halfDepth * 0.19 : halfDepth * 0.1 + hero.z * this.inward);
    const side = farthest(STANDS_METRES.side, halfWidth);
    const north = farthest(STANDS_METRES.north, halfDepth);
    const south = farthest(STANDS_METRES.south, halfDepth);
    this.x = ease(this.x, leash(hero.x, clamp(lookX, -side, side), halfWidth), 0.12);
    this.z = ease(this.z, leash(hero.z, clamp(lookZ, -north, south), halfDepth * 0.8), 0.12);
    camera.aim(this.x + shake.x * SHAKE_METRES, this.z + shake.y * SHAKE_METRES, halfWidth * 2);
  }

  /** Returns the span that would show it all, within reason: beyond that, pointers show the way. */
  private turnToInterest(view: View, shape: number, ease: Ease): number {
    const { interest, turned } = this;
    interest.measure(view);
    const { west, east, north, south } = interest;
    const isOn = Number(view.phase === 'wave');
    turned.x = ease(turned.x, (isOn * (west + east)) / 2, TURN_SECONDS);
    turned.z = ease(turned.z, (isOn * (north + south)) / 2, TURN_SECONDS);
    const across = Math.max(east - west, (Math.max(east, -west) * 2) / (1 + LEASH));
    const deep = Math.max(south - north, (Math.max(south, -north) * 2) / (1 + LEASH)) / CLEAR_DEPTH;
    const span = Math.max(across / shape, deep * shape * Math.sin(this.camera.pitch));
    return isOn * Math.min(span, SPAN_METRES[view.king ? 'thousands' : 'hundreds']);
  }
}
