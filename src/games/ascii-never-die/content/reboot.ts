/** Reboot: the tree that cycles buy from. A node gives bonuses, or lays figures over the tables for one life. */
import type { JsonObject } from '../../../sim/game.ts';
import type { Bonuses } from './figures.ts';

/** The terms of a life that no other table holds. These are a first life's; nodes and kernels change them. */
export const life = {
  startLevel: 1,
  /** Each skill is learned at this rank, and this many levels before its own. */
  firstRank: 1,
  earlyLevels: 0,
  /** Whether the hero has the skill, and the trait, of a second class. */
  minorSkill: false,
  minorTrait: false,
  /** What a plain attack deals, as a share of the usual. */
  plainPower: 1,
  /** Whether the shop and the smithy serve the hero. */
  trades: true,
  /** Gear that is put on swaps pluses with what it replaces, if that has more. */
  plusMoves: false,
  /** Death takes no gear. */
  keepsGear: false,
  /** The first death ends the life. */
  lastLife: false,
  /** The kernel's prize needs the top level within this time. 0 sets no limit. */
  deadlineSeconds: 0,
  /** What the hero does unasked, beyond the usual. */
  redeemsGraves: false,
  repeatsDungeons: false,
  takesAllBounties: false,
  answersEvents: false,
  descends: false,
};

export interface Perk {
  bonuses: Bonuses;
  /** In the form of a tuning. None may be a figure that a duel reads: the Arena is the same for every life. */
  figures: JsonObject;
}

export const BRANCH_IDS = ['boot', 'shell', 'cron', 'disk', 'root'] as const;
export type BranchId = (typeof BRANCH_IDS)[number];

export interface Node<Needs> extends Perk {
  branch: BranchId;
  /** The node above it, which must be bought too. */
  needs: Needs;
  cost: number;
}

const on =
  (branch: BranchId) =>
  <const Needs extends string | null>(
    needs: Needs,
    cost: number,
    figures: JsonObject,
    bonuses: Bonuses = {},
  ): Node<Needs> => ({
    branch,
    needs,
    cost,
    figures,
    bonuses,
  });

const boot = on('boot');
const shell = on('shell');
const cron = on('cron');
const disk = on('disk');
const root = on('root');

const STEADY = { slips: false };

/** A node stands after the one that it needs, and so its figures are laid over that one's. */
const rows = {
  'warm-cache': boot(null, 5, {}, { xp: 0.2 }),
  symlinks: boot('warm-cache', 12, { travel: { seekSeconds: 2 } }),
  'mail-order': boot('symlinks', 14, { travel: { toTownSeconds: 1, townSeconds: 2 } }),
  prefetch: boot('mail-order', 34, {}, { xp: 0.25 }),
  'fast-boot': boot('warm-cache', 8, { life: { startLevel: 15 } }),
  hibernate: boot('fast-boot', 30, { life: { startLevel: 40 } }),

  'sixth-rule': shell(null, 6, { practice: { mostRules: 6 } }),
  'dual-boot': shell('sixth-rule', 8, { life: { minorSkill: true } }),
  'multiple-inheritance': shell('dual-boot', 24, { life: { minorTrait: true } }),
  'shell-history': shell('sixth-rule', 12, { life: { firstRank: 6 } }),
  'early-access': shell('shell-history', 20, { life: { earlyLevels: 12 } }),
  'seventh-rule': shell('early-access', 28, { practice: { mostRules: 7 } }),

  'auto-restart': cron(null, 4, { mortality: { resurrectSeconds: 60, safeSeconds: 600 } }),
  undelete: cron('auto-restart', 8, { life: { redeemsGraves: true } }),
  'nightly-build': cron('undelete', 18, { life: { repeatsDungeons: true } }),
  'auto-push': cron('nightly-build', 26, { life: { descends: true } }),
  'assume-yes': cron('auto-restart', 10, { life: { answersEvents: true } }),
  'auto-assign': cron('assume-yes', 16, { life: { takesAllBounties: true } }),

  'good-entropy': disk(null, 5, { shop: { setShare: 0.6 } }, { luck: 1 }),
  'expansion-slot': disk('good-entropy', 14, { tactics: { sockets: 3 } }),
  'off-site-backup': disk('expansion-slot', 30, { life: { keepsGear: true } }),
  'site-licence': disk('good-entropy', 12, { systems: { elixirs: 5 } }, { discount: 0.1 }),
  journaling: disk('site-licence', 18, {
    smithy: { enhancements: Array.from({ length: 10 }, () => STEADY) },
  }),
  'in-place-upgrade': disk('journaling', 32, { life: { plusMoves: true } }),

  'man-pages': root(null, 6, { lore: { studiedKills: 10, studiedEdge: 0.2 } }),
  'hot-reload': root('man-pages', 12, { delving: { refillSeconds: 10_800 } }),
  'stack-pointer': root('hot-reload', 16, { systems: { stack: 35 } }),
  'pro-edition': root('man-pages', 14, {
    stances: { bold: { eliteChance: 0.15 }, cautious: { eliteChance: 0.06 }, reckless: { eliteChance: 0.3 } },
  }),
  'unlocked-multiplier': root('pro-edition', 22, {}, { attack: 0.25, spell: 0.25, maxHp: -0.05 }),
  sudo: root('unlocked-multiplier', 30, { travel: { mostReach: 0.45 } }, { maxHp: 0.15 }),
};

export type NodeId = keyof typeof rows;
export const reboot: Record<NodeId, Node<NodeId | null>> = rows;
