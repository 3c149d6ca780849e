/** How a run stands against a challenge. Only scores that both runs really had are compared. */
import { scoreAt, type ScoreTrack } from '../../../engine/score-track.ts';
import type { Challenge } from '../../../storage/formats/challenge-link.ts';

export interface Standing {
  score: number;
  seconds: number;
  track: ScoreTrack;
}

interface Lead {
  /** Below 0 for a player who is behind. */
  points: number;
  /** The moment at which both runs are compared. Null for the player's score now, against the rival's last. */
  atSeconds: number | null;
}

export type Side = 'ahead' | 'level' | 'behind';

export function sideOf(points: number): Side {
  return points === 0 ? 'level' : points < 0 ? 'behind' : 'ahead';
}

/** At the last checkpoint that both have passed. Null while there is nothing to compare. */
export function leadOver(
  rival: Pick<Challenge, 'score' | 'seconds' | 'pace'>,
  player: Standing,
): Lead | null {
  const score = Math.round(player.score);
  if (score > rival.score || player.seconds > rival.seconds)
    return { points: score - rival.score, atSeconds: null };
  const leads = rival.pace.scores.flatMap((theirs, place) => {
    const atSeconds = (place + 1) * rival.pace.stepSeconds;
    const own = scoreAt(player.track, atSeconds);
    return own === undefined ? [] : [{ points: own - theirs, atSeconds }];
  });
  return leads.at(-1) ?? null;
}
