/** Where a tap aims. */
import { distance, TAU, wrapAngle, type Point } from '../../../sim/maths.ts';
import { AIM_STEPS, type Aim } from '../protocol.ts';
import { enemyPortals } from './network.ts';
import { ahead, bearing, inFan, inLane, laneFrom } from './reach.ts';
import { kitFor, type Hero, type Match } from './state.ts';
import { isVeiled } from './traits.ts';

interface Mark extends Point {
  readonly radius: number;
  /** From the hero to its edge. */
  readonly away: number;
  /** What a special would take from it. */
  readonly worth: number;
  readonly veiled: boolean;
}

/** In a crowd, only this many of the nearest are tried as directions. */
const MOST_TRIED = 12;
/** To a sword, a portal matters less than anything that can hit back. */
const PORTAL_WORTH = 0.5;
/** A snare's middle falls this share of its radius past the mark, to catch those who follow. */
const BEYOND_SHARE = 0.7;

function marksNear(match: Match, hero: Hero, metres: number): Mark[] {
  const { state, tables } = match;
  const { damage } = kitFor(match, hero).special;
  const marks: Mark[] = [];
  for (const enemy of state.enemies) {
    if (enemy.hp <= 0 || Math.abs(enemy.y - hero.y) > metres * 2) continue;
    const radius = tables.enemies[enemy.kind].radiusMetres;
    const away = distance(hero, enemy) - radius;
    if (away <= metres)
      marks.push({
        x: enemy.x,
        y: enemy.y,
        radius,
        away,
        worth: Math.min(damage, enemy.hp),
        veiled: isVeiled(match, enemy),
      });
  }
  for (const id of enemyPortals(state)) {
    const { x, y, radius } = state.layout.sites[id];
    const away = distance(hero, { x, y }) - radius;
    if (away <= metres) marks.push({ x, y, radius, away, worth: 0, veiled: false });
  }
  return marks.sort((a, b) => a.away - b.away);
}

/** Of equal directions, the one toward the nearest mark wins. With no mark, the hero strikes straight ahead. */
function bestFacing(hero: Hero, marks: readonly Mark[], score: (facing: number) => number): number {
  let best = { facing: hero.facing, score: -1 };
  for (const mark of marks.slice(0, MOST_TRIED)) {
    const facing = bearing(hero, mark);
    const scored = score(facing);
    if (scored > best.score) best = { facing, score: scored };
  }
  return best.facing;
}

function byHand(aim: number): number {
  return wrapAngle((aim / AIM_STEPS) * TAU);
}

function sum(
  marks: readonly Mark[],
  worthOf: (mark: Mark) => number,
  touches: (mark: Mark) => boolean,
): number {
  let score = 0;
  for (const mark of marks) if (touches(mark)) score += worthOf(mark);
  return score;
}

const toAttack = ({ worth }: Mark): number => (worth > 0 ? 1 : PORTAL_WORTH);
/** A portal only breaks a tie. */
const toSpecial = ({ worth }: Mark): number => worth || PORTAL_WORTH;

/** The fan that holds the most. A dart goes at the nearest, unless another lane holds more. */
export function aimAttack(match: Match, hero: Hero, aim: Aim): number {
  if (aim !== null) return byHand(aim);
  const { seekMetres, reachMetres, arcDegrees } = kitFor(match, hero).attack;
  const marks = marksNear(match, hero, Math.max(seekMetres, reachMetres)).filter(({ veiled }) => !veiled);
  return bestFacing(hero, marks, (facing) => {
    const fan = { x: hero.x, y: hero.y, facing, reachMetres, arcDegrees };
    if (arcDegrees > 0) return sum(marks, toAttack, (mark) => inFan(fan, mark, mark.radius));
    const lane = laneFrom(hero, facing, reachMetres, 0);
    return sum(marks, toAttack, (mark) => inLane(lane, mark, mark.radius));
  });
}

/** A special starts this far from the hero, this way. */
interface Placing {
  readonly facing: number;
  readonly metres: number;
}

/** The patch that does the most damage. By hand, it is the best one along that line. */
function aimSnare(match: Match, hero: Hero, aim: Aim): Placing {
  const { lengthMetres, widthMetres, blindThrowShare } = match.tables.snare;
  const marks = marksNear(match, hero, lengthMetres + widthMetres / 2);
  let best = {
    facing: aim === null ? hero.facing : byHand(aim),
    metres: lengthMetres * blindThrowShare,
    score: 0,
  };
  for (const mark of marks.slice(0, MOST_TRIED)) {
    const facing = aim === null ? bearing(hero, mark) : best.facing;
    const metres = Math.min(lengthMetres, distance(hero, mark) + (widthMetres / 2) * BEYOND_SHARE);
    const middle = ahead(hero, facing, metres);
    const score = sum(marks, toSpecial, (other) => distance(other, middle) <= widthMetres / 2 + other.radius);
    if (score > best.score) best = { facing, metres, score };
  }
  return best;
}

/** A shockwave takes the lane where it does the most damage, and a bulwark faces the most that is near. */
export function aimSpecial(match: Match, hero: Hero, aim: Aim): Placing {
  const { shot, lengthMetres, widthMetres } = kitFor(match, hero).special;
  if (shot === 'snare') return aimSnare(match, hero, aim);
  const metres = shot === 'bulwark' ? lengthMetres : 0;
  if (aim !== null) return { facing: byHand(aim), metres };
  const marks = marksNear(match, hero, Math.max(lengthMetres, widthMetres));
  const depth = shot === 'bulwark' ? lengthMetres + match.tables.bulwark.strikeMetres : lengthMetres;
  const facing = bestFacing(hero, marks, (tried) => {
    const lane = laneFrom(hero, tried, depth, widthMetres / 2);
    return sum(marks, toSpecial, (mark) => inLane(lane, mark, mark.radius));
  });
  return { facing, metres };
}
