/** The systems open one at a time, at these levels. */
export const systems = {
  quests: 3,
  potions: 5,
  /** With achievements and statistics. */
  codex: 7,
  /** The stash and the selling rules. */
  inventory: 9,
  events: 11,
  shops: 13,
  /** With uniques and saved builds. */
  daemons: 15,
  titles: 16,
  enhancing: 19,
  sets: 21,
  dungeons: 24,
  /** A duel from a link is open at any level. */
  arena: 29,
  bounties: 34,
  fusing: 40,
  elixirs: 50,
  stack: 55,
  recompiling: 60,
};

export type SystemId = keyof typeof systems;

export const timeAttack = {
  /** Game seconds for each real one. */
  speed: 20,
  /** Every attempt has the same dice, and the same rolled stats. */
  seed: 1963,
  rolled: 11,
  /** The score is this, less the game seconds taken. */
  parSeconds: 50_000,
};

export const SPLIT_IDS = [
  'level-5',
  'level-10',
  'grub-the-bootloader',
  'level-15',
  'level-20',
  'untitled-document',
] as const;
export type SplitId = (typeof SPLIT_IDS)[number];
export const LAST_SPLIT = 'untitled-document';

export const arena = {
  mostRivals: 12,
  /** After this many rounds, the larger share of HP wins. */
  mostRounds: 40,
  firstRating: 1000,
  /** The most that one duel moves a rating, and the lead at which a win is thought certain. */
  ratingStake: 32,
  certainLead: 400,
  /** The first win in each period pays this many kills' gold. A hero who has not fought in one spars unasked. */
  periodSeconds: 43_200,
  purseInKills: 150,
};

/** A hero's first rating on a server. Between idle heroes, a lead of ten levels wins nine duels in ten. */
export const onlineRating = { base: 500, perLevel: 15 };
