import { playHeadless } from '../../../src/engine/headless.ts';
import type { Stats } from '../../../src/games/last-wave/protocol.ts';
import type { Game, JsonObject } from '../../../src/sim/game.ts';

/** Far beyond any run, so that a stalemate counts as a loss and does not hang. */
const MOST_SECONDS = 1800;

export type Result = Stats & { won: boolean; seconds: number; hurtAtSeconds: number };

/** `hurtAtSeconds` is when the hero had first lost a quarter of 100 HP, in all. */
export function playOne(game: Game, bot: string, seed: number, setup: JsonObject): Result {
  let hurtAtSeconds = Infinity;
  const onTick = (run) => {
    if (
      hurtAtSeconds === Infinity &&
      run.tick % game.ticksPerSecond === 0 &&
      run.summary().stats.damageTaken >= 25
    )
      hurtAtSeconds = run.seconds;
  };
  const run = playHeadless(game, { bot, seed, setup, seconds: MOST_SECONDS, onTick });
  return {
    ...(run.summary().stats as Stats),
    won: run.outcome === 'won',
    seconds: run.seconds,
    hurtAtSeconds,
  };
}

export const shareOf = (results: Result[], counts: (result: Result) => boolean): number =>
  results.filter(counts).length / results.length;

export const winRate = (results: Result[], hero?: string): number =>
  shareOf(
    results.filter((result) => !hero || result.hero === hero),
    ({ won }) => won,
  );

export function topDealer({ damageByWeapon }: Result): string {
  return Object.entries(damageByWeapon).sort((a, b) => b[1] - a[1])[0][0];
}
