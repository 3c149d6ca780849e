/** Turns an order into the worker's requests. */
import type { OpenFailure, OpenResult } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import type { JsonObject } from '../../sim/game.ts';
import { writeChallengeCode } from '../../storage/formats/challenge-link.ts';
import { storageWorks } from '../../storage/library.ts';
import { CHALLENGE_SLOT, DAILY_SLOT } from '../../storage/slot-names.ts';
import { releasedChallenge } from '../challenge/rivals.ts';
import { dailyRun } from '../daily/daily.ts';
import { randomSeed, type Order } from './order.ts';
import type { SoloClient } from '../worker/solo-client.ts';

export interface Opening {
  result: OpenResult;
  restored: boolean;
}

/** A run's whole setup, as the plain data that starts another like it. */
export function setupOf(opened: Extract<OpenResult, { ok: true }>): JsonObject {
  return JSON.parse(JSON.stringify(opened.setup));
}

/** Whether a restored run is another than the one that the address asked for. */
export function differsFrom(order: Order, opened: Extract<OpenResult, { ok: true }>): boolean {
  if (order.kind !== 'watch' && order.challenge)
    return opened.challenge !== writeChallengeCode(order.challenge);
  const saved = setupOf(opened);
  const otherSeed = order.seed !== null && order.seed !== opened.seed;
  return (
    otherSeed ||
    Object.entries(order.setup).some(([key, value]) => JSON.stringify(saved[key]) !== JSON.stringify(value))
  );
}

/** Where nothing can be stored, a run is played all the same. */
async function hasNothingToResume(failure: OpenFailure): Promise<boolean> {
  return failure === 'no-save' || (failure === 'unreadable' && !(await storageWorks()));
}

export async function openOrder(
  link: SoloClient,
  game: About,
  order: Order,
  takeOver: boolean,
): Promise<Opening> {
  if (order.kind === 'watch')
    return { result: await link.open({ ...order, game: game.id }), restored: false };
  const { slot } = order;
  if (order.kind !== 'new') {
    const challenge = slot === CHALLENGE_SLOT ? releasedChallenge(game.id) : undefined;
    const result = await link.open({ kind: 'resume', game: game.id, slot, takeOver, challenge });
    if (result.ok || !(await hasNothingToResume(result.failure))) return { result, restored: true };
    if (order.kind === 'resume') return { result: { ...result, failure: 'no-save' }, restored: false };
  }
  // The daily slot starts only the day's run, so "Play again" is another try at it.
  const asked = slot === DAILY_SLOT ? dailyRun(game) : order;
  const mode =
    game.modes.find(({ id }) => id === asked.setup.mode) ??
    game.modes.find((candidate) => candidate.slot === slot) ??
    game.modes[0];
  const seed = asked.seed ?? randomSeed();
  const setup = { ...asked.setup, mode: mode.id };
  const result = await link.open({
    kind: 'new',
    game: game.id,
    slot,
    takeOver,
    seed,
    setup,
    ranked: mode.ranked,
    challenge: order.challenge && writeChallengeCode(order.challenge),
    rulesVersion: order.challenge?.rulesVersion,
  });
  return { result, restored: false };
}
