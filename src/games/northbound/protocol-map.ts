/**
 * The map in play, and how a hero walks on it. Places are metres: x runs east from the middle of the road and
 * y runs south from the map's south edge, so all of the map has y ≤ 0. An angle is `atan2(y, x)`.
 */
import { byId, isIdOf, itemAt } from '../../sim/ids.ts';
import { clamp, hypot, lerp, type Point } from '../../sim/maths.ts';
import { PASSES, PORTAL_IDS, SITE_IDS, SLOT_CRYSTALS, type SiteId, type ZoneId } from './content/map.ts';
import { ZONE_IDS, type Tables } from './content/tables.ts';
import { checkStretchesFit } from './protocol-fit.ts';
import { pushOut, type Obstacle } from './protocol-obstacles.ts';
import { MARCH_VALLEY, stretchesOf, type Stretch, type Valley } from './protocol-valley.ts';

export type SiteKind = keyof Tables['footprints'];

export interface Site extends Point {
  readonly id: SiteId;
  readonly kind: SiteKind;
  readonly radius: number;
  readonly zone: ZoneId;
  /** They multiply a crystal's yield, and the HP of a site's guards. Both are 1 in the march. */
  readonly richness: number;
  readonly guardFactor: number;
}

/** Where a side pass opens into the valley. Any body fits there, and can walk on. */
export interface Pass extends Point {
  /** -1 in the west wall, and 1 in the east. */
  readonly side: number;
}

const PASS_INSET_METRES = 1.2;

export interface Layout {
  readonly halfWidth: number;
  /** The y of the north edge. */
  readonly north: number;
  readonly sites: Readonly<Record<SiteId, Site>>;
  readonly all: readonly Site[];
  /** What nobody can walk through, with `obstacles`. It is the same all match long. */
  readonly solids: readonly Site[];
  /** From the south. The march has no stretches and no obstacles. */
  readonly stretches: readonly Stretch[];
  readonly obstacles: readonly Obstacle[];
  /** A raid on a site comes out of `passes[site.zone]`. */
  readonly passes: Readonly<Record<ZoneId, Pass>>;
}

function kindOf(id: SiteId): SiteKind {
  if (id === 'core') return 'core';
  if (isIdOf(SLOT_CRYSTALS, id)) return 'slot';
  return PORTAL_IDS.some((portal) => portal === id) ? 'portal' : 'crystal';
}

function zoneStarts(tables: Tables): number[] {
  return ZONE_IDS.map((id) => tables.zones[id].fromMetres);
}

/** The place in `ZONE_IDS` of the last zone that starts at or south of `y`. */
function zoneIndexAt(starts: readonly number[], y: number): number {
  let zone = starts.length - 1;
  while (zone > 0 && -y < itemAt(starts, zone)) zone--;
  return zone;
}

export function zoneAt(tables: Tables, y: number): ZoneId {
  return itemAt(ZONE_IDS, zoneIndexAt(zoneStarts(tables), y));
}

/** How many of these places, each a `y`, lie in each zone. */
export function countByZone(tables: Tables, places: readonly number[]): Record<ZoneId, number> {
  const starts = zoneStarts(tables);
  const counts = starts.map(() => 0);
  for (const y of places) {
    const zone = zoneIndexAt(starts, y);
    counts[zone] = itemAt(counts, zone) + 1;
  }
  return byId(ZONE_IDS, (id) => itemAt(counts, ZONE_IDS.indexOf(id)));
}

/** A zone's south and north edge, as y. */
export function edgesOf(tables: Tables, zone: ZoneId): { south: number; north: number } {
  const next = ZONE_IDS[ZONE_IDS.indexOf(zone) + 1];
  const north = next ? tables.zones[next].fromMetres : tables.map.lengthMetres;
  return { south: -tables.zones[zone].fromMetres, north: -north };
}

function siteOf(tables: Tables, stretches: readonly Stretch[], id: SiteId): Site {
  const { eastMetres, northMetres } = tables.sites[id];
  const stretch = stretches.find(({ sites }) => sites.has(id));
  const { x, y } = stretch?.sites.get(id) ?? { x: eastMetres - tables.map.widthMetres / 2, y: -northMetres };
  const { richness, guardFactor } = stretch ? tables.stretches[stretch.id] : { richness: 1, guardFactor: 1 };
  const kind = kindOf(id);
  const radius = tables.footprints[kind].radiusMetres;
  return { id, kind, radius, x, y, zone: zoneAt(tables, y), richness, guardFactor };
}

function passOf(tables: Tables, stretches: readonly Stretch[], zone: ZoneId): Pass {
  const { side, share } = stretches.find((stretch) => stretch.zone === zone)?.pass ?? PASSES[zone];
  const { south, north } = edgesOf(tables, zone);
  return { side, x: side * (tables.map.widthMetres / 2 - PASS_INSET_METRES), y: lerp(south, north, share) };
}

/** Make it once for a match. Every valley has the same size, zones and site ids. */
export function layoutOf(tables: Tables, valley: Valley = MARCH_VALLEY): Layout {
  if (valley.length > 0) checkStretchesFit(tables);
  const { widthMetres, lengthMetres } = tables.map;
  const stretches = stretchesOf(valley, widthMetres, (zone) => edgesOf(tables, zone));
  const sites = byId(SITE_IDS, (id) => siteOf(tables, stretches, id));
  const all = Object.values(sites);
  return {
    halfWidth: widthMetres / 2,
    north: -lengthMetres,
    sites,
    all,
    solids: all.filter(({ kind }) => kind !== 'portal'),
    stretches,
    obstacles: stretches.flatMap(({ obstacles }) => obstacles),
    passes: byId(ZONE_IDS, (zone) => passOf(tables, stretches, zone)),
  };
}

/** There is none at the base, or in the march. */
export function stretchAt({ stretches }: Layout, y: number): Stretch | undefined {
  return stretches.findLast(({ south }) => y <= south);
}

/** The stick is sent as whole numbers up to this, either way. */
export const FULL_STICK = 10;

export interface Gait {
  /** As in the `steer` command. */
  readonly stick: Point;
  /** True during a swing or a cast. */
  readonly fighting: boolean;
}

/**
 * Where a hero is after `seconds`, a tick or less. The rules move heroes by this alone, portal trips apart:
 * enemies and other heroes never block or push one. So a screen can predict its own hero with it.
 */
export function walk(
  tables: Pick<Tables, 'hero'>,
  layout: Layout,
  from: Point,
  gait: Gait,
  seconds: number,
): Point {
  const { metresPerSecond, fightingPace, radiusMetres } = tables.hero;
  const { stick } = gait;
  const metres = metresPerSecond * (gait.fighting ? fightingPace : 1) * seconds;
  const scale = metres / Math.max(FULL_STICK, hypot(stick.x, stick.y));
  const to = { x: from.x + stick.x * scale, y: from.y + stick.y * scale };
  keepClear(layout, to, radiusMetres);
  return to;
}

/** A body that meets a solid head on is turned aside by this share of the overlap, so that it never sticks. */
const SLIP = 0.7;

/** Moves a round body out of anything solid and back inside the map. */
export function keepClear(layout: Layout, body: { x: number; y: number }, radius: number): void {
  let { x, y } = body;
  for (const solid of layout.solids) {
    const dy = y - solid.y;
    const reach = solid.radius + radius;
    if (dy >= reach || dy <= -reach) continue;
    const overlap = reach - hypot(x - solid.x, dy);
    if (overlap <= 0) continue;
    const dx = x - solid.x + (x < solid.x ? -SLIP : SLIP) * overlap;
    const scale = reach / hypot(dx, dy);
    x = solid.x + dx * scale;
    y = solid.y + dy * scale;
  }
  body.x = clamp(x, radius - layout.halfWidth, layout.halfWidth - radius);
  body.y = clamp(y, layout.north + radius, -radius);
  pushOut(layout.obstacles, body, radius, layout.halfWidth - radius);
}
