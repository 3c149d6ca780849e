import { Hono, type Context } from 'hono';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { MOST_RUN_BYTES, type BoardPage, type Placed } from '../../net/api.ts';
import type { ProvenRun } from '../boards/judge.ts';
import { boardKey } from '../boards/names.ts';
import { checkNotBarred, readName, rename } from '../boards/players.ts';
import { pageOf, placeOf, replayOfRun } from '../boards/reading.ts';
import { erasePlayer, placeRun } from '../boards/writing.ts';
import { ApiError } from '../faults.ts';
import { cutOff, jsonIn, playerIn, writes, type Env } from './context.ts';

const MOST_NAME_BYTES = 1000;

/** The address pays for the provers' time, so that one sender's long runs cannot hold them all. */
async function prove({ req, var: { provers, limits, address } }: Context<Env>): Promise<ProvenRun> {
  await limits.spend('provingMs', address, 0);
  const body = new Uint8Array(await req.arrayBuffer().catch(cutOff));
  const paying = (seconds: number): void =>
    void limits.charge('provingMs', address, Math.ceil(1000 * seconds));
  return provers.run('judge', { body, nowMs: Date.now() }, { sender: address, paying });
}

export const boardRoutes = new Hono<Env>()
  .post('/runs', writes(MOST_RUN_BYTES), async (context) => {
    const { db, player } = context.var;
    await checkNotBarred(db, player);
    const proven = await prove(context);
    await placeRun(db, player, proven, Date.now());
    const placed: Placed = { run: proven.fingerprints[0], boards: [] };
    for (const board of proven.boards) {
      const own = await placeOf(db, (await boardKey(proven.game, board)) ?? '', player);
      const best = own?.around.find(({ run }) => run === own.run);
      if (best) placed.boards.push({ board, rank: best.rank, isBest: best.run === placed.run });
    }
    return context.json(placed);
  })

  .get('/runs/:run{[0-9a-f]{32}}', async (context) => {
    const replay = await replayOfRun(context.var.db, context.req.param('run'));
    if (!replay) throw new ApiError('not-found', 'that run is on no board');
    const takesGzip = /\bgzip\b/.test(context.req.header('Accept-Encoding') ?? '');
    context.header('Content-Type', 'application/json');
    if (takesGzip) context.header('Content-Encoding', 'gzip');
    return context.body(new Uint8Array(takesGzip ? replay : await promisify(gunzip)(replay)));
  })

  .get('/boards/:game/:board', async (context) => {
    const { db } = context.var;
    const board = await boardKey(context.req.param('game'), context.req.param('board'));
    if (!board)
      throw new ApiError('not-found', 'a board is a game’s id, and a ranked mode with replays or a date');
    const page = context.req.query('page') ?? '1';
    if (!/^[1-9]\d{0,8}$/.test(page))
      throw new ApiError('bad-request', 'the page should be a whole number from 1');
    const player = playerIn(context);
    const own = player ? await placeOf(db, board, player) : undefined;
    return context.json({ ...(await pageOf(db, board, Number(page))), own } satisfies BoardPage);
  })

  .put('/player', writes(MOST_NAME_BYTES), async (context) => {
    const name = readName((await jsonIn(context)).name);
    await rename(context.var.db, context.var.player, name);
    return context.json({ name });
  })

  .delete('/player', writes(MOST_NAME_BYTES), async (context) =>
    context.json({ erased: await erasePlayer(context.var.db, context.var.player) }),
  );
