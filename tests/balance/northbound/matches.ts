/** Bots' matches on Normal, and the targets that both modes have. */
import { playHeadless } from '../../../src/engine/headless.ts';
import type { Stats } from '../../../src/games/northbound/protocol-report.ts';
import type { Game, JsonObject, Outcome } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';

export const TEAMS = [1, 2, 4];
export const SEEDS = seeds(30);
/** A match that is still going by then counts as not won. */
const LONGEST_SECONDS = 1500;

export type Played = Stats & { outcome: Outcome; score: number };

export function playOne(
  game: Game,
  bot: string,
  seed: number,
  setup: JsonObject,
  seconds = LONGEST_SECONDS,
): Played {
  const run = playHeadless(game, { bot, seed, setup, seconds });
  const { stats, score } = run.summary();
  return { ...(stats as Stats), outcome: run.outcome, score };
}

export const play = (game: Game, bot: string, setup: JsonObject, some = SEEDS): Played[] =>
  some.map((seed) => playOne(game, bot, seed, setup));

export const everyTeam = (game: Game, bot: string, setup: JsonObject, some = SEEDS): Played[] =>
  TEAMS.flatMap((players) => play(game, bot, { ...setup, players }, some));

export const shareOf = <Item>(items: readonly Item[], counts: (item: Item) => boolean): number =>
  items.filter(counts).length / items.length;
export const wins = (matches: Played[]) => matches.filter(({ outcome }) => outcome === 'won');
export const winRate = (matches: Played[]) => wins(matches).length / matches.length;
export const ofTeam = (matches: Played[], size: number) => matches.filter(({ players }) => players === size);
export const lengths = (matches: Played[]) => matches.map(({ seconds }) => seconds);
export const inSeconds = (seconds: number) => `${Math.round(seconds)} s`;
export const share = (name: string, value: number, least: number, most: number) =>
  between(name, value, least, most, percent);

export function winsLess(name: string, matches: Played[], expert: Played[], leastPoints: number): Target {
  const points = (winRate(expert) - winRate(matches)) * 100;
  return {
    name: `${name} wins less`,
    wanted: `by ${leastPoints} points or more`,
    measured: `${points.toFixed(0)} points (wins ${percent(winRate(matches))})`,
    holds: points >= leastPoints,
  };
}

export function alwaysLoses(name: string, matches: Played[], bySeconds = LONGEST_SECONDS): Target {
  const median = percentile(lengths(matches));
  const latest = Math.max(...lengths(matches));
  return {
    name,
    wanted: `always loses${bySeconds < LONGEST_SECONDS ? `, by ${bySeconds} s` : ''}`,
    measured: `wins ${wins(matches).length}; median ${inSeconds(median)}, latest ${inSeconds(latest)}`,
    holds: matches.every(({ outcome }) => outcome === 'lost') && median <= bySeconds,
  };
}

export function expertTargets(expert: Played[], players: number, least: number, most: number): Target[] {
  const matches = ofTeam(expert, players);
  return [
    share(`expert × ${players} wins`, winRate(matches), least, most),
    between(`expert × ${players}, median win`, percentile(lengths(wins(matches))), 600, 900, inSeconds),
  ];
}
