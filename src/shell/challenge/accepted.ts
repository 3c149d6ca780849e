/** Each game's last accepted challenge, kept so that a run resumed tomorrow still has its rival. */
import {
  readChallengeLink,
  writeChallengeCode,
  type Challenge,
} from '../../storage/formats/challenge-link.ts';

const keyOf = (game: string): string => `holdout.challenge.${game}`;

/** Stands in where nothing can be stored. */
let latest: Challenge | null = null;

export function acceptChallenge(challenge: Challenge): void {
  latest = challenge;
  try {
    localStorage.setItem(keyOf(challenge.game), writeChallengeCode(challenge));
  } catch {
    // It then lasts for this visit, as the run does.
  }
}

export function acceptedChallenge(game: string): Challenge | null {
  if (latest?.game === game) return latest;
  try {
    return readChallengeLink(localStorage.getItem(keyOf(game)) ?? '');
  } catch {
    return null;
  }
}

/** The challenge that a run answers, if any. */
export function rivalOf(run: { game: string; seed: number; mode: string }): Challenge | null {
  const challenge = acceptedChallenge(run.game);
  return challenge?.seed === run.seed && challenge.setup.mode === run.mode ? challenge : null;
}
