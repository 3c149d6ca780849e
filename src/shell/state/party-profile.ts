/** What this device remembers of its player between shared matches. */
import * as v from 'valibot';
import { LONGEST_NAME } from '../../engine/party/limits.ts';

/** Not under `holdout.`, which goes into backups: the tokens must stay on this device. */
const STORAGE_KEY = 'holdout-player';

const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join('-');
const short = (longest: number): v.GenericSchema<unknown, string> =>
  v.fallback(v.pipe(v.string(), v.maxLength(longest)), '');

const claim = v.object({ token: v.nullable(v.string()), name: short(LONGEST_NAME) });
const wayBack = v.object({
  game: v.string(),
  address: v.pipe(v.string(), v.startsWith('#/join/')),
  /** Null for a nearby match. */
  room: v.nullable(v.string()),
  atMs: v.number(),
});

const schema = v.object({
  token: v.fallback(v.pipe(v.string(), v.minLength(8), v.maxLength(40)), newToken),
  name: short(LONGEST_NAME),
  colour: short(40),
  pick: short(40),
  /** The last room entered, to offer again. */
  room: short(40),
  /** The last match whose results were shown. */
  seenRunId: short(80),
  /** Whose the seats are in the match that this device hosts. */
  seating: v.fallback(v.nullable(v.object({ runId: v.string(), claims: v.array(claim) })), null),
  /** The room or the match that the player was last in, unless it is known to be over. */
  wayBack: v.fallback(v.nullable(wayBack), null),
});

type Profile = v.InferOutput<typeof schema>;

/** A match takes a quarter of an hour or so, and its room closes ten minutes after the last player has gone. */
const WAY_BACK_MS = 45 * 60_000;

/** Stands in for storage that cannot be written: a seat can then be won back until the page is closed. */
let unstored: Profile | null = null;

/** It is read afresh each time, since all of a device's tabs are one player. */
export function readProfile(): Profile {
  try {
    return unstored ?? v.parse(schema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}

export function remember(change: Partial<Profile>): void {
  const profile = { ...readProfile(), ...change };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(profile));
    unstored = null;
  } catch {
    unstored = profile;
  }
}

export function recentWayBack(): Profile['wayBack'] {
  const way = readProfile().wayBack;
  return way && Date.now() - way.atMs < WAY_BACK_MS ? way : null;
}
