/** One dungeon lies under each region. There is no rest on a floor, and the last is its keeper's. */
import { phasesOf, type Phase } from './bosses.ts';
import type { MonsterId } from './monsters.ts';
import type { MoveId } from './moves.ts';
import type { RegionId } from './regions.ts';

export interface Dungeon {
  region: RegionId;
  floors: number;
  /** Its boss is the greatest of these, and fights by `phases`. */
  keeper: MonsterId;
  phases: Phase[];
}

function dungeon(
  region: RegionId,
  floors: number,
  keeper: MonsterId,
  habit: MoveId,
  finisher: MoveId,
): Dungeon {
  return { region, floors, keeper, phases: phasesOf([null, habit, null], [null, finisher, habit]) };
}

export const dungeons = {
  'bios-cellar': dungeon('boot-sector', 3, 'stuck-key', 'harden', 'cold-boot'),
  'downloads-folder': dungeon('home-directory', 3, 'desktop-clutter', 'flood', 'crash'),
  'recycle-bin': dungeon('tmp-marsh', 4, 'half-download', 'hex', 'crash'),
  'standard-error': dungeon('the-pipes', 4, 'regex-serpent', 'hex', 'backpressure'),
  'the-heap': dungeon('cold-aisle', 5, 'memory-leak', 'borrow', 'heap-overflow'),
  'tape-archive': dungeon('lost-and-found', 5, 'bit-rot', 'hex', 'surface-scan'),
  'spam-folder': dungeon('packet-sea', 6, 'mailer-daemon', 'flood', 'intercept'),
  'write-only-memory': dungeon('dev-null', 6, 'not-a-number', 'spoof', 'dereference'),
  'dependency-hell': dungeon('the-stack', 7, 'callback-fiend', 'spin-up', 'see-recursion'),
  'the-microcode': dungeon('ring-zero', 7, 'watchdog', 'flood', 'fatal-exception'),
};

export type DungeonId = keyof typeof dungeons;

export const delving = {
  /** The last of them is an elite. */
  fightsPerFloor: 4,
  /** What its foes give, as a share of the usual. */
  reward: 1.6,
  roomSeconds: 3,
  /** The keeper's chest holds an epic item or better, drawn with this luck. */
  chestLuck: 1,
  /** It fills up again this long after it is cleared, or after the hero has run from it. */
  refillSeconds: 28_800,
  retrySeconds: 3600,
};
