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

interface Weapon {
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

// prettier-ignore
const weaponRows = {
  sword: {
    figures: { ...NONE, damage: 14, cooldownSeconds: 0.9, count: 1, areaMetres: 2.7, knockBack: 0.8 },
    gains: [{ damage: 3 }, { damage: 2, areaMetres: 0.3 }, { damage: 3 }, { damage: 2, cooldownSeconds: -0.1 }],
    metresPerSecond: 0, shotMetres: 0,
  },
  trident: {
    figures: { ...NONE, damage: 12, cooldownSeconds: 1.6, count: 1, rangeMetres: 6.5, knockBack: 0.3 },
    gains: [{ damage: 3 }, { damage: 3 }, { count: 1 }, { damage: 3 }],
    metresPerSecond: 13, shotMetres: 0.6,
  },
  javelin: {
    figures: { ...NONE, damage: 20, cooldownSeconds: 1.7, count: 1, rangeMetres: 11, pierce: 4, knockBack: 0.7 },
    gains: [{ damage: 4, pierce: 1 }, { damage: 4, pierce: 1 }, { count: 1 }, { damage: 3, pierce: 1 }],
    metresPerSecond: 24, shotMetres: 0.35,
  },
  bow: {
    figures: { ...NONE, damage: 11, cooldownSeconds: 0.5, count: 1, rangeMetres: 7.5, pierce: 1, knockBack: 0.2 },
    gains: [{ damage: 1, pierce: 1 }, { damage: 3 }, { count: 1 }, { damage: 2 }],
    metresPerSecond: 22, shotMetres: 0.2,
  },
  staff: {
    figures: { ...NONE, damage: 12, cooldownSeconds: 1.15, count: 1, rangeMetres: 6.5, areaMetres: 1.25, knockBack: 0.4 },
    gains: [{ damage: 4 }, { damage: 3, areaMetres: 0.2 }, { count: 1 }, { damage: 3, rangeMetres: 2.5 }],
    metresPerSecond: 12, shotMetres: 0.25,
  },
  /** Its cooldown is the time of one turn. */
  orbit: {
    figures: { ...NONE, damage: 12, cooldownSeconds: 1.9, count: 2, areaMetres: 2.4, knockBack: 0.6 },
    gains: [{ count: 1 }, { damage: 5 }, { count: 1 }, { damage: 4, cooldownSeconds: -0.2 }],
    metresPerSecond: 0, shotMetres: 0.55,
  },
  aura: {
    figures: { ...NONE, damage: 6, cooldownSeconds: 0.65, areaMetres: 2.7 },
    gains: [{ damage: 2 }, { areaMetres: 0.5 }, { damage: 2 }, { damage: 1, areaMetres: 0.4 }],
    metresPerSecond: 0, shotMetres: 0,
  },
  /** Its cooldown is the time between a turret's shots. */
  turret: {
    figures: { ...NONE, damage: 13, cooldownSeconds: 0.6, count: 1, rangeMetres: 7, pierce: 2, knockBack: 0.2, lastsSeconds: 7 },
    gains: [{ damage: 3 }, { count: 1 }, { damage: 3 }, { damage: 1, pierce: 1 }],
    metresPerSecond: 20, shotMetres: 0.2,
  },
  net: {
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
  /** What it adds to the top level's figures. Its new behaviour has its own, in `arts`. */
  readonly gain: Partial<Figures>;
}

const evolutionRows = {
  sunblade: { weapon: 'sword', stat: 'damage', gain: { damage: 3, rangeMetres: 7 } },
  'storm-trident': { weapon: 'trident', stat: 'range', gain: { damage: 4 } },
  'fire-lance': { weapon: 'javelin', stat: 'pierce', gain: { damage: 3, pierce: 6, lastsSeconds: 2 } },
  'hawk-bow': { weapon: 'bow', stat: 'attack-speed', gain: { damage: 2, pierce: 1 } },
  'meteor-staff': {
    weapon: 'staff',
    stat: 'area',
    gain: { damage: 10, areaMetres: 0.5, cooldownSeconds: 0.2 },
  },
  'blade-storm': { weapon: 'orbit', stat: 'move-speed', gain: { damage: 5 } },
  sanctuary: { weapon: 'aura', stat: 'regeneration', gain: { damage: 4, areaMetres: 0.9 } },
  ballista: {
    weapon: 'turret',
    stat: 'knock-back',
    gain: { damage: 10, pierce: 4, knockBack: 1, cooldownSeconds: 0.3 },
  },
  maelstrom: { weapon: 'net', stat: 'magnet', gain: { damage: 14, areaMetres: 0.7 } },
} satisfies Record<string, Evolution>;

export type EvolutionId = keyof typeof evolutionRows;
export const evolutions: Record<EvolutionId, Evolution> = evolutionRows;

/** A weapon as it is held: plain or evolved. */
export type ArmId = WeaponId | EvolutionId;

/** The figures of each weapon's own behaviour. Shares are of the weapon's damage. */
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
