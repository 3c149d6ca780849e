/** Who keeps the tomb. Each walks a step nearer with every move, acts when it arrives, and falls back to come again. */
import { idsOf } from '../../../sim/ids.ts';
import { OBSTACLE_IDS } from './relics.ts';

/**
 * An obstacle's id lays that many of it. `bite` passes the shield, `steal` takes gold until the thief is slain, `drain`
 * takes charge, `devour` makes specials plain, `mend` heals every guardian, `summon` calls the row's `summons`, and
 * `whirl` shuffles the board.
 */
export const ACT_IDS = [
  ...OBSTACLE_IDS,
  'attack',
  'bite',
  'steal',
  'drain',
  'devour',
  'mend',
  'summon',
  'whirl',
] as const;
export type ActId = (typeof ACT_IDS)[number];

export interface Act {
  readonly act: ActId;
  readonly amount: number;
  /** How far away it starts: the moves until it is done. */
  readonly steps: number;
}

export const MOST_STEPS = 6;
export const MOST_GUARDIANS = 3;

const PLAIN = {
  boss: false,
  /** The first room that it may keep. */
  fromRoom: 1,
  /** Its share of a room's budget. */
  threat: 2,
  /** Taken off each strike and shot. A hex passes it. */
  armour: 0,
  /** The share that it takes of each sort of blow. */
  takes: { strike: 1, shot: 1, hex: 1 },
  /** The share that it takes from a wave with no blast in it. */
  takesUnblasted: 1,
  /** Hurts the hero for each strike that it lives through. */
  thorns: 0,
  /** Healed after each move that did not hurt it. */
  regrows: 0,
  /** A move that takes this share of its full health drives it back to where it started; 0 is never. */
  flinchShare: 0,
  /** Above 0, it names a relic after each act. Each of those that is cleared hits it for this much. */
  riddleDamage: 0,
};

type Row<Id> = typeof PLAIN & { hp: number; acts: readonly Act[]; summons?: Id };

const does = (act: ActId, amount: number, steps: number): Act => ({ act, amount, steps });

// prettier-ignore
const rows = {
  /** Weak and quick, and seldom alone: hex them. */
  beetle: { ...PLAIN, hp: 16, threat: 1, acts: [does('attack', 3, 2)] },
  mummy: { ...PLAIN, hp: 41, acts: [does('chain', 3, 2), does('attack', 10, 3)] },
  /** One large move sends it back. */
  jackal: { ...PLAIN, hp: 41, flinchShare: 0.35, acts: [does('attack', 8, 3)] },
  /** No shield helps. */
  cobra: { ...PLAIN, hp: 30, acts: [does('bite', 5, 3)] },
  scorpion: { ...PLAIN, hp: 34, fromRoom: 2, thorns: 2, acts: [does('sand', 6, 2), does('attack', 7, 2)] },
  monkey: { ...PLAIN, hp: 24, fromRoom: 2, threat: 1, acts: [does('steal', 8, 2), does('devour', 2, 2), does('attack', 6, 2)] },
  golem: { ...PLAIN, hp: 44, fromRoom: 3, threat: 3, armour: 4, acts: [does('rock', 3, 2), does('attack', 16, 4)] },
  wraith: { ...PLAIN, hp: 26, fromRoom: 3, takes: { strike: 0, shot: 1, hex: 2 }, acts: [does('curse', 1, 2), does('attack', 8, 3)] },
  /** It keeps its distance, where only moons and eyes find it. */
  priest: { ...PLAIN, hp: 31, fromRoom: 5, acts: [does('curse', 2, 3), does('mend', 12, 4), does('attack', 8, 3)] },
  creeper: { ...PLAIN, hp: 41, fromRoom: 5, regrows: 3, acts: [does('vine', 2, 2), does('attack', 10, 3)] },
  mimic: { ...PLAIN, hp: 37, fromRoom: 5, threat: 3, takesUnblasted: 0.5, acts: [does('chest', 2, 2), does('attack', 11, 3)] },
  djinn: { ...PLAIN, hp: 41, fromRoom: 6, threat: 3, takes: { strike: 1, shot: 0, hex: 1 }, acts: [does('drain', 8, 2), does('attack', 11, 2), does('whirl', 1, 1)] },

  sphinx: { ...PLAIN, boss: true, hp: 115, takes: { strike: 0.5, shot: 0.5, hex: 0.5 }, riddleDamage: 4, acts: [does('sand', 8, 2), does('attack', 13, 3), does('bite', 6, 2)] },
  pharaoh: { ...PLAIN, boss: true, hp: 125, summons: 'beetle' as const, acts: [does('summon', 2, 2), does('curse', 2, 2), does('attack', 17, 3)] },
  colossus: { ...PLAIN, boss: true, hp: 130, armour: 2, flinchShare: 0.25, acts: [does('chain', 4, 2), does('rock', 3, 1), does('attack', 26, 4)] },
};

export type GuardianId = keyof typeof rows;
export type GuardianRow = Row<GuardianId>;
export const guardians: Record<GuardianId, GuardianRow> = rows;
export const GUARDIAN_IDS = idsOf(rows);
