/** Turns what the rules say of an enemy into how its figure stands. */
import { BRIGHT, STORM, WARD, WARNING, WHITE } from '../../../../colosseum/cast/palette.ts';
import { easeOut } from '../../../../kit/easing.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import { STRUCK, type Pose } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import { lerp, TAU } from '../../../../sim/maths.ts';
import { STATUS, type SeenEnemy } from '../../protocol-field.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { play, walk, wash } from './poses.ts';

/** A figure is white until its flinch has fallen to this. */
export const FLASH_ENDS = 0.3;

function act(pose: Pose, { kind, action, progress }: SeenEnemy): void {
  const look = ENEMY_LOOKS[kind];
  const { attack, striking, recovering = attack, strikeShare = STRUCK, leapMetres = 0, rears = 0 } = look;
  switch (action) {
    case 'rising':
      pose.scale *= lerp(0.7, 1, easeOut(progress));
      pose.stretch = lerp(0.4, 1, progress) + Math.sin(progress * Math.PI) * 0.5;
      return;
    case 'burrowing':
      pose.scale *= 1 - progress * progress * 0.8;
      pose.stretch = lerp(1, 0.4, progress);
      pose.heading += progress * progress * TAU;
      return;
    case 'winding-up':
      if (leapMetres > 0) pose.stretch = 1 - 0.25 * easeOut(progress);
      pose.tilt = -rears * easeOut(progress * 2);
      return play(pose, attack, progress - 1);
    case 'striking':
      pose.y = Math.sin(progress * Math.PI) * leapMetres;
      if (look.whirls) pose.heading += progress * TAU;
      return striking ? play(pose, striking, STRUCK) : play(pose, attack, progress * strikeShare);
    case 'recovering':
      return play(pose, recovering, lerp(STRUCK, 1, progress));
    case 'stunned':
      pose.roll = Math.sin(pose.phase * 2) * 0.12;
      return play(pose, 'slump', STRUCK);
    case 'slamming':
      // He rises slowly, and comes down in the last moment.
      pose.y = Math.sin(progress ** 4 * Math.PI) * 1.6;
      return play(pose, 'slam', progress < 0.9 ? progress / 0.9 - 1 : (progress - 0.9) * 2.5);
    case 'casting':
      pose.stretch = 1 + Math.sin(progress * Math.PI) * 0.1;
      if (look.whirls) pose.heading += easeOut(progress) * TAU;
      return play(pose, 'slam', progress < 0.85 ? progress / 0.85 - 1 : progress - 0.85);
    case 'summoning':
    case 'roaring':
      pose.stretch = 1 + Math.sin(progress * Math.PI * 8) * 0.03;
      return play(pose, 'cheer', Math.min(STRUCK, progress * 3 - 0.5));
  }
}

/** `flashShare` is how white a hit turns it. */
export function poseEnemy(pose: Pose, enemy: SeenEnemy, track: Track, flashShare: number): void {
  const { status } = enemy;
  const look = ENEMY_LOOKS[enemy.kind];
  pose.scale = look.scale;
  walk(pose, track);
  if (enemy.action !== 'walking') act(pose, enemy);
  if (status & STATUS.netted) pose.stretch *= 0.82;
  if (status & STATUS.soaked) wash(pose, STORM, 0.2);
  if (status & STATUS.warded) wash(pose, WARD, 0.25);
  if (status & STATUS.enraged) wash(pose, WARNING, 0.3);
  if (status & (STATUS.slowed | STATUS.netted)) wash(pose, BRIGHT, 0.18);
  if (track.flinch > FLASH_ENDS) wash(pose, status & STATUS.warded ? WARD : WHITE, track.flinch * flashShare);
  if (track.flinch === 0 || look.leader) return;
  pose.tilt = -0.35 * track.flinch;
  pose.stretch *= 1 - 0.15 * track.flinch;
}

const spot = { x: 0, y: 0, z: 0 };

/** Where a point of a model is drawn, as the figure shader has it. Every call returns the same object. */
export function placeOn(pose: Pose, point: Vec): Readonly<typeof spot> {
  const { scale, stretch, roll, tilt, heading } = pose;
  const girth = scale / Math.sqrt(stretch);
  const tall = point[1] * scale * stretch;
  const across = point[0] * girth * Math.cos(roll) - tall * Math.sin(roll);
  const rolled = point[0] * girth * Math.sin(roll) + tall * Math.cos(roll);
  const ahead = rolled * Math.sin(tilt) + point[2] * girth * Math.cos(tilt);
  const up = rolled * Math.cos(tilt) - point[2] * girth * Math.sin(tilt);
  const south = ahead * Math.sin(heading) - across * Math.cos(heading);
  spot.x = pose.x + across * Math.sin(heading) + ahead * Math.cos(heading);
  spot.y = pose.y + up * Math.cos(LEAN) + south * Math.sin(LEAN);
  spot.z = pose.z + south * Math.cos(LEAN) - up * Math.sin(LEAN);
  return spot;
}
