/** How each day went. It is derived from the runs and the golds every time, so nothing can count twice. */
import type { Gold } from '../../engine/daily-schemas.ts';
import type { RunRecord } from '../../engine/session.ts';
import { dailySeed } from '../../sim/daily.ts';
import { medalFor, type Medal } from '../../sim/medals.ts';
import { wasInTime, type AnyRun } from './daily.ts';
import type { Library } from './library-cache.ts';

export type GoldKey = Pick<Gold, 'id' | 'game' | 'day'>;

export interface DayResult {
  /** The best ranked score. Null if no ranked try has ended. */
  best: number | null;
  /** What `best` is measured against. Null if no try can earn a medal. */
  goldKey: GoldKey | null;
  medal: Medal | null;
  /** Whether it took a late try to get this medal, or to play the day at all. */
  late: boolean;
}

/** Null unless the record is of a ranked run with the day's very setup. */
export function goldKeyOf({
  game,
  daily,
  ranked,
}: Pick<RunRecord, 'game' | 'daily' | 'ranked'>): GoldKey | null {
  return ranked && daily?.goldId ? { id: daily.goldId, game, day: daily.day } : null;
}

export function medalOf(record: RunRecord, golds: readonly Gold[]): Medal | null {
  const key = goldKeyOf(record);
  const gold = key && golds.find(({ id }) => id === key.id);
  return gold ? medalFor(record.summary.score, gold.score) : null;
}

export function runsIn({ records, saves, bin }: Library): AnyRun[] {
  return [...records, ...saves, ...bin];
}

const WORTH: Record<Medal, number> = { gold: 3, silver: 2, bronze: 1 };

/** Null for a day that has not been played. */
export function resultOfDay(stored: Library, game: string, day: number): DayResult | null {
  const seed = dailySeed(game, day);
  const isOfDay = (run: AnyRun): boolean => run.seed === seed && run.game === game;
  const records = stored.records.filter(isOfDay);
  const runs = [...records, ...stored.saves.filter(isOfDay), ...stored.bin.filter(isOfDay)];
  if (runs.length === 0) return null;
  const tries = records
    .filter(({ ranked }) => ranked)
    .map((record) => {
      const [goldKey, medal] = [goldKeyOf(record), medalOf(record, stored.golds)];
      // A run with another setup may score more, and still says less of the day than any true try.
      return { record, goldKey, medal, worth: medal ? WORTH[medal] : goldKey ? 0 : -1 };
    })
    .sort((a, b) => b.worth - a.worth || b.record.summary.score - a.record.summary.score);
  const { record, goldKey = null, medal = null } = tries[0] ?? {};
  const earners = medal ? tries.filter((each) => each.medal === medal).map((each) => each.record) : runs;
  return { best: record?.summary.score ?? null, goldKey, medal, late: !earners.some(wasInTime) };
}
