/** The special: paying for it, placing it, and its first blow on whatever it touches. */
import type { Point } from '../../../sim/maths.ts';
import type { Aim } from '../protocol.ts';
import { aimSpecial } from './aiming.ts';
import { enemiesWhere, harmEnemy, type Force } from './harm.ts';
import { specialPrice } from './mana.ts';
import { ahead } from './reach.ts';
import { harmPortal, portalsWhere } from './siege.ts';
import { loose } from './spawning.ts';
import {
  kitFor,
  spend,
  strikePose,
  ticks,
  type Cast,
  type Enemy,
  type Hero,
  type Match,
  type Shot,
} from './state.ts';

function bleed(match: Match, hero: Hero, hp: number): boolean {
  if (hp <= 0 || hero.hp <= hp) return false;
  hero.hp -= hp;
  hero.healAt = match.state.tick + ticks(match.tables.hero.healAfterSeconds);
  match.emit({ type: 'deed', deed: 'blood-paid', seat: hero.seat, x: hero.x, y: hero.y });
  return true;
}

function pay(match: Match, hero: Hero): boolean {
  const { state } = match;
  const { hero: body, perks } = kitFor(match, hero);
  const price = specialPrice(match, hero);
  if (body.specialHp > 0) return bleed(match, hero, body.specialHp);
  if (state.mana < price) return bleed(match, hero, body.hp * perks.bloodShare);
  state.mana -= price;
  state.chronicle.manaOnSpecials += price;
  return true;
}

function release(match: Match, hero: Hero, cast: Cast, power: number): void {
  const { state } = match;
  const { seat } = hero;
  const { special } = kitFor(match, hero);
  if (special.shot === 'bulwark') {
    for (const shot of state.shots) if (shot.kind === special.shot && shot.seat === seat) spend(shot);
  }
  const range = special.shot === 'shockwave' ? special.lengthMetres : special.lastSeconds;
  Object.assign(loose(state, special.shot, cast, cast.facing, range), { seat, power });
}

export function castSpecial(match: Match, hero: Hero, aim: Aim): void {
  const { state, tables } = match;
  const { x, y, seat } = hero;
  const { special, perks } = kitFor(match, hero);
  if (hero.hp === 0) return;
  if (!pay(match, hero)) return match.emit({ type: 'short-of-mana', seat });
  const { facing, metres } = aimSpecial(match, hero, aim);
  const cast = { ...ahead(hero, facing, metres), facing, at: state.tick + ticks(tables.perking.echoSeconds) };
  hero.tally.specials++;
  hero.facing = facing;
  strikePose(state, hero, 'special', special.poseSeconds);
  release(match, hero, cast, 1);
  if (perks.echoShare > 0) hero.echoes.push(cast);
  match.emit({ type: 'cast', seat, x, y, radians: facing });
}

export function echoSpecials(match: Match): void {
  for (const hero of match.state.heroes) {
    const [cast] = hero.echoes;
    if (!cast || match.state.tick < cast.at) continue;
    hero.echoes.shift();
    release(match, hero, cast, kitFor(match, hero).perks.echoShare);
  }
}

/** Strikes all that `touches` accepts and this special has not struck yet. Returns the enemies among them. */
export function landSpecial(
  match: Match,
  shot: Shot,
  hero: Hero,
  touches: (body: Point, radius: number) => boolean,
): Enemy[] {
  const { chronicle } = match.state;
  const { struck } = shot;
  const enemies = enemiesWhere(
    match,
    (enemy, radius) => touches(enemy, radius) && !struck.includes(enemy.id),
  );
  const portals = portalsWhere(match, touches).filter((id) => !struck.includes(id));
  if (enemies.length + portals.length === 0) return enemies;
  const { special } = kitFor(match, hero);
  const { staggerSeconds, shoveMetres } = special;
  const force: Force = {
    by: 'special',
    hero,
    damage: special.damage * shot.power,
    staggerSeconds,
    shoveMetres,
  };
  // An echo is no press of the button, so it must not raise the hit rate.
  if (struck.length === 0 && shot.power === 1) hero.tally.specialsLanded++;
  struck.push(...enemies.map(({ id }) => id), ...portals);
  for (const enemy of enemies) harmEnemy(match, enemy, force, shot.facing);
  for (const id of portals) harmPortal(match, id, 'special', hero, force.damage);
  chronicle.mostStruckAtOnce = Math.max(chronicle.mostStruckAtOnce, struck.length);
  return enemies;
}
