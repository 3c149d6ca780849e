/** The standing with each friend, from the challenges that they sent and the player's runs. */
import type { RunRecord } from '../../../engine/session.ts';
import type { Challenge } from '../../../storage/formats/challenge-link.ts';
import { sideOf, type Side } from './pace.ts';
import type { Received } from './received.ts';
import { challengeOf } from './rivals.ts';

/** One run that a friend has played, however many links and tries it took: their best against the player's. */
export interface Contest extends Received {
  challenge: Challenge;
  /** Null until the player has ended that run too. */
  answer: { score: number; side: Side } | null;
}

export interface Rivalry {
  /** Empty for all the friends who gave none. */
  name: string;
  /** Newest first. */
  contests: Contest[];
  tally: Record<Side, number>;
}

const friendOf = ({ name }: Challenge): string => name.trim().normalize().toLowerCase();

/** A run that was not started from this link counts too: the one that a friend replies to, or the day's. */
export function answerTo(
  { code, challenge }: Pick<Contest, 'code' | 'challenge'>,
  records: readonly RunRecord[],
): Contest['answer'] {
  const { game, seed, rulesVersion, setup } = challenge;
  const isSameRun = (record: RunRecord): boolean =>
    record.ranked &&
    record.game === game &&
    record.rulesVersion === rulesVersion &&
    record.mode === setup.mode;
  const scores = records
    .filter(
      (record) => record.seed === seed && !record.isCopy && (record.challenge === code || isSameRun(record)),
    )
    .map(({ summary }) => Math.round(summary.score));
  if (scores.length === 0) return null;
  const score = Math.max(...scores);
  return { score, side: sideOf(score - challenge.score) };
}

/** Whether the link tells of one of these runs, under the player's name or none. */
export function isOwnLink(challenge: Challenge, records: readonly RunRecord[], ownName: string): boolean {
  const isTold = ({ seed, seconds, summary }: RunRecord): boolean =>
    seed === challenge.seed &&
    Math.round(seconds) === challenge.seconds &&
    Math.round(summary.score) === challenge.score;
  return ['', ownName].includes(challenge.name) && records.some(isTold);
}

/** The friend who was met last comes first. */
export function rivalriesOf(received: readonly Received[], records: readonly RunRecord[]): Rivalry[] {
  const answered = records.flatMap(({ challenge, isCopy, endedAt }) =>
    challenge === null || isCopy ? [] : [{ code: challenge, at: endedAt }],
  );
  const contests = new Map<string, Omit<Contest, 'answer'>>();
  for (const { code, at } of [...received, ...answered].sort((a, b) => b.at - a.at)) {
    const challenge = challengeOf({ challenge: code });
    if (!challenge) continue;
    const key = JSON.stringify([friendOf(challenge), challenge.game, challenge.seed]);
    const later = contests.get(key);
    if (!later || later.challenge.score < challenge.score)
      contests.set(key, { code, challenge, at: later?.at ?? at });
  }
  const rivalries = new Map<string, Rivalry>();
  for (const contest of contests.values()) {
    const friend = friendOf(contest.challenge);
    const rivalry = rivalries.get(friend) ?? {
      name: contest.challenge.name.trim(),
      contests: [],
      tally: { ahead: 0, level: 0, behind: 0 },
    };
    const answer = answerTo(contest, records);
    rivalry.contests.push({ ...contest, answer });
    if (answer) rivalry.tally[answer.side]++;
    rivalries.set(friend, rivalry);
  }
  return [...rivalries.values()];
}
