/** Relics: which may come up, carrying one, and buying and selling at the gates. */
import { pickSeveral } from '../../../../sim/random.ts';
import type { RelicId } from '../../content/relics.ts';
import { RELIC_IDS } from '../../content/tables.ts';
import { buildOf } from '../build.ts';
import { costOf, offerSizeOf } from '../offers.ts';
import { slotsOf } from '../cards.ts';
import { note, type Arena } from '../state.ts';
import type { Tour } from './state.ts';

/** One that improves a dodge which the hero has not, or would take the last weapon or card, is left out. */
function wouldWork(world: Arena, id: RelicId): boolean {
  const { add = {}, scale = {} } = world.tables.relics[id];
  const idle = scale['dodge-cooldown'] !== undefined && world.state.build.dials.dodge === 0;
  return !idle && slotsOf(world) + (add.slots ?? 0) >= 1 && offerSizeOf(world) + (add.cards ?? 0) >= 1;
}

export function drawRelics(
  world: Arena,
  tour: Tour,
  count: number,
  without: readonly RelicId[] = [],
): RelicId[] {
  const { state, setup } = world;
  const taken = [...state.relics, ...without];
  const open = RELIC_IDS.filter((id) => !setup.locked?.includes(`relic:${id}`) && !taken.includes(id));
  return pickSeveral(
    tour.random,
    open.filter((id) => wouldWork(world, id)),
    count,
  );
}

/** The hero keeps the same share of HP, and loses the lowest weapons that there is no longer room for. */
function carry(world: Arena, relics: RelicId[]): void {
  const { state, tables } = world;
  const health = state.hero.hp / state.build.stats['max-hp'];
  state.relics = relics;
  state.build = buildOf(state, tables);
  const kept = [...state.weapons].sort((a, b) => b.level - a.level).slice(0, slotsOf(world));
  state.weapons = state.weapons.filter((weapon) => kept.includes(weapon));
  state.build = buildOf(state, tables);
  state.hero.hp = Math.max(1, health * state.build.stats['max-hp']);
}

export function roomOf({ state, tables }: Arena): number {
  return Math.max(0, Math.floor(tables.market.carried) - state.relics.length);
}

/** An heirloom is no deed, so it counts only for the codex. */
export function inherit(world: Arena, relic: RelicId): void {
  carry(world, [...world.state.relics, relic]);
  note(world, `relic:${relic}`);
}

export function takeRelic(world: Arena, relic: RelicId): void {
  inherit(world, relic);
  note(world, 'relics');
  world.emit({ type: 'relic-taken', relic });
}

export function priceOf(world: Arena, { owed }: Tour, relic: RelicId): number {
  return relic === owed ? 0 : costOf(world, world.tables.relics[relic].gold);
}

export function saleOf({ tables }: Arena, relic: RelicId): number {
  return Math.floor(tables.relics[relic].gold * Math.min(1, tables.market.saleShare));
}

export function buyRelic(world: Arena, relic: RelicId): void {
  const { state } = world;
  const { tour } = state;
  if (!tour?.stock.includes(relic) || roomOf(world) === 0 || priceOf(world, tour, relic) > state.gold) return;
  state.gold -= priceOf(world, tour, relic);
  tour.stock = tour.stock.filter((id) => id !== relic);
  takeRelic(world, relic);
}

export function sellRelic(world: Arena, relic: RelicId): void {
  const { state, tables } = world;
  if (!state.tour?.gates.length || !tables.market.buysBack || !state.relics.includes(relic)) return;
  state.gold += saleOf(world, relic);
  carry(
    world,
    state.relics.filter((id) => id !== relic),
  );
  world.emit({ type: 'relic-sold', relic });
}
