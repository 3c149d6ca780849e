/** Which day a daily run belongs to, and the days in a row that have had one. */
import type { About } from '../../kit/about.ts';
import { language } from '../../kit/i18n.ts';
import { dailyRun, dailySeed, DAY_MS, dayOf, type DailyRun } from '../../sim/daily.ts';

export async function loadDailyRun(game: About, day: number): Promise<DailyRun> {
  const faces = await game.career?.();
  return dailyRun(game.id, faces?.career, day, { mode: game.modes[0].id, ...game.daily?.(day) });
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
