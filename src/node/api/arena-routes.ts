import { Hono } from 'hono';
import { gunzipSync } from 'node:zlib';
import { takeTurn, type Referee } from '../arena/duels.ts';
import { enlist, withdraw } from '../arena/heroes.ts';
import { arenaPage, playOf } from '../arena/reading.ts';
import { arenaOf } from '../arena/referee.ts';
import { ApiError } from '../faults.ts';
import { jsonIn, playerIn, writes, type Env } from './context.ts';
import type { Account, Provers } from './provers.ts';

const MOST_CARD_BYTES = 10_000;

/** A card or a duel takes a thread for about a millisecond, which is not worth charging for. */
function accountOf(sender: string): Account {
  return { sender, paying: () => undefined };
}

export function refereeIn(provers: Provers, sender: string): Referee {
  return (pairing) => provers.run('duel', pairing, accountOf(sender));
}

export const arenaRoutes = new Hono<Env>()
  .get('/arena/:game', async (context) => {
    const game = context.req.param('game');
    await arenaOf(game);
    return context.json(await arenaPage(context.var.db, game, playerIn(context) ?? '', Date.now()));
  })

  .post('/arena/:game/heroes', writes(MOST_CARD_BYTES), async (context) => {
    const { db, provers, player, address } = context.var;
    const game = context.req.param('game');
    const entrant = await provers.run('admit', { game, body: await jsonIn(context) }, accountOf(address));
    const hero = await enlist(db, { player, game }, entrant, Date.now());
    // The hero is enlisted whatever becomes of its first duel: a later round tries again.
    await takeTurn(db, refereeIn(provers, address), hero, Date.now()).catch(() => false);
    return context.json(await arenaPage(db, game, player, Date.now()));
  })

  .delete('/arena/:game/heroes/:hero{[0-9a-f]{32}}', writes(MOST_CARD_BYTES), async (context) => {
    const { db, player } = context.var;
    const { game, hero } = context.req.param();
    await arenaOf(game);
    await withdraw(db, player, hero, Date.now());
    return context.json(await arenaPage(db, game, player, Date.now()));
  })

  .get('/duels/:duel{[0-9a-f]{32}}', async (context) => {
    const play = await playOf(context.var.db, context.req.param('duel'));
    if (!play) throw new ApiError('not-found', 'that duel is no longer kept');
    return context.body(new Uint8Array(gunzipSync(play)), 200, { 'Content-Type': 'application/json' });
  });
