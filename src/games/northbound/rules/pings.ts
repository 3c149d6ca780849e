/** "Defend" and "push": a word to the team, which bots obey. */
import { SITE_IDS, type SiteId } from '../content/map.ts';
import { GARRISON_IDS } from '../content/tables.ts';
import type { Ping, PingKind } from '../protocol-view.ts';
import { LAST_PORTAL } from './network.ts';
import { ticks, type Hero, type Match, type State } from './state.ts';

/** The alarm nearest the core, or else the core itself. */
function siteInDanger({ sites, layout, tick }: State): SiteId {
  const alarmed = SITE_IDS.filter((id) => tick < Math.max(sites[id].attackedUntil, sites[id].sightedUntil));
  return alarmed.sort((a, b) => layout.sites[b].y - layout.sites[a].y)[0] ?? 'core';
}

/** A site that the hero has gone by was passed over on purpose. */
function nextToTake({ state, tables }: Match, hero: Hero): SiteId {
  const behind = hero.y + tables.guarding.leashMetres;
  return (
    GARRISON_IDS.find((id) => state.sites[id].hostile && state.layout.sites[id].y < behind) ?? LAST_PORTAL
  );
}

export function ping(match: Match, hero: Hero, kind: PingKind, chosen: SiteId | null): void {
  const { state, tables } = match;
  if (hero.ping && state.tick < hero.ping.sentAt + ticks(tables.pings.everySeconds)) return;
  const site = chosen ?? (kind === 'defend' ? siteInDanger(state) : nextToTake(match, hero));
  hero.ping = { kind, site, sentAt: state.tick };
  state.chronicle.pings++;
  match.emit({ type: 'pinged', seat: hero.seat, kind, site });
}

/** The oldest first. */
export function livePings({ state, tables }: Match): Ping[] {
  const since = state.tick - ticks(tables.pings.lastSeconds);
  return state.heroes
    .flatMap(({ seat, ping }) => (ping && ping.sentAt > since ? [{ seat, ...ping }] : []))
    .sort((a, b) => a.sentAt - b.sentAt)
    .map(({ seat, kind, site }) => ({ seat, kind, site }));
}
