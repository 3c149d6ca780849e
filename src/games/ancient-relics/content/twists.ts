/** Each twist changes the board or what it pays, so that it tells in the tomb, the daily and a duo alike. */
import type { Twist } from '../../../sim/career.ts';
import { idsOf } from '../../../sim/ids.ts';

const rows = {
  /** Five kinds: long cascades, and no ankh to heal with. The guardians are tougher to match. */
  drought: { scoreFactor: 0.8, figures: { board: { kinds: 5 }, tomb: { hpPerRoom: 1 } } },
  pillars: { scoreFactor: 1.6, figures: { board: { pillars: true } } },
  sandstorm: { scoreFactor: 1.2, figures: { hazards: { sand: 4 } } },
  'cave-in': { scoreFactor: 1.15, figures: { hazards: { rock: 2 } } },
  shackles: { scoreFactor: 1.05, figures: { hazards: { chain: 2 } } },
  hexed: { scoreFactor: 1.2, figures: { hazards: { curse: 4 } } },
  overgrowth: { scoreFactor: 1.15, figures: { hazards: { vine: 4 } } },
  hoard: { scoreFactor: 1.1, figures: { hazards: { chest: 4 } } },
  squares: { scoreFactor: 0.85, figures: { board: { squares: true } } },
  tremors: { scoreFactor: 0.9, figures: { board: { shuffleEveryMoves: 4 } } },
  'free-hand': { scoreFactor: 1, figures: { board: { freeSwaps: true } } },
  powder: { scoreFactor: 0.9, figures: { board: { foursMakeBombs: true } } },
  /** The match itself counts for little, and its cascade for much. */
  avalanche: { scoreFactor: 1, figures: { worth: { firstWave: 0.5, laterWaves: 2 } } },
  /** One relic counts for much, the rest for little, and the favour moves on with each move. */
  favour: { scoreFactor: 1.1, figures: { worth: { favoured: 3, unfavoured: 0.5 } } },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof rows;
export const twists: Record<TwistId, Twist> = rows;
export const TWIST_IDS = idsOf(rows);
/** The same rows with each one's own figures typed, for its words. */
export const twistFigures = rows;
