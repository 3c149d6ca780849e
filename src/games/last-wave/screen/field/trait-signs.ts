/** The lasting signs of traits, on and around the hero. `looks/traits.ts` says whose each is. */
import { DEEP, FIRE, SUNLIGHT, TEAL, WHITE } from '../../../../colosseum/cast/palette.ts';
import { easeOut } from '../../../../kit/easing.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { View } from '../../protocol.ts';
import type { Arena } from './pictures.ts';
import { wash } from './poses.ts';

/** The hero in this frame. */
export interface Bearer {
  readonly arena: Arena;
  readonly tables: Tables;
  /** A sign may colour it. */
  readonly pose: Pose;
  /** The way of walking, smoothed. */
  heading: number;
  /** A clock for ornament, which stands still with reduced motion. */
  seconds: number;
  stillSeconds: number;
  /** It is 1 as a blow is guarded, and soon 0 again. */
  guard: number;
}

export type Sign = (bearer: Bearer, view: View) => void;

/** How far south of the hero's feet the health bar lies, and the meter under it. */
export const BAR_METRES = { health: 1.3, meter: 1.75, width: 1.35 };

function drawMeter({ arena, pose }: Bearer, share: number): void {
  const colour = share < 1 ? SUNLIGHT : FIRE;
  arena.labels.in(colour).bar(pose.x, 0, pose.z + BAR_METRES.meter, BAR_METRES.width, 0.11, share);
}

const ARC = { metres: 2, pieces: 9 };

/** Exactly the angle that the shield covers, and in a bash the wave that it throws. */
export const shieldArc: Sign = ({ arena: { air }, tables, pose, heading, guard }, { hero }) => {
  const { halfArcRadians, bash } = tables.traits.murmillo;
  if (hero.dodging !== null) {
    const metres = bash.metres * (0.55 + easeOut(hero.dodging) * 0.45);
    air.in(TEAL, Math.min(1, (1 - hero.dodging) * 4));
    air.slash(pose.x, pose.z, hero.heading, metres, bash.halfArcRadians, 1);
    return air.slash(pose.x, pose.z, hero.heading, metres, -bash.halfArcRadians, 1);
  }
  const step = (halfArcRadians * 2) / ARC.pieces;
  const radius = ARC.metres - guard * 0.25;
  for (let piece = 1; piece <= ARC.pieces; piece++) {
    const angle = heading - halfArcRadians + piece * step;
    const x = pose.x + Math.cos(angle) * radius;
    const z = pose.z + Math.sin(angle) * radius;
    air.in(guard > 0.3 ? FIRE : DEEP, 0.9);
    air.streak(x, z, angle + (Math.PI - step) / 2, radius * step * 1.06, 0.2 + guard * 0.16, 0);
  }
};

/** A pip for each cut, of which the last and largest is the triple one. */
export const cutCount: Sign = ({ arena: { labels }, tables, pose, seconds }, { hero }) => {
  const { every } = tables.traits.dimachaerus;
  const next = Math.round((hero.meter ?? 0) * (every - 1));
  for (let cut = 0; cut < every; cut++) {
    const last = cut === every - 1;
    const x = pose.x + (cut - (every - 1) / 2) * 0.5;
    const radius = last && cut === next ? 0.36 + Math.sin(seconds * 12) * 0.04 : 0.23;
    labels.in(cut <= next ? WHITE : '#4a4266').add('dizzy', x, 0, pose.z + BAR_METRES.meter + 0.15, radius);
  }
};

export const slipstream: Sign = (bearer, { hero }) => {
  const { arena, pose, heading, seconds } = bearer;
  const share = hero.meter ?? 0;
  drawMeter(bearer, share);
  if (share < 0.15) return;
  pose.tilt += share * 0.12;
  for (let line = -1; line <= 1; line++) {
    arena.air.in(line === 0 && share === 1 ? FIRE : TEAL, share * 0.9);
    const x = pose.x - Math.sin(heading) * line * 0.6;
    const z = pose.z + Math.cos(heading) * line * 0.6;
    const length = share * (line ? 3.4 : 4.6) + Math.sin(seconds * 17 + line * 2) * 0.3;
    arena.air.streak(x, z, heading, length, line ? 0.26 : 0.45);
  }
};

const MOST_COINS = 7;

/** The more that gold adds to damage, the more coins circle the hero. */
function drawWealth({ arena, pose, seconds }: Bearer, share: number, metres: number): void {
  const count = Math.floor(Math.min(1, share) * MOST_COINS);
  arena.labels.in();
  for (let coin = 0; coin < count; coin++) {
    const angle = (coin / count) * TAU + seconds * 2;
    const x = pose.x + Math.cos(angle) * metres;
    const z = pose.z + Math.sin(angle) * metres;
    arena.labels.add('coin', x, 0.9, z, 0.19, 0, 0.35 + Math.abs(Math.sin(angle)) * 0.65);
  }
}

export const greed: Sign = (bearer, { hero }) => {
  drawMeter(bearer, hero.meter ?? 0);
  drawWealth(bearer, hero.meter ?? 0, 1.3);
};

export const hoard: Sign = (bearer, { gold }) => {
  const { damagePerGold, mostDamage } = bearer.tables.charms.hoarding;
  drawWealth(bearer, (gold * damagePerGold) / mostDamage, 1.65);
};

/** The hero turns to marble. */
export const plinth: Sign = ({ arena: { floor }, pose }, { hero }) => {
  if (!hero.planted) return;
  floor.in('#4a4266').ring(pose.x, pose.z + 0.3, 1.5, 0.03, 1);
  floor.in('#a9a6c4').ring(pose.x, pose.z, 1.45, 0.12, 1);
  if (pose.washShare === 0) wash(pose, '#c4c2d8', 0.45);
};

function drawFlames({ arena, pose, seconds }: Bearer, height: number, size: number): void {
  for (let tongue = -2; tongue <= 2; tongue++) {
    const radius = size * (1 - Math.abs(tongue) * 0.14 + Math.sin(seconds * 12 + tongue * 2.3) * 0.1);
    const x = pose.x + tongue * (0.25 + size * 0.45);
    const y = height * (1 - Math.abs(tongue) * 0.25) + radius;
    arena.labels.in(FIRE, 0.9).add('flame', x, y, pose.z, radius, -tongue * 0.18);
    arena.labels.in(SUNLIGHT).add('flame', x, y - radius * 0.3, pose.z, radius * 0.6, -tongue * 0.18);
  }
}

/** Flames rise at a halt, and are at their height when they start to burn. */
export const hotFeet: Sign = (bearer) => {
  const share = Math.min(1, bearer.stillSeconds / bearer.tables.charms.smouldering.stillSeconds);
  if (share > 0.2) drawFlames(bearer, 0, share * 0.6);
};

export const fury: Sign = (bearer, { hero }) => {
  const share = 1 - hero.hp / hero.maxHp;
  if (share > 0.15) drawFlames(bearer, 1.2 + share * 1.6, 0.3 + share * 0.75);
};

const REACH_MARKS = 14;

/** A circle of arrowheads, which point to the side where hits are heavier. */
export function reach(
  metresOf: (charms: Tables['charms']) => number,
  colour: string,
  heavier: 'inward' | 'outward',
): Sign {
  return ({ arena: { floor, sprites }, tables, pose, seconds }) => {
    const metres = metresOf(tables.charms);
    floor.in(colour, 0.6).ring(pose.x, pose.z, metres, 0.06);
    sprites.in(colour, 0.8);
    for (let mark = 0; mark < REACH_MARKS; mark++) {
      const angle = (mark / REACH_MARKS) * TAU + seconds * 0.15;
      const turn = (heavier === 'inward' ? Math.PI : 0) - angle;
      sprites.add(
        'pointer',
        pose.x + Math.cos(angle) * metres,
        0,
        pose.z + Math.sin(angle) * metres,
        0.22,
        turn,
      );
    }
  };
}
