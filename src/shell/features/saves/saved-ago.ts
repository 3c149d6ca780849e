import { language } from '../../../kit/i18n.ts';
import { DAY_MS } from '../../../sim/daily.ts';

const midnightBefore = (ms: number): number => new Date(ms).setHours(0, 0, 0, 0);

/** "yesterday" or "7 days ago", by the device's calendar. Null for today, and for a clock that was put back. */
export function savedAgo({ savedAt }: { savedAt: number }, nowMs = Date.now()): string | null {
  const days = Math.round((midnightBefore(nowMs) - midnightBefore(savedAt)) / DAY_MS);
  // A save that cannot be read may have no date.
  if (!(savedAt > 0 && days > 0)) return null;
  return new Intl.RelativeTimeFormat(language.value, { numeric: 'auto' }).format(-days, 'day');
}
