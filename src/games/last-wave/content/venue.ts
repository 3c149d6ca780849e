import { pick, seedRandom } from '../../../sim/random.ts';
import type { Setup } from '../protocol.ts';
import type { ArenaId } from './arenas.ts';
import { ARENA_IDS, BOSS_IDS } from './tables.ts';
import type { BossId } from './tour.ts';

const VENUE_STREAM = 3;

/** Where a Tour is fought, and against whom. The screen asks too, to build the arena before the first view. */
export function venueOf(setup: Setup, seed: number): { arena: ArenaId; boss: BossId } {
  const random = seedRandom(seed, VENUE_STREAM);
  const open = ARENA_IDS.filter((id, place) => place === 0 || !setup.locked?.includes(`arena:${id}`));
  const [arena, boss] = [pick(random, open), pick(random, BOSS_IDS)];
  return { arena: setup.arena ?? arena, boss: setup.boss ?? boss };
}
