/** What the team sees through the fog: the scout posts' alarms, and its memory of the enemy's sites. */
import { distance, hypot, type Point } from '../../../sim/maths.ts';
import { isSlotBuilding } from '../content/buildings.ts';
import { SLOT_IDS } from '../content/map.ts';
import { GARRISON_IDS } from '../content/tables.ts';
import { sightsOf, type Sight } from '../protocol-view.ts';
import { enemyPortalHp } from './pressure.ts';
import { ticks, type Match } from './state.ts';

const WATCH_EVERY_TICKS = 10;

export function teamSights({ state, tables }: Match): Sight[] {
  return sightsOf(state, tables, state.layout);
}

/** Asked of each enemy for each seat. It was high in a room's profile, so it reads the place only once. */
export function isSeen(sights: readonly Sight[], { x, y }: Point): boolean {
  for (const sight of sights) if (hypot(sight.x - x, sight.y - y) <= sight.metres) return true;
  return false;
}

function soundAlarms(match: Match): void {
  const { state, tables } = match;
  for (const id of SLOT_IDS) {
    const site = state.sites[id];
    if (!isSlotBuilding(site.building)) continue;
    const { watches, sightMetres } = tables.buildings[site.building];
    if (!watches) continue;
    const place = state.layout.sites[id];
    if (!state.enemies.some((enemy) => !enemy.garrison && distance(enemy, place) <= sightMetres)) continue;
    if (state.tick >= site.sightedUntil) match.emit({ type: 'alarm', site: id, alarm: 'sighted' });
    site.sightedUntil = state.tick + ticks(tables.building.alarmSeconds);
  }
}

function rememberGarrisons(match: Match): void {
  const { state } = match;
  const sights = teamSights(match);
  for (const id of GARRISON_IDS) {
    const site = state.sites[id];
    const place = state.layout.sites[id];
    if (!site.hostile || !isSeen(sights, place)) continue;
    site.seenGuards = site.guards;
    if (place.kind === 'portal') site.seenHealth = site.hp / enemyPortalHp(match, id);
  }
}

export function keepWatch(match: Match): void {
  if (match.state.tick % WATCH_EVERY_TICKS !== 0) return;
  soundAlarms(match);
  rememberGarrisons(match);
}
