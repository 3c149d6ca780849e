/** The day's run: its seed and setup follow from the game and the UTC date, so no server is needed. */
import type { About } from '../../kit/about.ts';
import { language } from '../../kit/i18n.ts';
import type { JsonObject } from '../../sim/game.ts';
import { hash } from '../../sim/hash.ts';

export const DAY_MS = 86_400_000;

/** Days since 1970, in UTC. */
export function dayOf(ms: number): number {
  return Math.floor(ms / DAY_MS);
}

export function dailySeed(game: string, day: number): number {
  // Unlike `toISOString`, this does not throw on the impossible date of a damaged record.
  const date = String(new Date(day * DAY_MS).toJSON()).slice(0, 10);
  return parseInt(hash(new TextEncoder().encode(`${game}/${date}`)).slice(0, 8), 16);
}

export function dailyRun(game: About, day = dayOf(Date.now())): { seed: number; setup: JsonObject } {
  return { seed: dailySeed(game.id, day), setup: { mode: game.modes[0].id, ...game.daily?.(day) } };
}

/** The day whose run this is, among the days up to `now`. Null for any other run. */
export function dayOfDaily(run: { game: string; seed: number }, now: number, daysBack = 366): number | null {
  const days = Array.from({ length: daysBack }, (_, ago) => dayOf(now) - ago);
  return days.find((day) => dailySeed(run.game, day) === run.seed) ?? null;
}

export function formatDay(day: number): string {
  return new Date(day * DAY_MS).toLocaleString(language.value, {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}

/** The days in a row on which one of the games' dailies was played. Today's may still be to come. */
export function streakOf(
  runs: readonly { game: string; seed: number }[],
  games: readonly string[],
  today: number,
): number {
  const played = new Set(runs.map(({ game, seed }) => `${game}/${seed}`));
  const wasPlayed = (day: number): boolean =>
    games.some((game) => played.has(`${game}/${dailySeed(game, day)}`));
  const last = wasPlayed(today) ? today : today - 1;
  let streak = 0;
  while (wasPlayed(last - streak)) streak++;
  return streak;
}
