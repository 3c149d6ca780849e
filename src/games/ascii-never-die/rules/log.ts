import { itemAt } from '../../../sim/ids.ts';
import type { Digest, Entry, View } from '../protocol.ts';
import type { Ring, State, World } from './state.ts';

const LOG_LINES = 60;

export function note(ring: Ring, entry: Entry): void {
  const { state } = ring;
  state.log[state.logged++ % LOG_LINES] = entry;
  ring.emit(entry);
}

/** Notes what the player should hear of even after the log has moved on. */
export function notify(world: World, entry: Entry): void {
  const { state, tables } = world;
  const notice = { n: state.logged, atSeconds: state.seconds, entry, read: false };
  state.notices = [...state.notices, notice].slice(-tables.lore.notices);
  note(world, entry);
}

/** Oldest first. */
export function lastLines({ log, logged }: State): View['log'] {
  return log.map((_, index) => {
    const n = logged - log.length + index;
    return { n, entry: itemAt(log, n % log.length) };
  });
}

export function freshDigest(sinceSeconds: number, fromLevel: number): Digest {
  return {
    sinceSeconds,
    fromLevel,
    kills: 0,
    gold: 0,
    items: 0,
    bestLoot: [],
    closeCalls: 0,
    closest: null,
    deaths: 0,
    killers: [],
    bosses: [],
    skills: [],
    quests: 0,
    dungeons: 0,
    systems: [],
    achievements: [],
  };
}
