/** Potions and elixirs: drunk by thresholds, and restocked in town. */
import { POTION_IDS } from '../content/tables.ts';
import type { PotionId } from '../content/town.ts';
import { note } from './log.ts';
import { pay, priceOf } from './purse.ts';
import { refreshSheet } from './sheet.ts';
import type { Fight, World } from './state.ts';
import { hasOpened } from './systems.ts';
import { heal, restoreMp } from './vitals.ts';

export function isOnSale(world: World, potion: PotionId): boolean {
  return hasOpened(world, world.tables.potions[potion].seconds > 0 ? 'elixirs' : 'potions');
}

export function givePotion({ state, tables }: World, potion: PotionId): void {
  const held = state.potions[potion];
  held.carried = Math.min(tables.drinking.mostCarried, held.carried + 1);
}

export function buyPotion(world: World, potion: PotionId): boolean {
  const { state, tables } = world;
  if (!isOnSale(world, potion) || state.potions[potion].carried >= tables.drinking.mostCarried) return false;
  if (!pay(state, priceOf(world, tables.potions[potion].price))) return false;
  givePotion(world, potion);
  return true;
}

export function restockPotions(world: World): void {
  for (const potion of POTION_IDS) {
    const held = world.state.potions[potion];
    while (held.carried < held.stock && buyPotion(world, potion));
  }
}

function startElixir(world: World, potion: PotionId): void {
  const { state, tables } = world;
  const held = state.potions[potion];
  held.activeUntil = Math.max(held.activeUntil, state.seconds) + tables.potions[potion].seconds;
  if (state.hero.elixirs.includes(potion)) return;
  state.hero.elixirs.push(potion);
  refreshSheet(world);
}

export function drink(world: World, potion: PotionId): boolean {
  const { state, tables } = world;
  const { body, fight } = state;
  const { hp, mp, seconds } = tables.potions[potion];
  const helps =
    seconds > 0 || (hp > 0 && body.hp < body.sheet.maxHp) || (mp > 0 && body.mp < body.sheet.maxMp);
  if (state.potions[potion].carried === 0 || body.hp === 0 || !helps) return false;
  if (seconds > 0) startElixir(world, potion);
  else if (fight && fight.drinks >= tables.drinking.mostInFight) return false;
  else if (fight) fight.drinks++;

  state.potions[potion].carried--;
  state.tally.potions++;
  const mpBefore = Math.floor(body.mp);
  restoreMp(body, mp);
  const amount =
    heal(body, hp * body.sheet.maxHp * (1 + body.sheet.healing)) + Math.floor(body.mp) - mpBefore;
  note(world, { type: 'drink', potion, amount });
  return true;
}

/** Returns whether it took the hero's turn. MP is not worth a turn against an ordinary foe. */
export function drinkIfLow(world: World, fight: Fight): boolean {
  const { body, orders } = world.state;
  if (body.hp * 100 < body.sheet.maxHp * orders.hpPercent && drink(world, 'hotfix')) return true;
  return (
    fight.foe.rank !== 'common' &&
    body.mp * 100 < body.sheet.maxMp * orders.mpPercent &&
    drink(world, 'cold-brew')
  );
}

/** Lets spent elixirs go, and drinks the next of each. */
export function keepElixirs(world: World): void {
  const { state, tables } = world;
  for (const potion of POTION_IDS) {
    if (tables.potions[potion].seconds === 0 || state.potions[potion].activeUntil > state.seconds) continue;
    if (drink(world, potion) || !state.hero.elixirs.includes(potion)) continue;
    state.hero.elixirs = state.hero.elixirs.filter((other) => other !== potion);
    refreshSheet(world);
  }
}
