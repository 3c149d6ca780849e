/** The look of every shot, zone and blast: the weapons' own, and those that no weapon makes. */
import { MISSILES } from '../../../../colosseum/cast/arms.ts';
import { CRIMSON, SUNLIGHT, TEAL, WARNING } from '../../../../colosseum/cast/palette.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { byId } from '../../../../sim/ids.ts';
import { ARM_IDS, HAZARD_IDS } from '../../content/tables.ts';
import type { ShotKind, ZoneKind } from '../../protocol-field.ts';
import { OTHER_HARMS, type Harm } from '../../protocol.ts';
import { chariot } from '../cast/props.ts';
import { ARM_LOOKS } from './arms.ts';
import { HARM_LOOKS } from './harms.ts';
import { ARROW, type BlastLook, type ShotLook, type ZoneLook } from './styles.ts';

export const SHOT_LOOKS: Record<ShotKind, ShotLook | null> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].shot),
  bolt: { ...ARROW, ...MISSILES.hostileBolt, scale: 1.1, trail: WARNING, trailMetres: 2.2, trailWidth: 0.3 },
  snare: { style: 'web', colour: CRIMSON, hostile: true },
  chariot: { style: 'vehicle', build: chariot },
};

export const ZONE_LOOKS: Record<ZoneKind, ZoneLook | null> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].zone),
  // Only fire that hurts the hero is red, and ringed like a warning.
  embers: {
    style: 'fire',
    stain: '#48101c',
    stainOpacity: 0.55,
    edge: WARNING,
    flame: WARNING,
    core: SUNLIGHT,
    tongues: 3,
    tongueMetres: 0.62,
  },
  fire: {
    style: 'fire',
    stain: TEAL,
    stainOpacity: 0.4,
    edge: null,
    flame: '#10c4b0',
    core: '#fff0a0',
    tongues: 2.6,
    tongueMetres: 0.52,
  },
};

export const BLAST_LOOKS: Record<Harm, BlastLook | null> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].blast),
  ...byId(HAZARD_IDS, () => null),
  ...byId(OTHER_HARMS, (harm) => HARM_LOOKS[harm].blast),
};

export function modelsIn(looks: Record<string, ShotLook | ZoneLook | null>): Build[] {
  return Object.values(looks).flatMap((look) => (look && 'build' in look ? [look.build] : []));
}
