/** What a bot decides: whom to shoot, with what, and when an item is worth its time. */
import { distance } from '../../../sim/maths.ts';
import { TOWER } from '../content/field.ts';
import type { Tables } from '../content/tables.ts';
import { arcs, isAutomatic, mechanismOf, type WeaponId } from '../content/weapons.ts';
import type { SeenDrop } from '../protocol-field.ts';
import type { Command } from '../protocol.ts';
import type { Eyes, Target } from './eyes.ts';
import type { Skill } from './skill.ts';

export function pickTarget(eyes: Eyes, { zombies }: Tables): Target | undefined {
  // The soonest harm comes first, and among those already at the wall, the most harm for the least HP.
  const urgency = (target: Target): number => {
    const harm = zombies[target.type].aura ? 1 : zombies[target.type].wallDamage;
    return harm / eyes.hpLeft(target) / (2 + eyes.dueSeconds(target));
  };
  return eyes.targets.filter((target) => eyes.hpLeft(target) > 0).sort((a, b) => urgency(b) - urgency(a))[0];
}

/** Seconds for a shot, with its share of the reloading. */
function cycleSeconds(weapon: WeaponId, skill: Skill, eyes: Eyes): number {
  const { capacity, loaded } = eyes.view.guns[weapon];
  switch (mechanismOf(weapon)) {
    case 'magazine':
      return skill.tap + (3 * skill.gesture) / capacity;
    case 'string':
      return skill.draw + skill.tap;
    case 'bolt':
      return skill.tap + 2 * skill.gesture;
    case 'belt':
      return 0.15;
    case 'crank':
      return skill.draw + (loaded > 0 ? 0 : skill.crank + skill.gesture);
  }
}

/** With this much time in hand, a bot can afford the gun that wastes the least ammo. */
const CALM_SECONDS = 3;

export function pickWeapon(eyes: Eyes, target: Target, skill: Skill, tables: Tables): WeaponId | undefined {
  const { guns, heat, lesson } = eyes.view;
  if (lesson) return lesson.weapon;
  const hp = eyes.hpLeft(target);
  const dodges = tables.zombies[target.type].zigzag !== undefined && target.doing === 'walking';
  const calm = eyes.dueSeconds(target) > CALM_SECONDS;
  const cost = (weapon: WeaponId): number => {
    const { damage, pack } = tables.weapons[weapon];
    const shots = Math.ceil(hp / damage);
    const seconds =
      shots * cycleSeconds(weapon, skill, eyes) + (weapon === eyes.view.weapon ? 0 : 2 * skill.reach);
    const wasted = (shots * damage) / hp;
    const plenty = 0.5 + guns[weapon].ammo / pack;
    const sprays = isAutomatic(weapon) && distance(target, TOWER) > 300;
    return (
      ((calm ? Math.sqrt(seconds) : seconds) * wasted * ((dodges && arcs(weapon)) || sprays ? 3 : 1)) / plenty
    );
  };
  return skill.weapons
    .filter((weapon) => guns[weapon].ammo > 0 && (!isAutomatic(weapon) || heat < 75))
    .sort((a, b) => cost(a) - cost(b))[0];
}

export function pickDrop(eyes: Eyes, skill: Skill): SeenDrop | undefined {
  const { guns } = eyes.view;
  const unarmed = skill.weapons.every((weapon) => guns[weapon].ammo === 0);
  const calm = eyes.targets.every((target) => eyes.dueSeconds(target) > CALM_SECONDS);
  return eyes.field.drops.find(({ item, secondsLeft }) => {
    if (secondsLeft < skill.reach) return false;
    return calm || secondsLeft < 3 || (unarmed && item.endsWith('-ammo'));
  });
}

export function pickItem(eyes: Eyes, { items, defences }: Tables): Command | undefined {
  const { tray, walls, towerHp, shieldSeconds, speedSeconds, charges } = eyes.view;
  const { targets } = eyes;
  const atTheWall = targets.filter((target) => eyes.dueSeconds(target) < 1);
  const around = (centre: Target): number => targets.filter((other) => distance(other, centre) < 70).length;
  const [thickest] = [...atTheWall].sort((a, b) => around(b) - around(a));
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
