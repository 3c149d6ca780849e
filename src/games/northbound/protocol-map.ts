/**
 * The map in play, and how a hero walks on it. Places are metres: x runs east from the middle of the road and
 * y runs south from the map's south edge, so all of the map has y ≤ 0. An angle is `atan2(y, x)`.
 */
import { byId, isIdOf, itemAt } from '../../sim/ids.ts';
import { clamp, hypot, type Point } from '../../sim/maths.ts';
import { PORTAL_IDS, SITE_IDS, SLOT_CRYSTALS, type SiteId, type ZoneId } from './content/map.ts';
import { ZONE_IDS, type Tables } from './content/tables.ts';

export type SiteKind = keyof Tables['footprints'];

export interface Site extends Point {
  readonly id: SiteId;
  readonly kind: SiteKind;
  readonly radius: number;
  readonly zone: ZoneId;
}

export interface Layout {
  readonly halfWidth: number;
  /** The y of the north edge. */
  readonly north: number;
  readonly sites: Readonly<Record<SiteId, Site>>;
  readonly all: readonly Site[];
  /** What nobody can walk through. It is the same all match long. */
  readonly solids: readonly Site[];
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

/** Make it once for a match. */
export function layoutOf(tables: Tables): Layout {
  const halfWidth = tables.map.widthMetres / 2;
  const sites = byId(SITE_IDS, (id): Site => {
    const { eastMetres, northMetres } = tables.sites[id];
    const kind = kindOf(id);
    const radius = tables.footprints[kind].radiusMetres;
    return {
      id,
      kind,
      radius,
      x: eastMetres - halfWidth,
      y: -northMetres,
      zone: zoneAt(tables, -northMetres),
    };
  });
  const all = Object.values(sites);
  const solids = all.filter(({ kind }) => kind !== 'portal');
  return { halfWidth, north: -tables.map.lengthMetres, sites, all, solids };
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
export function walk(tables: Tables, layout: Layout, from: Point, gait: Gait, seconds: number): Point {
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
}
