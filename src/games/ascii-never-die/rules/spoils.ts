/** What a won fight brings. */
import { isIdOf } from '../../../sim/ids.ts';
import { chance } from '../../../sim/random.ts';
import { reclaimGrave } from './death.ts';
import { kindOf } from './foes.ts';
import { takeItem } from './gear.ts';
import { killGold, killXp } from './grade.ts';
import { rollDrop, rollRarity } from './items.ts';
import { gainXp } from './levels.ts';
import { note, notify } from './log.ts';
import { earn } from './purse.ts';
import { countKill } from './quest-steps.ts';
import type { Fight, World } from './state.ts';
import { beatBoss } from './story.ts';
import { heal, restoreMp } from './vitals.ts';

export function takeSpoils(world: World, { foe, stolen, grave }: Fight): void {
  const { state, tables } = world;
  const { body } = state;
  const { sheet } = body;
  const rank = tables.ranks[foe.rank];
  const reward =
    rank.reward * (kindOf(foe.id, tables).behaviour?.reward ?? 1) * (state.delve ? tables.delving.reward : 1);
  const xp = Math.round(killXp(foe.level, tables) * reward * (1 + sheet.xp));
  const gold = Math.round(killGold(foe.level, tables) * reward * (1 + sheet.gold));
  state.tally.kills++;
  state.digest.kills++;
  if (foe.rank === 'elite') state.tally.elites++;
  state.codex.kills[foe.id] = (state.codex.kills[foe.id] ?? 0) + 1;
  countKill(world, foe, gold);

  state.gold += stolen;
  earn(state, gold);
  heal(body, sheet.mend * sheet.maxHp);
  restoreMp(body, sheet.refund);
  (foe.rank === 'boss' ? notify : note)(world, { type: 'win', foe: foe.id, rank: foe.rank, xp, gold });

  if (chance(state.random, rank.dropChance)) {
    takeItem(world, rollDrop(world, rollRarity(world, sheet.luck + rank.luck)));
  }
  gainXp(world, xp);
  if (grave !== null) reclaimGrave(world, grave);
  else if (foe.rank === 'boss' && isIdOf(tables.bosses, foe.id)) beatBoss(world, foe.id);
}
