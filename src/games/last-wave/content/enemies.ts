export interface Attack {
  /** A `cut` covers a cone, a `thrust` a lane; a `pounce` carries the enemy along its lane; a `lob` lands in a warned circle. */
  readonly kind: 'cut' | 'thrust' | 'pounce' | 'bolt' | 'snare' | 'lob';
  readonly damage: number;
  /** From the enemy's centre to the hero's edge. It starts the attack and lands it. */
  readonly reachMetres: number;
  /** A lane's half width or a circle's radius in metres, or a cone's half angle in radians. */
  readonly spread: number;
  readonly windUpSeconds: number;
  /** It aims at where the hero would be after this long, if it is one of the half that do. */
  readonly leadSeconds: number;
  /** The share of its speed at which it presses on while it winds up. */
  readonly advance: number;
  readonly strikeSeconds: number;
  readonly strikes: number;
  readonly recoverSeconds: number;
  /** The wait after that, in which it walks. */
  readonly restSeconds: number;
  readonly stunSeconds: number;
}

/** Each is a file in `rules/enemy-traits/`. Their figures are in `horde`, and in `content/scripts.ts`. */
// prettier-ignore
export type EnemyTraitId =
  | 'burrow' | 'chest' | 'headlong' | 'rage' | 'rally' | 'shield' | 'volatile' | 'ward'
  | 'king' | 'colossus' | 'gorgon' | 'charioteer' | 'beastmaster' | 'dancer';

export interface Breed {
  /**
   * One of a `swarm` leaves no pot of fire, and gets no introduction. An `elite` is neither stunned nor finished off
   * by a weapon, and Endless does not multiply it. Nor is a `boss`, which no net holds and is never a veteran.
   * A champion has that rank too.
   */
  readonly rank: 'swarm' | 'soldier' | 'elite' | 'boss';
  readonly traits: readonly EnemyTraitId[];
  readonly hp: number;
  readonly radiusMetres: number;
  readonly metresPerSecond: number;
  /** How readily it is pushed and knocked back: 1 is an ordinary body. */
  readonly give: number;
  readonly gait: 'chase' | 'flank' | 'keep-away' | 'intercept';
  readonly experience: number;
  /** The chance that it drops a coin. */
  readonly coinChance: number;
  readonly attack: Attack;
}

const CUT: Attack = {
  kind: 'cut',
  damage: 0,
  reachMetres: 1.3,
  spread: 0.9,
  windUpSeconds: 0.5,
  leadSeconds: 0,
  advance: 0.8,
  strikeSeconds: 0.15,
  strikes: 1,
  recoverSeconds: 0.3,
  restSeconds: 0.4,
  stunSeconds: 0,
};
const LANE: Attack = { ...CUT, advance: 0, spread: 0.4, windUpSeconds: 0.7, recoverSeconds: 0.5 };
const MAN: Omit<Breed, 'hp' | 'metresPerSecond' | 'attack'> = {
  rank: 'soldier',
  traits: [],
  radiusMetres: 0.45,
  give: 1,
  gait: 'chase',
  experience: 2,
  coinChance: 0.12,
};

const LEADER: typeof MAN = { ...MAN, rank: 'boss', give: 0, experience: 40, coinChance: 1 };

// prettier-ignore
const rows = {
  sandrunner: {
    ...MAN, rank: 'swarm', hp: 11, metresPerSecond: 3.2, radiusMetres: 0.36, experience: 1, coinChance: 0.04,
    attack: { ...CUT, damage: 5, reachMetres: 1.25, windUpSeconds: 0.4, advance: 1 },
  },
  spearman: {
    ...MAN, hp: 20, metresPerSecond: 2.3,
    attack: { ...LANE, kind: 'thrust', damage: 11, reachMetres: 3.6, restSeconds: 1 },
  },
  berserker: {
    ...MAN, traits: ['rage'], hp: 26, metresPerSecond: 2.5, give: 0.7,
    attack: { ...CUT, damage: 9, reachMetres: 1.6 },
  },
  ironwall: {
    ...MAN, traits: ['shield'], hp: 62, metresPerSecond: 1.8, radiusMetres: 0.55, give: 0.3, experience: 4, coinChance: 0.4,
    attack: { ...CUT, damage: 10, reachMetres: 2, windUpSeconds: 0.9, advance: 0.5, restSeconds: 1.2, stunSeconds: 0.8 },
  },
  crossbowman: {
    ...MAN, hp: 16, metresPerSecond: 2.4, gait: 'keep-away',
    attack: { ...LANE, kind: 'bolt', damage: 6, leadSeconds: 0.9, reachMetres: 9, spread: 0.2, restSeconds: 2.4 },
  },
  hound: {
    ...MAN, hp: 14, metresPerSecond: 4.7, radiusMetres: 0.38, gait: 'flank', experience: 1, coinChance: 0.04,
    attack: { ...LANE, kind: 'pounce', damage: 5, leadSeconds: 0.45, reachMetres: 3.6, windUpSeconds: 0.45, strikeSeconds: 0.2, restSeconds: 0.8 },
  },
  lion: {
    ...MAN, hp: 48, metresPerSecond: 3, radiusMetres: 0.65, give: 0.4, experience: 5, coinChance: 0.5,
    attack: { ...LANE, kind: 'pounce', damage: 16, leadSeconds: 0.7, reachMetres: 7.5, spread: 0.75, windUpSeconds: 1, strikeSeconds: 0.4, recoverSeconds: 0.9, restSeconds: 1.5 },
  },
  retiarius: {
    ...MAN, hp: 30, metresPerSecond: 2.7, gait: 'keep-away', experience: 3, coinChance: 0.3,
    attack: { ...LANE, kind: 'snare', damage: 3, leadSeconds: 0.7, reachMetres: 6.5, spread: 0.6, windUpSeconds: 0.8, restSeconds: 4 },
  },
  dimachaerus: {
    ...MAN, hp: 38, metresPerSecond: 3.6, give: 0.7, experience: 3, coinChance: 0.3,
    attack: { ...CUT, damage: 7, reachMetres: 2, strikes: 3, strikeSeconds: 0.4, recoverSeconds: 0.9 },
  },
  centurion: {
    ...MAN, rank: 'elite', traits: ['rally', 'chest'],
    hp: 132, metresPerSecond: 2.4, radiusMetres: 0.7, give: 0.15, experience: 15, coinChance: 1,
    attack: { ...CUT, damage: 18, reachMetres: 2.8, spread: 1.2, windUpSeconds: 1, advance: 0.5, recoverSeconds: 0.6 },
  },
  /** His attack here is the charge. The rest of him is in `king`. */
  'horn-king': {
    ...LEADER, traits: ['king'], hp: 460, metresPerSecond: 3, radiusMetres: 1.4,
    attack: { ...LANE, kind: 'pounce', damage: 19, leadSeconds: 0.6, reachMetres: 15, spread: 1.6, windUpSeconds: 1, strikeSeconds: 0.9, recoverSeconds: 1 },
  },
  slinger: {
    ...MAN, hp: 18, metresPerSecond: 2.6, gait: 'keep-away', experience: 3, coinChance: 0.25,
    attack: { ...LANE, kind: 'lob', damage: 8, leadSeconds: 1.1, reachMetres: 9, spread: 1.4, restSeconds: 2.6 },
  },
  boar: {
    ...MAN, traits: ['headlong'], hp: 54, metresPerSecond: 2.6, radiusMetres: 0.6, give: 0.3, experience: 5, coinChance: 0.5,
    attack: { ...LANE, kind: 'pounce', damage: 11, leadSeconds: 0.8, reachMetres: 12, spread: 0.7, windUpSeconds: 1, strikeSeconds: 0.9, recoverSeconds: 0.8, restSeconds: 1.2 },
  },
  /** Its attack is the pot that it drops, alive or slain. */
  firebrand: {
    ...MAN, traits: ['volatile'], hp: 15, metresPerSecond: 4.2, radiusMetres: 0.4, coinChance: 0.2,
    attack: { ...LANE, kind: 'lob', damage: 12, reachMetres: 1.6, spread: 2.1, windUpSeconds: 0.9 },
  },
  priest: {
    ...MAN, traits: ['ward'], hp: 40, metresPerSecond: 2.6, gait: 'keep-away', experience: 6, coinChance: 0.8,
    attack: { ...LANE, kind: 'bolt', damage: 5, reachMetres: 6.5, spread: 0.25, restSeconds: 4 },
  },
  scorpion: {
    ...MAN, traits: ['burrow'], hp: 28, metresPerSecond: 2.4, radiusMetres: 0.5, give: 0.6, experience: 3, coinChance: 0.2,
    attack: { ...LANE, kind: 'thrust', damage: 8, leadSeconds: 0.3, reachMetres: 2.8, spread: 0.55, windUpSeconds: 0.55, restSeconds: 0.8 },
  },
  eques: {
    ...MAN, hp: 44, metresPerSecond: 5, radiusMetres: 0.65, give: 0.35, gait: 'intercept', experience: 5, coinChance: 0.4,
    attack: { ...LANE, kind: 'thrust', damage: 12, leadSeconds: 0.55, reachMetres: 3.8, spread: 0.6, windUpSeconds: 0.6, advance: 0.5, recoverSeconds: 0.9, restSeconds: 1 },
  },
  charioteer: {
    ...LEADER, traits: ['charioteer', 'chest'], hp: 520, metresPerSecond: 3.6, radiusMetres: 1.1,
    attack: { ...LANE, kind: 'pounce', damage: 16, leadSeconds: 0.7, reachMetres: 14, spread: 1.2, windUpSeconds: 1, strikeSeconds: 0.8, recoverSeconds: 0.6 },
  },
  beastmaster: {
    ...LEADER, traits: ['beastmaster', 'chest'], hp: 520, metresPerSecond: 3.4, radiusMetres: 0.8,
    attack: { ...LANE, kind: 'thrust', damage: 14, leadSeconds: 0.6, reachMetres: 8, spread: 0.7, windUpSeconds: 0.8 },
  },
  'fire-dancer': {
    ...LEADER, traits: ['dancer', 'chest'], hp: 480, metresPerSecond: 3.8, radiusMetres: 0.75,
    attack: { ...CUT, damage: 7, reachMetres: 3, spread: Math.PI, windUpSeconds: 1, strikes: 3, strikeSeconds: 0.45, advance: 1 },
  },
  colossus: {
    ...LEADER, traits: ['colossus'], hp: 700, metresPerSecond: 2, radiusMetres: 1.7,
    attack: { ...CUT, damage: 17, reachMetres: 7.5, spread: 1.1, windUpSeconds: 1.2, advance: 0.5, strikeSeconds: 0.3, recoverSeconds: 0.9 },
  },
  gorgon: {
    ...LEADER, traits: ['gorgon'], hp: 600, metresPerSecond: 1.6, radiusMetres: 1.2,
    attack: { ...LANE, kind: 'thrust', damage: 14, reachMetres: 16, spread: 1.2, windUpSeconds: 1.3, strikeSeconds: 0.5, recoverSeconds: 0.8, stunSeconds: 1 },
  },
} satisfies Record<string, Breed>;

export type EnemyId = keyof typeof rows;
export const enemies: Record<EnemyId, Breed> = rows;

export const horde = {
  /** HP = base × (1 + this × (wave − 1)). */
  hpPerWave: 0.2,
  /** What blows are multiplied by in waves 1 to 8, and what each wave after those adds. */
  blowByWave: [1, 1.1, 1.1, 1.1, 1.15, 1.25, 2.35, 3.4],
  blowPerLaterWave: 0.3,
  /** What `rage` multiplies speed by. */
  rageFactor: 1.9,
  /** A `shield`: the share of damage that gets past it, the half angle it covers, how it turns. */
  shieldFactor: 0.5,
  shieldRadians: 1.05,
  shieldTurnRadiansPerSecond: 1.6,
  /** Those who keep away stand between these shares of their reach. */
  nearestShare: 0.6,
  farthestShare: 0.9,
  /** Hounds swing wide until they are this near. */
  flankMetres: 3.5,
  flankRadians: 0.85,
  shotMetresPerSecond: { bolt: 6.5, snare: 8 },
  /** A stone is in the air, and its circle on the sand, for this long. */
  lobSeconds: 1.1,
  /** One who intercepts runs for where the hero will be, at most this far on. */
  interceptSeconds: 1.4,
  /** A `headlong` charger is stunned by the wall. */
  crashSeconds: 2,
  /** A `volatile` one's pot burns enemies too. Its damage grows with their HP. */
  pot: { enemyDamage: 20 },
  /** Those near one with a `ward` take this share of damage. */
  ward: { metres: 5.5, damageFactor: 0.4 },
  /** One that can `burrow` does so when it is left this far behind, and rises in the hero's way. */
  burrow: { beyondMetres: 6.5, digSeconds: 0.5, aheadMetres: 7, riseSeconds: 0.8, restSeconds: 3 },
  /** A bolt flies on beyond the reach that loosed it. */
  boltFlightFactor: 1.6,
  /** Nobody takes aim while this many bolts and nets are in the air. */
  mostMissiles: 40,
  rootSeconds: 2,
  rallyMetres: 5,
  rallySpeedFactor: 1.3,
  rallyDamageFactor: 1.25,
  /** The share of a knock-back's speed that is left after a tick. */
  slideFactor: 0.75,
  /** Added to every enemy's speed with each wave. */
  speedPerWave: 0.055,
  /** What each danger level adds to blows, numbers and speed, beside its rule. */
  blowPerDanger: 0.2,
  numbersPerDanger: 0.06,
  speedPerDanger: 0.03,
};
