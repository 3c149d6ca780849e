/** Remembers each entity by its id, to glide it between ticks and give it a walk of its own. */
import { TAU, wrapAngle } from '../../sim/maths.ts';
import { shareOfTheWay } from '../interpolation.ts';

export interface Track {
  /** Where and how to draw it now. */
  x: number;
  z: number;
  heading: number;
  phase: number;
  stride: number;
  /** Seconds since it was first seen. */
  age: number;
  /** Metres, since then. */
  travelled: number;
  /** A game sets this to 1, and it falls back to 0 in a fifth of a second. */
  flinch: number;
}

interface Followed extends Track {
  /** NaN once it has been let go. */
  id: number;
  /** The one that was followed after it in the last frame. */
  next: Followed | null;
  fromX: number;
  fromZ: number;
  toX: number;
  toZ: number;
  fromTick: number;
  toTick: number;
}

/** Spreads the phases of neighbouring ids as far apart as they can be. */
const GOLDEN_ANGLE = 2.399963;
const TURNS_PER_SECOND = 16;
const BREATHS_PER_SECOND = 2.5;
const RADIANS_PER_METRE = 3.4;
const QUICKEST_WALK = 17;
const RUNNING_METRES_PER_SECOND = 1.6;
const FLINCH_SECONDS = 0.2;
/** Anything quicker has jumped, and must not be seen to cross the ground between. */
const JUMP_METRES_PER_SECOND = 120;

export class Tracks {
  private readonly followed = new Map<number, Followed>();
  private readonly spare: Followed[] = [];
  private last = blank();
  private tick = 0;
  private tickShare = 0;
  private elapsedSeconds = 0;
  private sweptTick = 0;

  constructor(private readonly ticksPerSecond: number) {}

  /** Call once a frame, with the snapshot's clock. */
  begin(tick: number, tickShare: number, elapsedSeconds: number): void {
    if (Math.abs(tick - this.sweptTick) > this.ticksPerSecond) this.sweep();
    this.tick = tick;
    this.tickShare = tickShare;
    this.elapsedSeconds = elapsedSeconds;
  }

  /** Call once a frame for each entity, with its place in the snapshot. */
  follow(id: number, x: number, z: number, heading: number): Track {
    // Entities come in much the same order in every frame, which spares thousands of look-ups.
    let track = this.last.next;
    if (track?.id !== id) track = this.last.next = this.followed.get(id) ?? this.start(id, x, z, heading);
    this.last = track;
    if (track.toTick !== this.tick) this.retarget(track, x, z);
    const { elapsedSeconds } = this;
    const ticks = Math.max(1, track.toTick - track.fromTick);
    const share = shareOfTheWay(this.tickShare, ticks);
    const east = track.toX - track.fromX;
    const south = track.toZ - track.fromZ;
    const stepX = track.fromX + east * share - track.x;
    const stepZ = track.fromZ + south * share - track.z;
    track.x += stepX;
    track.z += stepZ;
    track.travelled += Math.sqrt(stepX * stepX + stepZ * stepZ);

    const speed = (Math.sqrt(east * east + south * south) * this.ticksPerSecond) / ticks;
    const ease = Math.min(1, elapsedSeconds * TURNS_PER_SECOND);
    track.heading += wrapAngle(heading - track.heading) * ease;
    track.stride += (Math.min(1, speed / RUNNING_METRES_PER_SECOND) - track.stride) * ease;
    const pace = Math.min(QUICKEST_WALK, BREATHS_PER_SECOND + speed * RADIANS_PER_METRE);
    track.phase += pace * elapsedSeconds;
    if (track.phase > TAU) track.phase -= TAU;
    track.age += elapsedSeconds;
    track.flinch = Math.max(0, track.flinch - elapsedSeconds / FLINCH_SECONDS);
    return track;
  }

  find(id: number): Track | undefined {
    return this.followed.get(id);
  }

  private retarget(track: Followed, x: number, z: number): void {
    const seconds = (this.tick - track.toTick) / this.ticksPerSecond;
    const jumped = Math.abs(x - track.toX) + Math.abs(z - track.toZ) > seconds * JUMP_METRES_PER_SECOND;
    track.fromX = jumped ? x : track.toX;
    track.fromZ = jumped ? z : track.toZ;
    track.fromTick = track.toTick;
    track.toX = x;
    track.toZ = z;
    track.toTick = this.tick;
  }

  private start(id: number, x: number, z: number, heading: number): Followed {
    const track = this.spare.pop() ?? blank();
    track.x = track.fromX = track.toX = x;
    track.z = track.fromZ = track.toZ = z;
    track.fromTick = track.toTick = this.tick;
    track.id = id;
    track.heading = heading;
    track.phase = (id * GOLDEN_ANGLE) % TAU;
    track.stride = track.age = track.travelled = track.flinch = 0;
    this.followed.set(id, track);
    return track;
  }

  /** Lets go of all that the last frame did not follow. */
  private sweep(): void {
    this.sweptTick = this.tick;
    this.followed.forEach((track, id) => {
      if (track.toTick === this.tick) return;
      this.followed.delete(id);
      track.id = NaN;
      this.spare.push(track);
    });
  }
}

function blank(): Followed {
  return {
    id: NaN,
    next: null,
    x: 0,
    z: 0,
    heading: 0,
    phase: 0,
    stride: 0,
    age: 0,
    travelled: 0,
    flinch: 0,
    fromX: 0,
    fromZ: 0,
    toX: 0,
    toZ: 0,
    fromTick: 0,
    toTick: 0,
  };
}
