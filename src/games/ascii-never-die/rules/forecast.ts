/** How a fight is likely to go. The hero goes by it, and the player sees it. */
import type { Forecast } from '../protocol.ts';
import { foeSheet } from './foes.ts';
import type { Foe, Sheet, World } from './state.ts';

/** The damage that a fighter can take, times the damage that it deals in a round. */
function prowess(sheet: Sheet, magic: boolean): number {
  const defence = (sheet.soak * 2 + sheet.resist) / 3;
  const taken = (1 - defence) * (1 - sheet.evasion) * (1 - sheet.daunt) * (1 - sheet.block / 2);
  const dealt =
    (magic ? sheet.spell : sheet.attack) * Math.min(1, sheet.hit) * (1 + sheet.crit * sheet.critDamage);
  return Math.max(1, (sheet.maxHp * dealt) / Math.max(0.01, taken));
}

export function heroProwess({ state, tables }: World, sheet = state.body.sheet): number {
  const skill = 1 + state.hero.level * tables.practice.prowessPerLevel;
  return prowess(sheet, tables.classes[state.hero.class].magic) * skill;
}

export function forecast(world: World, foe: Foe, sheet = world.state.body.sheet): Forecast {
  const odds = heroProwess(world, sheet) / prowess(foeSheet(foe, world.tables), false);
  const { safe, fair, risky } = world.tables.combat.verdicts;
  return {
    odds,
    verdict: odds >= safe ? 'safe' : odds >= fair ? 'fair' : odds >= risky ? 'risky' : 'deadly',
  };
}
