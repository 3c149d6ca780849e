/** Renaming and erasing. Both use every key that the device has for a server. Each throws a `ServerError`. */
import * as v from 'valibot';
import { ask } from './http.ts';
import { identitiesAt, keepIdentity } from './identity.ts';

export async function renameAt(server: URL, name: string): Promise<void> {
  for (const identity of identitiesAt(server).filter(({ isErased }) => !isErased)) {
    const request = { method: 'PUT', identity, body: { name } } as const;
    await ask(server, 'player', v.object({ name: v.string() }), request);
    keepIdentity({ ...identity, name });
  }
}

/** The keys stay on the device, since another that shares them may publish more. */
export async function eraseAt(server: URL): Promise<void> {
  for (const identity of identitiesAt(server)) {
    await ask(server, 'player', v.object({ erased: v.number() }), { method: 'DELETE', identity });
    keepIdentity({ ...identity, isErased: true });
  }
}
