/** One boss keeps the way out of each region. The last is the finale. */
import type { FamilyId } from './monsters.ts';
import type { MoveId } from './moves.ts';

export interface Phase {
  /** It begins when the boss is down to this share of its HP. */
  below: number;
  damage: number;
  /** Its turns, over and over. Null is a plain attack. */
  pattern: (MoveId | null)[];
}

export interface Boss {
  level: number;
  /** Whose defences it has. */
  family: FamilyId;
  phases: Phase[];
}

/** Later phases hit harder. */
const DAMAGE_BY_PHASE = 0.12;

/** Each pattern takes an equal share of the HP. */
export function phasesOf(...patterns: Phase['pattern'][]): Phase[] {
  return patterns.map((pattern, index) => ({
    below: 1 - index / patterns.length,
    damage: 1 + index * DAMAGE_BY_PHASE,
    pattern,
  }));
}

function boss(level: number, family: FamilyId, ...patterns: Phase['pattern'][]): Boss {
  return { level, family, phases: phasesOf(...patterns) };
}

export const bosses = {
  'grub-the-bootloader': boss(10, 'worm', [null, null, 'cold-boot'], [null, 'cold-boot', 'flood']),
  'untitled-document': boss(
    20,
    'ghost',
    [null, 'hex', 'unsaved-changes'],
    ['flood', 'unsaved-changes', null],
  ),
  'cron-the-punctual': boss(30, 'golem', [null, null, 'midnight-job'], ['spin-up', null, 'midnight-job']),
  'broken-pipe-hydra': boss(
    40,
    'serpent',
    [null, 'flood'],
    [null, 'backpressure', 'flood'],
    ['flood', 'backpressure'],
  ),
  'malloc-who-never-frees': boss(
    50,
    'daemon',
    [null, 'borrow'],
    ['borrow', null, 'heap-overflow'],
    [null, 'heap-overflow'],
  ),
  'fsck-the-inquisitor': boss(
    60,
    'zombie',
    [null, 'hex'],
    [null, 'surface-scan', null],
    ['hex', 'surface-scan'],
  ),
  'man-in-the-middle': boss(
    70,
    'spider',
    [null, null, 'spoof'],
    [null, 'intercept', 'hex'],
    ['spoof', 'intercept', null],
  ),
  'null-pointer': boss(80, 'glyph', ['hex', null], [null, null, 'dereference'], ['hex', 'dereference']),
  'recursion-the-recursive': boss(
    90,
    'mimic',
    [null, null, 'see-recursion'],
    [null, 'see-recursion'],
    ['flood', 'see-recursion'],
  ),
  'kernel-panic': boss(
    100,
    'daemon',
    [null, 'hex', 'fatal-exception'],
    ['flood', 'fatal-exception', null],
    ['spin-up', 'halt-and-catch-fire', null],
  ),
};

export type BossId = keyof typeof bosses;
