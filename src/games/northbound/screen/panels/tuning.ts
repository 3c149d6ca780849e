/** Loaded only when a file is chosen, since it brings the parser with it. */
import { resolveTables } from '../../../../engine/tuning.ts';
import type { JsonObject } from '../../../../sim/game.ts';
import { MOST_TUNING_BYTES, readTuningFile } from '../../../../storage/formats/tuning-file.ts';
import { tables } from '../../content/tables.ts';
import { checkStretchesFit } from '../../protocol-fit.ts';
import { checkTables } from '../../protocol-tuning.ts';
import type { Northbound } from '../../protocol.ts';

/** Throws the `Refusal` that the rules would, so that a bad file is named before a match starts. */
export async function readTuning(file: Blob, mode: unknown): Promise<JsonObject> {
  const tuning = readTuningFile(new Uint8Array(await file.slice(0, MOST_TUNING_BYTES + 1).arrayBuffer()));
  const tuned = resolveTables<Northbound>({ tables, checkTables }, { tuning });
  if (mode === 'expedition') checkStretchesFit(tuned);
  return tuning;
}
