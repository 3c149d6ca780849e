/** The cameras: one, or one for each half of a shared phone; and the drama that they follow. */
import { approach, smoothstep } from '../../../../kit/easing.ts';
import { Jolt } from '../../../../kit/jolt.ts';
import { settings } from '../../../../kit/settings.ts';
import type { FreeCamera } from '../../../../kit/three/free-camera.ts';
import { lerp } from '../../../../sim/maths.ts';
import type { Place } from '../../protocol-floor.ts';
import { otherSide, type Pair, type Side, type View } from '../../protocol-view.ts';
import type { Setup } from '../../protocol.ts';
import type { Arrangement } from '../hud/arrangement.ts';
import { Framing, type Direction } from './framing.ts';

const OPENING_TICKS = 80;
const KNOCKOUT = { pace: 0.22, slowSeconds: 0.75, easingSeconds: 0.35 };
const PUNCH_SECONDS = 0.12;

export class Director {
  readonly jolt = new Jolt();
  /** Those that film this frame. */
  cameras: readonly FreeCamera[];
  private readonly near: Framing;
  private readonly far: Framing;
  private readonly whole: readonly FreeCamera[];
  private readonly halves: readonly FreeCamera[];
  private readonly direction: Direction = { opening: 0, finish: 0, punch: 0, shake: { x: 0, y: 0 } };
  private sinceKnockoutSeconds = Infinity;
  private shape = 0;

  /** In a Bout, the second side sees a mirror image, so that each player's own fighter is on the left. */
  constructor(
    { view, mode }: Setup,
    wallRadius: number,
    private readonly side: Side,
  ) {
    this.near = new Framing(view, wallRadius, mode === 'drill');
    this.far = new Framing(view, wallRadius);
    this.near.camera.mirrored = view === 'bout' && side === 1;
    this.far.camera.mirrored = view === 'bout' && side === 0;
    this.cameras = this.whole = [this.near.camera];
    this.halves = [this.near.camera, this.far.camera];
  }

  /** The picture's speed beside the rules'. */
  get pace(): number {
    const { pace, slowSeconds, easingSeconds } = KNOCKOUT;
    if (this.jolt.stopped) return 0;
    return lerp(pace, 1, smoothstep(slowSeconds, slowSeconds + easingSeconds, this.sinceKnockoutSeconds));
  }

  punch(): void {
    if (settings.value.shake) this.direction.punch = 1;
  }

  knockOut(): void {
    this.sinceKnockoutSeconds = 0;
  }

  cut(): void {
    this.near.cut();
    this.far.cut();
    this.sinceKnockoutSeconds = Infinity;
    this.direction.finish = this.direction.opening = 0;
  }

  /** Shares out a canvas of this size. */
  arrange(arrangement: Arrangement, width: number, height: number): void {
    const { near, far } = this;
    this.cameras = arrangement === 'whole' ? this.whole : this.halves;
    if (arrangement === 'whole') near.camera.fill(0, 0, width, height);
    else if (arrangement === 'upright') {
      near.camera.fill(0, 0, width, height / 2);
      far.camera.fill(0, height / 2, width, height / 2, 2);
    } else {
      near.camera.fill(0, 0, width / 2, height, 3);
      far.camera.fill(width / 2, 0, width / 2, height, 1);
    }
    const shape = near.camera.width * 10_000 + near.camera.height;
    if (shape === this.shape) return;
    this.shape = shape;
    near.cut();
    far.cut();
  }

  follow({ phase, phaseTick }: View, places: Pair<Place>, elapsedSeconds: number): void {
    const { direction, side } = this;
    const isLively = !settings.value.reducedMotion;
    this.sinceKnockoutSeconds += elapsedSeconds;
    const opening = isLively && phase === 'salute' ? 1 - smoothstep(0, OPENING_TICKS, phaseTick) : 0;
    // A guest's views come several ticks apart.
    direction.opening = Math.max(opening, approach(direction.opening, opening, 0.08, elapsedSeconds));
    const isFinished = isLively && phase !== 'fight' && this.sinceKnockoutSeconds < Infinity;
    direction.finish = approach(direction.finish, Number(isFinished), 0.5, elapsedSeconds);
    direction.punch = isLively ? approach(direction.punch, 0, PUNCH_SECONDS, elapsedSeconds) : 0;
    direction.shake = this.jolt.offset;
    const isSplit = this.cameras === this.halves;
    this.near.follow(places[side], places[otherSide(side)], isSplit, direction, elapsedSeconds);
    if (isSplit) this.far.follow(places[otherSide(side)], places[side], true, direction, elapsedSeconds);
  }
}
