import type { RunRecord } from '../engine/session.ts';
import type { About } from '../kit/about.ts';
import { text } from './text.ts';

/** A game's ranked runs, best first, in one mode or in all. Of two equal scores the earlier stands. */
export function ranking(records: readonly RunRecord[], game: string, mode?: string): RunRecord[] {
  return records
    .filter((record) => record.ranked && record.game === game && record.mode === (mode ?? record.mode))
    .sort((a, b) => b.summary.score - a.summary.score || a.endedAt - b.endedAt);
}

/** What made a run easier, in the player's words. */
export function aidsOf(game: About, { summary, speedPercent }: RunRecord): string[] {
  const assists = summary.assists.map((id) => game.assistName(id));
  return speedPercent < 100 ? [...assists, text().speed(speedPercent)] : assists;
}
