/** The stretches of road that the team's light runs along, for the field and the strip map. */
import { CRYSTAL_IDS, PORTAL_IDS, type SiteId } from '../content/map.ts';
import type { Layout } from '../protocol-map.ts';
import type { SiteView, View } from '../protocol-view.ts';

export interface Span {
  /** The southern end. */
  readonly from: SiteId;
  readonly to: SiteId;
  /** A span is broken where a ruin parts two places that the team holds. */
  readonly broken: boolean;
}

export interface Network {
  readonly portals: View['portals'];
  readonly sites: Record<SiteId, Pick<SiteView, 'building'>>;
}

export function spansOf({ portals, sites }: Network, layout: Layout): Span[] {
  const isOurs = (id: SiteId): boolean => sites[id].building !== null;
  const line = ['core', ...PORTAL_IDS] as const;
  const farthest = line.findLastIndex(isOurs);
  const spans = PORTAL_IDS.slice(0, Math.max(0, farthest)).map((to, index): Span => {
    const from = line[index] ?? 'core';
    return { from, to, broken: !isOurs(from) || !isOurs(to) };
  });
  for (const to of CRYSTAL_IDS.filter(isOurs)) {
    const from = PORTAL_IDS.findLast((id) => layout.sites[id].y > layout.sites[to].y);
    if (from && portals[from].state === 'allied') spans.push({ from, to, broken: false });
  }
  return spans;
}
