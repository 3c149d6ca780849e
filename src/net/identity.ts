/**
 * Who this device is to each server. Every server gets a random key of its own, so none can use it on another.
 * Each key is a preference by itself: a backup carries them all, and an import adds keys and replaces none.
 */
import * as v from 'valibot';
import { PREFERENCE_PREFIX } from '../storage/formats/backup-file.ts';
import { DEVICE_KEY } from './api.ts';
import { ServerError } from './http.ts';

const PREFIX = `${PREFERENCE_PREFIX}identity.`;
const KEY_BYTES = 24;

const schema = v.object({
  server: v.pipe(v.string(), v.regex(/^https?:/), v.url()),
  key: v.pipe(v.string(), v.regex(DEVICE_KEY)),
  name: v.string(),
  madeAtMs: v.number(),
  /** True from an erasure until the player next chooses to send something. */
  isErased: v.boolean(),
});

export type Identity = v.InferOutput<typeof schema>;

/** Empty for any other preference, and for a damaged one. */
export function identityIn([item, text]: [string, string]): Identity[] {
  if (!item.startsWith(PREFIX)) return [];
  try {
    const identity = v.parse(schema, JSON.parse(text));
    return item === PREFIX + identity.key ? [identity] : [];
  } catch {
    return [];
  }
}

/** The oldest first. They are read afresh each time, since all of a device's tabs are one player. */
export function listIdentities(): Identity[] {
  try {
    return Object.entries(localStorage)
      .flatMap(identityIn)
      .sort((a, b) => a.madeAtMs - b.madeAtMs || (a.key < b.key ? -1 : 1));
  } catch {
    return [];
  }
}

/** There are several once a backup has brought another device's. */
export function identitiesAt(server: URL): Identity[] {
  return listIdentities().filter((identity) => identity.server === server.href);
}

/** The oldest key is the one in use, so that devices which exchange backups become one player. */
export function identityAt(server: URL): Identity | null {
  const live = identitiesAt(server).filter(({ isErased }) => !isErased);
  // A key that was made for something other than the boards may have no name.
  return live[0] ? { ...live[0], name: live.find(({ name }) => name !== '')?.name ?? '' } : null;
}

/** What was sent under a key that is not kept could never be erased, so a failure here stops the sending. */
export function keepIdentity(identity: Identity): Identity {
  try {
    localStorage.setItem(PREFIX + identity.key, JSON.stringify(identity));
    return identity;
  } catch {
    throw new ServerError('no-storage');
  }
}

/** Call it only once the player has chosen to send something there. It makes the key, if there is none yet. */
export function enrolAt(server: URL, name: string): Identity {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const known = identityAt(server) ?? identitiesAt(server)[0];
  return keepIdentity({ server: server.href, key, madeAtMs: Date.now(), ...known, name, isErased: false });
}
