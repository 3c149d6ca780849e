/** What the enemies' blows do to heroes and buildings. */
import { isTower } from '../content/buildings.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { SiteId } from '../content/map.ts';
import { zoneAt } from '../protocol-map.ts';
import type { LossCause } from '../protocol-report.ts';
import { end, markFighting, note } from './chronicle.ts';
import { fall } from './heroes.ts';
import { linkFrom, SOUTHWARD } from './network.ts';
import { towerFactor } from './pressure.ts';
import { ticks, type Hero, type Match } from './state.ts';

export interface Blow {
  readonly by: EnemyId;
  readonly damage: number;
  readonly wave: number;
}

export function woundHero(match: Match, hero: Hero, { by, damage }: Blow, radians: number): void {
  const { state, tables } = match;
  const { seat, x, y } = hero;
  hero.hp = Math.max(0, hero.hp - damage);
  hero.healAt = state.tick + ticks(tables.hero.healAfterSeconds);
  markFighting(state, hero);
  match.emit({ type: 'hurt', seat, by, damage: Math.round(damage), x, y, radians });
  if (hero.hp === 0) fall(match, hero);
}

function causeOfLoss(match: Match): LossCause {
  const { state, tables } = match;
  const standing = state.heroes.filter(({ hp }) => hp > 0);
  if (standing.length === 0) return 'fallen';
  if (standing.some(({ y }) => zoneAt(tables, y) === 'base')) return 'overrun';
  const linked = linkFrom(state, 'p1', SOUTHWARD) === 'open';
  const beyondP1 = !state.sites.p1.hostile && standing.every(({ y }) => y < state.layout.sites.p1.y);
  return beyondP1 && !linked ? 'cut-off' : 'away';
}

export function woundBuilding(match: Match, id: SiteId, blow: Blow): void {
  const { state, tables } = match;
  const site = state.sites[id];
  const { building } = site;
  if (!building) return;
  const { x, y, zone } = state.layout.sites[id];
  const toughness = isTower(building) ? towerFactor(match) : 1;
  const damage = Math.min(site.hp, (blow.damage * tables.enemies[blow.by].siegeFactor) / toughness);
  const wave = state.waves[blow.wave - 1];
  if (wave) wave[zone === 'base' ? 'baseDamage' : 'outpostDamage'] += damage;
  site.hp -= damage;
  site.mendAt = state.tick + ticks(tables.building.mendAfterSeconds);
  if (state.tick >= site.attackedUntil) match.emit({ type: 'alarm', site: id, alarm: 'attacked' });
  site.attackedUntil = state.tick + ticks(tables.building.alarmSeconds);
  match.emit({ type: 'building-hit', site: id, x, y });
  if (site.hp > 0) return;
  site.building = null;
  site.sightedUntil = 0;
  note(match, 'lost', { site: id, building });
  match.emit({ type: 'building-lost', site: id, building });
  if (id !== 'core' || state.phase !== 'playing') return;
  state.chronicle.loss = { cause: causeOfLoss(match), by: blow.by };
  end(match, 'lost');
}
