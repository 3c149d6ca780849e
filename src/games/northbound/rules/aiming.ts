/** Where a tap aims. */
import { atan2, distance, TAU, wrapAngle, type Point } from '../../../sim/maths.ts';
import { AIM_STEPS, type Aim } from '../protocol.ts';
import { enemyPortals } from './network.ts';
import { inFan, inLane, laneFrom } from './reach.ts';
import type { Hero, Match } from './state.ts';

interface Mark extends Point {
  readonly radius: number;
  /** From the hero to its edge. */
  readonly away: number;
  /** What a special would take from it. */
  readonly worth: number;
}

/** In a crowd, only this many of the nearest are tried as directions. */
const MOST_TRIED = 12;
/** To a sword, a portal matters less than anything that can hit back. */
const PORTAL_WORTH = 0.5;

function marksNear({ state, tables }: Match, hero: Hero, metres: number): Mark[] {
  const { damage } = tables.special;
  const marks: Mark[] = [];
  for (const enemy of state.enemies) {
    if (enemy.hp <= 0 || Math.abs(enemy.y - hero.y) > metres * 2) continue;
    const radius = tables.enemies[enemy.kind].radiusMetres;
    const away = distance(hero, enemy) - radius;
    if (away <= metres)
      marks.push({ x: enemy.x, y: enemy.y, radius, away, worth: Math.min(damage, enemy.hp) });
  }
  for (const id of enemyPortals(state)) {
    const { x, y, radius } = state.layout.sites[id];
    const away = distance(hero, { x, y }) - radius;
    if (away <= metres) marks.push({ x, y, radius, away, worth: 0 });
  }
  return marks.sort((a, b) => a.away - b.away);
}

/** Of equal directions, the one toward the nearest mark wins. With no mark, the hero strikes straight ahead. */
function bestFacing(hero: Hero, marks: readonly Mark[], score: (facing: number) => number): number {
  let best = { facing: hero.facing, score: -1 };
  for (const mark of marks.slice(0, MOST_TRIED)) {
    const facing = atan2(mark.y - hero.y, mark.x - hero.x);
    const scored = score(facing);
    if (scored > best.score) best = { facing, score: scored };
  }
  return best.facing;
}

function byHand(aim: number): number {
  return wrapAngle((aim / AIM_STEPS) * TAU);
}

/** The fan that holds the most. */
export function aimAttack(match: Match, hero: Hero, aim: Aim): number {
  if (aim !== null) return byHand(aim);
  const { seekMetres, reachMetres, arcDegrees } = match.tables.attack;
  const marks = marksNear(match, hero, Math.max(seekMetres, reachMetres));
  return bestFacing(hero, marks, (facing) => {
    const fan = { x: hero.x, y: hero.y, facing, reachMetres, arcDegrees };
    let score = 0;
    for (const mark of marks) if (inFan(fan, mark, mark.radius)) score += mark.worth > 0 ? 1 : PORTAL_WORTH;
    return score;
  });
}

/** The lane that does the most damage. A portal only breaks a tie. */
export function aimSpecial(match: Match, hero: Hero, aim: Aim): number {
  if (aim !== null) return byHand(aim);
  const { lengthMetres, widthMetres } = match.tables.special;
  const marks = marksNear(match, hero, lengthMetres);
  return bestFacing(hero, marks, (facing) => {
    const lane = laneFrom(hero, facing, lengthMetres, widthMetres / 2);
    let score = 0;
    for (const mark of marks) if (inLane(lane, mark, mark.radius)) score += mark.worth || PORTAL_WORTH;
    return score;
  });
}
