/** How each harm that no weapon does is seen and heard: the heroes' traits, the arena's fire and the relics. */
import { BRIGHT, FIRE, STORM, SUNLIGHT, TEAL, WHITE } from '../../../../colosseum/cast/palette.ts';
import { blast, clack, hiss, knock, rubble, scrape, shards } from '../../../../kit/audio/materials.ts';
import { thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { OTHER_HARMS } from '../../protocol.ts';
import { BURSTS } from '../field/bursts.ts';
import type { PictureId } from '../field/pictures.ts';
import { coins } from '../sound/fortunes.ts';
import { ring, SPARK, weapon } from '../sound/weapons.ts';
import type { BlastLook } from './styles.ts';

export interface HarmLook {
  readonly blast: BlastLook;
  /** From 0 to 1: how hard its blast shakes the picture. */
  readonly shake?: number;
  /** In place of a plain hit's sparks and sound. A `ray` in that colour runs from the hero to the one who is hit. */
  readonly hit?: { readonly burst: Burst<PictureId>; readonly sound: Sound; readonly ray?: string };
}

const SCORCH = { burst: BURSTS.ember, sound: { ...weapon(hiss(0.16)), gapSeconds: 0.25 } };
const PIERCE = weapon(whoosh(4000, 1200, 0.12), ...clack(1300, 0.8), thump(300, 0.1));
const GLINT = weapon({ wave: 'triangle', hertz: [3000, 1800], seconds: 0.09, gain: 0.14 }, ...shards(0.5));
const FLARE = weapon(blast(2600, 0.5, 0.8), whoosh(400, 1500, 0.4));

export const HARM_LOOKS: Record<(typeof OTHER_HARMS)[number], HarmLook> = {
  thorns: {
    blast: { ring: '#3fe07a', burst: BURSTS.clang, sound: weapon(scrape(2500, 5000, 0.12), ...shards()) },
  },
  burst: {
    blast: {
      ring: '#7a5cff',
      burst: BURSTS.magic,
      sound: weapon({ wave: 'sine', hertz: [1100, 300], seconds: 0.14, gain: 0.25 }, hiss(0.14)),
    },
  },
  bash: {
    blast: {
      ring: null,
      burst: BURSTS.pop,
      sound: { layers: [thump(210, 0.25, 1.3), ...clack(480, 1.3), ring(620, 0.45, 0.12)], vital: true },
    },
    shake: 0.45,
  },
  skewer: {
    blast: { ring: BRIGHT, burst: BURSTS.magic, sound: PIERCE },
    hit: { burst: BURSTS.magic, sound: PIERCE },
  },
  brazier: { blast: { ring: SUNLIGHT, burst: BURSTS.blaze, scorches: true, sound: FLARE }, hit: SCORCH },
  pot: { blast: { ring: FIRE, burst: BURSTS.blaze, scorches: true, sound: FLARE }, hit: SCORCH },
  quaking: {
    blast: {
      ring: TEAL,
      burst: BURSTS.rocks,
      scorches: true,
      sound: { layers: [thump(170, 0.4, 1.3), blast(1400, 0.45), ...rubble(0.4, 0.5)], gain: 0.8 },
    },
    shake: 0.5,
  },
  powder: {
    blast: {
      ring: SUNLIGHT,
      burst: BURSTS.bang,
      scorches: true,
      sound: weapon(blast(5000, 0.25), thump(280, 0.14, 0.8)),
    },
  },
  gilding: {
    blast: {
      ring: SUNLIGHT,
      burst: BURSTS.goldDust,
      sound: weapon(...coins(2637, 3322, 3951), thump(420, 0.1)),
    },
  },
  smouldering: { blast: { ring: TEAL, burst: BURSTS.spiritFire, sound: FLARE }, hit: SCORCH },
  rising: {
    blast: {
      ring: SUNLIGHT,
      burst: BURSTS.blaze,
      scorches: true,
      sound: { layers: [blast(4200, 0.9), thump(180, 0.5, 1.2)], reverb: 0.5, vital: true },
    },
    shake: 0.9,
  },
  arcing: {
    blast: { ring: STORM, burst: BURSTS.static, sound: weapon(SPARK) },
    hit: { burst: BURSTS.static, sound: weapon(SPARK) },
  },
  reflecting: {
    blast: { ring: WHITE, burst: BURSTS.glass, sound: weapon(...knock(420), ...shards()) },
    hit: { burst: BURSTS.magic, sound: GLINT, ray: BRIGHT },
  },
  shards: {
    blast: { ring: STORM, burst: BURSTS.splinters, sound: GLINT },
    hit: { burst: BURSTS.splinters, sound: GLINT, ray: '#4a6cff' },
  },
  freezing: {
    blast: {
      ring: '#9fdcff',
      burst: BURSTS.ice,
      sound: { layers: [hiss(0.5, 1.4), ...shards(1.3), ...after(0.1, ring(1976, 0.6, 0.08))], reverb: 0.6 },
    },
  },
};
