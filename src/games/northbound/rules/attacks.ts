/** The Attack button: a fan at hand, or a dart. */
import { distance, type Point } from '../../../sim/maths.ts';
import type { PortalId } from '../content/map.ts';
import type { Aim } from '../protocol.ts';
import { aimAttack } from './aiming.ts';
import { enemiesWhere, harmEnemy, type Force } from './harm.ts';
import { bearing, inFan } from './reach.ts';
import { harmPortal, portalsWhere } from './siege.ts';
import { loose } from './spawning.ts';
import { kitFor, strikePose, ticks, type Enemy, type Hero, type Match } from './state.ts';
import { isVeiled } from './traits.ts';

export function holdAttack(hero: Hero, held: boolean, aim: Aim): void {
  if (held && !hero.attackHeld) hero.swingOwed = true;
  hero.attackHeld = held;
  // A swing that is still owed goes where its press pointed.
  if (held) hero.aim = aim;
}

/** Lightning leaps from the hero to the nearest enemy, and on from each to the next. */
function arc(match: Match, hero: Hero, from: Point): void {
  const { arcTargets, arcMetres } = match.tables.perking;
  const force: Force = { by: 'boon', hero, damage: kitFor(match, hero).perks.arcDamage, staggerSeconds: 0 };
  const chain: Enemy[] = [];
  while (chain.length < arcTargets) {
    const last = chain.at(-1) ?? from;
    const [next] = enemiesWhere(
      match,
      (enemy) => distance(enemy, last) <= arcMetres && !chain.includes(enemy) && !isVeiled(match, enemy),
    ).sort((a, b) => distance(a, last) - distance(b, last));
    if (!next) break;
    chain.push(next);
  }
  if (chain.length === 0) return;
  const { seat, x, y } = hero;
  match.emit({ type: 'arced', seat, x, y, through: chain.map((enemy) => ({ x: enemy.x, y: enemy.y })) });
  for (const enemy of chain) harmEnemy(match, enemy, force, bearing(hero, enemy));
}

export interface Struck {
  readonly enemies: readonly Enemy[];
  readonly portals: readonly PortalId[];
}

/** `power` multiplies the damage. A dart lands more than once, and only the `first` counts as an Attack that landed. */
export function landAttack(match: Match, hero: Hero, struck: Struck, power: number, first: boolean): void {
  const { attack, perks } = kitFor(match, hero);
  const { chillSeconds, arcEvery } = match.tables.perking;
  const { staggerSeconds, shoveMetres } = attack;
  const { chillShare, executeShare } = perks;
  const damage = attack.damage * power;
  const force: Force = {
    by: 'attack',
    hero,
    damage,
    staggerSeconds,
    shoveMetres,
    chillShare,
    chillSeconds,
    executeShare,
  };
  for (const enemy of struck.enemies) harmEnemy(match, enemy, force, bearing(hero, enemy));
  for (const id of struck.portals) harmPortal(match, id, 'attack', hero, damage);
  if (!first) return;
  hero.tally.attacksLanded++;
  if (perks.arcDamage > 0 && hero.tally.attacksLanded % arcEvery === 0)
    arc(match, hero, struck.enemies[0] ?? hero);
}

function powerOf(match: Match, hero: Hero): number {
  const { chargedDamage } = kitFor(match, hero).perks;
  const rested = match.state.tick >= hero.swingAt + ticks(match.tables.perking.chargeSeconds);
  if (chargedDamage <= 0 || !rested) return 1;
  match.emit({ type: 'deed', deed: 'charged', seat: hero.seat, x: hero.x, y: hero.y });
  return 1 + chargedDamage;
}

function swing(match: Match, hero: Hero): void {
  const { state } = match;
  const { everySeconds, reachMetres, arcDegrees } = kitFor(match, hero).attack;
  const { x, y, seat } = hero;
  const power = powerOf(match, hero);
  const facing = aimAttack(match, hero, hero.aim);
  hero.facing = facing;
  hero.swingOwed = false;
  hero.swingAt = state.tick + ticks(everySeconds);
  hero.tally.attacks++;
  strikePose(state, hero, 'attack', everySeconds);
  if (arcDegrees === 0) {
    Object.assign(loose(state, 'dart', hero, facing, reachMetres), { seat, power });
    return match.emit({ type: 'swung', seat, landed: false, x, y, radians: facing });
  }
  const fan = { x, y, facing, reachMetres, arcDegrees };
  const enemies = enemiesWhere(match, (enemy, radius) => inFan(fan, enemy, radius));
  const portals = portalsWhere(match, (site, radius) => inFan(fan, site, radius));
  const landed = enemies.length + portals.length > 0;
  match.emit({ type: 'swung', seat, landed, x, y, radians: facing });
  if (landed) landAttack(match, hero, { enemies, portals }, power, true);
}

export function swingWeapons(match: Match): void {
  const { heroes, tick } = match.state;
  for (const hero of heroes) {
    if (hero.hp === 0) hero.swingOwed = false;
    else if ((hero.attackHeld || hero.swingOwed) && tick >= hero.swingAt) swing(match, hero);
  }
}
