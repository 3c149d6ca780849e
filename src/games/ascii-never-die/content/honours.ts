/** Achievements, the titles that some of them bring, and what the codex teaches. */
import type { Bonuses } from './figures.ts';

/** What is counted over a hero's life. */
export const TALLY_IDS = [
  'kills',
  'deaths',
  'goldEarned',
  'goldSpent',
  'elites',
  'flights',
  'closeCalls',
  'items',
  'legendaries',
  'quests',
  'bounties',
  'dungeons',
  'events',
  'gambles',
  'potions',
  'fusions',
  'bestPlus',
  'purchases',
  'graves',
  'duels',
  'duelsWon',
  'depth',
  'descents',
  'patches',
  'recompiles',
  /** Different ones beaten, and found. */
  'daemons',
  'uniques',
] as const;
export type TallyId = (typeof TALLY_IDS)[number];

/** `deathlessLevel` is the level of a hero who has never died, and 0 otherwise. */
export type MeasureId =
  | TallyId
  | 'level'
  | 'deathlessLevel'
  | 'bosses'
  | 'monstersKnown'
  | 'setPieces'
  | 'bestRank'
  | 'days'
  | 'nodes'
  | 'prizes';

export interface Achievement {
  measure: Exclude<MeasureId, 'duels' | 'descents'>;
  atLeast: number;
}

const reach = (measure: Achievement['measure'], atLeast: number): Achievement => ({ measure, atLeast });

export const achievements = {
  'hello-world': reach('kills', 1),
  kilobyte: reach('kills', 1024),
  'sixteen-k': reach('kills', 16_384),
  'double-digits': reach('level', 10),
  'the-answer': reach('level', 42),
  'sixty-four-bit': reach('level', 64),
  'integer-limit': reach('level', 100),
  'first-crash': reach('deaths', 1),
  'crash-loop': reach('deaths', 10),
  'stable-release': reach('deathlessLevel', 50),
  'never-die': reach('deathlessLevel', 100),
  booted: reach('bosses', 1),
  'half-patched': reach('bosses', 5),
  'exit-zero': reach('bosses', 10),
  'privilege-escalation': reach('elites', 100),
  'escape-key': reach('flights', 10),
  'within-tolerance': reach('closeCalls', 5),
  'seed-round': reach('goldEarned', 10_000),
  unicorn: reach('goldEarned', 1_000_000),
  'burn-rate': reach('goldSpent', 500_000),
  'disk-full': reach('items', 2000),
  'golden-master': reach('legendaries', 1),
  'ticket-closed': reach('quests', 10),
  'inbox-zero': reach('quests', 150),
  'bug-bounty': reach('bounties', 10),
  'deep-dive': reach('dungeons', 1),
  'depth-first': reach('dungeons', 25),
  'event-loop': reach('events', 30),
  'tested-in-production': reach('gambles', 10),
  'patch-tuesday': reach('potions', 50),
  'squash-and-merge': reach('fusions', 10),
  'point-release': reach('bestPlus', 5),
  'ten-point-oh': reach('bestPlus', 10),
  'add-to-cart': reach('purchases', 10),
  'restored-from-backup': reach('graves', 1),
  'peer-review': reach('duelsWon', 3),
  'known-issues': reach('monstersKnown', 80),
  'matching-brackets': reach('setPieces', 4),
  'muscle-memory': reach('bestRank', 10),
  'five-nines': reach('days', 5),
  exorcist: reach('daemons', 1),
  'process-manager': reach('daemons', 5),
  'kill-all': reach('daemons', 10),
  'one-of-a-kind': reach('uniques', 3),
  'unique-constraint': reach('uniques', 20),
  'first-push': reach('depth', 5),
  'deeply-nested': reach('depth', 25),
  'stack-overflow': reach('depth', 50),
  'patch-queue': reach('patches', 15),
  'from-source': reach('recompiles', 5),
  'move-fast': reach('gambles', 25),
  'full-coverage': reach('dungeons', 60),
  'hall-of-thanks': reach('bounties', 40),
  'disaster-recovery': reach('graves', 3),
  'off-and-on': reach('nodes', 1),
  'custom-build': reach('nodes', 15),
  'all-yes-config': reach('nodes', 30),
  'kernel-hacker': reach('prizes', 1),
  maintainer: reach('prizes', 5),
  'benevolent-dictator': reach('prizes', 10),
};

export type AchievementId = keyof typeof achievements;

export interface Title {
  earnedBy: AchievementId;
  bonuses: Bonuses;
}

const title = (earnedBy: AchievementId, bonuses: Bonuses): Title => ({ earnedBy, bonuses });

export const titles = {
  'the-intern': title('hello-world', { stride: 0.03 }),
  'the-bootstrapped': title('booted', { maxHp: 0.03 }),
  'the-exterminator': title('kilobyte', { attack: 0.03, spell: 0.03 }),
  'the-batch-job': title('sixteen-k', { attack: 0.06, spell: 0.06 }),
  'the-senior': title('sixty-four-bit', { xp: 0.04 }),
  'the-rebooted': title('first-crash', { flee: 0.05 }),
  'the-unstable': title('crash-loop', { lastStand: 0.1 }),
  'the-stable': title('stable-release', { maxHp: 0.06 }),
  'the-undying': title('never-die', { maxHp: 0.1 }),
  'the-sudoer': title('privilege-escalation', { slayer: 0.08 }),
  'the-absent': title('escape-key', { evasion: 0.02 }),
  'the-funded': title('unicorn', { gold: 0.12 }),
  'the-hoarder': title('disk-full', { load: 0.2 }),
  'the-helpdesk': title('ticket-closed', { xp: 0.02 }),
  'the-white-hat': title('bug-bounty', { crit: 0.04 }),
  'the-spelunker': title('deep-dive', { tenacity: 0.1 }),
  'the-cowboy': title('tested-in-production', { luck: 0.25 }),
  'the-tinkerer': title('point-release', { discount: 0.04 }),
  'the-reviewer': title('peer-review', { daunt: 0.02 }),
  'the-wizard': title('muscle-memory', { haste: 0.08 }),
};

export type TitleId = keyof typeof titles;

export const lore = {
  /** Each achievement adds this to `gold` and `luck`. */
  perAchievement: 0.005,
  /** A monster killed this often is studied, and takes this much more damage. */
  studiedKills: 100,
  studiedEdge: 0.08,
  /** The charts keep this many samples. When they are full, every other one goes and the gap doubles. */
  samples: 96,
  firstSampleSeconds: 60,
  notices: 20,
};
