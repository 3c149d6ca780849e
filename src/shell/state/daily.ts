/** Which day a daily run belongs to, and the days in a row that have had one. */
import type { RunRecord } from '../../engine/session.ts';
import { games } from '../../games/about.ts';
import type { About } from '../../kit/about.ts';
import { language } from '../../kit/i18n.ts';
import { dailyRun, dailySeed, DAY_MS, dayOf, type DailyRun } from '../../sim/daily.ts';
import { itemAt } from '../../sim/ids.ts';

/** The calendar begins with the month of the first release. */
const FIRST_DAY = dayOf(Date.UTC(2026, 11, 1));

/** A record or a save. */
export type AnyRun = Pick<RunRecord, 'game' | 'seed' | 'daily' | 'isCopy'>;

export function today(): number {
  return dayOf(Date.now());
}

/** A device whose clock is set far back still has its own today. */
export function firstDay(): number {
  return Math.min(FIRST_DAY, today());
}

export function isPlayable(day: number): boolean {
  return day >= firstDay() && day <= today();
}

/** On the home page, the games take turns. */
export function gameOfDay(day: number): About {
  return itemAt(games, day % games.length);
}

export async function loadDailyRun(game: About, day: number): Promise<DailyRun> {
  const faces = await game.career?.();
  return dailyRun(game.id, faces?.career, day, { mode: game.modes[0].id });
}

/** The day whose seed this is, among the days up to `now`. Null for any other seed. */
export function dayOfDaily(
  run: { game: string; seed: number },
  now: number,
  daysBack = Math.max(366, dayOf(now) - FIRST_DAY + 1),
): number | null {
  for (let ago = 0; ago < daysBack; ago++) {
    if (dailySeed(run.game, dayOf(now) - ago) === run.seed) return dayOf(now) - ago;
  }
  return null;
}

/** The daily slot starts only a day's run: today's, unless the seed is that of an earlier one. */
export function dayToPlay(game: Pick<About, 'id'>, seed: number | null): number {
  return (seed === null ? null : dayOfDaily({ game: game.id, seed }, Date.now())) ?? today();
}

export function formatDay(
  day: number,
  parts: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
): string {
  return new Date(day * DAY_MS).toLocaleString(language.value, { ...parts, timeZone: 'UTC' });
}

/** The first release noted no day, and played none late. A copy may have been made on any day. */
export function wasInTime({ daily, isCopy }: AnyRun): boolean {
  return daily ? !daily.late : !isCopy;
}

/** The days in a row on which one of the games' dailies was begun in time. Today's may still be to come. */
export function streakOf(runs: readonly AnyRun[], counted: readonly string[], lastDay: number): number {
  const played = new Set(runs.filter(wasInTime).map(({ game, seed }) => `${game}/${seed}`));
  const wasPlayed = (day: number): boolean =>
    counted.some((game) => played.has(`${game}/${dailySeed(game, day)}`));
  const last = wasPlayed(lastDay) ? lastDay : lastDay - 1;
  let streak = 0;
  while (wasPlayed(last - streak)) streak++;
  return streak;
}
