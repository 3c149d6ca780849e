/** Fortify's choice at dawn. Each upgrade acts inside the mechanic that it changes. */
import { pickSeveral } from '../../../sim/random.ts';
import { UPGRADE_IDS, type Tables } from '../content/tables.ts';
import type { UpgradeId } from '../content/upgrades.ts';
import { has, rankOf, ticks, type State, type World } from './state.ts';

export function offerUpgrades(state: State, tables: Tables): void {
  const { slots, mostRank, choices } = tables.fortify;
  const hasSlot = new Set(state.upgrades).size < slots;
  const left = UPGRADE_IDS.filter((upgrade) =>
    has(state, upgrade) ? rankOf(state, upgrade) < mostRank : hasSlot,
  );
  // One card deepens the build whenever one can, so that each dawn asks: deeper, or wider?
  const deeper = pickSeveral(
    state.random,
    left.filter((upgrade) => has(state, upgrade)),
    Math.min(1, choices),
  );
  const others = left.filter((upgrade) => !deeper.includes(upgrade));
  state.offer = [...deeper, ...pickSeveral(state.random, others, choices - deeper.length)];
  if (state.offer.length > 0) state.phase = 'choice';
}

export function chooseUpgrade({ state, tables, emit }: World, upgrade: UpgradeId): void {
  if (!state.offer.includes(upgrade)) return;
  state.upgrades.push(upgrade);
  state.offer = [];
  state.phase = 'rest';
  state.restTicks = ticks(tables.days.firstRestSeconds);
  emit({ type: 'upgraded', upgrade, rank: rankOf(state, upgrade) });
}
