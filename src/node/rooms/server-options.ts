import { createHash, randomUUID } from 'node:crypto';
import { Ticker, type Clock } from '../../engine/ticker.ts';
import type { ServerOptions } from '../../engine/party/match-server.ts';
import { editionOf } from '../../engine/party/messages.ts';
import { Run } from '../../engine/run.ts';
import { APP_VERSION } from '../../net/app-version.ts';
import type { Game, JsonObject } from '../../sim/game.ts';

/** A match on a server, which keeps no replay. */
export function serverOptions(
  game: Game,
  setup: JsonObject,
  clock: Clock,
  newSeed: () => number,
): Omit<ServerOptions, 'onFault'> {
  return {
    game,
    edition: editionOf(game, APP_VERSION),
    clock,
    setup,
    ticksBetweenViews: 2,
    hashToken: (token) => createHash('sha256').update(token).digest('base64url'),
    async begin(whole) {
      const run = Run.start(game, whole, newSeed());
      const ranked = run.world.setup.tuning === undefined;
      return { ticker: new Ticker(run, clock), saver: null, id: randomUUID(), ranked };
    },
  };
}
