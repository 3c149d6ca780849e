import { DAY_MS, dayOf } from '../../../sim/daily.ts';

export interface Month {
  days: number[];
  /** The days of its first week that belong to the month before. Weeks start on Sunday. */
  blanks: number;
}

/** The first day of the month that lies so many months after this day's. */
export function monthStart(day: number, monthsLater = 0): number {
  const date = new Date(day * DAY_MS);
  return dayOf(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater));
}

export function monthOf(day: number): Month {
  const first = monthStart(day);
  const days = Array.from({ length: monthStart(day, 1) - first }, (_, place) => first + place);
  return { days, blanks: new Date(first * DAY_MS).getUTCDay() };
}
