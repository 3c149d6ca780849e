/** What a figure does for a moment, and the poses that it holds. */
import { smoothstep } from '../../../../kit/easing.ts';
import { STRUCK, type Action } from '../../../../kit/three/pose.ts';
import { lerp, TAU } from '../../../../sim/maths.ts';
import { arch, wobble } from '../board/timeline.ts';
import type { Actor, Bearing, Gesture } from './actor.ts';

/** From the start of each gesture until its blow lands, or its throw leaves the hand. */
export const LANDS_SECONDS = { charge: 0.3, hurl: 0.2, drop: 0.4, perish: 0.3 };
const WOUND = -0.2;

export const TRIUMPHANT: Bearing = { action: 'cheer', progress: STRUCK };
export const WEARY: Bearing = { action: 'slump', progress: 0.1 };
export const BEATEN: Bearing = { action: 'slump', progress: STRUCK };
export const FALLEN: Bearing = { action: 'slump', progress: 0.12, keel: 1.45 };
/** Only half wound up: fully, a figure would hide its face. */
export const poised = (action: Action): Bearing => ({ action, progress: -0.68 });

/** A blow from where it stands, with a step of that many metres. */
export function jab(action: Action, metres: number): Gesture {
  return {
    seconds: 0.42,
    show(pose, share, { facing }) {
      const out = smoothstep(0, 0.2, share) - smoothstep(0.4, 1, share);
      pose.action = action;
      pose.progress = lerp(-0.05, 1, share);
      pose.x += facing * metres * out;
      pose.heading -= facing * 0.5 * out;
    },
  };
}

/** Draws back, rushes at its foe, strikes and springs home. */
export function charge(foe: Actor): Gesture {
  const seconds = 0.8;
  const lands = LANDS_SECONDS.charge / seconds;
  return {
    seconds,
    show(pose, share, { facing, look }) {
      const home = smoothstep(0.55, 1, share);
      const out = smoothstep(lands * 0.5, lands, share) - home;
      const back = arch(Math.min(1, share / (lands * 0.7)));
      pose.x = lerp(pose.x, foe.pose.x - facing * (0.5 + pose.scale * 0.7), out) - facing * back * 0.25;
      pose.z = lerp(pose.z, foe.pose.z + 0.2, out);
      pose.y += arch(home) * (0.1 + look.hop);
      pose.heading -= facing * 0.45 * out;
      pose.stretch *= 1 - back * 0.14;
      pose.action = look.action;
      pose.progress = Math.max(WOUND, (share - lands * 0.75) / (1 - lands * 0.75));
    },
  };
}

/** Turns to the board, rears, and flings something down at it. */
export function hurl(action: Action): Gesture {
  const seconds = 0.6;
  const leaves = LANDS_SECONDS.hurl / seconds;
  return {
    seconds,
    show(pose, share, { facing }) {
      const rearing = arch(Math.min(1, share / leaves));
      pose.heading += facing * 0.4 * arch(share);
      pose.y += rearing * 0.3;
      pose.stretch *= 1 + rearing * 0.12;
      pose.tilt += arch(smoothstep(leaves * 0.7, 1, share)) * 0.25;
      pose.action = action;
      pose.progress = lerp(-0.45, 1, share);
    },
  };
}

export function leap(metres: number, turns = 0): Gesture {
  return {
    seconds: 0.5 + turns * 0.15,
    show(pose, share) {
      const flown = Math.min(1, share / 0.75);
      pose.y += arch(flown) * metres;
      pose.heading += smoothstep(0, 1, flown) * turns * TAU;
      pose.stretch *= 1 + arch(flown) * 0.08 - arch(Math.max(0, share * 4 - 3)) * 0.15;
      pose.action = 'cheer';
      pose.progress = share;
    },
  };
}

/** Out of the doorway's darkness. */
export const EMERGE: Gesture = {
  seconds: 0.6,
  show(pose, share) {
    pose.scale *= lerp(0.3, 1, smoothstep(0, 0.6, share));
    pose.wash = '#1a1030';
    pose.washShare = 1 - share;
  },
};

/** Falls from the roof, and roars. */
export const DROP: Gesture = {
  seconds: 1.3,
  show(pose, share) {
    const falling = (share * DROP.seconds) / LANDS_SECONDS.drop;
    const since = smoothstep(LANDS_SECONDS.drop / DROP.seconds, 1, share);
    pose.y += Math.max(0, 1 - falling ** 2) * 6;
    pose.stretch *= falling < 1 ? 1.15 : 1 - wobble(Math.sqrt(since), 1) * 0.4;
    pose.action = 'cheer';
    pose.progress = since;
  },
};

/** Reels, whitens and swells until it bursts. */
export const PERISH: Gesture = {
  seconds: LANDS_SECONDS.perish,
  show(pose, share, { facing }) {
    pose.x -= facing * share * 0.3;
    pose.y += arch(share * 0.7) * 0.35;
    pose.tilt -= share * 0.6;
    pose.stretch *= 1 + share * 0.15;
    pose.action = 'cheer';
    pose.progress = share * STRUCK;
    pose.wash = '#fffaf0';
    pose.washShare = share;
  },
};
