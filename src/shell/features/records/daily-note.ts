import type { RunRecord } from '../../../engine/session.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dayOf } from '../../../sim/daily.ts';
import { dayOfDaily, formatDay } from '../../state/daily.ts';
import { medalOf } from '../../state/day-results.ts';
import { library } from '../../state/library-cache.ts';

/** The first release noted no day. Each one back costs a hash for each row, so the search for it ends here. */
const DAILY_DAYS_BACK = 31;

/** Names a daily run and its medal, with its date if it ended on a later day. Null for any other run. */
export function dailyNote(record: RunRecord): string | null {
  const day = record.daily?.day ?? dayOfDaily(record, record.endedAt, DAILY_DAYS_BACK);
  if (day === null) return null;
  const text = dailyText();
  const name = day === dayOf(record.endedAt) ? text.daily : text.dated({ date: formatDay(day) });
  const medal = medalOf(record, library.value?.golds ?? []);
  return [name, medal && text.earned[medal], record.daily?.late && text.late].filter(Boolean).join(' · ');
}
