/**
 * The terminal is failing, and each act asks what should be done about it. Every option leans one way:
 * `patch` keeps it running, `reboot` starts it afresh, `release` lets what lives in it go.
 */
import type { BossId } from './bosses.ts';
import type { Bonuses } from './figures.ts';

export const LEANING_IDS = ['patch', 'reboot', 'release'] as const;
export type LeaningId = (typeof LEANING_IDS)[number];

export interface Act {
  /** Its cutscene and choice come when this boss falls. */
  after: BossId;
  /** What each option gives, for good. */
  boons: Record<LeaningId, Bonuses>;
}

function act(after: BossId, patch: Bonuses, reboot: Bonuses, release: Bonuses): Act {
  return { after, boons: { patch, reboot, release } };
}

export const acts = {
  'act-1': act('grub-the-bootloader', { maxHp: 0.05 }, { attack: 0.04, spell: 0.04 }, { gold: 0.15 }),
  'act-2': act('cron-the-punctual', { tenacity: 0.12 }, { haste: 0.08 }, { stride: 0.08 }),
  'act-3': act('malloc-who-never-frees', { maxMp: 0.15 }, { crit: 0.05 }, { luck: 0.25 }),
  'act-4': act('man-in-the-middle', { resist: 0.05 }, { pierce: 0.2 }, { daunt: 0.03 }),
  'act-5': act('recursion-the-recursive', { healing: 0.2 }, { slayer: 0.15 }, { xp: 0.04 }),
};

export type ActId = keyof typeof acts;

/** The leaning chosen most often decides the ending. A tie is `undefined-behaviour`. */
export const endings = {
  patch: 'eternal-uptime',
  reboot: 'clean-install',
  release: 'open-source',
  tie: 'undefined-behaviour',
} as const;

export type EndingId = (typeof endings)[keyof typeof endings];

export const FINAL_BOSS: BossId = 'kernel-panic';
