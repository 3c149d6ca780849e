import type { Twist } from '../../../sim/career.ts';
import type { Perk } from './perks.ts';

/** A perk that holds for the whole run, once a twist has put it in force. */
interface Edict extends Perk {
  readonly inForce: boolean;
}

const edictRows = {
  stampede: { inForce: false, scale: { enemySpeed: 1.25, 'move-speed': 1.15 } },
  glass: { inForce: false, scale: { taken: 1.6, damage: 1.6 } },
  multitude: { inForce: false, scale: { numbers: 1.7, enemyHp: 0.65, experience: 0.65 } },
  giants: { inForce: false, scale: { numbers: 0.55, experience: 1.7 } },
  'two-hands': { inForce: false, add: { slots: -2, levels: 3 } },
  'lead-boots': { inForce: false, add: { armour: 4 }, scale: { dodge: 0 } },
  thirst: { inForce: false, traits: ['thirsting'] },
  fate: { inForce: false, add: { cards: -2, ranks: 1 }, scale: { experience: 0.6 } },
} satisfies Record<string, Edict>;

export type EdictId = keyof typeof edictRows;
export const edicts: Record<EdictId, Edict> = edictRows;

const edict = (id: EdictId): Twist['figures'] => ({ edicts: { [id]: { inForce: true } } });

const rows = {
  /** Everyone is faster, and the enemies more so. */
  stampede: { scoreFactor: 1.15, figures: edict('stampede') },
  /** All blows are heavier, given and taken. */
  glass: { scoreFactor: 1.15, figures: edict('glass') },
  /** Many more enemies, each weaker. */
  multitude: { scoreFactor: 1.1, figures: edict('multitude') },
  /** Fewer enemies, and most of them veterans. */
  giants: { scoreFactor: 1.2, figures: { ...edict('giants'), tour: { veteranShare: 0.6 } } },
  /** Two weapons, each stronger by three levels. */
  'two-hands': { scoreFactor: 1.1, figures: edict('two-hands') },
  /** No dodge, and more armour. */
  'lead-boots': { scoreFactor: 1.25, figures: edict('lead-boots') },
  /** HP drains, and kills give it back. */
  thirst: { scoreFactor: 1.15, figures: edict('thirst') },
  /** One card in each offer, with a rank more. */
  fate: { scoreFactor: 1.2, figures: edict('fate') },
  /** Favour drains fast, and demands come one upon another. */
  fickle: { scoreFactor: 1.15, figures: { crowd: { drainPerSecond: 2, gapSeconds: 2 } } },
  /** A much smaller arena. */
  'tight-ring': { scoreFactor: 1.25, figures: { arena: { radiusMetres: 15 } } },
  /** The slain may leave a pot of fire, at any danger. */
  'fire-pots': { scoreFactor: 1.15, figures: { dangers: { spite: { from: 0 } } } },
  /** The hero starts with three relics that were not chosen, and can sell none. */
  heirlooms: { scoreFactor: 1.05, figures: { market: { heirlooms: 3, buysBack: false } } },
  /** Both gates are fierce, and pay as such. */
  'hard-road': { scoreFactor: 1.2, figures: { tour: { mildGate: false } } },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof rows;
export const twists: Record<TwistId, Twist> = rows;
/** The same rows with each one's own figures typed, for its words. */
export const twistFigures = rows;
