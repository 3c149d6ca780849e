import type { About } from '../../../kit/about.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { readReplayFile } from '../../../storage/formats/replay-file.ts';
import { goldStateOf } from '../../features/daily/gold-search.ts';
import { resultOfDay } from '../../state/day-results.ts';
import { refreshLibrary } from '../../state/library-cache.ts';
import { ExplainedError } from '../../ui/use-task.tsx';
import { fetchGoldReplay, type BetweenSlices } from '../../worker/gold-client.ts';
import type { LoadedReplay } from './replay-controller.ts';

/** The expert's best try at a day that the player has tried too. */
export async function loadGoldReplay(
  game: About,
  day: number,
  between: BetweenSlices,
): Promise<LoadedReplay> {
  const key = resultOfDay(await refreshLibrary(), game.id, day)?.goldKey;
  const state = key && goldStateOf(key);
  if (state?.name !== 'found') throw new ExplainedError(dailyText().tryFirst);
  const text = await fetchGoldReplay(state.gold, between);
  if (text === null) throw new ExplainedError(dailyText().goldChanged);
  return { replay: readReplayFile(text), keyframes: [], moments: [], game, runId: null };
}
