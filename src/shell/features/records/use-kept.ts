import { listKept, type Kept } from '../../../storage/stored-replay.ts';
import { library } from '../../state/library-cache.ts';
import { useAnswer } from '../../ui/use-answer.ts';

/** The runs of a game whose rows are still stored, by id. It follows the library. */
export function useKept(game: string): Map<string, Kept> | undefined {
  return useAnswer(() => listKept(game), [game, library.value]).answer;
}
