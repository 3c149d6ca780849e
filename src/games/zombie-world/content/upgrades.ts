/** Fortify's upgrades. These are the figures of the first rank. A card's text is filled from `figuresAt`. */

export const upgrades = {
  /** A pistol bullet that hits flies on to the nearest other zombie. */
  ricochet: { reachPixels: 160, bounces: 1 },
  /** The last round in the pistol's magazine hits harder. */
  'last-word': { damage: 5 },
  /** Arrows set their target alight. */
  'burning-arrows': { damagePerSecond: 1, seconds: 3 },
  /** The bow looses an extra arrow on each side, for no ammo. */
  volley: { fanDegrees: 7, pairs: 1 },
  /** An arrow or a bolt that kills goes back into the quiver. */
  salvage: { chance: 0.6 },
  /** A sniper shot through the scope hits harder. */
  deadeye: { damageTimes: 2 },
  /** The sniper's bullet freezes everything that it passes through. */
  'frost-rounds': { seconds: 3 },
  /** Machine-gun bullets pass through more zombies. */
  'full-metal': { extraHits: 1 },
  /** When the machine gun overheats, steam scalds every zombie near the wall or inside it. */
  'steam-vent': { damage: 6, reachPixels: 110 },
  /** Crossbow bolts explode where they land. */
  'powder-bolts': { damage: 3, radius: 70 },
  /** Every hit shoves its zombie back. */
  'stopping-power': { pixelsPerDamage: 9 },
  /** Every so many hits, lightning jumps as it does with the Chain item. */
  'storm-coil': { everyHits: 6 },
  /** A zombie that strikes the wall is hurt by it. */
  'wall-spikes': { damage: 1 },
  /** Zombies slow down in a strip before the wall. */
  'barbed-wire': { slow: 0.45, depthPixels: 110 },
  /** Every standing segment is mended after each wave. */
  masons: { wallHp: 12 },
  /** Mines are laid before the wall at the start of each wave. */
  minefield: { mines: 2, mostLying: 8, depthPixels: 150 },
  /** The night is lit, and kills in it are worth more. */
  flares: { nightBonus: 2 },
  /** A gun on the wall shoots the nearest zombie. */
  sentry: { damage: 1, gapSeconds: 1.1, reachPixels: 300, speed: 900 },
  /** Drops fly to the tower by themselves, and come more often. */
  scavenger: { afterSeconds: 1, extraChance: 0.08 },
  /** A miss halves the combo instead of ending it. */
  'steady-nerves': { keptShare: 0.5 },
  /** A zombie that dies may burst, and hurt those around it. */
  'bad-blood': { chance: 0.3, damage: 2, radius: 65 },
};

export type UpgradeId = keyof typeof upgrades;

type Upgrades = typeof upgrades;

/** What the second and the third rank change. */
export const ranks: { [Id in UpgradeId]: readonly Partial<Upgrades[Id]>[] } = {
  ricochet: [{ bounces: 3 }, { bounces: 8 }],
  'last-word': [{ damage: 12 }, { damage: 30 }],
  'burning-arrows': [{ damagePerSecond: 3 }, { damagePerSecond: 7 }],
  volley: [{ pairs: 2 }, { pairs: 3 }],
  salvage: [{ chance: 0.8 }, { chance: 1 }],
  deadeye: [{ damageTimes: 3 }, { damageTimes: 4 }],
  'frost-rounds': [{ seconds: 6 }, { seconds: 12 }],
  'full-metal': [{ extraHits: 2 }, { extraHits: 8 }],
  'steam-vent': [{ damage: 12 }, { damage: 24 }],
  'powder-bolts': [{ damage: 7 }, { damage: 15 }],
  'stopping-power': [{ pixelsPerDamage: 15 }, { pixelsPerDamage: 24 }],
  'storm-coil': [{ everyHits: 4 }, { everyHits: 2 }],
  'wall-spikes': [{ damage: 2 }, { damage: 4 }],
  'barbed-wire': [{ slow: 0.6 }, { slow: 0.75 }],
  masons: [{ wallHp: 25 }, { wallHp: 45 }],
  minefield: [{ mines: 4 }, { mines: 8 }],
  flares: [{ nightBonus: 3 }, { nightBonus: 4 }],
  sentry: [{ gapSeconds: 0.6 }, { gapSeconds: 0.25 }],
  scavenger: [{ extraChance: 0.16 }, { extraChance: 0.28 }],
  'steady-nerves': [{ keptShare: 0.75 }, { keptShare: 0.9 }],
  'bad-blood': [{ chance: 0.55 }, { chance: 0.85, damage: 4 }],
};

/** An upgrade's figures at a rank, counted from 1. */
export function figuresAt<Id extends UpgradeId>(
  tables: { upgrades: Upgrades; ranks: typeof ranks },
  upgrade: Id,
  rank: number,
): Upgrades[Id] {
  const changes = tables.ranks[upgrade][rank - 2];
  return changes ? { ...tables.upgrades[upgrade], ...changes } : tables.upgrades[upgrade];
}

export const fortify = {
  choices: 3,
  /** How many different upgrades a run can hold, and how often each can be taken. */
  slots: 6,
  mostRank: 3,
  /** Added to Classic's growth: this share of base HP for the square of the days gone by, and of speed and blows for each. */
  hpPerDaySquared: 0.035,
  blowPerDay: 0.055,
  speedPerDay: 0.03,
  /** Added to `days.arrivalsPerDay`. */
  arrivalsPerDay: 0.4,
};

/** Where the sentry stands. */
export const SENTRY = { x: 135, y: 500 } as const;
