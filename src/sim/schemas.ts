/** Pieces that every game's parsers are built from. */
import * as v from 'valibot';
import type { JsonObject } from './game.ts';

export const real = v.pipe(v.number(), v.finite());
export const amount = v.pipe(real, v.minValue(0));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(real, v.minValue(least), v.maxValue(most));
}

export const LARGEST_SEED = 0xffffffff;
export const seed = whole(0, LARGEST_SEED);

export function isObject(input: unknown): input is Record<string, unknown> {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}

function isJson(input: unknown): boolean {
  if (Array.isArray(input)) return input.every(isJson);
  if (isObject(input)) return Object.values(input).every(isJson);
  return input === null || typeof input === 'string' || typeof input === 'boolean' || Number.isFinite(input);
}

export const jsonObject = v.custom<JsonObject>((input) => isObject(input) && isJson(input));

/** A setup's `twists`: each at most once and in the table's order, so that one run has one setup. */
export function twistsField<const Id extends string>(
  ids: readonly Id[],
): v.GenericSchema<Id[] | undefined, Id[] | undefined> {
  const inOrder = (chosen: Id[]): Id[] => ids.filter((id) => chosen.includes(id));
  return v.optional(v.pipe(v.array(v.picklist(ids)), v.transform(inOrder)));
}

/** The fields of `BaseSetup`, to spread into a game's setup schema. The first mode is the default. */
export function setupFields<const Mode extends string>(
  modes: readonly [Mode, ...Mode[]],
  mostPlayers: number,
): {
  mode: v.GenericSchema<Mode | undefined, Mode>;
  players: v.GenericSchema<number | undefined, number>;
  tuning: v.OptionalSchema<typeof jsonObject, undefined>;
} {
  return {
    mode: v.optional(v.picklist(modes), modes[0]),
    players: v.optional(whole(1, mostPlayers), 1),
    tuning: v.optional(jsonObject),
  };
}
