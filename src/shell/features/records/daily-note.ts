import type { RunRecord } from '../../../engine/session.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dayOf } from '../../../sim/daily.ts';
import { dayOfDaily, formatDay } from '../../state/daily.ts';

/** Each day costs a hash for each row, so a daily run that ends later than this is listed by its mode. */
const DAILY_DAYS_BACK = 31;

/** Names a daily run, with its date if it ended on a later day. Null for any other run. */
export function dailyNote(record: Pick<RunRecord, 'game' | 'seed' | 'endedAt'>): string | null {
  const day = dayOfDaily(record, record.endedAt, DAILY_DAYS_BACK);
  if (day === null) return null;
  return day === dayOf(record.endedAt) ? dailyText().daily : dailyText().dated({ date: formatDay(day) });
}
