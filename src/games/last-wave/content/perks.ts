/** Heroes, relics and twists all bend the rules in the same two ways: they turn figures, and they have traits. */
import type { StatId } from './stats.ts';

/** What can be turned besides the stats, and where each starts. */
export const DIALS = {
  /** These multiply: blows taken, all healing, gold and experience gained, and every price. */
  taken: 1,
  healing: 1,
  gold: 1,
  experience: 1,
  prices: 1,
  /** The length of a dodge. At 0 there is none. */
  dodge: 1,
  enemySpeed: 1,
  enemyHp: 1,
  numbers: 1,
  /** How far the crowd's favour moves, either way. */
  favour: 1,
  /** These add: weapons carried, levels of each, picks after a wave, cards in an offer, and ranks that a card gives. */
  slots: 0,
  levels: 0,
  picks: 0,
  cards: 0,
  ranks: 0,
};
export type DialId = keyof typeof DIALS;

/** Each is in a file of `rules/perk-traits/`. Their figures are in `traits` for a hero's, and else in `charms`. */
// prettier-ignore
export type PerkTraitId =
  | 'bulwark' | 'bursting' | 'focus' | 'shielding' | 'fishing' | 'duelling' | 'momentum' | 'greed'
  | 'leeching' | 'quaking' | 'bleeding' | 'powder' | 'gilding' | 'hoarding' | 'planted' | 'smouldering' | 'rising'
  | 'fury' | 'beheading' | 'slaying' | 'gambling' | 'arcing' | 'sniping' | 'brawling' | 'reflecting' | 'shards'
  | 'freezing' | 'warding' | 'thirsting';

export interface Perk {
  /** Everything is added first, and then scaled. */
  readonly add?: Partial<Record<StatId | DialId, number>>;
  readonly scale?: Partial<Record<StatId | DialId, number>>;
  readonly traits?: readonly PerkTraitId[];
}
