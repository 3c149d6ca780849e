import { resolveTables } from '../engine/tuning.ts';
import type { Game, JsonObject } from '../sim/game.ts';
import { MOST_TUNING_BYTES, readTuningFile } from '../storage/formats/tuning-file.ts';
import { blaming, readInput } from './files.ts';

export async function tuningFrom(game: Game, path: string): Promise<JsonObject> {
  const file = await readInput(path, MOST_TUNING_BYTES);
  return blaming(path, () => {
    const tuning = readTuningFile(file);
    // Tried here, so that a wrong key or figure is reported with the file's name.
    resolveTables(game, { ...game.parseSetup({}), tuning });
    return tuning;
  });
}
