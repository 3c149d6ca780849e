/** Keeps time away apart from time watched. Nothing here changes how the hero fares. */
import type { AwaySummary } from '../protocol.ts';
import { copy } from './copy.ts';
import { freshDigest } from './log.ts';
import type { Fight, State, World } from './state.ts';
import { viewItem } from './view-hero.ts';

export function beginAbsence(state: State): void {
  const { absence: unread, seconds, hero, gold, fight } = state;
  if (unread?.player === 'away') return;
  state.digest = unread?.digest ?? freshDigest(seconds, hero.level);
  state.absence = {
    player: 'away',
    seconds: unread?.seconds ?? 0,
    levels: unread?.levels ?? 0,
    goldChange: unread?.goldChange ?? 0,
    left: { seconds, level: hero.level, gold, lowestHp: fight && fight.troubles.lowestHp },
  };
}

export function endAbsence(state: State): void {
  const { absence, seconds, hero, gold, digest } = state;
  if (absence?.player !== 'away') return;
  const { left } = absence;
  state.absence = {
    player: 'back',
    seconds: absence.seconds + seconds - left.seconds,
    levels: absence.levels + hero.level - left.level,
    goldChange: absence.goldChange + gold - left.gold,
    backAtSeconds: seconds,
    level: hero.level,
    digest,
  };
  state.digest = freshDigest(seconds, hero.level);
}

/** An absence that is still going on has not been read, whatever the player has just closed. */
export function dropSummary(state: State): void {
  if (state.absence?.player === 'away') return;
  delete state.absence;
  state.digest = freshDigest(state.seconds, state.hero.level);
}

/** True of a fight that ends in time away, but whose worst moment came before the player left. */
export function wasLowPointWatched({ absence, seconds, task }: State, fight: Fight): boolean {
  if (absence?.player !== 'away') return false;
  const { left } = absence;
  return seconds - task.seconds <= left.seconds && fight.troubles.lowestHp === left.lowestHp;
}

export function viewAwaySummary(world: World): AwaySummary | null {
  const { absence } = world.state;
  if (absence?.player !== 'back') return null;
  const { digest, seconds, backAtSeconds, level, levels, goldChange } = absence;
  const bestLoot = digest.bestLoot.map((item) => viewItem(world, item));
  return { ...copy(digest), seconds, backAtSeconds, level, levels, goldChange, bestLoot };
}
