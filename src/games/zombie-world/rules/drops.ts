/** What falls onto the field, and when. */
import { clamp, type Point } from '../../../sim/maths.ts';
import { chance, integer, pickWeighted, uniform } from '../../../sim/random.ts';
import { DROP_AREA } from '../content/field.ts';
import type { ItemId } from '../content/items.ts';
import { ITEM_IDS, WEAPON_IDS } from '../content/tables.ts';
import { ammoOf, SIDEARM } from '../content/weapons.ts';
import { has, newId, ticks, upgradeOf, type World, type Zombie } from './state.ts';

/** In a Siege, ammo falls alike for each gun that you have, full or not: so it pays to use them all. */
function weightOf({ state, tables }: World, item: ItemId): number {
  const { weight } = tables.items[item];
  const gun = state.siege ? WEAPON_IDS.find((weapon) => item === ammoOf(weapon)) : undefined;
  if (!gun) return weight;
  return state.guns[gun].owned ? weight * tables.siege.ammoWeightTimes : 0;
}

function rollItem(world: World): ItemId {
  return pickWeighted(world.state.random, ITEM_IDS, (item) => weightOf(world, item));
}

function drop({ state, emit }: World, item: ItemId, place: Point, supply: boolean): void {
  const x = clamp(place.x, DROP_AREA.left, DROP_AREA.right);
  const y = clamp(place.y, DROP_AREA.top, DROP_AREA.bottom);
  state.drops.push({ id: newId(state), item, x, y, ageTicks: 0 });
  emit({ type: 'dropped', item, supply, x, y });
}

/** Supplies land in the open middle of the field, where a thumb reaches them. */
export function dropSupply(world: World, item = rollItem(world)): void {
  const { random } = world.state;
  const { left, right, supplyTop, supplyBottom } = DROP_AREA;
  drop(world, item, { x: uniform(random, left, right), y: uniform(random, supplyTop, supplyBottom) }, true);
}

function lootCount(world: World, zombie: Zombie): number {
  const { state, tables } = world;
  const { drops } = tables;
  const comboBonus = state.combo === drops.firstCombo || state.combo % drops.comboStep === 0 ? 1 : 0;
  if (tables.zombies[zombie.type].boss)
    return comboBonus + integer(state.random, drops.bossLeast, drops.bossMost);
  if (state.siege && !zombie.golden && !chance(state.random, tables.siege.lootShare)) return 0;
  const extraChance = has(state, 'scavenger') ? upgradeOf(world, 'scavenger').extraChance : 0;
  return comboBonus + (zombie.golden || chance(state.random, drops.chance + extraChance) ? 1 : 0);
}

export function dropLoot(world: World, zombie: Zombie): void {
  if (world.setup.mode === 'range') return;
  const count = lootCount(world, zombie);
  // Side by side, and all on the field, so that each can be tapped.
  const gap = world.tables.drops.radius * 2.2;
  const left = clamp(zombie.x - ((count - 1) * gap) / 2, DROP_AREA.left, DROP_AREA.right - (count - 1) * gap);
  for (let index = 0; index < count; index++) {
    drop(world, rollItem(world), { x: left + index * gap, y: zombie.y }, false);
  }
}

/** There is no dead end: an empty sidearm gets a pack, again and again until one is taken. */
export function sendRelief(world: World): void {
  const { state, tables } = world;
  const stranded =
    state.guns[SIDEARM].ammo === 0 && !state.drops.some(({ item }) => item === ammoOf(SIDEARM));
  state.reliefTicks = stranded ? state.reliefTicks + 1 : 0;
  if (stranded && state.reliefTicks >= ticks(tables.weapons[SIDEARM].reliefSeconds))
    dropSupply(world, ammoOf(SIDEARM));
}
