/** Quests are sized and paid in kills, so that they keep their worth at every level. */
export const questing = {
  /** Each region has two main quests: to gain this many of its levels, and to beat its boss. */
  mainLevelsIn: 4,
  mainGold: 30,
  /** A side quest takes about `sideKills + sideKillsPerLevel × level` fights. */
  sideKills: 10,
  sideKillsPerLevel: 1.5,
  /** Shares of that effort, paid in experience and in gold. */
  sideXp: 0.08,
  sideGold: 0.2,
  /** How many fights one step of each goal takes, on the whole. */
  effort: { slay: 8, cull: 6, collect: 10, earn: 0.6 },

  boardOffers: 3,
  boardSeconds: 21_600,
  mostBounties: 3,
  /** For each level. */
  bountyXp: 0.7,
  bountyGold: 1,
  /** A wanted elite turns up in this share of fights, wherever the hero is. */
  wantedChance: 0.02,
  bountySteps: { wanted: 3, delve: 3, collect: 12 },
  journalEntries: 20,
};
