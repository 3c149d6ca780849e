/** How a score grew over a run. */
import { PACE_STEPS, type Challenge } from '../../storage/formats/challenge-link.ts';

interface Sample {
  /** Of the run's length. */
  share: number;
  score: number;
}

function scoreBetween(samples: readonly Sample[], share: number): number {
  const before = samples.findLast((sample) => sample.share <= share) ?? { share: 0, score: 0 };
  const after = samples.find((sample) => sample.share > share);
  if (!after) return before.score;
  return (
    before.score + ((after.score - before.score) * (share - before.share)) / (after.share - before.share)
  );
}

export function paceOf(samples: readonly Sample[], score: number): Challenge['pace'] {
  if (samples.length < 2 || score <= 0) return [];
  return Array.from({ length: PACE_STEPS - 1 }, (_, step) =>
    Math.min(1, Math.max(0, scoreBetween(samples, (step + 1) / PACE_STEPS) / score)),
  );
}

/** What the sender had scored by then. With no pace, the score is taken to have grown evenly. */
export function scoreAt({ pace, score, seconds }: Challenge, playedSeconds: number): number {
  const samples = pace.map((part, step) => ({ share: (step + 1) / PACE_STEPS, score: part * score }));
  return Math.round(scoreBetween([...samples, { share: 1, score }], playedSeconds / (seconds || 1)));
}
