/** What a rule can wait for, and the level from which it can. Each later one comes with a Daemon that needs it. */
export const conditions = {
  'hp-below': 1,
  'mp-above': 1,
  'foe-below': 1,
  'foe-above': 1,
  always: 1,
  /** The foe has announced a move. */
  announced: 1,
  /** The foe is an elite or a boss. */
  'strong-foe': 1,
  /** The hero has a debuff. */
  afflicted: 1,

  'magic-coming': 22,
  'physical-coming': 22,
  'foe-afflicted': 30,
  'foe-buffed': 30,
  'foe-unbuffed': 30,
  /** The round's number is a multiple of the rule's `round`. */
  'every-round': 37,
  'from-round': 37,
  'hp-above': 53,
  /** The hero has a buff. */
  buffed: 53,
};

export type ConditionId = keyof typeof conditions;

/** What a rule's `round` can be. One that needs a round and has none takes the `usual`. */
export const RULE_ROUNDS = { least: 2, usual: 4, most: 20 };

/** The most rules that any life can have. A life's own limit is `practice.mostRules`. */
export const MOST_RULES = 7;
