/** Times ticks and their rule systems for the profiler. It only reads a clock, so it never changes a run. */
import type { Game, Protocol, World } from '../sim/game.ts';

/** What a stretch of work took, in milliseconds. */
export interface Reading {
  ticks: number;
  /** All of the ticks together, and the longest one. */
  tickMs: number;
  longestTickMs: number;
  systems: Record<string, number>;
  /** How many of each kind of entity there were after the last tick. */
  census: Record<string, number>;
}

function blank(): Reading {
  return { ticks: 0, tickMs: 0, longestTickMs: 0, systems: {}, census: {} };
}

export class Stopwatch {
  private reading = blank();
  private lapStartMs = 0;
  private takeCensus: (() => Reading['census']) | null = null;

  constructor(private readonly nowMs: () => number) {}

  timeStep<P extends Protocol, State>(game: Game<P, State>, world: World<P, State>): void {
    const timed = { ...world, lap: this.lap };
    const startMs = (this.lapStartMs = this.nowMs());
    game.step(timed);
    const ms = this.nowMs() - startMs;
    this.reading.ticks++;
    this.reading.tickMs += ms;
    this.reading.longestTickMs = Math.max(this.reading.longestTickMs, ms);
    this.takeCensus = () => game.census(world);
  }

  /** Everything since the last reading. */
  read(): Reading {
    const { reading } = this;
    reading.census = this.takeCensus?.() ?? {};
    this.reading = blank();
    return reading;
  }

  private readonly lap = (system: string): void => {
    const { systems } = this.reading;
    const nowMs = this.nowMs();
    systems[system] = (systems[system] ?? 0) + nowMs - this.lapStartMs;
    this.lapStartMs = nowMs;
  };
}
