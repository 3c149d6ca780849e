/** The worker's role in finding a day's gold. It has no clock of its own: the page asks for each slice. */
import type { Game } from '../sim/game.ts';
import { GOLD_TRIES, type Gold, type GoldSearch } from './daily-schemas.ts';
import { goldIdOf, startDaily } from './daily-try.ts';
import { betterOf, ExpertTry } from './gold.ts';
import type { Environment } from './opening.ts';
import { replayOf, type Replay } from './replay.ts';

const SLICE_MS = 20;
const TICKS_BETWEEN_CLOCK_LOOKS = 16;

export interface GoldStore {
  readSearch(game: string): Promise<GoldSearch | null>;
  /** A search that has had all its tries also stores its gold. */
  writeSearch(search: GoldSearch): Promise<void>;
}

export interface GoldApi {
  /**
   * Plays a slice, going on from the last try that was stored. The gold is null if the day's run has changed
   * since the try that asks for it.
   */
  find(wanted: Pick<Gold, 'id' | 'game' | 'day'>): Promise<{ share: number } | { gold: Gold | null }>;
  /** Only the latest search keeps its replay: another is played again. Null if that gives another score. */
  replay(gold: Gold): Promise<{ share: number } | { replay: string | null }>;
}

export function createGoldApi(
  { loadGame, clock }: Pick<Environment, 'loadGame' | 'clock'>,
  store: GoldStore,
  writeReplay: (replay: Replay) => string,
): GoldApi {
  let search: GoldSearch | null = null;
  let expert: ExpertTry | null = null;

  /** The try, once it is over. */
  function playSlice(game: Game, day: number, attempt: number): ExpertTry | null {
    const playing = (expert ??= new ExpertTry(game, day, attempt));
    const untilMs = clock.steadyMs() + SLICE_MS;
    while (!playing.play(TICKS_BETWEEN_CLOCK_LOOKS)) if (clock.steadyMs() >= untilMs) return null;
    expert = null;
    return playing;
  }

  /** Answers whether the day's run is still the one that is asked for. */
  async function begin(game: Game, { id, day }: Pick<Gold, 'id' | 'day'>): Promise<boolean> {
    const stored = await store.readSearch(game.id).catch(() => null);
    if (stored?.best.id === id) search = stored;
    return search !== null || goldIdOf(startDaily(game, day)) === id;
  }

  return {
    async find(wanted) {
      const game = await loadGame(wanted.game);
      if (!expert && !search && !(await begin(game, wanted))) return { gold: null };
      if (search && search.triesDone >= GOLD_TRIES) return { gold: search.best };
      const triesDone = search?.triesDone ?? 0;
      const over = playSlice(game, wanted.day, triesDone);
      if (!over) return { share: triesDone / GOLD_TRIES };
      const best = betterOf(search?.best ?? null, over.result());
      const replay = best === search?.best ? search.replay : writeReplay(replayOf(over.run));
      search = { triesDone: triesDone + 1, best, replay };
      // With no storage, the gold lasts as long as the page.
      await store.writeSearch(search).catch(() => undefined);
      return { share: search.triesDone / GOLD_TRIES };
    },

    async replay(gold) {
      const game = await loadGame(gold.game);
      if (!expert && !(await begin(game, gold))) return { replay: null };
      if (search?.best.score === gold.score) return { replay: search.replay };
      const over = playSlice(game, gold.day, gold.attempt);
      if (!over) return { share: Math.min(1, (expert?.run.summary().score ?? 0) / Math.max(1, gold.score)) };
      return { replay: over.result().score === gold.score ? writeReplay(replayOf(over.run)) : null };
    },
  };
}
