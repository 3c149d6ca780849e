/** The online Arena's requests. Each throws a `ServerError`. */
import * as v from 'valibot';
import { nameAt } from '../../../../kit/server.ts';
import { arenaPageSchema, foughtSchema, type ArenaPage, type DuelResult } from '../../../../net/arena.ts';
import { ask, ServerError, type ApiRequest } from '../../../../net/http.ts';
import { enrolAt, identityAt } from '../../../../net/identity.ts';
import { about } from '../../about.ts';
import { cardSchema, labelSchema, type Label } from '../../protocol-card.ts';
import { turnSchema } from '../../protocol-view-arena.ts';
import type { Card, Duel } from '../../protocol.ts';

export type Page = ArenaPage<Label>;

/** A server of another version may have heroes and skills that this app cannot show. */
function known<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const { success, output } = v.safeParse(schema, input);
  if (!success) throw new ServerError('other-rules');
  return output;
}

async function askForPage(server: URL, path: string, request: ApiRequest = {}): Promise<Page> {
  const page = await ask(server, `arena/${about.id}${path}`, arenaPageSchema(v.unknown()), {
    identity: identityAt(server),
    ...request,
  });
  return known(arenaPageSchema(labelSchema), page);
}

export function readPage(server: URL): Promise<Page> {
  return askForPage(server, '');
}

/** This alone makes a key. A hero with a tuning, or from a copy, is never offered. */
export async function enlist(server: URL, card: Card): Promise<Page> {
  const identity = enrolAt(server, nameAt(server));
  return askForPage(server, '/heroes', {
    method: 'POST',
    identity,
    body: { card, tuned: false, copied: false },
  });
}

export function withdraw(server: URL, hero: string): Promise<Page> {
  return askForPage(server, `/heroes/${hero}`, { method: 'DELETE' });
}

/** The server's own turns, so the duel ends as it said. */
export async function readDuel(server: URL, { duel, side }: DuelResult): Promise<Duel> {
  const { cards, seed, won, ...fought } = await ask(server, `duels/${duel}`, foughtSchema);
  const [first, second] = known(v.tuple([cardSchema, cardSchema]), cards);
  const turns = known(v.array(turnSchema), fought.turns);
  if (side === 0) return { own: first, rival: second, seed, won, turns };
  return {
    ...{ own: second, rival: first, seed, won: !won },
    turns: turns.map(({ actor, entries, own, rival }) => ({
      ...{ entries, own: rival, rival: own },
      actor: actor === 'own' ? 'rival' : 'own',
    })),
  };
}
