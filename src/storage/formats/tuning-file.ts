/** A tuning file is any part of a game's tables, with other figures. The engine checks it against them. */
import type { JsonObject } from '../../sim/game.ts';
import { readText } from './text.ts';
import { readTypedObject } from './typed-json.ts';

export const MOST_TUNING_BYTES = 1e6;

export function readTuningFile(file: Uint8Array | string): JsonObject {
  return readTypedObject(readText(file, MOST_TUNING_BYTES), 'tuning');
}
