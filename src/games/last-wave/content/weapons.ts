import { isIdOf } from '../../../sim/ids.ts';
import type { StatId } from './stats.ts';

/** A figure that is 0 does not apply to the weapon, and no stat changes it. */
export interface Figures {
  damage: number;
  cooldownSeconds: number;
  /** Cuts, shots, blades or turrets. */
  count: number;
  /** How far it seeks a target and flies. */
  rangeMetres: number;
  /** The radius of its cut, blast, circle or net. */
  areaMetres: number;
  /** How many enemies a shot hits before it is spent. */
  pierce: number;
  /** Metres, for an ordinary body. */
  knockBack: number;
  /** How long a turret stands or a net holds. */
  lastsSeconds: number;
}
export type FigureId = keyof Figures;

/** Each is in a file of `rules/arm-traits/`. Their figures are in `arts`. */
// prettier-ignore
export type ArmTraitId =
  | 'burning' | 'circling' | 'crescent' | 'cutting' | 'exploding' | 'falling' | 'hallowed' | 'homing' | 'hunting'
  | 'lightning' | 'netting' | 'pulsing' | 'returning' | 'siege' | 'stationed' | 'whirlpool' | 'whirlwind';

export type Aim = 'nearest' | 'weakest' | 'thickest' | 'any';

interface Weapon {
  /** With none, it looses a shot that flies straight. */
  readonly traits: readonly ArmTraitId[];
  /** For the first cut or shot of an attack. Those after it spread out. */
  readonly aim: Aim;
  /** A `support` cannot win a run alone, so it is never unlocked as a starting weapon. */
  readonly role: 'attack' | 'support';
  /** Whether it is offered to a hero who lacks it. A migration turns this off for runs older than the weapon. */
  readonly dealt: boolean;
  readonly figures: Figures;
  /** What levels 2 to 5 each add. */
  readonly gains: readonly Partial<Figures>[];
  readonly metresPerSecond: number;
  /** The radius of its shot or blade. */
  readonly shotMetres: number;
}

export const TOP_LEVEL = 5;

const NONE: Figures = {
  damage: 0,
  cooldownSeconds: 0,
  count: 0,
  rangeMetres: 0,
  areaMetres: 0,
  pierce: 0,
  knockBack: 0,
  lastsSeconds: 0,
};

const PLAIN: Pick<Weapon, 'traits' | 'aim' | 'role' | 'dealt'> = {
  traits: [],
  aim: 'nearest',
  role: 'attack',
  dealt: true,
};

// prettier-ignore
const weaponRows = {
  sword: {
    ...PLAIN, traits: ['cutting'],
    figures: { ...NONE, damage: 14, cooldownSeconds: 0.9, count: 1, areaMetres: 2.7, knockBack: 0.8 },
    gains: [{ damage: 3 }, { damage: 2, areaMetres: 0.3 }, { damage: 3 }, { damage: 2, cooldownSeconds: -0.1 }],
    metresPerSecond: 0, shotMetres: 0,
  },
  trident: {
    ...PLAIN, traits: ['returning'],
    figures: { ...NONE, damage: 12, cooldownSeconds: 1.6, count: 1, rangeMetres: 6.5, knockBack: 0.3 },
    gains: [{ damage: 3 }, { damage: 3 }, { count: 1 }, { damage: 3 }],
    metresPerSecond: 13, shotMetres: 0.6,
  },
  javelin: {
    ...PLAIN,
    figures: { ...NONE, damage: 20, cooldownSeconds: 1.7, count: 1, rangeMetres: 11, pierce: 4, knockBack: 0.7 },
    gains: [{ damage: 4, pierce: 1 }, { damage: 4, pierce: 1 }, { count: 1 }, { damage: 3, pierce: 1 }],
    metresPerSecond: 24, shotMetres: 0.35,
  },
  bow: {
    ...PLAIN, traits: ['homing'], aim: 'weakest',
    figures: { ...NONE, damage: 11, cooldownSeconds: 0.5, count: 1, rangeMetres: 7.5, pierce: 1, knockBack: 0.2 },
    gains: [{ damage: 1, pierce: 1 }, { damage: 3 }, { count: 1 }, { damage: 2 }],
    metresPerSecond: 22, shotMetres: 0.2,
  },
  staff: {
    ...PLAIN, traits: ['exploding'],
    figures: { ...NONE, damage: 12, cooldownSeconds: 1.15, count: 1, rangeMetres: 6.5, areaMetres: 1.25, knockBack: 0.4 },
    gains: [{ damage: 4 }, { damage: 3, areaMetres: 0.2 }, { count: 1 }, { damage: 3, rangeMetres: 2.5 }],
    metresPerSecond: 12, shotMetres: 0.25,
  },
  /** Its cooldown is the time of one turn. */
  orbit: {
    ...PLAIN, traits: ['circling'],
    figures: { ...NONE, damage: 12, cooldownSeconds: 1.9, count: 2, areaMetres: 2.4, knockBack: 0.6 },
    gains: [{ count: 1 }, { damage: 5 }, { count: 1 }, { damage: 4, cooldownSeconds: -0.2 }],
    metresPerSecond: 0, shotMetres: 0.55,
  },
  aura: {
    ...PLAIN, traits: ['pulsing'],
    figures: { ...NONE, damage: 6, cooldownSeconds: 0.65, areaMetres: 2.7 },
    gains: [{ damage: 2 }, { areaMetres: 0.5 }, { damage: 2 }, { damage: 1, areaMetres: 0.4 }],
    metresPerSecond: 0, shotMetres: 0,
  },
  /** Its cooldown is the time between a turret's shots. */
  turret: {
    ...PLAIN, traits: ['stationed'],
    figures: { ...NONE, damage: 13, cooldownSeconds: 0.6, count: 1, rangeMetres: 7, pierce: 2, knockBack: 0.2, lastsSeconds: 7 },
    gains: [{ damage: 3 }, { count: 1 }, { damage: 3 }, { damage: 1, pierce: 1 }],
    metresPerSecond: 20, shotMetres: 0.2,
  },
  net: {
    ...PLAIN, traits: ['netting'], aim: 'thickest', role: 'support',
    figures: { ...NONE, damage: 8, cooldownSeconds: 3, count: 1, rangeMetres: 7, areaMetres: 2.1, lastsSeconds: 1.8 },
    gains: [{ damage: 2, areaMetres: 0.3 }, { lastsSeconds: 0.6 }, { damage: 3, areaMetres: 0.3 }, { cooldownSeconds: -0.8 }],
    metresPerSecond: 13, shotMetres: 0.4,
  },
} satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof weaponRows;
export const weapons: Record<WeaponId, Weapon> = weaponRows;

interface Evolution {
  readonly weapon: WeaponId;
  readonly stat: StatId;
  /** They go over the weapon's. */
  readonly traits: readonly ArmTraitId[];
  /** What it adds to the top level's figures. */
  readonly gain: Partial<Figures>;
}

// prettier-ignore
const evolutionRows = {
  sunblade: { weapon: 'sword', stat: 'damage', traits: ['crescent'], gain: { damage: 3, rangeMetres: 7 } },
  'storm-trident': { weapon: 'trident', stat: 'range', traits: ['lightning'], gain: { damage: 4 } },
  'fire-lance': { weapon: 'javelin', stat: 'pierce', traits: ['burning'], gain: { damage: 3, pierce: 6, lastsSeconds: 2 } },
  'hawk-bow': { weapon: 'bow', stat: 'attack-speed', traits: ['hunting'], gain: { damage: 2, pierce: 1 } },
  'meteor-staff': { weapon: 'staff', stat: 'area', traits: ['falling'], gain: { damage: 10, areaMetres: 0.5, cooldownSeconds: 0.2 } },
  'blade-storm': { weapon: 'orbit', stat: 'move-speed', traits: ['whirlwind'], gain: { damage: 5 } },
  sanctuary: { weapon: 'aura', stat: 'regeneration', traits: ['hallowed'], gain: { damage: 4, areaMetres: 0.9 } },
  ballista: { weapon: 'turret', stat: 'knock-back', traits: ['siege'], gain: { damage: 10, pierce: 4, knockBack: 1, cooldownSeconds: 0.3 } },
  maelstrom: { weapon: 'net', stat: 'magnet', traits: ['whirlpool'], gain: { damage: 14, areaMetres: 0.7 } },
} satisfies Record<string, Evolution>;

export type EvolutionId = keyof typeof evolutionRows;
export const evolutions: Record<EvolutionId, Evolution> = evolutionRows;

/** A weapon as it is held: plain or evolved. */
export type ArmId = WeaponId | EvolutionId;

export function weaponOf(arm: ArmId): WeaponId {
  return isIdOf(evolutions, arm) ? evolutions[arm].weapon : arm;
}

/** The traits' figures, each under the first weapon to have the trait. Shares are of the weapon's damage. */
export const arts = {
  /** The gap between the cuts or shots of one attack, each of which takes its own aim. */
  volleyGapSeconds: 0.13,
  /** Shots start this far ahead of the hero's centre. */
  handMetres: 0.6,
  /** The hero faces a target for this long after attacking it. */
  poseSeconds: 0.3,
  sword: { halfArcRadians: 1.25, swingSeconds: 0.2 },
  /** The blades cut one enemy no oftener than this. */
  orbit: { gapSeconds: 0.33 },
  /** Netted enemies take this much more damage. */
  net: { exposure: 0.3 },
  /** Cuts the full circle, and throws a crescent of light. */
  sunblade: { share: 0.45, metresPerSecond: 13, metres: 1.1 },
  /** Lightning leaps on from those it strikes. */
  'storm-trident': { share: 0.7, leaps: 3, metres: 3.2, gapSeconds: 0.15 },
  /** Sets the sand alight along its flight. */
  'fire-lance': { share: 0.12, metres: 1, spacingMetres: 1.7, gapSeconds: 0.4 },
  /** Arrows turn from prey to prey, and finish off the badly hurt, short of elites. */
  'hawk-bow': { metres: 4.5, finishShare: 0.2 },
  /** Meteors fall on the thickest of the crowd, and stun. */
  'meteor-staff': { fallSeconds: 0.55, stunSeconds: 0.6 },
  /** A second ring whirls the other way, swelling and shrinking, and both cut down bolts and nets. */
  'blade-storm': { widestFactor: 2.3, breathSeconds: 2.6 },
  /** Slows those inside, and heals for each that falls there. */
  sanctuary: { slowFactor: 0.6, hpPerKill: 1, gapSeconds: 0.6 },
  /** Great bolts, and a blast when its time is up. */
  ballista: { shotMetres: 0.55, blastMetres: 3.2, blastShare: 2 },
  /** Drags all around it to its eye, and then bursts. */
  maelstrom: { pullFactor: 1.6, metresPerSecond: 4.5 },
};
