/** What an Expedition asks of a tuning. The march is open ground, and takes any of these figures. */
import { refuseTuning } from '../../sim/figures.ts';
import { idsOf } from '../../sim/ids.ts';
import { footprints, PLOTS } from './content/map.ts';
import { PLAN_METRES } from './content/stretch-plans.ts';
import { ENEMY_IDS, ZONE_IDS, type Tables } from './content/tables.ts';

/** The radii of the bodies that the stretches' gaps, and the ways through them, are made for. */
export const BODY_METRES = { least: 0.4, most: 0.95 };

function keep(path: string, found: number, bound: 'least' | 'most', limit: number): void {
  if (bound === 'least' ? found >= limit : found <= limit) return;
  refuseTuning(path, { code: 'shutsTheWay', bound, limit: String(limit), found: String(found) });
}

/** Refuses ground that is too small for a stretch's plan, and anything too large for its gaps. */
export function checkStretchesFit(tables: Tables): void {
  const { map, zones, hero, enemies } = tables;
  keep('map.widthMetres', map.widthMetres, 'least', PLAN_METRES.width);
  for (const { zone } of PLOTS) {
    const next = ZONE_IDS[ZONE_IDS.indexOf(zone) + 1];
    const end = zones[zone].fromMetres + PLAN_METRES.length;
    if (next) keep(`zones.${next}.fromMetres`, zones[next].fromMetres, 'least', end);
    else keep('map.lengthMetres', map.lengthMetres, 'least', end);
  }
  const bodies = [['hero', hero], ...ENEMY_IDS.map((id) => [`enemies.${id}`, enemies[id]] as const)] as const;
  for (const [path, { radiusMetres }] of bodies) {
    for (const bound of idsOf(BODY_METRES))
      keep(`${path}.radiusMetres`, radiusMetres, bound, BODY_METRES[bound]);
  }
  for (const kind of idsOf(footprints)) {
    const { radiusMetres } = tables.footprints[kind];
    keep(`footprints.${kind}.radiusMetres`, radiusMetres, 'most', footprints[kind].radiusMetres);
  }
}
