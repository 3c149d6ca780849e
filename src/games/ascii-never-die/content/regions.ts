/** The failing terminal, from its first sector to its core. Beating a region's boss opens the next. */
import type { BossId } from './bosses.ts';

export interface Region {
  act: number;
  /** The level that it is meant for; its boss is nine above. */
  level: number;
  boss: BossId;
  /** Its foes' HP and damage, as a share of the usual: later foes expect better gear. */
  toughness: number;
}

const region = (act: number, level: number, boss: BossId, toughness: number): Region => ({
  act,
  level,
  boss,
  toughness,
});

export const regions = {
  'boot-sector': region(1, 1, 'grub-the-bootloader', 0.85),
  'home-directory': region(1, 11, 'untitled-document', 1.2),
  'tmp-marsh': region(2, 21, 'cron-the-punctual', 1.35),
  'the-pipes': region(2, 31, 'broken-pipe-hydra', 1.45),
  'cold-aisle': region(3, 41, 'malloc-who-never-frees', 1.55),
  'lost-and-found': region(3, 51, 'fsck-the-inquisitor', 1.6),
  'packet-sea': region(4, 61, 'man-in-the-middle', 1.65),
  'dev-null': region(4, 71, 'null-pointer', 1.7),
  'the-stack': region(5, 81, 'recursion-the-recursive', 1.75),
  'ring-zero': region(5, 91, 'kernel-panic', 1.8),
};

export type RegionId = keyof typeof regions;

export const travel = {
  /** Between two fights. */
  seekSeconds: 5,
  /** From no HP to full. */
  restSeconds: 30,
  toTownSeconds: 25,
  townSeconds: 12,
  /** To a boss, a grave or another region. */
  journeySeconds: 15,
  /** Walking gives back these shares of HP and MP each second. */
  hpPerSecond: 0.01,
  mpPerSecond: 0.02,
  /** Foes keep up with the hero until this many levels above their boss. */
  levelsPastBoss: 2,
  /** However strong the hero, their grade is at most this share above the hero's. */
  mostReach: 0.25,
  /** In a region that the hero has outgrown, the odds are this many times better. */
  outgrownOdds: 1.3,
  /** A boss can be challenged by hand this many levels early. */
  earlyChallengeLevels: 2,
  elitesFromLevel: 5,
  /** The wait before going back to a boss that won. */
  bossRetrySeconds: 900,
  /** Each level past the boss's makes the hero content with this much worse odds. */
  impatiencePerLevel: 0.08,
};
