/** Shows a replay at the page's pace, and meanwhile scans it, by playing it through once: for its marks and its verdict. */
import type { Game, Summary } from '../sim/game.ts';
import type { Reason } from '../sim/reasons.ts';
import { EntityPool } from './entity-pool.ts';
import { newHead } from './head.ts';
import type { Clock } from './ticker.ts';
import type { Keyframe } from './keyframe.ts';
import { ReplayCursor } from './replay-cursor.ts';
import { ReplayIndex } from './replay-index.ts';
import { objectionTo, verdictOn, type Replay, type Verdict } from './replay.ts';
import { Run } from './run.ts';
import { localSeatsOf, seatPeople } from './seats.ts';
import type { OpenedRun, Snapshot } from './session.ts';
import { snapshotOf } from './snapshot.ts';
import { copyIdentity, runFromKeyframe, type WholeRun } from './whole-run.ts';

/** Short, since frames wait for it. */
const SCAN_SLICE_MS = 8;
const KEYFRAME_GAP_SECONDS = 10;
const MOST_SCAN_KEYFRAMES = 200;
/** A seek plays no more than this by itself: for more it waits until the scan has left a keyframe nearer. */
const LONGEST_SEEK_SECONDS = 90;
/** A choice took no ticks, but the viewer should see what was offered. */
const CHOICE_SECONDS = 1.5;

export interface OpenedReplay extends OpenedRun {
  firstTick: number;
  approximate: boolean;
}

export interface ReplaySnapshot extends Snapshot {
  ended: boolean;
}

export interface Scan {
  /** From 0 to 1. */
  share: number;
  /** Each change in the summary's marks since the last answer. */
  changes: { tick: number; marks: Summary['marks'] }[];
  /** Null until the scan is done. */
  verdict: { kind: Verdict['kind']; cause: Reason | null; speedPercent: number; byBot: boolean } | null;
}

export class ReplaySession {
  private readonly index: ReplayIndex;
  private readonly pool = new EntityPool();
  private readonly firstTick: number;
  private readonly scanner: ReplayCursor;
  private shown: ReplayCursor;
  private owedTicks = 0;
  private choiceShownAt = -1;
  private lastMarks = '';
  private lastKeyframeTick: number;

  /** Throws a `Refusal` if the replay has no start that can be read. */
  constructor(
    private readonly game: Game,
    replay: Replay,
    keyframes: readonly Keyframe[],
    private readonly clock: Clock,
  ) {
    this.index = new ReplayIndex(game, replay, keyframes);
    // A verdict rests on the replay alone. Only an approximate one, which gets none, starts from the store.
    const scanned = this.index.approximate ? this.index : new ReplayIndex(game, replay, []);
    const start = replay.segments[0]?.start;
    this.firstTick = this.lastKeyframeTick = start && 'keyframe' in start ? start.keyframe.tick : 0;
    this.scanner = new ReplayCursor(scanned, scanned.runUpTo(this.firstTick));
    this.shown = new ReplayCursor(this.index, this.index.runUpTo(this.firstTick));
  }

  open(): OpenedReplay {
    const { seed, world } = this.shown.run;
    const { firstTick, index, game } = this;
    return {
      ...{ ok: true, runId: 'replay', isCopy: firstTick > 0, seed, setup: world.setup, tables: world.tables },
      ...{ ticksPerSecond: game.ticksPerSecond, firstTick, approximate: index.approximate },
      challenge: null,
      seats: localSeatsOf(this.shown.run),
      snapshot: this.snapshot(),
    };
  }

  /** Plays on by this much game time. */
  frame(seconds: number, spare: ArrayBuffer | null): ReplaySnapshot {
    const { shown } = this;
    this.pool.giveBack(spare);
    const { turnSeconds } = shown.run.pace;
    if (turnSeconds === undefined) this.playTicks(seconds);
    else this.playTurn(seconds / turnSeconds);
    return { ...this.snapshot(), ended: shown.ended };
  }

  private playTurn(share: number): void {
    this.owedTicks += share;
    if (this.owedTicks < 1 || this.shown.ended) return;
    this.owedTicks = 0;
    this.shown.takeTurn();
  }

  private playTicks(seconds: number): void {
    const { shown, game } = this;
    this.owedTicks += seconds * game.ticksPerSecond * (shown.run.pace.rate || 1);
    for (; this.owedTicks >= 1 && !shown.ended; this.owedTicks--) {
      shown.step();
      if (shown.run.pace.rate > 0 || this.choiceShownAt === shown.run.tick) continue;
      this.choiceShownAt = shown.run.tick;
      this.owedTicks = 1 - CHOICE_SECONDS * game.ticksPerSecond;
    }
  }

  /** Null while the scan has not come near enough: ask again after it has gone on. */
  seek(wanted: number): Snapshot | null {
    const { index, game } = this;
    const tick = Math.max(this.firstTick, Math.min(Math.round(wanted), index.replay.result.tick));
    const gap = tick - (index.keyframeUpTo(tick)?.tick ?? 0);
    const isFar = gap > LONGEST_SEEK_SECONDS * game.ticksPerSecond;
    if (isFar && !this.scanner.ended && this.scanner.run.tick < tick) return null;
    const shown = new ReplayCursor(index, index.runUpTo(tick));
    while (shown.run.tick < tick && !shown.ended) shown.step();
    this.shown = shown;
    this.owedTicks = 0;
    return { ...this.snapshot(), tickShare: 1 };
  }

  /** Plays a slice of the way through. */
  scan(): Scan {
    const { scanner, index, game, clock } = this;
    const lastTick = index.replay.result.tick;
    const gap = Math.max(KEYFRAME_GAP_SECONDS * game.ticksPerSecond, lastTick / MOST_SCAN_KEYFRAMES);
    const changes: Scan['changes'] = [];
    const endMs = clock.steadyMs() + SCAN_SLICE_MS;
    while (!scanner.ended && clock.steadyMs() < endMs) {
      const { run } = scanner;
      if (run.tick % game.ticksPerSecond === 0) changes.push(...this.changeIn(run));
      if (!index.approximate && run.tick - this.lastKeyframeTick >= gap) {
        index.add(run.keyframe());
        this.lastKeyframeTick = run.tick;
      }
      scanner.step();
    }
    if (!scanner.ended) return { share: scanner.run.tick / (lastTick || 1), changes, verdict: null };
    const verdict = objectionTo(game, index.replay) ?? verdictOn(scanner.run, index.replay);
    const cause = verdict.kind === 'holds' ? null : verdict.cause;
    const { slowestPercent: speedPercent, bots } = scanner.run;
    const byBot = localSeatsOf(scanner.run).some((seat) => bots[seat] !== null);
    return {
      share: 1,
      changes,
      verdict: { kind: verdict.kind, cause, speedPercent, byBot },
    };
  }

  /** The moment on show as an unranked run, with the local seats handed to people. It has no slot yet. */
  copy(id: string): WholeRun {
    const run = Run.from(this.game, this.shown.run.keyframe());
    seatPeople(run);
    const head = newHead(run, copyIdentity(id, run.seconds), {
      slot: '',
      segments: [],
      savedAt: this.clock.wallMs(),
    });
    return runFromKeyframe(head, run.keyframe());
  }

  private changeIn(run: Run): Scan['changes'] {
    const { marks } = run.summary();
    const before = this.lastMarks;
    this.lastMarks = JSON.stringify(marks);
    return this.lastMarks === before ? [] : [{ tick: run.tick, marks }];
  }

  private snapshot(): Snapshot {
    return {
      ...snapshotOf(this.shown.run, this.pool),
      tickShare: this.owedTicks < 0 ? 1 : Math.min(1, this.owedTicks),
      runsWhileAway: false,
      catchUp: null,
      saving: 'off',
    };
  }
}
