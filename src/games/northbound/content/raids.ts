/** What keeps a match from standing still: raids behind the front, the last portal's phases, and the late waves. */
import { band } from './enemies.ts';

export const raids = {
  enabled: true,
  fromWave: 3,
  /** Of a wave's budget, while there is a rebuilt portal or an outpost to raid. */
  budgetShare: 0.45,
  mix: band({ normal: 4, tank: 3, ranged: 1, fast: 1, elite: 1 }),
  /** The horn sounds between these times after its wave starts, and it comes out `warningSeconds` later. */
  earliestSeconds: 40,
  latestSeconds: 68,
  warningSeconds: 20,
  spawnEverySeconds: 0.15,
  /** How likely each target is. A `link` is a portal with an allied one beyond it, so that its loss cuts the network. */
  weights: { link: 24, portal: 3, outpost: 1 },
  /** A target's weight is multiplied by this while a hero is within `watchedMetres` of it. */
  watchedFactor: 0.1,
  watchedMetres: 30,
  /** A raider wants only its target, and the towers on its way. It turns on a hero who strikes it, for this long. */
  grudgeSeconds: 3,
  /** The share of a tower's damage that a raider takes. */
  towerShare: 0.35,
  /** The portal that sent it takes this many times the damage while the raid is in the pass, and its fall buries it. */
  exposedFactor: 1.5,
  /** For a raid that is beaten while its target stands. */
  bountyMana: 20,
};

export const PHASE_IDS = ['gate', 'storm', 'fury'] as const;
export type PhaseId = (typeof PHASE_IDS)[number];

/**
 * The last portal breaks in equal parts, one a phase, and never mends past a break. Each break spills mana and
 * calls the next phase's guards. The first phase's are in `garrisons`.
 */
export const finale = {
  enabled: true,
  spillMana: 45,
  /** Each other enemy portal that stands stops this share of every blow on it. */
  sealShare: 0.45,
  /** The later phases' guards have this ward in place of the garrison's. */
  ward: 0.4,
  guards: { storm: band({ normal: 5, ranged: 2, tank: 1 }), fury: band({ normal: 4, tank: 1, elite: 1 }) },
  /** It marks the ground under each hero near it this often, with this many blasts in a row along the hero's way. */
  phases: {
    gate: { everySeconds: 5, blasts: 0 },
    storm: { everySeconds: 4.5, blasts: 1 },
    fury: { everySeconds: 3.5, blasts: 3 },
  },
  blast: { damage: 30, radiusMetres: 2.4, fuseSeconds: 1.3, apartMetres: 4.2 },
};

/** From this wave on, waves come faster, each is stronger than the last, and their raids go for the core. */
export const late = {
  enabled: true,
  fromWave: 9,
  everySeconds: 45,
  raidShare: 0.5,
  /** Added to HP and attack for each late wave so far. */
  morePerWave: 0.7,
};
