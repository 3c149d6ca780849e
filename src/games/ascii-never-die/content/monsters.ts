/** A monster's family sets what hurts it, and its behaviour how it fights. */
import type { EffectId } from './effects.ts';
import type { MoveId } from './moves.ts';
import type { RegionId } from './regions.ts';

export interface Family {
  /** Shares of physical and of magic damage that it shrugs off, and of blows that it dodges. */
  soak: number;
  resist: number;
  evasion: number;
  immune: EffectId | null;
}

const family = (soak: number, resist: number, evasion: number, immune: EffectId | null): Family => ({
  soak,
  resist,
  evasion,
  immune,
});

export const families = {
  bug: family(0.15, 0.05, 0.05, null),
  worm: family(0.05, 0.1, 0, 'garbled'),
  rodent: family(0, 0.05, 0.15, null),
  blob: family(0.3, 0, 0, 'leak'),
  glyph: family(0, 0.3, 0.05, 'muted'),
  ghost: family(0.2, 0, 0.15, 'frozen'),
  zombie: family(0.05, 0.2, 0, 'lag'),
  spider: family(0.05, 0.1, 0.12, null),
  golem: family(0.35, 0.1, 0, 'corrupted'),
  daemon: family(0.05, 0.3, 0.03, 'burn'),
  mimic: family(0.2, 0.2, 0, null),
  serpent: family(0.05, 0.2, 0.08, 'throttled'),
};

export type FamilyId = keyof typeof families;

export interface Behaviour {
  /** Shares of an ordinary foe's. */
  hp: number;
  damage: number;
  /** Its turns, over and over. Null is a plain attack. */
  pattern: (MoveId | null)[];
  /** It tries to run under this share of its HP. */
  runsBelow: number;
  /** A share of the usual experience and gold. */
  reward: number;
}

function behaviour(
  hp: number,
  damage: number,
  pattern: Behaviour['pattern'],
  runsBelow = 0,
  reward = 1,
): Behaviour {
  return { hp, damage, pattern, runsBelow, reward };
}

export const behaviours = {
  brute: behaviour(1.15, 1, [null, 'crash']),
  caster: behaviour(0.8, 1, ['hex', null]),
  healer: behaviour(1, 0.9, [null, null, 'self-repair']),
  thief: behaviour(0.8, 0.9, [null, 'skim', null], 0, 1.2),
  coward: behaviour(0.9, 0.9, [null], 0.3, 1.3),
  swarm: behaviour(0.85, 0.85, ['flood', null]),
  guard: behaviour(0.9, 0.95, [null, 'harden', null, null, null], 0, 1.15),
  berserker: behaviour(1, 0.95, ['spin-up', null, null]),
};

export type BehaviourId = keyof typeof behaviours;

export interface Monster {
  region: RegionId;
  family: FamilyId;
  behaviour: BehaviourId;
  /** Comes with each of its special moves that hits. */
  inflicts: EffectId | null;
}

const livingIn =
  (region: RegionId) =>
  (family: FamilyId, behaviour: BehaviourId, inflicts: EffectId | null = null): Monster => ({
    region,
    family,
    behaviour,
    inflicts,
  });

const boot = livingIn('boot-sector');
const home = livingIn('home-directory');
const tmp = livingIn('tmp-marsh');
const pipes = livingIn('the-pipes');
const swap = livingIn('cold-aisle');
const lost = livingIn('lost-and-found');
const sea = livingIn('packet-sea');
const nothing = livingIn('dev-null');
const stack = livingIn('the-stack');
const ring = livingIn('ring-zero');

export const monsters = {
  'off-by-one': boot('bug', 'swarm'),
  'stray-semicolon': boot('glyph', 'caster', 'garbled'),
  'ball-mouse': boot('rodent', 'coward'),
  'dust-bunny': boot('blob', 'healer'),
  'stuck-key': boot('golem', 'brute'),
  'floppy-worm': boot('worm', 'berserker'),
  'bit-nibbler': boot('rodent', 'thief'),
  'burn-in': boot('ghost', 'guard'),

  'hidden-dotfile': home('ghost', 'coward'),
  'final-final-draft': home('zombie', 'healer'),
  'desktop-clutter': home('blob', 'swarm'),
  'free-toolbar': home('mimic', 'thief'),
  'unread-readme': home('glyph', 'caster', 'lag'),
  'nested-folder': home('golem', 'guard'),
  'todo-list': home('serpent', 'berserker'),
  'feature-creep': home('bug', 'brute'),

  'stale-lockfile': tmp('golem', 'guard', 'lag'),
  'cache-slime': tmp('blob', 'healer'),
  'tracking-cookie': tmp('spider', 'thief'),
  'half-download': tmp('zombie', 'brute'),
  'log-leech': tmp('worm', 'caster', 'leak'),
  'temporary-fix': tmp('mimic', 'berserker'),
  heisenbug: tmp('bug', 'coward'),
  'thumbnail-swarm': tmp('bug', 'swarm', 'garbled'),

  'regex-serpent': pipes('serpent', 'caster', 'garbled'),
  'useless-cat': pipes('rodent', 'coward'),
  'buffer-bloat': pipes('blob', 'brute', 'lag'),
  'tee-junction': pipes('mimic', 'thief'),
  'escaped-quote': pipes('glyph', 'berserker'),
  tapeworm: pipes('worm', 'healer'),
  'yes-daemon': pipes('daemon', 'swarm'),
  'blocked-reader': pipes('zombie', 'guard'),

  'memory-leak': swap('blob', 'caster', 'leak'),
  'page-fault': swap('glyph', 'brute'),
  'dangling-pointer': swap('spider', 'berserker'),
  'frozen-process': swap('zombie', 'caster', 'frozen'),
  'rack-golem': swap('golem', 'guard'),
  'browser-tab': swap('bug', 'swarm', 'leak'),
  'cable-rat': swap('rodent', 'thief'),
  'swapped-soul': swap('ghost', 'healer'),

  'orphan-inode': lost('ghost', 'coward'),
  'bad-sector': lost('golem', 'brute', 'corrupted'),
  'bit-rot': lost('zombie', 'caster', 'corrupted'),
  mojibake: lost('glyph', 'swarm', 'garbled'),
  'dead-symlink': lost('serpent', 'berserker'),
  'zip-bomb': lost('mimic', 'brute', 'burn'),
  'untested-backup': lost('mimic', 'healer'),
  'data-miner': lost('worm', 'thief'),

  'web-crawler': sea('spider', 'swarm'),
  'spear-phish': sea('serpent', 'thief'),
  'dropped-packet': sea('ghost', 'coward'),
  'trojan-seahorse': sea('mimic', 'brute'),
  'mailer-daemon': sea('daemon', 'caster', 'muted'),
  'captcha-crab': sea('bug', 'guard', 'lag'),
  'botnet-drone': sea('zombie', 'berserker'),
  'retry-jelly': sea('blob', 'healer'),

  'not-a-number': nothing('glyph', 'caster', 'corrupted'),
  'ignored-warning': nothing('ghost', 'berserker'),
  'bit-bucket': nothing('golem', 'thief'),
  'swallowed-error': nothing('worm', 'brute', 'muted'),
  'empty-string': nothing('serpent', 'coward'),
  'dead-code': nothing('zombie', 'healer'),
  'zero-width-space': nothing('spider', 'swarm'),
  'void-caster': nothing('daemon', 'caster', 'throttled'),

  'infinite-loop': stack('serpent', 'healer'),
  'callback-fiend': stack('daemon', 'swarm', 'burn'),
  'race-condition': stack('rodent', 'berserker'),
  deadlock: stack('golem', 'guard', 'frozen'),
  'uncaught-exception': stack('bug', 'brute', 'burn'),
  'stack-canary': stack('ghost', 'coward'),
  'spaghetti-code': stack('blob', 'caster', 'lag'),
  'technical-debt': stack('mimic', 'thief', 'leak'),

  watchdog: ring('daemon', 'guard'),
  'oom-killer': ring('daemon', 'brute', 'leak'),
  'interrupt-storm': ring('bug', 'swarm', 'lag'),
  'unsigned-driver': ring('golem', 'berserker'),
  'speculative-ghost': ring('ghost', 'thief'),
  'binary-blob': ring('blob', 'healer'),
  'triple-fault': ring('glyph', 'caster', 'burn'),
  'idle-process': ring('zombie', 'coward'),
};

export type MonsterId = keyof typeof monsters;

export interface Rank {
  /** Shares of an ordinary foe's. */
  hp: number;
  damage: number;
  reward: number;
  /** The chance to shrug off a debuff or an interruption. */
  tenacity: number;
  dropChance: number;
  luck: number;
}

const rank = (row: Rank): Rank => row;

export const ranks = {
  common: rank({ hp: 1, damage: 1, reward: 1, tenacity: 0, dropChance: 0.25, luck: 0 }),
  elite: rank({ hp: 2.2, damage: 1.5, reward: 4, tenacity: 0.15, dropChance: 1, luck: 2 }),
  /** A dungeon's boss. */
  keeper: rank({ hp: 3.6, damage: 1.1, reward: 10, tenacity: 0.25, dropChance: 0, luck: 0 }),
  boss: rank({ hp: 6, damage: 1.1, reward: 20, tenacity: 0.35, dropChance: 1, luck: 25 }),
};

export type RankId = keyof typeof ranks;

export const combat = {
  /** An ordinary foe's figures, for each grade squared. */
  hp: 0.55,
  damage: 0.065,
  xp: 0.1,
  /** For each grade. */
  gold: 0.5,
  foeHit: 0.92,
  foeCrit: 0.06,
  foeCritDamage: 0.7,
  /** Damage varies by this share either way. */
  spread: 0.15,
  blockShare: 0.5,
  rageBelow: 2 / 3,
  momentumRounds: 10,
  /** The chance that a foe which tries to run gets away. */
  escapeChance: 0.4,
  /** A fight that has lasted this many rounds is called off. */
  mostRounds: 120,
  /** The least odds for each word of a forecast. */
  verdicts: { safe: 1.1, fair: 0.7, risky: 0.45 },
};
