/** What this device remembers of its player between shared matches. */
import * as v from 'valibot';
import { LONGEST_NAME } from '../../../engine/party/limits.ts';

/** Not under `holdout.`, which goes into backups: the token must stay on this device. */
const STORAGE_KEY = 'holdout-player';

const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join('-');
const short = (longest: number): v.GenericSchema<unknown, string> =>
  v.fallback(v.pipe(v.string(), v.maxLength(longest)), '');

const schema = v.object({
  token: v.fallback(v.pipe(v.string(), v.minLength(8), v.maxLength(40)), newToken),
  name: short(LONGEST_NAME),
  colour: short(40),
  /** The last room entered, to offer again. */
  room: short(40),
});

type Profile = v.InferOutput<typeof schema>;

function readProfile(): Profile {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return v.parse(schema, {});
  }
}

export const profile = readProfile();

export function remember(change: Partial<Profile>): void {
  Object.assign(profile, change);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(profile));
  } catch {
    // Without storage, a seat can still be won back until the page is closed.
  }
}
