import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dayOfDaily, formatDay } from '../../state/daily.ts';

/** Says which day's run is in the daily slot. */
export function unfinishedNote(save: { game: string; seed: number }): string {
  const day = dayOfDaily(save, Date.now());
  return dailyText().unfinished({ date: day === null ? dailyText().earlier : formatDay(day) });
}
