/** Turns the clock into ticks of one run. */
import { AT_ONCE } from '../sim/game.ts';
import { credit, startAway, type Away } from './away.ts';
import type { Driver } from './drivers.ts';
import { FULL_SPEED } from './log.ts';
import type { Run } from './run.ts';
import type { Snapshot } from './session.ts';

export interface Clock {
  /** Never goes back. */
  steadyMs(): number;
  /** Milliseconds since 1970, as the device believes. */
  wallMs(): number;
}

/** A longer frame counts as this long, so that a stall never fast-forwards into death. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Owing more than this is catching up: it goes chunk by chunk, and nobody watches. */
const LONGEST_LIVE_SECONDS = 5;
/** Each chunk ends with a snapshot, which takes some milliseconds to make and to send. */
const CHUNK_MS = 200;
const TICKS_BETWEEN_CLOCK_LOOKS = 2048;

export class Ticker {
  paused = true;
  away: Away;
  catchUp: Snapshot['catchUp'] = null;
  private lastFrameMs = 0;
  /** The length of the log when the drivers last let a turn pass. */
  private passedAt = -1;

  constructor(
    readonly run: Run,
    private readonly clock: Clock,
    public drivers: readonly Driver[] = [],
    away?: Away,
  ) {
    this.away = away ?? startAway(clock.wallMs());
  }

  get runsWhileAway(): boolean {
    return this.run.pace.awaySeconds > 0;
  }

  /** How far the clock has run toward the next tick. */
  get tickShare(): number {
    if (this.run.pace.turnSeconds !== undefined) return 1;
    return Math.min(1, this.away.owedSeconds * this.ticksPerRealSecond());
  }

  /** Whether the run can change with no tick and no input: by a held move, or by a bot's choice. */
  get hasChoiceDue(): boolean {
    const { rate } = this.run.pace;
    return (
      rate === AT_ONCE || (rate === 0 && this.drivers.length > 0 && this.passedAt !== this.run.log.length)
    );
  }

  resume(): void {
    if (this.paused) this.lastFrameMs = this.clock.steadyMs();
    this.paused = false;
  }

  /** Plays the ticks that have come due. */
  advance(): void {
    if (this.paused) return;
    this.creditTime();
    const { owedSeconds } = this.away;
    const { turnSeconds } = this.run.pace;
    if (turnSeconds !== undefined) this.playTurn(turnSeconds);
    else if (this.catchUp) this.playChunk(this.catchUp.doneSeconds);
    // The first report comes before any of it is played, so that the page always learns of time away.
    else if (owedSeconds > LONGEST_LIVE_SECONDS) this.catchUp = { doneSeconds: 0, totalSeconds: owedSeconds };
    else this.play(Infinity);
  }

  private creditTime(): void {
    const nowMs = this.clock.steadyMs();
    const frameSeconds = Math.min(LONGEST_FRAME_SECONDS, (nowMs - this.lastFrameMs) / 1000);
    this.lastFrameMs = nowMs;
    this.away = this.runsWhileAway
      ? credit(this.away, this.clock.wallMs(), this.run.pace.awaySeconds)
      : { ...startAway(this.clock.wallMs()), owedSeconds: this.away.owedSeconds + frameSeconds };
  }

  /** The speed setting is an aid to reflexes, so it leaves alone a game that plays by itself. */
  ticksPerRealSecond(): number {
    const { game, pace, speedPercent } = this.run;
    return game.ticksPerSecond * pace.rate * (this.runsWhileAway ? 1 : speedPercent / FULL_SPEED);
  }

  /** A person's move is played at once, and a bot's once its choice has stood for `turnSeconds`. */
  private playTurn(turnSeconds: number): void {
    const { run, away } = this;
    if (run.pace.rate === 0) {
      if (away.owedSeconds < turnSeconds) return;
      const before = run.log.length;
      for (const driver of this.drivers) driver();
      if (run.log.length === before) this.passedAt = before;
    }
    run.step();
    away.owedSeconds = 0;
  }

  /** Plays what is owed, up to `mostTicks`. Returns whether more is due. */
  private play(mostTicks: number): boolean {
    const { run, away, drivers } = this;
    const perSecond = this.ticksPerRealSecond();
    if (perSecond === 0) {
      for (const driver of drivers) driver();
      away.owedSeconds = 0;
      return false;
    }
    // Without the allowance, rounding would leave a tick that is exactly due for the next frame.
    const due = Math.floor(away.owedSeconds * perSecond + 1e-6);
    const ticks = Math.min(due, mostTicks);
    for (let played = 0; played < ticks; played++) {
      for (const driver of drivers) driver();
      if (run.step()) continue;
      away.owedSeconds = 0;
      return false;
    }
    away.owedSeconds = Math.max(0, away.owedSeconds - ticks / perSecond);
    return due > ticks;
  }

  private playChunk(doneBefore: number): void {
    const { run, clock } = this;
    const { events } = run;
    const totalSeconds = doneBefore + this.away.owedSeconds;
    const endMs = clock.steadyMs() + CHUNK_MS;
    run.events = null;
    let more = true;
    while (more && clock.steadyMs() < endMs) more = this.play(TICKS_BETWEEN_CLOCK_LOOKS);
    run.events = events;
    this.catchUp = more ? { doneSeconds: totalSeconds - this.away.owedSeconds, totalSeconds } : null;
  }
}
