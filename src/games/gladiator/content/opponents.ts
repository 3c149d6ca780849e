/** The Ladder's eight. Their habits are in `minds.ts`. */
import { idsOf } from '../../../sim/ids.ts';
import type { FighterId } from './fighters.ts';
import type { Traits } from './traits.ts';

export interface Opponent {
  readonly fighter: FighterId;
  /** Lower tiers come first. Within one, the seed gives the order. */
  readonly tier: number;
  /** How many perks they bring, drawn for each run. */
  readonly perks: number;
  readonly traits: Partial<Traits>;
}

const rows = {
  /** A recruit, who swings from too far away. */
  tiro: {
    fighter: 'dimachaerus',
    tier: 1,
    perks: 0,
    traits: { hpShare: -0.15, damageShare: -0.35, lightTimeShare: 0.35 },
  },
  /** Hides behind his shield. */
  testudo: { fighter: 'murmillo', tier: 2, perks: 0, traits: { hpShare: -0.2, damageShare: -0.3 } },
  /** Throws her net whenever she has it. */
  aranea: { fighter: 'retiarius', tier: 2, perks: 0, traits: { hpShare: 0.05, damageShare: -0.2 } },
  /** Steps back before every trick. */
  vulpes: { fighter: 'tomb-raider', tier: 3, perks: 1, traits: { damageShare: -0.1 } },
  /** Strikes back at once, whenever he is hurt. */
  furius: { fighter: 'dimachaerus', tier: 3, perks: 1, traits: { hpShare: 0.25, damageShare: -0.05 } },
  /** Attacks every slow wind-up, a feint too. */
  livia: { fighter: 'lady-knight', tier: 4, perks: 1, traits: { hpShare: 0.3, damageShare: 0.25 } },
  /** Gives ground until the wall stops him, and then panics. */
  nereus: { fighter: 'retiarius', tier: 4, perks: 2, traits: { hpShare: 0.65, damageShare: 0.35 } },
  /** The champion, who keeps a rhythm: two quick blows, then the shield. */
  maximus: { fighter: 'murmillo', tier: 5, perks: 2, traits: { hpShare: 0.45, damageShare: 0.35 } },
} satisfies Record<string, Opponent>;

export type OpponentId = keyof typeof rows;
export const opponents: Record<OpponentId, Opponent> = rows;
export const OPPONENT_IDS = idsOf(rows);
