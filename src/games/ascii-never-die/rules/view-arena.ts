import type { ArenaView } from '../protocol.ts';
import { cardOf, purse } from './arena.ts';
import { copy } from './copy.ts';
import { fightDuel } from './duel.ts';
import { findRival } from './ladder.ts';
import type { World } from './state.ts';
import { secondsUntil } from './task.ts';

export function viewArena(world: World): ArenaView {
  const { card, rating, ladder, purseAt, duel } = copy(world.state.arena);
  return {
    card,
    today: cardOf(world.state.hero),
    rating,
    ladder: ladder.sort((a, b) => b.rating - a.rating),
    listsSelf: findRival(world.state, world.state.hero) !== undefined,
    purse: purse(world),
    purseInSeconds: secondsUntil(world.state, purseAt),
    duel: duel && fightDuel(duel.own, duel.rival, duel.seed, world.tables),
    uncounted: duel?.uncounted ?? null,
  };
}
