/** What a bot decides: whom to shoot, with what, and when an item is worth its time. */
import { distance } from '../../../sim/maths.ts';
import { segmentAt } from '../content/field.ts';
import type { Tables } from '../content/tables.ts';
import { ammoOf, isAutomatic, mechanismOf, type WeaponId } from '../content/weapons.ts';
import { TRAIT, type SeenDrop } from '../protocol-field.ts';
import type { Command } from '../protocol.ts';
import { foresee, partOf } from './ballistics.ts';
import type { Eyes, Target } from './eyes.ts';
import type { Skill } from './skill.ts';

const FRAIL_WALL_HP = 30;
/** A belt gun this hot is put down, or has its barrel swapped. */
export const HOT = 75;

export function leastBy<Item>(items: readonly Item[], figure: (item: Item) => number): Item | undefined {
  let [least, best]: [number, Item | undefined] = [Infinity, undefined];
  for (const item of items) {
    const value = figure(item);
    if (best === undefined || value < least) [least, best] = [value, item];
  }
  return best;
}

/** A boss in its weak moment comes before all but an intruder. */
const EXPOSED_URGENCY = 0.7;

export function pickTarget(eyes: Eyes, { zombies }: Tables): Target | undefined {
  // The soonest harm comes first, and among those already at the wall, the most harm for the least HP.
  const urgency = (target: Target): number => {
    const { aura, charge, wallDamage } = zombies[target.type];
    if (target.doing === 'exposed') return EXPOSED_URGENCY;
    const blow = charge && target.doing === 'winding-up' ? charge.damage / 2 : wallDamage;
    const harm = aura ? 1 : target.traits & TRAIT.mini ? Math.min(1, blow) : blow;
    const wall = eyes.view.walls[segmentAt(target.x)]?.hp ?? 0;
    return (
      (harm * (wall < FRAIL_WALL_HP ? 1.5 : 1)) /
      Math.max(1, eyes.hpLeft(target)) /
      (2 + eyes.dueSeconds(target))
    );
  };
  return leastBy(
    eyes.targets.filter((target) => eyes.hpLeft(target) > 0),
    (target) => -urgency(target),
  );
}

/** Seconds for a shot, with its share of the reloading. */
function cycleSeconds(weapon: WeaponId, skill: Skill, eyes: Eyes, tables: Tables): number {
  const { capacity, loaded, steps } = eyes.view.guns[weapon];
  switch (mechanismOf(weapon)) {
    case 'magazine':
      return skill.tap + (steps.length * skill.gesture) / capacity;
    case 'string':
      return Math.max(skill.draw, tables.weapons[weapon].gapSeconds);
    case 'bolt':
      return skill.tap + steps.length * skill.gesture;
    case 'belt':
      return partOf(eyes, weapon, tables).scatter?.gapSeconds ?? 0.15;
    case 'crank':
      return skill.draw + (loaded > 0 ? 0 : skill.crank + (steps.length - 1) * skill.gesture);
  }
}

/** With this much time in hand, a bot can afford the gun that wastes the least ammo. */
const CALM_SECONDS = 3;

export function canStab(eyes: Eyes, target: Target, weapon: WeaponId, tables: Tables): boolean {
  const { bayonet } = partOf(eyes, weapon, tables);
  return bayonet !== undefined && target.pixels - target.radius < bayonet.reachPixels;
}

function isUsable(eyes: Eyes, target: Target, weapon: WeaponId, tables: Tables): boolean {
  const { guns, heat } = eyes.view;
  const { barrelSwap, tether } = partOf(eyes, weapon, tables);
  if (guns[weapon].ammo === 0) return canStab(eyes, target, weapon, tables);
  if (tether && target.pixels > tether.reachPixels) return false;
  return !isAutomatic(weapon) || barrelSwap !== undefined || (heat < HOT && guns[weapon].next !== 'cool');
}

export function pickWeapon(eyes: Eyes, target: Target, skill: Skill, tables: Tables): WeaponId | undefined {
  const { guns, lesson, siege } = eyes.view;
  if (lesson) return lesson.weapon;
  const hp = eyes.hpLeft(target);
  const dodges = tables.zombies[target.type].zigzag !== undefined && target.doing === 'walking';
  const isWindy = siege?.conditions.some((id) => tables.conditions[id].wind) === true && target.pixels > 200;
  const calm = eyes.dueSeconds(target) > CALM_SECONDS && target.doing !== 'exposed';
  const cost = (weapon: WeaponId): number => {
    const { ammo, arcs } = guns[weapon];
    const { damage, splash, holds } = foresee(eyes, target, weapon, tables);
    const shots = Math.ceil(hp / damage);
    const cycle = cycleSeconds(weapon, skill, eyes, tables) + (holds ? skill.draw : 0);
    const seconds = shots * cycle + (weapon === eyes.view.weapon ? 0 : 2 * skill.reach);
    const done = hp + splash * shots;
    const wasted = Math.max(1, (shots * tables.weapons[weapon].damage) / done);
    const isFree = ammo === 0 || partOf(eyes, weapon, tables).tether !== undefined;
    const plenty = 0.5 + (isFree ? tables.siege.mostPacks : ammo / tables.weapons[weapon].pack);
    const strays =
      (arcs && (dodges || isWindy)) || (isAutomatic(weapon) && target.pixels > 300 && target.radius < 35);
    return (((calm ? Math.sqrt(seconds) : seconds) * wasted * (strays ? 3 : 1)) / plenty) * (hp / done);
  };
  return leastBy(
    skill.weapons.filter((weapon) => isUsable(eyes, target, weapon, tables)),
    cost,
  );
}

export function pickDrop(eyes: Eyes, skill: Skill): SeenDrop | undefined {
  const { guns } = eyes.view;
  const isLow = (weapon: WeaponId): boolean => guns[weapon].ammo <= guns[weapon].capacity;
  const calm = eyes.targets.every((target) => eyes.dueSeconds(target) > CALM_SECONDS);
  return eyes.field.drops.find(({ item, secondsLeft }) => {
    if (secondsLeft < skill.reach) return false;
    return (
      calm || secondsLeft < 3 || skill.weapons.some((weapon) => item === ammoOf(weapon) && isLow(weapon))
    );
  });
}

export function pickItem(eyes: Eyes, { items, defences }: Tables): Command | undefined {
  const { tray, walls, towerHp, shieldSeconds, speedSeconds, charges } = eyes.view;
  const { targets } = eyes;
  const atTheWall = targets.filter((target) => eyes.dueSeconds(target) < 1);
  const around = (centre: Target): number => targets.filter((other) => distance(other, centre) < 70).length;
  const thickest = tray.mine + tray.molotov > 0 ? leastBy(atTheWall, (target) => -around(target)) : undefined;
  const at =
    thickest && around(thickest) >= 2 ? { x: Math.round(thickest.x), y: Math.round(thickest.y) } : undefined;
  const heavy = targets.some(({ hp }) => hp >= 10);
  const wanted: [keyof typeof tray, boolean][] = [
    ['brick', walls.some(({ hp }) => hp > 0 && hp <= defences.wallHp - items.brick.wallHp)],
    ['medkit', towerHp <= defences.towerHp - items.medkit.towerHp],
    ['shield', shieldSeconds === 0 && atTheWall.length >= 5],
    ['mine', at !== undefined],
    ['molotov', at !== undefined && eyes.field.fires.length === 0],
    ['speed', speedSeconds === 0 && targets.length >= 10],
    ['chain', charges.chain === 0 && targets.length >= 8],
    ['poison', charges.poison === 0 && heavy],
    ['freeze', charges.freeze === 0 && heavy],
  ];
  const item = wanted.find(([id, isWanted]) => isWanted && tray[id] > 0)?.[0];
  return item && { type: 'use', item, at };
}

/** With nothing to shoot, the time goes into a gun that is not ready. */
export function pickGunToReady({ view }: Eyes, skill: Skill): WeaponId {
  const needsWork = (weapon: WeaponId): boolean => {
    const { ammo, next } = view.guns[weapon];
    return ammo > 0 && next !== 'fire' && next !== 'cool';
  };
  return [view.weapon, ...skill.weapons].find(needsWork) ?? view.weapon;
}
