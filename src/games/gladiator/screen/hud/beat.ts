/**
 * A frame in which the page changes costs far more than one in which only the picture does. So all that merely creeps
 * (the clock, stamina, a cooldown, a remark's time) moves together, on a beat, and only a deed is shown between beats.
 */
import { SIDES, type FighterView, type View } from '../../protocol-view.ts';

const BEAT_TICKS = 20;

/** In a round it follows the clock, so that each second falls on a beat. */
export function beatOf({ phase, phaseTick, clockTicks, drill }: View): number {
  return Math.ceil((phase === 'fight' && !drill ? clockTicks : phaseTick) / BEAT_TICKS);
}

function hasDeed(shown: FighterView, now: FighterView): boolean {
  return (
    Math.ceil(now.hp) !== Math.ceil(shown.hp) ||
    now.stamina < shown.stamina ||
    now.cooldownTicks > shown.cooldownTicks ||
    (now.cooldownTicks === 0 && shown.cooldownTicks > 0)
  );
}

/** Whether the HUD, which shows one view, should go on to another. */
export function isNews(shown: View, now: View): boolean {
  if (now.phase !== 'fight' || shown.phase !== 'fight' || now.drill) return true;
  if (now.round !== shown.round || beatOf(now) !== beatOf(shown)) return true;
  for (const side of SIDES) if (hasDeed(shown.fighters[side], now.fighters[side])) return true;
  return false;
}
