/**
 * What a run leaves behind.
 *
 * A summary's marks are `mode`, `hero` and `moves`; in the tomb `room`, and after a loss `cause`; in Dig `chamber` and
 * `stars`; in a duo `contest`, and `partner` if that is a bot; after a versus `winner` (a seat, or -1 for a draw), and
 * `winnerName` if that seat has one.
 *
 * Progress, in every mode:
 * - counts: `moves`, `powers`, `cleared`, `cleared:<relic>`, `made`, `made:<special>`, `pairs`, `pair:<pair>`, `broken`,
 *   `broken:<obstacle>`, `idols`, `hero:<hero>`; bests: `cascade` (waves), `move-points`, `move-cleared`.
 * - the tomb's counts: `rooms`, `door:<door>`, `met:<guardian>`, `slain`, `slain:<guardian>`, `bosses`, `gold`, `blocked`,
 *   `charms`, `charm:<charm>`, `flawless-rooms`; bests: `room`, `move-damage`, `gold-held`.
 * - won: `wins` and `wins:<hero>` (Survival), `wins:twisted`, `wins:together`, `wins:versus`, `dailies`, `chambers`.
 * - bests: `score:<mode>`, and `stars:<chamber>`, which `starsIn` reads.
 */
import type { Progress } from '../../sim/game.ts';
import { CHAMBER_COUNT } from './content/chambers.ts';
import type { CharmId } from './content/charms.ts';
import type { GuardianId } from './content/guardians.ts';
import type { HeroId } from './content/heroes.ts';
import type { Goal } from './protocol-view.ts';

/**
 * What to try after a loss: `curses` hurt most, so clear them; `fury`, so finish rooms sooner; `shield` before blows;
 * use the `power`; `spend` the gold; make more `specials`; swap `pairs` of them; play `low` for cascades; mind the `goal`.
 */
export type AdviceId =
  'curses' | 'fury' | 'shield' | 'power' | 'spend' | 'specials' | 'pairs' | 'low' | 'goal';

export type LossCause = GuardianId | 'curse';

/** A summary's `stats`. */
// A type and not an interface, so that it counts as JSON.
export type Stats = {
  /** 0 outside the tomb. */
  room: number;
  moves: number;
  hero: HeroId;
  charms: CharmId[];
  /** 0 outside Dig. */
  chamber: number;
  stars: number;
  goals: Pick<Goal, keyof Goal>[];
  /** Each seat's. */
  scores: number[];
  /** Each seat's in a duo, and empty for one who gave none. */
  names: string[];
  winner: number | null;
  cleared: number;
  specials: number;
  pairs: number;
  powers: number;
  longestCascade: number;
  bestMove: number;
  slain: number;
  gold: number;
  damageTaken: number;
  cause: LossCause | null;
  advice: AdviceId | null;
};

export const starsIn = ({ bests }: Progress, chamber: number): number => bests[`stars:${chamber}`] ?? 0;

/** The first chamber with no star, or the last. It and all before it are open. */
export function nextChamber(lifetime: Progress): number {
  let chamber = 1;
  while (chamber < CHAMBER_COUNT && starsIn(lifetime, chamber) > 0) chamber++;
  return chamber;
}
