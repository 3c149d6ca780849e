/** What the expert does with gold that enhancing leaves over. */
import type { Command, View } from '../protocol.ts';

/** A descent is worth its toll at these odds against the next keeper. */
const HOPEFUL_ODDS = 0.45;
/** Gear is recompiled once it is this far behind the hero, and only if it has this many pluses to save. */
const STALE_LEVELS = 6;
const LEAST_PLUS = 5;
/** Each takes at most this share of the purse, so that the smithy is never short. */
const RECOMPILE_SHARE = 0.3;
const PATCH_SHARE = 0.25;

export function descend({ stack, errand, hero, story }: View): Command[] {
  const isBusy = errand !== null || hero.safeSeconds > 0 || story.finale !== 'locked';
  const isWorthIt = stack.canDescend && stack.checkpoint.forecast.odds >= HOPEFUL_ODDS;
  return isWorthIt && !isBusy ? [{ type: 'descend', going: true }] : [];
}

export function recompile({ gear, hero }: View): Command[] {
  const item = Object.values(gear.worn).find(
    (worn) =>
      worn?.recompile &&
      worn.recompile <= hero.gold * RECOMPILE_SHARE &&
      worn.plus >= LEAST_PLUS &&
      hero.level - worn.level >= STALE_LEVELS,
  );
  return item ? [{ type: 'recompile', item: item.id }] : [];
}

export function patch({ open, stack, hero }: View): Command[] {
  if (!open.includes('stack')) return [];
  return stack.patches
    .filter(({ price }) => price <= hero.gold * PATCH_SHARE)
    .map(({ id }) => ({ type: 'patch', patch: id }));
}
