/** How a fight is likely to go, in plain blows. The hero goes by it, and the player sees it. */
import type { Forecast } from '../protocol.ts';
import { getsThrough } from './blows.ts';
import { foeSheet } from './foes.ts';
import type { Foe, Sheet, World } from './state.ts';

function roundsToFell(striker: Sheet, target: Sheet, magic: boolean): number {
  const lands = Math.min(1, striker.hit) * (1 - target.evasion) * (1 - target.daunt);
  const blow = (magic ? striker.spell : striker.attack) * (1 + striker.crit * striker.critDamage);
  return target.maxHp / Math.max(1, blow * lands * getsThrough(striker, target, magic));
}

export function forecast({ state, tables }: World, foe: Foe): Forecast {
  const own = state.body.sheet;
  const theirs = foeSheet(foe, tables);
  const odds =
    roundsToFell(theirs, own, false) / roundsToFell(own, theirs, tables.classes[state.hero.class].magic);
  const { safe, fair, risky } = tables.combat.verdicts;
  return {
    odds,
    verdict: odds >= safe ? 'safe' : odds >= fair ? 'fair' : odds >= risky ? 'risky' : 'deadly',
  };
}
