/** Where a camera stands, and how it fits both fighters into what the bars and the thumbs leave of its picture. */
import { approach } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import { FreeCamera } from '../../../../kit/three/free-camera.ts';
import { clamp, lerp, wrapAngle, type Point } from '../../../../sim/maths.ts';
import { gapBetween, type Place, type ViewId } from '../../protocol-floor.ts';

/** What must stay in the picture, around a fighter's middle and above the sand. A tell hangs at the top. */
const BODY = { halfMetres: 1.08, tallMetres: 2.85 };
const EYE_METRES = { bout: 2, duel: 2.6 };
/** How far a Duel's camera stands round from the line of the fight: the closer the two, the farther. */
const SHOULDER = { apartMetres: 1.6, clearMetres: 1, leastRadians: 0.38, mostRadians: 1.02 };
const WALL_CLEARANCE_METRES = 1.5;
const SHAKE_METRES = 0.12;
const LAG_SECONDS = { follow: 0.12, pan: 0.06, turn: 0.16, widen: 0.05, close: 0.45, swing: 0.25 };

/** The part of a picture that is free, in CSS pixels. */
interface Window {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Direction {
  /** From 1, high and wide as a round is announced, to 0. */
  opening: number;
  /** From 0 to 1 as a knockout is dwelt on. */
  finish: number;
  /** From 0 to 1: a heavy blow has just landed. */
  punch: number;
  shake: Point;
}

function measure(free: Window, { width, height }: FreeCamera, isHalf: boolean, hasLesson: boolean): void {
  const isUpright = height > width * 1.15;
  const corner = isHalf || isUpright ? 0 : Math.min(190, width * 0.18);
  // The buttons take more room than the stick.
  const shift = corner * (settings.value.leftHanded ? 0.4 : -0.4);
  free.left = corner + shift;
  free.right = width - corner + shift;
  // A lesson's panel grows with the width, and must not hide the sign that it speaks of.
  const underTips = hasLesson ? Math.min(width * 0.5, 290) : 135;
  free.top = isHalf ? 46 : isUpright ? underTips : Math.max(46, height * 0.15);
  free.bottom = isHalf ? height - 92 : isUpright ? Math.min(height - 205, height * 0.73) : height * 0.92;
}

export class Framing {
  readonly camera = new FreeCamera();
  private readonly free: Window = { left: 0, right: 1, top: 0, bottom: 1 };
  /** The fighters' bounds, as tangents from the camera's axis. */
  private readonly bounds: Window = { left: 0, right: 0, top: 0, bottom: 0 };
  private readonly middle = { x: 0, z: 0 };
  private bearing = 0;
  private gap = 0;
  private focalPixels = 0;
  private across = 0;
  private foot = 0;

  constructor(
    private readonly view: ViewId,
    private readonly wallRadius: number,
    private readonly hasLesson = false,
  ) {}

  /** The next `follow` arrives at once. */
  cut(): void {
    this.focalPixels = 0;
  }

  /** `own` is the fighter over whose shoulder a Duel is seen. Call `camera.fill` first. */
  follow(own: Place, foe: Place, isHalf: boolean, direction: Direction, elapsedSeconds: number): void {
    const { camera, free, bounds } = this;
    const seconds = this.focalPixels === 0 ? Infinity : elapsedSeconds;
    measure(free, camera, isHalf, this.hasLesson);
    this.stand(own, foe, direction, seconds);

    bounds.left = bounds.bottom = Infinity;
    bounds.right = bounds.top = -Infinity;
    this.include(foe, BODY.tallMetres);
    this.include(own, BODY.tallMetres - 0.4);
    const fitting = Math.min(
      (free.right - free.left) / (bounds.right - bounds.left),
      (free.bottom - free.top) / (bounds.top - bounds.bottom),
    );
    const lag = fitting < this.focalPixels ? LAG_SECONDS.widen : LAG_SECONDS.close;
    this.focalPixels = approach(this.focalPixels, fitting, lag, seconds);
    this.across = approach(this.across, (bounds.left + bounds.right) / 2, LAG_SECONDS.pan, seconds);
    this.foot = approach(this.foot, bounds.bottom, LAG_SECONDS.follow, seconds);

    const { opening, punch, shake } = direction;
    const focal = this.focalPixels * (1 - opening * 0.42) * (1 + punch * 0.05);
    const shaken = (focal * SHAKE_METRES) / camera.from.distanceTo(camera.at);
    const x = (free.left + free.right) / 2 - this.across * focal * (camera.mirrored ? -1 : 1);
    camera.aim(focal, x + shake.x * shaken, free.bottom + this.foot * focal + shake.y * shaken);
  }

  private stand(own: Place, foe: Place, { opening, finish }: Direction, seconds: number): void {
    const { camera, middle, view } = this;
    middle.x = approach(middle.x, (own.x + foe.x) / 2, LAG_SECONDS.follow, seconds);
    middle.z = approach(middle.z, (own.z + foe.z) / 2, LAG_SECONDS.follow, seconds);
    const gap = (this.gap = approach(this.gap, gapBetween(own, foe), LAG_SECONDS.swing, seconds));
    let metres = 5 + gap * 0.6;
    let bearing = Math.PI / 2;
    let mostLag = Math.PI;
    if (view === 'duel') {
      const round = Math.asin(Math.min(1, SHOULDER.apartMetres / gap));
      const shoulder = lerp(clamp(round, SHOULDER.leastRadians, SHOULDER.mostRadians), 1.25, finish);
      bearing = Math.atan2(own.z - foe.z, own.x - foe.x) - shoulder;
      // However fast the player dodges across, the camera never trails so far that they hide the opponent.
      mostLag = shoulder - Math.asin(Math.min(0.8, SHOULDER.clearMetres / gapBetween(own, foe)));
      metres = 4.4 + gap * 0.5;
    }
    const lag = approach(wrapAngle(this.bearing - bearing), 0, LAG_SECONDS.turn, seconds);
    this.bearing = bearing + Math.min(lag, mostLag);
    const swung = this.bearing + opening * 0.5;
    metres -= finish * 1.2;
    const { from, at } = camera;
    from.set(middle.x + Math.cos(swung) * metres, 0, middle.z + Math.sin(swung) * metres);
    from.clampLength(0, this.wallRadius - WALL_CLEARANCE_METRES);
    from.y = lerp(EYE_METRES[view], 1.5, finish) + opening * 0.8;
    // Level, so that walls stand upright: the lens is shifted down to the fighters.
    at.set(middle.x, view === 'duel' ? from.y - 0.5 : from.y, middle.z);
  }

  private include({ x, z }: Place, highMetres: number): void {
    const { bounds } = this;
    const { from, at } = this.camera;
    const far = Math.hypot(at.x - from.x, at.z - from.z);
    const alongX = (at.x - from.x) / far;
    const alongZ = (at.z - from.z) / far;
    const depth = (x - from.x) * alongX + (z - from.z) * alongZ;
    const aside = (z - from.z) * alongX - (x - from.x) * alongZ;
    const pitch = Math.atan2(at.y - from.y, far);
    bounds.left = Math.min(bounds.left, (aside - BODY.halfMetres) / depth);
    bounds.right = Math.max(bounds.right, (aside + BODY.halfMetres) / depth);
    bounds.bottom = Math.min(bounds.bottom, Math.tan(Math.atan2(-from.y, depth) - pitch));
    bounds.top = Math.max(bounds.top, Math.tan(Math.atan2(highMetres - from.y, depth) - pitch));
  }
}
