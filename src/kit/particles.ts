/** Sparks, shards and smoke. They move over a ground plane and above it; each game draws them its own way. */
import { lerp, TAU } from '../sim/maths.ts';
import { settings } from './settings.ts';

/** Each particle takes a value of its own between the two. */
export type Spread = readonly [least: number, most: number];

/** A kind of particle. Lengths are in the game's own units, and speeds are those a second. */
export interface Spray<Look> {
  readonly look: Look;
  readonly seconds: Spread;
  readonly size: Spread;
  /** Along the ground. */
  readonly speed?: Spread;
  /** Upward. */
  readonly lift?: Spread;
  /** What falls bounces on the ground, and comes to rest. */
  readonly gravity?: number;
  /** How quickly it loses speed along the ground: by 63% in 1 / `drag` seconds. */
  readonly drag?: number;
  /** The fastest that it turns, in radians a second. */
  readonly spin?: number;
}

export interface Source {
  readonly x: number;
  readonly y: number;
  readonly height?: number;
  /** The middle of the fan, from +x toward +y. Without it they fly every way. */
  readonly radians?: number;
  readonly fanRadians?: number;
  /** They start anywhere within this distance. */
  readonly radius?: number;
}

export interface Particle<Look> {
  readonly spray: Spray<Look>;
  readonly size: number;
  readonly seconds: number;
  /** How much of its life has passed, from 0 to 1. */
  age: number;
  x: number;
  y: number;
  height: number;
  turn: number;
  speedX: number;
  speedY: number;
  lift: number;
  spin: number;
}

const BOUNCE = 0.35;
const SKID = 0.5;
const REDUCED_SHARE = 0.35;

function pick([least, most]: Spread = [0, 0]): number {
  return lerp(least, most, Math.random());
}

function launch<Look>(spray: Spray<Look>, source: Source): Particle<Look> {
  const { x, y, height = 0, radians, fanRadians = 1, radius = 0 } = source;
  const heading = radians === undefined ? pick([0, TAU]) : radians + pick([-0.5, 0.5]) * fanRadians;
  const reach = Math.sqrt(Math.random()) * radius;
  const speed = pick(spray.speed);
  return {
    spray,
    size: pick(spray.size),
    seconds: pick(spray.seconds),
    age: 0,
    x: x + Math.cos(heading) * reach,
    y: y + Math.sin(heading) * reach,
    height,
    turn: spray.spin ? pick([0, TAU]) : 0,
    speedX: Math.cos(heading) * speed,
    speedY: Math.sin(heading) * speed,
    lift: pick(spray.lift),
    spin: pick([-1, 1]) * (spray.spin ?? 0),
  };
}

function move(particle: Particle<unknown>, seconds: number): void {
  const { gravity = 0, drag = 0 } = particle.spray;
  let kept = Math.exp(-drag * seconds);
  particle.age += seconds / particle.seconds;
  particle.x += particle.speedX * seconds;
  particle.y += particle.speedY * seconds;
  particle.turn += particle.spin * seconds;
  particle.lift -= gravity * seconds;
  particle.height += particle.lift * seconds;
  if (gravity > 0 && particle.height < 0) {
    particle.height = 0;
    particle.lift *= -BOUNCE;
    particle.spin *= SKID;
    kept *= SKID;
  }
  particle.speedX *= kept;
  particle.speedY *= kept;
}

export class Particles<Look> {
  /** Oldest first. */
  readonly live: Particle<Look>[] = [];

  /** Past `limit`, the oldest make way. */
  constructor(private readonly limit: number) {}

  /** Reduced motion thins a burst, and leaves at least one. */
  burst(spray: Spray<Look>, source: Source, count = 1): void {
    const shown = Math.ceil(count * (settings.value.reducedMotion ? REDUCED_SHARE : 1));
    for (let made = 0; made < shown; made++) this.live.push(launch(spray, source));
    if (this.live.length > this.limit) this.live.splice(0, this.live.length - this.limit);
  }

  /** A steady stream: call it each frame with the rate times the frame's seconds. */
  trickle(spray: Spray<Look>, source: Source, expected: number): void {
    const share = settings.value.reducedMotion ? REDUCED_SHARE : 1;
    if (Math.random() < expected * share) this.burst(spray, source);
  }

  advance(seconds: number): void {
    let kept = 0;
    for (const particle of this.live) {
      move(particle, seconds);
      if (particle.age < 1) this.live[kept++] = particle;
    }
    this.live.length = kept;
  }
}
