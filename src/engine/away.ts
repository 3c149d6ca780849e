/** Counts the real time that a run is owed while its player is away, on a wall clock that may be changed. */
import * as v from 'valibot';
import { amount, real } from '../sim/schemas.ts';

export const awaySchema = v.object({
  /** The wall clock at the last look. */
  seenMs: real,
  /** The latest time that the clock has ever shown. */
  latestMs: real,
  /** Credited, and not yet played. */
  owedSeconds: amount,
});

export type Away = v.InferOutput<typeof awaySchema>;

export function startAway(nowMs: number): Away {
  return { seenMs: nowMs, latestMs: nowMs, owedSeconds: 0 };
}

/**
 * A clock that moves back takes nothing away, and time goes on counting from where it then stands.
 * When it passes its latest time again, only what lies beyond that counts, so no hour is paid twice.
 */
export function credit(away: Away, nowMs: number, mostSeconds: number): Away {
  const sinceMs = nowMs >= away.latestMs ? away.latestMs : away.seenMs;
  const owedSeconds = Math.min(mostSeconds, away.owedSeconds + Math.max(0, nowMs - sinceMs) / 1000);
  return { seenMs: nowMs, latestMs: Math.max(away.latestMs, nowMs), owedSeconds };
}
