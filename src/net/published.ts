import type { Replay } from '../engine/replay.ts';
import { readReplayFile } from '../storage/formats/replay-file.ts';
import { askForText } from './http.ts';

/** The replay of a board's entry. Throws a `ServerError` or a `Refusal`. */
export async function fetchReplay(server: URL, run: string): Promise<Replay> {
  return readReplayFile(await askForText(server, `runs/${run}`));
}
