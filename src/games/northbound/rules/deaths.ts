/** What follows an enemy's death. */
import { cos, sin, TAU } from '../../../sim/maths.ts';
import { BROOD_KIND } from '../content/traits.ts';
import { keepClear } from '../protocol-map.ts';
import type { Harm } from '../protocol.ts';
import { enlist, loseGuard } from './garrisons.ts';
import { gainMana } from './mana.ts';
import { damageFactor, specialMana, teamOf } from './pressure.ts';
import { loose, roomOnMap, spawn } from './spawning.ts';
import { heal, kitFor, type Enemy, type Hero, type Match } from './state.ts';
import { traitOf } from './traits.ts';
import { loseMarcher } from './waves.ts';

/** The young have no trait, and take over their parent's errand. */
function split(match: Match, parent: Enemy): void {
  const { state, tables } = match;
  const { x, y, garrison, wave } = parent;
  const { broodCount } = traitOf(tables, parent.trait);
  const { cost, radiusMetres } = tables.enemies[parent.kind];
  if (broodCount === 0 || cost < tables.traitRules.broodFromCost) return;
  const count = garrison ? broodCount : Math.min(broodCount, roomOnMap(match));
  const record = state.waves[wave - 1];
  for (let born = 0; born < count; born++) {
    const turn = (born * TAU) / count;
    const at = { x: x + cos(turn) * radiusMetres, y: y + sin(turn) * radiusMetres };
    keepClear(state.layout, at, tables.enemies[BROOD_KIND].radiusMetres);
    const young = spawn(match, BROOD_KIND, at, parent.resonance, { wave });
    young.raider = parent.raider;
    young.lane = parent.lane;
    if (garrison) enlist(match, young, garrison, parent.post);
    if (record) record.left++;
  }
  match.emit({ type: 'split', x, y });
}

function lightFuse(match: Match, enemy: Enemy): void {
  const { state, tables } = match;
  const { burstDamage } = traitOf(tables, enemy.trait);
  if (burstDamage === 0) return;
  const { kind: by, wave, id: from } = enemy;
  const burst = loose(state, 'burst', enemy, 0, tables.traitRules.fuseSeconds);
  burst.blow = { by, damage: burstDamage * damageFactor(match), wave, site: null, from };
}

function reward(match: Match, hero: Hero): void {
  const { hpPerKill, manaPerKill } = kitFor(match, hero).perks;
  hero.tally.kills++;
  heal(match, hero, hpPerKill);
  gainMana(match, manaPerKill * specialMana(match));
}

export function slay(match: Match, enemy: Enemy, { by, hero }: { by: Harm; hero: Hero | null }): void {
  const { state, tables } = match;
  state.chronicle.kills[enemy.kind]++;
  if (hero) reward(match, hero);
  else if (by !== 'burst') state.chronicle.towerKills++;
  const worth = tables.enemies[enemy.kind].cost / Math.max(1, teamOf(match).budgetFactor);
  gainMana(match, tables.mana.perKill * worth);
  split(match, enemy);
  lightFuse(match, enemy);
  if (enemy.garrison) loseGuard(match, enemy.garrison);
  else loseMarcher(match, enemy.wave);
}
