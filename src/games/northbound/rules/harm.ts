/** What the team's blows do to enemies and their portals. */
import { isIdOf, itemAt } from '../../../sim/ids.ts';
import { cos, sin } from '../../../sim/maths.ts';
import { towerOf } from '../content/buildings.ts';
import type { PortalId } from '../content/map.ts';
import type { Harm } from '../protocol.ts';
import { end, markFighting, note } from './chronicle.ts';
import { loseGuard, wake } from './garrisons.ts';
import { enemyPortals, LAST_PORTAL } from './network.ts';
import { towerFactor } from './pressure.ts';
import { ticks, type Enemy, type Hero, type Match } from './state.ts';
import { loseMarcher, rerouteWaiting } from './waves.ts';

const FLASH_TICKS = 3;
const MOST_HITS_REPORTED = 12;

function forceOf(match: Match, by: Harm): { damage: number; staggerSeconds: number; shoveMetres: number } {
  if (by === 'attack' || by === 'special') return match.tables[by];
  const { damage, staggerSeconds } = match.tables[towerOf(by)];
  return { damage: damage * towerFactor(match), staggerSeconds, shoveMetres: 0 };
}

function stagger(match: Match, enemy: Enemy, by: Harm, radians: number): void {
  const { state, tables } = match;
  const own = tables.enemies[enemy.kind].staggerResistance;
  const share = Math.max(0, 1 - own - itemAt(tables.resonance, enemy.resonance).staggerResistance);
  const { staggerSeconds, shoveMetres } = forceOf(match, by);
  const shove = shoveMetres * share;
  if (share === 0) return;
  enemy.staggerUntil = Math.max(enemy.staggerUntil, state.tick + ticks(staggerSeconds * share));
  enemy.slideX += cos(radians) * shove;
  enemy.slideY += sin(radians) * shove;
  // Lesser blows only delay a wind-up. Breaking one is a reason to spend mana on an elite.
  if (by === 'special' && enemy.action === 'winding-up') enemy.action = 'standing';
}

function credit({ state }: Match, hero: Hero | null, damage: number): void {
  if (!hero) return;
  hero.tally.damage += damage;
  markFighting(state, hero);
}

/** `hero` is null for a tower's shot. */
export function harmEnemy(match: Match, enemy: Enemy, by: Harm, hero: Hero | null, radians: number): void {
  const { state, tables } = match;
  const { id, x, y, garrison } = enemy;
  const ward = garrison && by !== 'special' ? tables.garrisons[garrison].ward : 0;
  const dealt = forceOf(match, by).damage * (1 - ward);
  const damage = Math.round(dealt);
  credit(match, hero, Math.min(dealt, enemy.hp));
  enemy.hp -= dealt;
  if (garrison) wake(match, garrison);
  const wave = state.waves[enemy.wave - 1];
  if (wave) wave.engagedAt ??= state.tick;
  if (enemy.hp <= 0) {
    match.emit({ type: 'killed', id, enemy: enemy.kind, by, damage, x, y, radians });
    return countKill(match, enemy, hero);
  }
  enemy.flashUntil = state.tick + FLASH_TICKS;
  if (ward === 0) stagger(match, enemy, by, radians);
  if (state.hitsReported++ >= MOST_HITS_REPORTED) return;
  match.emit({ type: 'hit', id, by, damage, warded: ward > 0, x, y, radians });
}

function countKill(match: Match, enemy: Enemy, hero: Hero | null): void {
  const { chronicle } = match.state;
  chronicle.kills[enemy.kind]++;
  if (hero) hero.tally.kills++;
  else chronicle.towerKills++;
  if (enemy.garrison) loseGuard(match, enemy.garrison);
  else loseMarcher(match, enemy.wave);
}

export function harmPortal(match: Match, id: PortalId, by: 'attack' | 'special', hero: Hero): void {
  const { state, tables } = match;
  const site = state.sites[id];
  const { x, y } = state.layout.sites[id];
  const shielded = site.guards > 0;
  const dealt = tables[by].damage * (shielded ? 1 - tables.guarding.portalShield : 1);
  credit(match, hero, Math.min(dealt, site.hp));
  site.hp = Math.max(0, site.hp - dealt);
  if (isIdOf(tables.garrisons, id)) wake(match, id);
  match.emit({ type: 'portal-hit', site: id, by, damage: Math.round(dealt), shielded, x, y });
  if (site.hp > 0) return;
  site.hostile = false;
  note(match, 'destroyed', { site: id });
  match.emit({ type: 'portal-destroyed', site: id, enemyPortals: enemyPortals(state).length });
  rerouteWaiting(state, id);
  if (id === LAST_PORTAL) end(match, 'won');
}
