/** What the enemies' blows do to heroes and buildings. */
import type { Point } from '../../../sim/maths.ts';
import { isTower } from '../content/buildings.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { SiteId } from '../content/map.ts';
import { perked } from '../protocol-kit.ts';
import { zoneAt } from '../protocol-map.ts';
import type { LossCause } from '../protocol-report.ts';
import { end, isCut, markFighting, note } from './chronicle.ts';
import { fall } from './heroes.ts';
import { linkFrom, SOUTHWARD } from './network.ts';
import { teamOf, towerFactor } from './pressure.ts';
import { isWalking, kitFor, ticks, type Hero, type Match } from './state.ts';
import { leech } from './traits.ts';

interface Blow {
  readonly by: EnemyId;
  readonly damage: number;
  readonly wave: number;
  /** The id of the enemy that struck it. */
  readonly from: number;
}

function feed(match: Match, from: number | undefined, damage: number, at: Point): void {
  const enemy = match.state.enemies.find(({ id }) => id === from);
  if (enemy?.trait) leech(match, enemy, damage, at);
}

function fallOrRally(match: Match, hero: Hero): void {
  const wave = match.state.waves.length;
  const { hero: body, perks } = kitFor(match, hero);
  if (perks.reprieveShare <= 0 || hero.reprievedIn === wave) return fall(match, hero);
  hero.reprievedIn = wave;
  hero.hp = body.hp * Math.min(1, perks.reprieveShare);
  match.emit({ type: 'deed', deed: 'reprieve', seat: hero.seat, x: hero.x, y: hero.y });
}

/** The last portal's blast is `by` no enemy. */
export function woundHero(
  match: Match,
  hero: Hero,
  blow: { by: EnemyId | null; damage: number; from?: number },
  radians: number,
): void {
  const { state, tables } = match;
  const { seat, x, y } = hero;
  const damage = perked(blow.damage, isWalking(hero) ? 0 : -kitFor(match, hero).perks.stillGuard);
  hero.tally.taken += Math.min(hero.hp, damage);
  hero.hp = Math.max(0, hero.hp - damage);
  hero.healAt = state.tick + ticks(tables.hero.healAfterSeconds);
  markFighting(state, hero);
  match.emit({ type: 'hurt', seat, by: blow.by, damage: Math.round(damage), x, y, radians });
  feed(match, blow.from, damage, hero);
  if (hero.hp === 0) fallOrRally(match, hero);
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
  const toughness = isTower(building) ? towerFactor(match) : teamOf(match).buildingFactor;
  const damage = Math.min(site.hp, (blow.damage * tables.enemies[blow.by].siegeFactor) / toughness);
  const wave = state.waves[blow.wave - 1];
  if (wave) wave[zone === 'base' ? 'baseDamage' : 'outpostDamage'] += damage;
  site.hp -= damage;
  site.mendAt = state.tick + ticks(tables.building.mendAfterSeconds);
  if (state.tick >= site.attackedUntil) match.emit({ type: 'alarm', site: id, alarm: 'attacked' });
  site.attackedUntil = state.tick + ticks(tables.building.alarmSeconds);
  match.emit({ type: 'building-hit', site: id, x, y });
  feed(match, blow.from, damage * tables.traitRules.buildingDrainShare, { x, y });
  if (site.hp > 0) return;
  const wasCut = isCut(state);
  site.building = null;
  if (!wasCut && isCut(state)) state.chronicle.cuts++;
  site.sightedUntil = 0;
  note(match, 'lost', { site: id, building });
  match.emit({ type: 'building-lost', site: id, building });
  if (id !== 'core' || state.phase !== 'playing') return;
  state.chronicle.loss = { cause: causeOfLoss(match), by: blow.by };
  end(match, 'lost');
}
