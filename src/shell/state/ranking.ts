import type { RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { commonText } from '../../locales/generated/shell/common.ts';
import type { SaveInfo } from '../../storage/library.ts';

type Ranked = Pick<About, 'id' | 'modes' | 'isUnscored'>;

export function hasScore(game: Ranked, { summary }: RunRecord): boolean {
  return !game.isUnscored?.(summary.marks);
}

export function hasLevels(game: Ranked, { mode }: RunRecord): boolean {
  return game.modes.some(({ id, hasLevels }) => id === mode && hasLevels);
}

/** Whether a score was made under figures that have since changed. */
export function isEarlier(game: Ranked, { mode, rulesVersion }: RunRecord): boolean {
  return rulesVersion < (game.modes.find(({ id }) => id === mode)?.rankedSince ?? 0);
}

/** Best first. Of two equal scores the earlier stands. */
function bestOf(records: readonly RunRecord[], game: Ranked, mode: string | undefined): RunRecord[] {
  return records
    .filter((record) => record.ranked && record.game === game.id && record.mode === (mode ?? record.mode))
    .filter((record) => hasScore(game, record) && !hasLevels(game, record))
    .sort((a, b) => b.summary.score - a.summary.score || a.endedAt - b.endedAt);
}

/** A game's ranked runs under today's figures, in one mode or in all. */
export function ranking(records: readonly RunRecord[], game: Ranked, mode?: string): RunRecord[] {
  return bestOf(records, game, mode).filter((record) => !isEarlier(game, record));
}

/** A mode's ranked runs under figures that have since changed. */
export function earlierRanking(records: readonly RunRecord[], game: Ranked, mode: string): RunRecord[] {
  return bestOf(records, game, mode).filter((record) => isEarlier(game, record));
}

/** The ranking that a run belongs to. */
export function rankingOf(record: RunRecord, records: readonly RunRecord[], game: Ranked): RunRecord[] {
  return (isEarlier(game, record) ? earlierRanking : ranking)(records, game, record.mode);
}

/** What made a run easier, in the player's words. */
export function aidsOf(game: About, { summary, speedPercent }: RunRecord): string[] {
  const assists = summary.assists.map((id) => game.assistName(id));
  return speedPercent < 100 ? [...assists, commonText().speed({ percent: speedPercent })] : assists;
}

/** Why the score is on no ranking. */
export function rankNote({ ranked, isCopy }: Pick<RunRecord, 'ranked' | 'isCopy'>): string | null {
  if (isCopy) return commonText().unrankedCopy;
  return ranked ? null : commonText().unranked;
}

/** A practice mode is never ranked, so for a save that goes unsaid. */
export function rankNoteOf(game: About, save: SaveInfo): string | null {
  return save.isCopy || game.modes.some(({ id, ranked }) => id === save.mode && ranked)
    ? rankNote(save)
    : null;
}

export function keepsReplays({ replays }: About, mode: string): boolean {
  return replays === true || (replays?.includes(mode) ?? false);
}

/** Whether a server has boards for a mode: only a replay can prove a score. */
export function hasBoard(game: About, mode: string): boolean {
  return (
    keepsReplays(game, mode) &&
    game.modes.some(({ id, ranked, hasLevels }) => id === mode && ranked && !hasLevels)
  );
}
