/** A run's exact score at even steps of game time. The step doubles as the run grows, so the track stays small. */
import * as v from 'valibot';
import { count, real } from '../sim/schemas.ts';

const FIRST_STEP_SECONDS = 5;
const MOST_SCORES = 32;

export const scoreTrackSchema = v.object({
  stepSeconds: v.pipe(count, v.minValue(1)),
  /** After one step, after two, and so on. */
  scores: v.array(real),
});

export type ScoreTrack = v.InferOutput<typeof scoreTrackSchema>;

export const EMPTY_TRACK: ScoreTrack = { stepSeconds: FIRST_STEP_SECONDS, scores: [] };

/** A track that has missed this moment, as that of a run taken over from a replay has, grows no further. */
export function nextScoreDue({ stepSeconds, scores }: ScoreTrack): number {
  return stepSeconds * (scores.length + 1);
}

/** Keeps every other score. */
export function thinTrack({ stepSeconds, scores }: ScoreTrack): ScoreTrack {
  return { stepSeconds: stepSeconds * 2, scores: scores.filter((_, place) => place % 2 === 1) };
}

export function extendTrack({ stepSeconds, scores }: ScoreTrack, score: number): ScoreTrack {
  const track = { stepSeconds, scores: [...scores, Math.round(score)] };
  return track.scores.length > MOST_SCORES ? thinTrack(track) : track;
}

export function trackUpTo({ stepSeconds, scores }: ScoreTrack, seconds: number): ScoreTrack {
  return { stepSeconds, scores: scores.slice(0, Math.floor(seconds / stepSeconds)) };
}

/** Undefined between two steps: a score jumps, so none can be worked out from its neighbours. */
export function scoreAt({ stepSeconds, scores }: ScoreTrack, seconds: number): number | undefined {
  return scores[seconds / stepSeconds - 1];
}
