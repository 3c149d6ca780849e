import { PORTAL_IDS, type PortalId } from '../../content/map.ts';
import type { TraitId } from '../../content/traits.ts';
import type { View } from '../../protocol-view.ts';

const BRIEFING_SECONDS = 9;

/** The portals' traits, from the north, for as long as a match's opening shows them. */
export function briefingOf({ seconds, portals }: View): { site: PortalId; trait: TraitId }[] {
  if (seconds >= BRIEFING_SECONDS) return [];
  return PORTAL_IDS.toReversed().flatMap((site) => {
    const { trait } = portals[site];
    return trait ? { site, trait } : [];
  });
}
