/** The worker's half of the profiler: times the frames that the page asks it to, and the saves between them. */
import { Run } from './run.ts';
import type { Snapshot } from './session.ts';
import { Stopwatch, type Reading } from './stopwatch.ts';
import type { Store } from './store.ts';

export interface Span {
  /** On a clock that the page shares. */
  startMs: number;
  ms: number;
}

export interface Timing extends Reading, Span {
  saves: Span[];
}

export class FrameTimer {
  private saves: Span[] = [];

  constructor(private readonly nowMs: () => number) {}

  /** A frame that is not `timed` switches all timing off. */
  frame(timed: boolean, play: () => Snapshot): Snapshot {
    Run.stopwatch = timed ? (Run.stopwatch ?? new Stopwatch(this.nowMs)) : null;
    if (!Run.stopwatch) return play();
    const startMs = this.nowMs();
    const snapshot = play();
    const ms = this.nowMs() - startMs;
    return { ...snapshot, timing: { ...Run.stopwatch.read(), startMs, ms, saves: this.saves.splice(0) } };
  }

  timing(store: Store): Store {
    return {
      ...store,
      write: (write) => {
        if (!Run.stopwatch) return store.write(write);
        const startMs = this.nowMs();
        return store.write(write).finally(() => this.saves.push({ startMs, ms: this.nowMs() - startMs }));
      },
    };
  }
}
