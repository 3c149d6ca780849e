/** The sand is a disc around (0, 0). x runs east and y south, in metres; an angle is `atan2(y, x)`. */
export const arena = {
  radiusMetres: 20,
  mostEnemies: 2000,
  /** A marked spot shows for this long before its enemy rises. */
  markSeconds: 1,
  riseSeconds: 0.4,
  /** No enemy enters nearer to the hero than this. */
  clearMetres: 3,
  /** The gates that the hero stands this near stay shut. */
  gateClearMetres: 7,
  /** How far from the hero rings and scattered marks appear. */
  ringMetres: 8.5,
  /** Enemies come out of a gate this many abreast, and this often. */
  gateAbreast: 4,
  gateGapSeconds: 0.2,
  /** Nobody enters in a wave's last seconds. */
  lullSeconds: 3,
  /** The gap between two enemies of a line. */
  rankMetres: 1.25,
  /** A line keeps its step until the hero is this near. */
  breakRanksMetres: 3,
  /** The calm after a wave in which the pickups fly in, and the one after the king falls. */
  sweepSeconds: 1.6,
};

/** The stands have paid to see a fight: their archers shoot at a hero who stands still. */
export const boredom = {
  fromWave: 2,
  afterSeconds: 5,
  everySeconds: 1.5,
  warnSeconds: 1,
  metres: 1.4,
  damage: 12,
};

/** North (the king's), east, south and west. */
export const GATE_RADIANS = [-Math.PI / 2, 0, Math.PI / 2, Math.PI];

/** Traps that a player may choose once they are unlocked. They hurt both sides, and raise the score. */
export const hazards = {
  /** Fixed plates on a circle, which spring in turn. */
  spikes: { everySeconds: 2, warnSeconds: 1, metres: 2.2, damage: 9, enemyDamage: 30, count: 8 },
  /** Bursts of fire from the sand near the hero, which leave embers. */
  geysers: { everySeconds: 5, warnSeconds: 1.2, metres: 1.9, damage: 9, enemyDamage: 30, count: 3 },
  /** A chariot crosses the whole arena, through the place where the hero stood. */
  chariots: { everySeconds: 11, warnSeconds: 1.5, metres: 1.3, damage: 13, enemyDamage: 60, count: 1 },
};
export type HazardId = keyof typeof hazards;

export const traps = {
  plateRingMetres: 9,
  geyserSpreadMetres: 7,
  chariotMetresPerSecond: 22,
  emberSeconds: 3,
  emberDamage: 4,
};

/** Where spike plate number `index` lies, as an angle on the plates' circle. */
export function plateRadians(index: number, count: number): number {
  return ((index + 0.5) / count) * Math.PI * 2;
}
