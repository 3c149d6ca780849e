/** Tells the rules when the player is away and when back, and says when a summary is due. */
import type { Command, View } from '../protocol.ts';

/** A shorter absence earns no summary. */
const LEAST_SECONDS = 120;

export class Attendance {
  /** Names the last summary shown, so that it does not open again before the rules have cleared it. */
  private shownAtSeconds = -1;

  constructor(private readonly send: (command: Command) => void) {}

  /**
   * Takes each view of a running clock. The engine reports a catch-up before it plays any of it, and applies
   * commands before ticks, so `away` and `back` land on the very ticks at which it begins and ends.
   * Returns true, once, when there is a summary to open.
   */
  follow({ away, awaySummary }: View, watched: boolean): boolean {
    if (away === watched) this.send({ type: watched ? 'back' : 'away' });
    if (!watched) this.shownAtSeconds = -1;
    if (!watched || !awaySummary || awaySummary.backAtSeconds === this.shownAtSeconds) return false;
    this.shownAtSeconds = awaySummary.backAtSeconds;
    if (awaySummary.seconds >= LEAST_SECONDS) return true;
    this.send({ type: 'seen' });
    return false;
  }
}
