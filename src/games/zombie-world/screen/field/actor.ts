/** One zombie as the picture knows it: which puppet plays it, and how that puppet stands. */
import { approach, easeOut } from '../../../../kit/easing.ts';
import { FLASH_GAP_SECONDS } from '../../../../kit/jolt.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { clamp, distance, lerp, TAU, type Point } from '../../../../sim/maths.ts';
import { wallY } from '../../content/field.ts';
import type { Mode } from '../../content/modes.ts';
import { TRAIT, type SeenZombie } from '../../protocol-field.ts';
import { AT_REST, type Pose, type Puppet, type Stance } from '../art/puppet.ts';
import { DUMMY, RUNTS } from '../art/rabble.ts';
import { ZOMBIE_LOOKS } from '../looks/zombies.ts';
import type { Wash } from './stock.ts';

const WASHING_TRAITS = ['frozen', 'golden', 'burning', 'poisoned'] as const;
const FLASH_SECONDS = 0.1;
const CLIMBER_RADIUS = 18;
const KNOCK_PIXELS = 170;
const SUMMON_SECONDS = 0.9;
const LIGHT_LAG_SECONDS = 0.07;
const VEIL_LAG_SECONDS = 0.12;
const POSE_LAG_SECONDS = 0.06;
/** A blow's arms go up between these shares of the swing, and come down in what is left. */
const LIFT_FROM = 0.3;
const LIFT_TO = 0.86;

export function blow(progress: number): Partial<Pose> {
  if (progress < LIFT_FROM) return { reach: -0.15, crouch: 0.12 * (1 - progress / LIFT_FROM) };
  if (progress > LIFT_TO) return { reach: -0.2, crouch: 0.14 };
  const lifted = easeOut((progress - LIFT_FROM) / (LIFT_TO - LIFT_FROM));
  return { reach: lifted, crouch: -0.05 * lifted };
}

function settle(pose: Pose, goal: Partial<Pose>, step: number, seconds: number): Pose {
  const { vigour = 0, reach = 0, crouch = 0 } = goal;
  const kept = Math.exp(-seconds / POSE_LAG_SECONDS);
  return {
    step,
    vigour: lerp(vigour, pose.vigour, kept),
    reach: lerp(reach, pose.reach, kept),
    crouch: lerp(crouch, pose.crouch, kept),
  };
}

export class Actor {
  readonly puppet: Puppet;
  pose = AT_REST;
  /** Its body's centre. */
  place: Point;
  /** How well it can be seen, from 0 to 1. */
  lit = 1;
  /** -1 mirrors it. */
  facing: number;
  /** 0 while fog or a blackout hides it, and 1 while it can be made out. */
  shown: number;
  lean = 0;
  private knock = { radians: 0, pixels: 0 };
  private swell = 0;
  private isNew = true;
  private secondsSinceFlash = Infinity;
  private summonSeconds = 0;

  constructor(
    public seen: SeenZombie,
    private readonly mode: Mode,
  ) {
    const { puppets, minis } = ZOMBIE_LOOKS[seen.type];
    const choices = minis && this.has('mini') ? minis : puppets;
    this.puppet = mode === 'range' ? DUMMY : itemAt(choices, seen.id % choices.length);
    this.place = seen;
    // A flipbook's page is cheapest as it was baked: unmirrored, and at one size.
    this.facing = seen.id % 2 || mode === 'siege' ? 1 : -1;
    this.shown = this.has('hidden') ? 0 : 1;
    this.pose = { ...AT_REST, step: seen.id * 2.4 };
  }

  has(trait: keyof typeof TRAIT): boolean {
    return (this.seen.traits & TRAIT[trait]) !== 0;
  }

  get isOfSwarm(): boolean {
    return RUNTS.includes(this.puppet);
  }

  /** The far ones are a little smaller. */
  get scale(): number {
    const size = (this.seen.radius / this.puppet.radius) * (1 + this.swell);
    return this.mode === 'siege' ? size : size * lerp(0.84, 1, clamp((this.place.y - 50) / 260, 0, 1));
  }

  /** Where it stands, with the knock of the latest hit. */
  get feet(): Point {
    const { radians, pixels } = this.knock;
    return {
      x: this.place.x + Math.sin(radians) * pixels,
      y: this.place.y - Math.cos(radians) * pixels + this.puppet.middle * this.scale,
    };
  }

  /** The share of its height that is still underground. */
  get sunk(): number {
    return this.seen.doing === 'rising' ? 1 - easeOut(this.seen.progress) : 0;
  }

  /** The smallest climb the wall that they attack, or its pillars would hide them. */
  get behindWall(): boolean {
    const { doing, radius } = this.seen;
    return this.place.y < wallY(this.place.x) && !(doing === 'striking' && radius < CLIMBER_RADIUS);
  }

  get isInSight(): boolean {
    return this.lit > 0.4 && !this.has('hidden');
  }

  get wash(): Wash | null {
    if (this.secondsSinceFlash < FLASH_SECONDS) return 'hit';
    for (const trait of WASHING_TRAITS) if (this.has(trait)) return trait;
    return null;
  }

  strike(radians: number, flash: boolean): void {
    this.knock = { radians, pixels: Math.min(10, KNOCK_PIXELS / this.seen.radius) };
    this.pose = { ...this.pose, vigour: 1.6, crouch: 0.07, reach: this.pose.reach + 0.25 };
    if (flash && this.secondsSinceFlash >= FLASH_GAP_SECONDS) this.secondsSinceFlash = 0;
    this.lit = 1;
  }

  /** One that comes in the dark is dark from its first frame. */
  light(share: number, seconds: number): void {
    this.lit = this.isNew ? share : approach(this.lit, share, LIGHT_LAG_SECONDS, seconds);
    this.isNew = false;
  }

  summon(): void {
    this.summonSeconds = SUMMON_SECONDS;
  }

  advance(place: Point, seconds: number): void {
    const sideways = place.x - this.place.x;
    const walked = distance(place, this.place) / this.puppet.gait.stridePixels;
    const intent = this.intent();
    // Feet keep time with the ground, up to a rate that the eye can follow.
    const strides = Math.min(walked, seconds * 4.5) + (intent.pace ?? 0) * seconds;
    this.pose = settle(this.pose, intent, this.pose.step + strides * TAU, seconds);
    if (seconds > 0)
      this.lean = approach(this.lean, clamp(sideways / seconds / 300, -0.25, 0.25), 0.12, seconds);
    if (ZOMBIE_LOOKS[this.seen.type].facesItsWay && Math.abs(this.lean) > 0.03)
      this.facing = Math.sign(this.lean);
    this.place = place;
    this.swell = approach(this.swell, intent.swell ?? 0, POSE_LAG_SECONDS, seconds);
    this.shown = approach(this.shown, this.has('hidden') ? 0 : 1, VEIL_LAG_SECONDS, seconds);
    this.knock.pixels = approach(this.knock.pixels, 0, 0.09, seconds);
    this.secondsSinceFlash += seconds;
    this.summonSeconds -= seconds;
  }

  private intent(): Stance {
    const { type, doing, progress } = this.seen;
    if (this.summonSeconds > 0) return { reach: 0.9, crouch: -0.04, vigour: 1, pace: 2 };
    switch (doing) {
      case 'rising':
        return { reach: 1 - progress * progress, vigour: 1, pace: 2 };
      case 'walking':
        return { vigour: 1, reach: 0.06 };
      case 'winding-up':
        return { crouch: 0.16 * progress, reach: 0.3, vigour: 1.2, pace: 4 };
      case 'charging':
        return { crouch: 0.14, reach: 0.55, vigour: 1.5 };
      case 'striking':
        return { ...blow(progress), vigour: ZOMBIE_LOOKS[type].strikeVigour, pace: 1 };
      case 'chanting':
        return { reach: 0.65, vigour: 1, pace: 0.5 };
      case 'fleeing':
        return { reach: 1, vigour: 1.6, pace: 1 };
      case 'exposed':
        return ZOMBIE_LOOKS[type].weakPose(progress);
      case 'staggered':
        return { crouch: 0.12, reach: -0.1, vigour: 2.2, pace: 0.9 };
      case 'burrowed':
      case 'retreating':
        return { crouch: 0.06, vigour: 1 };
      case 'standing':
        return { vigour: 0.2, pace: 0.4 };
    }
  }
}
