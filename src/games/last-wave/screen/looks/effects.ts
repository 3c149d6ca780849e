/** The look of every shot, zone and blast: the weapons' own, and those that no weapon makes. */
import type { Build } from '../../../../kit/three/model.ts';
import { hiss, scrape, shards } from '../../../../kit/audio/materials.ts';
import { byId } from '../../../../sim/ids.ts';
import { ARM_IDS, HAZARD_IDS } from '../../content/tables.ts';
import type { ShotKind, ZoneKind } from '../../protocol-field.ts';
import type { Harm } from '../../protocol.ts';
import { MISSILES } from '../cast/arms.ts';
import { CRIMSON, WARNING } from '../cast/palette.ts';
import { chariot } from '../cast/props.ts';
import { BURSTS } from '../field/bursts.ts';
import { weapon } from '../sound/weapons.ts';
import { ARM_LOOKS } from './arms.ts';
import { ARROW, type BlastLook, type ShotLook, type ZoneLook } from './styles.ts';

export const SHOT_LOOKS: Record<ShotKind, ShotLook | null> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].shot),
  bolt: { ...ARROW, ...MISSILES.hostileBolt, scale: 1.1, trail: WARNING, trailMetres: 2.2, trailWidth: 0.3 },
  snare: { style: 'web', colour: CRIMSON, hostile: true },
  chariot: { style: 'vehicle', build: chariot },
};

export const ZONE_LOOKS: Record<ZoneKind, ZoneLook | null> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].zone),
  embers: { style: 'fire', hostile: true },
};

export const BLAST_LOOKS: Record<Harm, BlastLook | null> = {
  ...byId(ARM_IDS, (arm) => ARM_LOOKS[arm].blast),
  ...byId(HAZARD_IDS, () => null),
  burst: {
    ring: '#7a5cff',
    burst: BURSTS.magic,
    sound: weapon({ wave: 'sine', hertz: [1100, 300], seconds: 0.14, gain: 0.25 }, hiss(0.14)),
  },
  thorns: { ring: '#3fe07a', burst: BURSTS.clang, sound: weapon(scrape(2500, 5000, 0.12), ...shards()) },
};

export function modelsIn(looks: Record<string, ShotLook | ZoneLook | null>): Build[] {
  return Object.values(looks).flatMap((look) => (look && 'build' in look ? [look.build] : []));
}
