/** The two buttons. */
import { atan2 } from '../../../sim/maths.ts';
import type { Aim } from '../protocol.ts';
import { aimAttack, aimSpecial } from './aiming.ts';
import { harmEnemy, harmPortal } from './harm.ts';
import { enemyPortals } from './network.ts';
import { specialMana } from './pressure.ts';
import { inFan } from './reach.ts';
import { loose } from './shots.ts';
import { ticks, type Hero, type Match } from './state.ts';

export function holdAttack(hero: Hero, held: boolean, aim: Aim): void {
  if (held && !hero.attackHeld) hero.swingOwed = true;
  hero.attackHeld = held;
  // A swing that is still owed goes where its press pointed.
  if (held) hero.aim = aim;
}

function strikePose({ state }: Match, hero: Hero, pose: Hero['pose'], seconds: number): void {
  hero.pose = pose;
  hero.poseAt = state.tick;
  hero.poseUntil = state.tick + ticks(seconds);
}

function swing(match: Match, hero: Hero): void {
  const { state, tables } = match;
  const { everySeconds, reachMetres, arcDegrees } = tables.attack;
  const { x, y, seat } = hero;
  hero.facing = aimAttack(match, hero, hero.aim);
  hero.swingOwed = false;
  hero.swingAt = state.tick + ticks(everySeconds);
  strikePose(match, hero, 'attack', everySeconds);
  const fan = { x, y, facing: hero.facing, reachMetres, arcDegrees };
  const enemies = state.enemies.filter(
    (enemy) => enemy.hp > 0 && inFan(fan, enemy, tables.enemies[enemy.kind].radiusMetres),
  );
  const { sites } = state.layout;
  const portals = enemyPortals(state).filter((id) => inFan(fan, sites[id], sites[id].radius));
  const landed = enemies.length + portals.length > 0;
  hero.tally.attacks++;
  if (landed) hero.tally.attacksLanded++;
  match.emit({ type: 'swung', seat, landed, x, y, radians: hero.facing });
  for (const enemy of enemies) harmEnemy(match, enemy, 'attack', hero, atan2(enemy.y - y, enemy.x - x));
  for (const id of portals) harmPortal(match, id, 'attack', hero);
}

export function swingSwords(match: Match): void {
  const { heroes, tick } = match.state;
  for (const hero of heroes) {
    if (hero.hp === 0) hero.swingOwed = false;
    else if ((hero.attackHeld || hero.swingOwed) && tick >= hero.swingAt) swing(match, hero);
  }
}

export function castSpecial(match: Match, hero: Hero, aim: Aim): void {
  const { state, tables } = match;
  const { x, y, seat } = hero;
  const price = specialMana(match);
  if (hero.hp === 0) return;
  if (state.mana < price) return match.emit({ type: 'short-of-mana', seat });
  state.mana -= price;
  state.chronicle.manaOnSpecials += price;
  hero.tally.specials++;
  hero.facing = aimSpecial(match, hero, aim);
  strikePose(match, hero, 'special', tables.special.poseSeconds);
  loose(state, 'shockwave', hero, hero.facing, tables.special.lengthMetres).seat = seat;
  match.emit({ type: 'cast', seat, x, y, radians: hero.facing });
}
