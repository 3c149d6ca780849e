/** Which boards there are. */
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import { readDate } from '../../sim/daily.ts';
import { isIdOf } from '../../sim/ids.ts';

export function dailyKey(game: string, date: string): string {
  return `${game}/${date}`;
}

/** A board's key in the database, from a mode or a date. A mode whose figures change begins a new one. */
export async function boardKey(game: string, board: string): Promise<string | null> {
  if (!GAME_IDS.includes(game)) return null;
  if (readDate(board) !== null) return dailyKey(game, board);
  const { boards } = await loadGame(game);
  return isIdOf(boards, board) ? `${game}/${board}/${boards[board]}` : null;
}
