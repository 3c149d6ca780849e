/** What champions and bosses do. Each plays its phase's moves in order, again and again. */
import { isIdOf } from '../../../sim/ids.ts';
import type { EnemyId } from './enemies.ts';

/**
 * `charge` is the attack in its row, whatever kind that is. In a `slam` a circle and lines of aftershocks go off, and
 * rocks fall. `barrage` aims circles at where the hero is going, `encircle` rings the hero with them, and `fan` looses
 * bolts. In a `rest` it is stunned.
 */
export type Move = 'charge' | 'slam' | 'summon' | 'barrage' | 'encircle' | 'fan' | 'rest';

export interface Phase {
  readonly moves: readonly Move[];
  /** The walk before each move. */
  readonly stalkSeconds: number;
  /** How many lines of aftershocks run out from a slam, and how many rocks it or a barrage brings down. */
  readonly faultLines: number;
  readonly rocks: number;
  readonly summons: readonly { readonly enemy: EnemyId; readonly count: number }[];
}

// prettier-ignore
const kingsPhases: readonly Phase[] = [
  {
    moves: ['summon', 'slam', 'slam', 'summon', 'charge', 'charge'], stalkSeconds: 1.6, faultLines: 3, rocks: 0,
    summons: [{ enemy: 'sandrunner', count: 50 }, { enemy: 'spearman', count: 16 }],
  },
  {
    moves: ['summon', 'slam', 'slam', 'summon', 'slam', 'slam', 'charge', 'charge'], stalkSeconds: 1, faultLines: 5, rocks: 4,
    summons: [{ enemy: 'ironwall', count: 16 }, { enemy: 'hound', count: 24 }, { enemy: 'retiarius', count: 4 }],
  },
  {
    moves: ['summon', 'slam', 'slam', 'summon', 'slam', 'slam', 'summon', 'slam', 'charge', 'charge', 'charge'], stalkSeconds: 0.5, faultLines: 7, rocks: 7,
    summons: [{ enemy: 'dimachaerus', count: 20 }, { enemy: 'lion', count: 12 }, { enemy: 'crossbowman', count: 12 }],
  },
];

/** A charge that ends in the wall or a pillar stuns him. */
export const king = {
  /** The share of damage that is stopped until a stun. */
  armour: 0.9,
  stunSeconds: 6,
  roarSeconds: 2,
  summonSeconds: 1.2,
  slam: { windUpSeconds: 1, recoverSeconds: 0.8, metres: 4.5, damage: 17 },
  aftershock: { count: 3, gapSeconds: 0.15, metres: 1.5, damage: 14 },
  rock: { warnSeconds: 1, metres: 1.8, damage: 14, spreadMetres: 4, leadSeconds: 0.7 },
  phases: kingsPhases,
};
export type Script = typeof king;

function phase(
  stalkSeconds: number,
  moves: Move[],
  summons: Phase['summons'],
  faultLines = 0,
  rocks = 0,
): Phase {
  return { moves, stalkSeconds, faultLines, rocks, summons };
}

const CHAMPION: Script = { ...king, armour: 0, stunSeconds: 3, roarSeconds: 1.2 };

// prettier-ignore
export const scripts = {
  /** His wheels leave embers. A charge that ends in the wall or a pillar stuns him. */
  charioteer: {
    ...CHAMPION, armour: 0.5,
    phases: [
      phase(1.1, ['charge', 'charge', 'summon'], [{ enemy: 'spearman', count: 10 }]),
      phase(0.6, ['charge', 'charge', 'charge', 'summon'], [{ enemy: 'spearman', count: 12 }, { enemy: 'boar', count: 2 }]),
    ],
  },
  /** She is armoured for as long as one of her beasts is near her. */
  beastmaster: {
    ...CHAMPION, armour: 0.8,
    phases: [
      phase(1, ['summon', 'charge', 'charge', 'charge'], [{ enemy: 'hound', count: 12 }]),
      phase(0.7, ['summon', 'charge', 'charge', 'charge'], [{ enemy: 'hound', count: 14 }, { enemy: 'lion', count: 2 }]),
    ],
  },
  /** Her dance turns most blows aside, but she must rest after each. */
  'fire-dancer': {
    ...CHAMPION, armour: 0.7, rock: { ...king.rock, damage: 9 },
    phases: [
      phase(0.9, ['encircle', 'charge', 'fan', 'barrage', 'rest'], [], 0, 3),
      phase(0.6, ['encircle', 'fan', 'charge', 'barrage', 'fan', 'encircle', 'rest'], [], 0, 5),
    ],
  },
  /** He topples when the hero has fastened all of his chains, by standing at each anchor. */
  colossus: {
    ...king, armour: 0.97, slam: { ...king.slam, metres: 5.5, damage: 14 }, rock: { ...king.rock, damage: 9 },
    aftershock: { ...king.aftershock, damage: 10 },
    phases: [
      phase(1.4, ['summon', 'barrage', 'slam', 'charge'], [{ enemy: 'sandrunner', count: 44 }, { enemy: 'ironwall', count: 8 }], 4, 3),
      phase(1, ['summon', 'barrage', 'slam', 'charge', 'barrage'], [{ enemy: 'ironwall', count: 16 }, { enemy: 'spearman', count: 18 }, { enemy: 'priest', count: 2 }], 6, 4),
      phase(0.7, ['summon', 'encircle', 'slam', 'barrage', 'charge'], [{ enemy: 'ironwall', count: 16 }, { enemy: 'eques', count: 8 }, { enemy: 'firebrand', count: 8 }], 8, 6),
    ],
  },
  /** Her attack is a gaze along a lane. If it meets the mirror, she is turned to stone. */
  gorgon: {
    ...king, armour: 0.97, rock: { ...king.rock, damage: 12 },
    phases: [
      phase(1.4, ['summon', 'fan', 'barrage', 'summon', 'fan', 'charge', 'charge'], [{ enemy: 'sandrunner', count: 40 }, { enemy: 'scorpion', count: 8 }], 0, 3),
      phase(1, ['summon', 'encircle', 'fan', 'summon', 'barrage', 'fan', 'charge', 'charge'], [{ enemy: 'hound', count: 26 }, { enemy: 'scorpion', count: 12 }, { enemy: 'retiarius', count: 3 }], 0, 4),
      phase(0.6, ['summon', 'encircle', 'fan', 'barrage', 'summon', 'fan', 'encircle', 'fan', 'charge', 'charge'], [{ enemy: 'dimachaerus', count: 16 }, { enemy: 'scorpion', count: 14 }, { enemy: 'slinger', count: 5 }], 0, 6),
    ],
  },
} satisfies Record<string, Script>;

export function scriptOf(tables: { scripts: typeof scripts; king: Script }, leader: EnemyId): Script {
  return isIdOf(tables.scripts, leader) ? tables.scripts[leader] : tables.king;
}

/** The figures of moves and weaknesses that only some have. */
export const stagecraft = {
  /** The wind-up of a barrage, an encircling and a fan. */
  castSeconds: 0.9,
  /** One place of the ring is left open, and its middle goes off last. */
  encircle: { count: 9, ringMetres: 3.8, lateSeconds: 0.9 },
  fan: { count: 9, radians: 1.5, metres: 16, boltMetres: 0.3, damage: 7 },
  wheels: { everySeconds: 0.15, metres: 0.9, lastsSeconds: 3.5 },
  beasts: { metres: 6 },
  /** The first phase has `count` anchors, and each later one has one more. */
  chains: { count: 2, metres: 2, holdSeconds: 2.5, awayMetres: 9, afterSeconds: 7 },
  /** It is set down between her and the open sand, and again if she has come too near it or left it behind. */
  mirror: { metres: 1.1, awayMetres: 6.5, nearestMetres: 2.5, farthestMetres: 12 },
};
