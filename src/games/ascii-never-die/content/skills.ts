/** Each class is born with one skill of its own. Every hero learns the other thirty on the way up. */
import type { EffectId } from './effects.ts';
import type { ClassId } from './heroes.ts';

export interface Skill {
  kind: 'damage' | 'healing' | 'buff' | 'control';
  level: number;
  /** The one class that has it. */
  owner: ClassId | null;
  /** At level 1. The cost grows with the hero's grade, as MP does. */
  mp: number;
  cooldownSeconds: number;
  /** Each hit's damage, as a share of spell if it is magic and of attack if not. */
  power: number;
  hits: number;
  magic: boolean;
  /** HP given back, as a share of spell. */
  heals: number;
  /** Put on the foe, and on the hero. */
  inflicts: EffectId | null;
  grants: EffectId | null;
  /** Takes the hero's debuffs off. */
  cleanses: boolean;
  /** Stops a move that the foe has announced, unless the foe shrugs it off. */
  interrupts: boolean;
  /** A plain attack follows it in the same turn. */
  quick: boolean;
}

const PLAIN = {
  owner: null,
  power: 0,
  hits: 1,
  magic: false,
  heals: 0,
  inflicts: null,
  grants: null,
  cleanses: false,
  interrupts: false,
  quick: false,
};

const ofKind =
  (kind: Skill['kind'], magic: boolean) =>
  (level: number, mp: number, cooldownSeconds: number, row: Partial<Skill>): Skill => ({
    kind,
    level,
    mp,
    cooldownSeconds,
    ...PLAIN,
    magic,
    ...row,
  });

const blow = ofKind('damage', false);
const spell = ofKind('damage', true);
const cure = ofKind('healing', true);
const buff = ofKind('buff', true);
const control = ofKind('control', true);

export const skills = {
  'shield-bash-script': blow(1, 8, 12, { owner: 'sysknight', power: 1.6, inflicts: 'throttled' }),
  shebang: spell(1, 9, 10, { owner: 'shell-mage', power: 1.9 }),
  backdoor: blow(1, 8, 12, { owner: 'rootkit', power: 1.6, inflicts: 'leak' }),
  'holy-checksum': spell(1, 8, 12, { owner: 'backup-cleric', power: 1.7, heals: 0.4 }),
  'try-everything': blow(1, 8, 12, { owner: 'brute-forcer', power: 0.45, hits: 4 }),
  traceroute: blow(1, 8, 12, { owner: 'ping-ranger', power: 0.6, hits: 3 }),
  'bump-thread': spell(1, 8, 12, { owner: 'necroposter', power: 1.5, inflicts: 'corrupted' }),
  'reply-all': spell(1, 8, 12, { owner: 'spam-bard', power: 0.9, hits: 2, inflicts: 'lag' }),
  'write-quit': blow(1, 8, 12, { owner: 'modal-monk', power: 0.95, hits: 2 }),
  'mark-and-sweep': blow(1, 8, 12, { owner: 'garbage-collector', power: 1.5, inflicts: 'corrupted' }),

  undo: cure(2, 10, 16, { heals: 1.8 }),
  backslash: blow(3, 7, 10, { power: 1.5 }),
  'static-shock': spell(4, 7, 10, { power: 1.5 }),
  firewall: buff(6, 7, 10, { grants: 'firewalled' }),
  overclock: buff(9, 8, 30, { grants: 'overclocked', power: 0.6 }),
  'control-c': control(12, 7, 12, { power: 0.8, interrupts: true }),
  'flame-war': spell(15, 9, 12, { power: 1.3, inflicts: 'burn' }),
  'hard-return': blow(18, 9, 14, { power: 1.9 }),
  autosave: cure(22, 10, 24, { heals: 0.8, grants: 'autosaving' }),
  'dial-up': control(25, 8, 16, { power: 1, inflicts: 'lag' }),
  'bit-shift': blow(28, 9, 12, { power: 0.8, hits: 2, inflicts: 'corrupted' }),
  'fork-bomb': spell(32, 12, 18, { power: 0.6, hits: 4 }),
  'clear-screen': cure(35, 8, 16, { heals: 1.4, cleanses: true }),
  'private-window': buff(38, 8, 24, { grants: 'incognito', power: 0.6 }),
  'kill-nine': blow(42, 13, 22, { power: 2.7 }),
  rollback: cure(45, 13, 20, { heals: 2.8 }),
  'mute-thread': control(48, 7, 16, { power: 1.2, inflicts: 'muted' }),
  'magic-smoke': spell(52, 11, 14, { power: 1.9, inflicts: 'garbled' }),
  'percussive-maintenance': blow(55, 11, 14, { power: 1.9, heals: 0.6 }),
  'blue-screen': control(58, 12, 22, { power: 1.4, inflicts: 'frozen', interrupts: true }),
  sandbox: buff(62, 10, 14, { grants: 'firewalled', heals: 1, cleanses: true }),
  'thermal-runaway': spell(65, 13, 16, { power: 1.1, hits: 2, inflicts: 'burn' }),
  'drop-table': blow(68, 13, 18, { power: 2.6, inflicts: 'throttled' }),
  'rate-limit': control(72, 9, 14, { power: 1.6, inflicts: 'throttled' }),
  'turbo-button': buff(76, 11, 24, { grants: 'overclocked', power: 1.5 }),
  'cosmic-ray': spell(80, 15, 20, { power: 3.2 }),
  'force-push': blow(84, 15, 20, { power: 3.1, interrupts: true }),
  'off-and-on-again': cure(88, 16, 30, { heals: 4, cleanses: true }),
  'heat-death': spell(92, 18, 28, { power: 3.6, inflicts: 'burn' }),
  'remove-everything': blow(96, 18, 28, { power: 1.35, hits: 3 }),
};

export type SkillId = keyof typeof skills;

export const practice = {
  mostRules: 5,
  topRank: 10,
  /** Each rank past the first adds this share to damage and healing, and takes `thriftPerRank` off the cost. */
  powerPerRank: 0.05,
  thriftPerRank: 0.02,
  /** Use alone brings a skill to this rank. The next rank takes `casts × rank²` more. */
  rankByUse: 5,
  casts: 8,
  /** Training to the next rank costs `priceInKills × rank²` kills' gold. */
  priceInKills: 8,
  /** Auto-train pays only while it would keep this many times the price. */
  autoTrainReserve: 2,
  /** What a forecast allows for skills, for each level. */
  prowessPerLevel: 0.004,
  /** In the default rules. The second attack waits for twice the spare MP. */
  healBelowPercent: 45,
  spareMpPercent: 25,
};
