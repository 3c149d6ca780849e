/** What the heroes' blows do to an enemy portal. */
import { isIdOf } from '../../../sim/ids.ts';
import type { PortalId } from '../content/map.ts';
import type { Site } from '../protocol-map.ts';
import { offerBoons } from './boons.ts';
import { end, note } from './chronicle.ts';
import { breakPhase, phaseFloor, sealOnLastPortal } from './finale.ts';
import { wake } from './garrisons.ts';
import { credit, mightOf } from './harm.ts';
import { enemyPortals, LAST_PORTAL } from './network.ts';
import { buryRaids, isExposed } from './raids.ts';
import { kitFor, type Hero, type Match } from './state.ts';
import { rerouteWaiting } from './waves.ts';

export function portalsWhere({ state }: Match, touches: (site: Site, radius: number) => boolean): PortalId[] {
  const { sites } = state.layout;
  return enemyPortals(state).filter((id) => touches(sites[id], sites[id].radius));
}

function destroy(match: Match, id: PortalId): void {
  const { state } = match;
  state.sites[id].hostile = false;
  note(match, 'destroyed', { site: id });
  match.emit({ type: 'portal-destroyed', site: id, enemyPortals: enemyPortals(state).length });
  rerouteWaiting(state, id);
  buryRaids(match, id);
  if (id === LAST_PORTAL) end(match, 'won');
  else offerBoons(match);
}

export function harmPortal(
  match: Match,
  id: PortalId,
  by: 'attack' | 'special',
  hero: Hero,
  damage: number,
): void {
  const { state, tables } = match;
  const site = state.sites[id];
  const { x, y } = state.layout.sites[id];
  const isLast = id === LAST_PORTAL;
  const seal = isLast ? sealOnLastPortal(match) : 0;
  const shield = site.guards > 0 ? tables.guarding.portalShield : 0;
  const exposure = isExposed(state, id) ? tables.raids.exposedFactor : 1;
  const might = mightOf(match, hero, kitFor(match, hero).perks.againstPortals);
  const dealt = damage * might * exposure * (1 - shield) * (1 - seal);
  const floor = isLast ? phaseFloor(match) : 0;
  credit(match, hero, Math.max(0, Math.min(dealt, site.hp - floor)));
  site.hp = Math.max(floor, site.hp - dealt);
  if (isIdOf(tables.garrisons, id)) wake(match, id);
  const shielded = site.guards > 0 || seal > 0;
  match.emit({ type: 'portal-hit', site: id, by, damage: Math.round(dealt), shielded, x, y });
  if (site.hp > floor) return;
  if (floor > 0) breakPhase(match);
  else destroy(match, id);
}
