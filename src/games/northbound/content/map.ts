/** The march's valley. A table gives a place from the south-west corner; `layoutOf` turns it into x and y. */

export const map = {
  widthMetres: 22,
  lengthMetres: 320,
  /** A view holds the enemies and shots that lie this far north or south of the seat's own hero. */
  viewMetres: 42,
};

/** From south to north. Each zone ends where the next begins. */
export const zones = {
  base: { fromMetres: 0 },
  expansion: { fromMetres: 46 },
  p1: { fromMetres: 90 },
  risky: { fromMetres: 134 },
  p2: { fromMetres: 180 },
  outpost: { fromMetres: 226 },
  p3: { fromMetres: 272 },
};
export type ZoneId = keyof typeof zones;

export interface Spot {
  eastMetres: number;
  northMetres: number;
}

function at(eastMetres: number, northMetres: number): Spot {
  return { eastMetres, northMetres };
}

/** A portal's neighbours are the ones before and after it in this list. */
export const PORTAL_IDS = ['p0', 'p1', 'p2', 'p3'] as const;
/** `c0` is the base crystal, which always produces and cannot be harmed. */
export const CRYSTAL_IDS = ['c0', 'c1', 'c2', 'c3'] as const;
export const SLOT_IDS = ['s0a', 's0b', 's1a', 's1b', 's2a', 's3a', 's3b'] as const;
export const SITE_IDS = ['core', ...PORTAL_IDS, ...CRYSTAL_IDS, ...SLOT_IDS] as const;

export type PortalId = (typeof PORTAL_IDS)[number];
export type CrystalId = (typeof CRYSTAL_IDS)[number];
export type SlotId = (typeof SLOT_IDS)[number];
export type SiteId = (typeof SITE_IDS)[number];

/** A slot can be built on while its crystal produces. */
export const SLOT_CRYSTALS: Record<SlotId, CrystalId> = {
  s0a: 'c0',
  s0b: 'c0',
  s1a: 'c1',
  s1b: 'c1',
  s2a: 'c2',
  s3a: 'c3',
  s3b: 'c3',
};

export const sites: Record<SiteId, Spot> = {
  core: at(11, 9),
  p0: at(11, 26),
  p1: at(11, 112),
  p2: at(11, 204),
  p3: at(11, 302),
  c0: at(3.5, 11),
  c1: at(5, 66),
  c2: at(17, 156),
  c3: at(5, 248),
  s0a: at(5.5, 20),
  s0b: at(16.5, 20),
  s1a: at(6.5, 72),
  s1b: at(16, 68),
  s2a: at(15.5, 162),
  s3a: at(6.5, 254),
  s3b: at(16, 250),
};

/** The core, crystals and slots are solid, built on or not. A portal is not: heroes walk through it. */
export const footprints = {
  core: { radiusMetres: 2.6 },
  portal: { radiusMetres: 2.2 },
  crystal: { radiusMetres: 1.8 },
  slot: { radiusMetres: 1 },
};

/** The side pass of each zone: in the west (-1) or east (1) wall, this far through the zone. */
export const PASSES: Record<ZoneId, { side: number; share: number }> = {
  base: { side: 1, share: 0.6 },
  expansion: { side: 1, share: 0.75 },
  p1: { side: -1, share: 0.72 },
  risky: { side: -1, share: 0.8 },
  p2: { side: 1, share: 0.72 },
  outpost: { side: 1, share: 0.78 },
  p3: { side: -1, share: 0.3 },
};

/** The zones that an expedition fills with a stretch each, and the sites that the stretch places. */
export const PLOTS = [
  { zone: 'expansion', holds: 'crystal', sites: ['c1', 's1a', 's1b'] },
  { zone: 'p1', holds: 'portal', sites: ['p1'] },
  { zone: 'risky', holds: 'crystal', sites: ['c2', 's2a'] },
  { zone: 'p2', holds: 'portal', sites: ['p2'] },
  { zone: 'outpost', holds: 'crystal', sites: ['c3', 's3a', 's3b'] },
  { zone: 'p3', holds: 'last', sites: ['p3'] },
] as const satisfies readonly { zone: ZoneId; holds: string; sites: readonly SiteId[] }[];
