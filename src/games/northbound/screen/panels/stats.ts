/** What the result reads of a record's stats. */
import * as v from 'valibot';
import { BOON_IDS } from '../../content/boons.ts';
import { HERO_IDS } from '../../content/hero.ts';
import { PORTAL_IDS, SITE_IDS } from '../../content/map.ts';
import { STRETCH_IDS } from '../../content/stretches.ts';
import { BUILDING_IDS, ZONE_IDS } from '../../content/tables.ts';
import { TRAIT_IDS } from '../../content/traits.ts';
import { MOMENT_KINDS, RAID_ENDS } from '../../protocol-report.ts';

function figures<const Name extends string>(...names: Name[]): Record<Name, v.NumberSchema<undefined>> {
  return v.entriesFromList(names, v.number());
}

/** A record may come from another version, so its stats are read rather than trusted. */
export const statsSchema = v.object({
  ...figures(
    'seconds',
    'baseSeconds',
    'frontSeconds',
    'cutSeconds',
    'attackShare',
    'specialShare',
    'hitRate',
  ),
  timeline: v.array(
    v.object({
      ...figures('seconds', 'wave'),
      kind: v.picklist(MOMENT_KINDS),
      site: v.nullable(v.picklist(SITE_IDS)),
      building: v.nullable(v.picklist(BUILDING_IDS)),
    }),
  ),
  zones: v.object(v.entriesFromList(ZONE_IDS, v.object(figures('fightingSeconds', 'walkingSeconds')))),
  towers: v.object(figures('aloneSeconds')),
  waves: v.array(v.object(figures('wave', 'resonance', 'baseDamage', 'outpostDamage'))),
  mana: v.object(figures('earned', 'onSpecials', 'onBuildings')),
  loss: v.nullable(v.object({ cause: v.string(), wave: v.number() })),
  seats: v.array(v.object(figures('trips'))),
  // A match from before raids and Expedition has none of these.
  raids: v.fallback(v.array(v.object({ end: v.nullable(v.picklist(RAID_ENDS)) })), []),
  heroes: v.fallback(v.array(v.picklist(HERO_IDS)), []),
  boons: v.fallback(v.array(v.array(v.picklist(BOON_IDS))), []),
  valley: v.fallback(v.array(v.picklist(STRETCH_IDS)), []),
  traits: v.fallback(v.record(v.picklist(PORTAL_IDS), v.nullable(v.picklist(TRAIT_IDS))), {}),
});

export type Report = v.InferOutput<typeof statsSchema>;
