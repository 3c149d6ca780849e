/** Turns what the rules say of a thing into how its figure stands. */
import { BOW_HAND } from '../../../../colosseum/cast/heroes.ts';
import { BRIGHT, WARNING } from '../../../../colosseum/cast/palette.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import { rest, STRUCK, type Action, type Pose } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import { turned, times } from '../../../../kit/three/vector.ts';
import type { SeenShot } from '../../protocol-field.ts';
import type { HeroView } from '../../protocol.ts';
import { ARM_LOOKS } from '../looks/arms.ts';
import type { HeroLook } from '../looks/heroes.ts';
import type { Missile } from '../looks/styles.ts';
import { AIR_METRES } from './pictures.ts';

export const HERO_SCALE = 1.3;

/** A figure that walks across the screen turns a little toward the camera, so that its face shows. */
export function onStage(facing: number): number {
  return facing + Math.cos(facing) * 0.3;
}

export function play(pose: Pose, action: Action, progress: number): void {
  pose.action = action;
  pose.progress = progress;
}

export function walk(pose: Pose, track: Track): void {
  pose.heading = track.heading;
  pose.phase = track.phase;
  pose.stride = track.stride;
}

export function wash(pose: Pose, colour: string, share: number): void {
  pose.wash = colour;
  pose.washShare = share;
}

export function poseHero(pose: Pose, hero: HeroView, track: Track, look: HeroLook): void {
  pose.scale = HERO_SCALE;
  walk(pose, track);
  if (hero.dodging !== null) {
    const { gesture, leapMetres, tilt, spins } = look.dodge;
    track.heading = hero.heading;
    pose.heading = hero.heading + hero.dodging * spins * Math.PI * 2;
    pose.y = Math.sin(hero.dodging * Math.PI) * leapMetres;
    pose.tilt = Math.sin(hero.dodging * Math.PI) * tilt;
    if (gesture) play(pose, gesture, STRUCK);
    wash(pose, BRIGHT, 0.35);
  } else if (hero.held === 'stunned') {
    pose.roll = Math.sin(track.phase * 3) * 0.14;
    play(pose, 'slump', STRUCK);
  } else if (hero.attack) {
    // The blow leaves at once, so the body cannot be left turning toward it.
    pose.heading = track.heading = hero.facing;
    const { gesture } = ARM_LOOKS[hero.attack.arm];
    play(pose, look.gestures?.[gesture] ?? gesture, hero.attack.progress);
  } else if (look.poise) {
    play(pose, look.poise, (hero.meter ?? 0) * 0.6 - 1);
  }
  if (hero.held === 'rooted') pose.stretch = 0.88;
  if (track.flinch > 0) wash(pose, WARNING, track.flinch * 0.7);
}

/** It goes round its bearer to face `heading`, and is pushed out by `thrustMetres`. */
export function poseShield(shield: Pose, bearer: Pose, heading: number, thrustMetres: number): void {
  const x = bearer.x + Math.cos(heading) * thrustMetres;
  const z = bearer.z + Math.sin(heading) * thrustMetres;
  rest(shield, x, z, heading, bearer.scale * (1 + thrustMetres * 0.4));
  shield.y = bearer.y + Math.abs(Math.cos(bearer.phase)) * bearer.stride * 0.1;
  wash(shield, bearer.wash, bearer.washShare);
}

/** Seen edge-on a bow is a stick, so it always lies flat to the camera, and turns on the screen to its aim. */
export function poseBow(bow: Pose, archer: Pose, cameraPitch: number): void {
  const hand = turned(turned(times(BOW_HAND, archer.scale), [archer.tilt, Math.PI / 2 - archer.heading, 0]), [
    -LEAN,
    0,
    0,
  ]);
  bow.x = archer.x + hand[0];
  bow.y = archer.y + hand[1];
  bow.z = archer.z + hand[2];
  bow.scale = archer.scale * 0.9;
  bow.heading = Math.PI / 2;
  bow.tilt = -cameraPitch;
  bow.roll = Math.atan2(-Math.sin(archer.heading) * Math.sin(cameraPitch), Math.cos(archer.heading));
}

/** About the reach from a thrower's body to the hand. */
const HAND_METRES = 0.3;

/** How much clear air lies behind a shot. */
export function wakeOf(shot: Track, hero: Pick<Track, 'x' | 'z'>): number {
  return Math.max(shot.travelled + HAND_METRES, Math.hypot(shot.x - hero.x, shot.z - hero.z) - HAND_METRES);
}

/**
 * A missile's model has its point at the origin and its shaft behind. It starts small and grows as it leaves
 * the hand, so that its tail never shows through the thrower.
 */
export function poseMissile(pose: Pose, shot: SeenShot, look: Missile, wakeMetres: number): void {
  pose.heading = shot.facing;
  pose.y = AIR_METRES;
  pose.scale = Math.min(look.scale, wakeMetres / look.metres);
  pose.tint = look.tint;
}
