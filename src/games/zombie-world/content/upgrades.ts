/** Fortify's upgrades. Each is taken once. A card's text is filled from these figures. */

export const upgrades = {
  /** A pistol bullet that hits flies on to the nearest other zombie. */
  ricochet: { reachPixels: 160 },
  /** The last round in the pistol's magazine hits harder. */
  'last-word': { damage: 5 },
  /** Arrows set their target alight. */
  'burning-arrows': { damagePerSecond: 1, seconds: 3 },
  /** The bow looses an extra arrow on each side, for no ammo. */
  volley: { fanDegrees: 7 },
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

export const fortify = { choices: 3 };

/** Where the sentry stands. */
export const SENTRY = { x: 135, y: 500 } as const;
