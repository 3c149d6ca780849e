/** The challenge that a run answers. It is stored with the run and its record, as the link's code. */
import type { RunRecord } from '../../../engine/session.ts';
import {
  readChallengeLink,
  writeChallengeCode,
  type Challenge,
} from '../../../storage/formats/challenge-link.ts';
import { sideOf, type Side } from './pace.ts';

type Answering = Pick<RunRecord, 'challenge' | 'isCopy'>;

/** Null too for a code that cannot be read, which a backup from a newer version may hold. */
export function challengeOf({ challenge }: Pick<Answering, 'challenge'>): Challenge | null {
  try {
    return challenge === null ? null : readChallengeLink(challenge);
  } catch {
    return null;
  }
}

/** A copy has had more than one try at its past, so it races nobody. */
export function rivalOf(run: Answering): Challenge | null {
  return run.isCopy ? null : challengeOf(run);
}

export function verdictOn(record: RunRecord): { side: Side; rival: Challenge } | null {
  const rival = rivalOf(record);
  return rival && { side: sideOf(Math.round(record.summary.score) - rival.score), rival };
}

/** The first release kept a game's last challenge in localStorage. Its saved run takes that over when resumed. */
export function releasedChallenge(game: string): { code: string; seed: number } | undefined {
  try {
    const challenge = readChallengeLink(localStorage.getItem(`holdout.challenge.${game}`) ?? '');
    return { code: writeChallengeCode(challenge), seed: challenge.seed };
  } catch {
    return undefined;
  }
}
