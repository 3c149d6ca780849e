/** Rules that a player may add to the Ladder. */
import type { Twist } from '../../../sim/career.ts';
import { idsOf } from '../../../sim/ids.ts';

const rows = {
  /** Every blow hurts far more. */
  'sharp-steel': { scoreFactor: 1.2, figures: { everyone: { damageShare: 0.7 } } },
  /** The walls are close. */
  pit: { scoreFactor: 1.05, figures: { arena: { lineMetres: 2.3, ringMetres: 2.8 } } },
  /** The wall wounds whoever is driven into it. */
  'spiked-walls': { scoreFactor: 1.1, figures: { everyone: { wallHp: 12 } } },
  /** Nothing heals between fights, and blows drink blood. */
  'no-rest': { scoreFactor: 1.25, figures: { ladder: { restShare: 0 }, challenger: { leechShare: 0.25 } } },
  /** The bell comes early, and the one ahead wins. */
  hourglass: { scoreFactor: 1.1, figures: { rounds: { seconds: 20 } } },
  /** Half of a light blow comes through a guard. */
  'cracked-shields': { scoreFactor: 1.15, figures: { everyone: { chipShare: 0.5 } } },
  /** Everyone can parry. */
  'fencing-school': { scoreFactor: 1.1, figures: { everyone: { parrySeconds: 0.12 } } },
  /** Own moves are ready at once, and slow blows hurt more. */
  spectacle: { scoreFactor: 1.05, figures: { blows: { cooldownFactor: 0 }, everyone: { heavyShare: 0.3 } } },
  /** Walking is slow, and blows move nobody far. */
  mud: { scoreFactor: 1.05, figures: { body: { metresPerSpeed: 0.21 }, blows: { pushFactor: 0.5 } } },
  /** Each opponent brings two more perks. */
  veterans: { scoreFactor: 1.25, figures: { ladder: { opponentPerks: 2 } } },
  /** Perks are dealt, not picked, and three come before the first fight. */
  fate: { scoreFactor: 1.05, figures: { ladder: { choices: 1, perksAtStart: 3 } } },
  /** Light blows open wounds that bleed. */
  'open-wounds': { scoreFactor: 1.1, figures: { everyone: { bleedHp: 6 } } },
  /** One light blow does not stop an opponent's slow one. */
  juggernauts: { scoreFactor: 1.3, figures: { opposition: { poise: 1 } } },
  /** Each opponent gets up once. */
  'second-wind': { scoreFactor: 1.2, figures: { opposition: { reprieveShare: 0.3 } } },
} satisfies Record<string, Twist>;

/** With the figures' own types, for their words. */
export const twistFigures = rows;

export type TwistId = keyof typeof rows;
export const twists: Record<TwistId, Twist> = rows;
export const TWIST_IDS = idsOf(rows);
