/** How each weapon and evolution looks and sounds. An evolution keeps its weapon's sound and adds a voice of its own. */
import angelWings from 'game-icon:angel-wings';
import aura from 'game-icon:aura';
import ballista from 'game-icon:ballista';
import barbedSpear from 'game-icon:barbed-spear';
import burningMeteor from 'game-icon:burning-meteor';
import eagleHead from 'game-icon:eagle-head';
import fishingNet from 'game-icon:fishing-net';
import flamingArrow from 'game-icon:flaming-arrow';
import gladius from 'game-icon:gladius';
import heavyArrow from 'game-icon:heavy-arrow';
import highShot from 'game-icon:high-shot';
import magicTrident from 'game-icon:magic-trident';
import orbWand from 'game-icon:orb-wand';
import shuriken from 'game-icon:shuriken';
import trident from 'game-icon:trident';
import vortex from 'game-icon:vortex';
import whirlpoolShuriken from 'game-icon:whirlpool-shuriken';
import wingedSword from 'game-icon:winged-sword';
import { BRIGHT, DEEP, FIRE, STORM, SUNLIGHT, TEAL } from '../../../../colosseum/cast/palette.ts';
import { blast, clack, hiss, knock, scrape, thump, whoosh } from '../../../../kit/audio/materials.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { ArmId } from '../../content/weapons.ts';
import { glaive, turret } from '../cast/props.ts';
import { BURSTS } from '../field/bursts.ts';
import { ring, SPARK, SPELL, twang, weapon } from '../sound/weapons.ts';
import { ARROW, JAVELIN, TRIDENT, type BlastLook, type ShotLook, type ZoneLook } from './styles.ts';

/** Null is for what its traits never make. */
export interface ArmLook {
  readonly icon: string;
  /** The hero's, at each attack. */
  readonly gesture: Action;
  readonly sound: Sound | null;
  readonly shot: ShotLook | null;
  readonly zone: ZoneLook | null;
  readonly blast: BlastLook | null;
}

export const ARM_LOOKS: Record<ArmId, ArmLook> = {
  sword: {
    icon: gladius,
    gesture: 'swing',
    sound: weapon(whoosh(700, 3200, 0.2, 1.4), ring(2350, 0.16, 0.04)),
    shot: null,
    zone: { style: 'cut', colour: '#0fb4c4', opacity: 1 },
    blast: null,
  },
  sunblade: {
    icon: wingedSword,
    gesture: 'swing',
    sound: weapon(whoosh(500, 3600, 0.26, 1.4), ring(1320, 0.4, 0.07), ring(1976, 0.35, 0.05)),
    shot: { style: 'crescent' },
    zone: { style: 'cut', colour: '#ffa81e', opacity: 0.85 },
    blast: null,
  },
  trident: {
    icon: trident,
    gesture: 'thrust',
    sound: weapon(whoosh(1500, 500, 0.3, 1.5), ring(660, 0.25, 0.06)),
    shot: { ...TRIDENT, scale: 1.1 },
    zone: null,
    blast: null,
  },
  'storm-trident': {
    icon: magicTrident,
    gesture: 'thrust',
    sound: weapon(whoosh(1500, 500, 0.3, 1.3), SPARK),
    shot: { ...TRIDENT, scale: 1.35, tint: '#cfe4ff', trail: '#4a6cff', sheds: BURSTS.static },
    zone: null,
    blast: null,
  },
  javelin: {
    icon: barbedSpear,
    gesture: 'thrust',
    sound: weapon(whoosh(3400, 900, 0.22, 1.3), thump(300, 0.08, 0.4)),
    shot: JAVELIN,
    zone: null,
    blast: null,
  },
  'fire-lance': {
    icon: flamingArrow,
    gesture: 'thrust',
    sound: weapon(whoosh(3000, 700, 0.22, 1.1), blast(2200, 0.45, 0.5)),
    shot: { ...JAVELIN, scale: 1.25, tint: SUNLIGHT, trail: FIRE, trailWidth: 0.45, sheds: BURSTS.ember },
    zone: {
      style: 'fire',
      stain: '#ffc23e',
      stainOpacity: 0.25,
      edge: null,
      flame: FIRE,
      core: '#fff0a0',
      tongues: 2,
      tongueMetres: 0.36,
    },
    blast: null,
  },
  bow: {
    icon: highShot,
    gesture: 'shoot',
    sound: weapon(twang(220, 0.16), whoosh(4200, 2200, 0.12, 0.4)),
    shot: ARROW,
    zone: null,
    blast: null,
  },
  'hawk-bow': {
    icon: eagleHead,
    gesture: 'shoot',
    sound: weapon(twang(262, 0.14), { wave: 'sine', hertz: [2900, 2100], seconds: 0.16, gain: 0.06 }),
    shot: { ...ARROW, scale: 1.3, tint: SUNLIGHT, trail: '#12b858', trailMetres: 3.4, trailWidth: 0.3 },
    zone: null,
    blast: null,
  },
  staff: {
    icon: orbWand,
    gesture: 'cast',
    sound: weapon(SPELL, whoosh(900, 2000, 0.18, 0.6)),
    shot: { style: 'spell' },
    zone: null,
    blast: {
      ring: '#12b4c8',
      burst: BURSTS.magic,
      sound: weapon(blast(3200, 0.3, 0.9), thump(260, 0.16, 0.7)),
    },
  },
  'meteor-staff': {
    icon: burningMeteor,
    gesture: 'cast',
    sound: weapon(
      { wave: 'sine', hertz: [1900, 500], attackSeconds: 0.3, seconds: 0.55, gain: 0.1 },
      whoosh(2600, 500, 0.55),
    ),
    shot: null,
    zone: { style: 'meteor' },
    blast: {
      ring: SUNLIGHT,
      burst: BURSTS.blaze,
      scorches: true,
      sound: { ...weapon(blast(4200, 0.6), thump(200, 0.35)), gain: 0.8, reverb: 0.4 },
    },
  },
  orbit: {
    icon: whirlpoolShuriken,
    gesture: 'cast',
    // The blades make no attack of their own: they are heard when they hit.
    sound: null,
    shot: { style: 'blade', build: glaive, tint: '#eef4fb', trail: '#19c9cf' },
    zone: null,
    blast: null,
  },
  'blade-storm': {
    icon: shuriken,
    gesture: 'cast',
    sound: null,
    shot: { style: 'blade', build: glaive, tint: '#c9b4ff', trail: '#7a5cff' },
    zone: null,
    blast: null,
  },
  aura: {
    icon: aura,
    gesture: 'cast',
    sound: weapon(ring(330, 0.3, 0.12), ring(494, 0.25, 0.06), hiss(0.15, 0.4)),
    shot: null,
    zone: { style: 'swirl' },
    blast: null,
  },
  sanctuary: {
    icon: angelWings,
    gesture: 'cast',
    sound: weapon(ring(330, 0.45, 0.1), ring(415, 0.45, 0.07), ring(659, 0.4, 0.06)),
    shot: null,
    zone: { style: 'halo' },
    blast: null,
  },
  turret: {
    icon: ballista,
    gesture: 'cast',
    sound: weapon(...clack(900, 0.7), twang(180, 0.08)),
    shot: { ...ARROW, scale: 0.85, tint: SUNLIGHT, trail: '#ffa81e', trailMetres: 1.8 },
    zone: { style: 'machine', build: turret, scale: 1.1, tint: BRIGHT },
    blast: null,
  },
  ballista: {
    icon: heavyArrow,
    gesture: 'cast',
    sound: weapon(...knock(240), twang(82, 0.26)),
    shot: { ...ARROW, scale: 2.2, tint: SUNLIGHT, trail: '#ffb52e', trailMetres: 5.5, trailWidth: 0.45 },
    zone: { style: 'machine', build: turret, scale: 1.65, tint: SUNLIGHT },
    blast: {
      ring: SUNLIGHT,
      burst: BURSTS.rubble,
      scorches: true,
      sound: weapon(blast(3000, 0.45), ...knock(300)),
    },
  },
  net: {
    icon: fishingNet,
    gesture: 'throw',
    sound: weapon({ ...whoosh(600, 1500, 0.35, 1.8), flutter: { hertz: 18, depth: 0.7 } }),
    shot: { style: 'web', colour: DEEP, hostile: false },
    zone: { style: 'web' },
    blast: { ring: TEAL, burst: BURSTS.pop, sound: weapon(scrape(1800, 700, 0.2, 1.6), ...knock(260, 0.5)) },
  },
  maelstrom: {
    icon: vortex,
    gesture: 'throw',
    sound: weapon({ ...whoosh(300, 1800, 0.6, 2), flutter: { hertz: 11, depth: 0.7 } }),
    shot: { style: 'web', colour: STORM, hostile: false },
    zone: { style: 'whirlpool' },
    blast: {
      ring: STORM,
      burst: BURSTS.static,
      sound: weapon(blast(2400, 0.5), { wave: 'sine', hertz: [250, 700], seconds: 0.25, gain: 0.2 }),
    },
  },
};
