import { listKept, type Kept } from '../../storage/stored-replay.ts';
import { shelf } from '../shelf.ts';
import { useAnswer } from '../use-answer.ts';

/** The runs of a game whose rows are still stored, by id. It follows the shelf. */
export function useKept(game: string): Map<string, Kept> | undefined {
  return useAnswer(() => listKept(game), [game, shelf.value]).answer;
}
