import { resolveTables } from '../engine/tuning.ts';
import type { Game, JsonObject } from '../sim/game.ts';
import { Refusal } from '../sim/refusal.ts';
import { MOST_TUNING_BYTES, readTuningFile } from '../storage/formats/tuning-file.ts';
import { blaming, readInput } from './files.ts';

function refusalOf(game: Game, tuning: JsonObject): Refusal | null {
  try {
    resolveTables(game, { ...game.parseSetup({}), tuning });
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A file's tuning, and those of the games whose tables it fits. One that fits none is refused with the file's name. */
export async function tuningFrom(
  games: readonly Game[],
  path: string,
): Promise<{ tuning: JsonObject; fitted: Game[] }> {
  const file = await readInput(path, MOST_TUNING_BYTES);
  return blaming(path, () => {
    const tuning = readTuningFile(file);
    const fitted = games.filter((game) => !refusalOf(game, tuning));
    if (fitted.length > 0) return { tuning, fitted };
    const meant = games.find(({ tables }) => Object.keys(tuning).every((key) => key in tables)) ?? games[0];
    throw meant && refusalOf(meant, tuning);
  });
}
