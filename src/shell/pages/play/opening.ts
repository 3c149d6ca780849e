/** Turns what the player asked for into the worker's requests. */
import type { OpenedRun, OpenFailure, OpenResult } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { writeChallengeCode } from '../../../storage/formats/challenge-link.ts';
import { storageWorks } from '../../../storage/library.ts';
import { CHALLENGE_SLOT, DAILY_SLOT } from '../../../storage/slot-names.ts';
import { findGoldDuringPlay } from '../../features/daily/gold-search.ts';
import { expandSetup } from '../../features/records/link-setup.ts';
import { releasedChallenge } from '../../features/records/rivals.ts';
import { withEarned } from '../../state/career.ts';
import { twistsIn } from '../../state/choices.ts';
import { dayOfDaily, dayToPlay, loadDailyRun, today } from '../../state/daily.ts';
import { randomSeed, setupOf, type PlayRequest } from '../../state/play-request.ts';
import type { SoloClient } from '../../worker/solo-client.ts';

export interface Opening {
  result: OpenResult;
  restored: boolean;
}

/** Whether a restored run is another than the one that the address asked for. */
export function differsFrom(request: PlayRequest, opened: OpenedRun): boolean {
  if (request.kind !== 'watch' && request.challenge)
    return opened.challenge !== writeChallengeCode(request.challenge);
  const saved = setupOf(opened);
  // An address may name twists in any order, or none.
  const textOf = (setup: JsonObject, key: string): string | undefined =>
    key === 'twists' ? [...new Set(twistsIn(setup))].sort().join() : JSON.stringify(setup[key]);
  const otherSeed = request.seed !== null && request.seed !== opened.seed;
  return (
    otherSeed || Object.keys(request.setup).some((key) => textOf(saved, key) !== textOf(request.setup, key))
  );
}

/** Where nothing can be stored, a run is played all the same. */
async function hasNothingToResume(failure: OpenFailure): Promise<boolean> {
  return failure === 'no-save' || (failure === 'unreadable' && !(await storageWorks()));
}

async function open(
  client: SoloClient,
  game: About,
  request: PlayRequest,
  takeOver: boolean,
): Promise<Opening> {
  if (request.kind === 'watch')
    return { result: await client.open({ ...request, game: game.id }), restored: false };
  const { slot } = request;
  if (request.kind !== 'new') {
    const challenge = slot === CHALLENGE_SLOT ? releasedChallenge(game.id) : undefined;
    const result = await client.open({ kind: 'resume', game: game.id, slot, takeOver, challenge });
    if (result.ok || !(await hasNothingToResume(result.failure))) return { result, restored: true };
    if (request.kind === 'resume') return { result: { ...result, failure: 'no-save' }, restored: false };
  }
  const asked = slot === DAILY_SLOT ? await loadDailyRun(game, dayToPlay(game, request.seed)) : request;
  const mode =
    game.modes.find(({ id }) => id === asked.setup.mode) ??
    game.modes.find((candidate) => candidate.slot === slot) ??
    game.modes[0];
  const seed = asked.seed ?? randomSeed();
  // A friend's challenge may be a day's run too.
  const day = dayOfDaily({ game: game.id, seed }, Date.now());
  const given = { ...asked.setup, mode: mode.id };
  // Everyone plays a daily or a challenge alike, whatever they have unlocked.
  const setup = request.challenge
    ? expandSetup((await game.career?.())?.career, given)
    : slot === DAILY_SLOT
      ? given
      : await withEarned(game, mode.id, given);
  const result = await client.open({
    kind: 'new',
    game: game.id,
    slot,
    takeOver,
    seed,
    setup,
    ranked: mode.ranked,
    challenge: request.challenge && writeChallengeCode(request.challenge),
    rulesVersion: request.challenge?.rulesVersion,
    daily: day === null ? undefined : { day, late: day < today() },
  });
  return { result, restored: false };
}

/** A try at a day's run also sets the search for its gold going. */
export async function openRequested(
  client: SoloClient,
  game: About,
  request: PlayRequest,
  takeOver: boolean,
): Promise<Opening> {
  const opening = await open(client, game, request, takeOver);
  const daily = opening.result.ok ? opening.result.daily : null;
  if (daily?.goldId) findGoldDuringPlay({ id: daily.goldId, game: game.id, day: daily.day });
  return opening;
}
