/** Taking a drop, and what it does at once. */
import { isIdOf } from '../../../sim/ids.ts';
import { FIELD, TOWER } from '../content/field.ts';
import type { ItemId } from '../content/items.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import { ammoOf } from '../content/weapons.ts';
import { addAmmo } from './ammo.ts';
import { hurt } from './harm.ts';
import { has, ticks, type World } from './state.ts';

function detonate(world: World): void {
  world.emit({ type: 'exploded', by: 'bomb', radius: FIELD.width / 2, x: TOWER.x, y: TOWER.y / 2 });
  // A copy, so that the minis of a splitter that it kills are spared.
  for (const zombie of [...world.state.zombies]) hurt(world, zombie, world.tables.items.bomb.damage, 'bomb');
}

export function enlargeMagazine({ state, tables }: World): void {
  const { rounds, largestMagazine } = tables.items['mag-up'];
  state.magazineSize = Math.max(state.magazineSize, Math.min(largestMagazine, state.magazineSize + rounds));
}

function receive(world: World, item: ItemId): void {
  const { state, tables } = world;
  const weapon = WEAPON_IDS.find((id) => item === ammoOf(id));
  if (weapon) addAmmo(world, weapon, tables.weapons[weapon].pack);
  else if (isIdOf(state.tray, item)) state.tray[item]++;
  else if (item === 'bomb') detonate(world);
  else enlargeMagazine(world);
}

export function takeDrop(world: World, id: number): void {
  const { state } = world;
  const drop = state.drops.find((lying) => lying.id === id);
  if (!drop) return;
  state.drops = state.drops.filter((lying) => lying !== drop);
  state.tally.itemsByType[drop.item]++;
  world.emit({ type: 'taken', item: drop.item, x: drop.x, y: drop.y });
  receive(world, drop.item);
}

export function sweepDrops(world: World): void {
  for (const { id } of world.state.drops) takeDrop(world, id);
}

export function ageDrops(world: World): void {
  const { state, tables } = world;
  const fetchTicks = has(state, 'scavenger') ? ticks(tables.upgrades.scavenger.afterSeconds) : Infinity;
  for (const drop of state.drops) if (++drop.ageTicks >= fetchTicks) takeDrop(world, drop.id);
  state.drops = state.drops.filter(({ ageTicks }) => ageTicks < ticks(tables.drops.seconds));
}
