/** Shows a replay at the page's pace, and meanwhile plays it through once: for its marks and its verdict. */
import type { Game, Summary } from '../sim/game.ts';
import { EntityPool } from './entity-pool.ts';
import { newHead } from './head.ts';
import type { Clock } from './host.ts';
import type { Keyframe } from './keyframe.ts';
import { Playhead, Reel } from './playhead.ts';
import { objectionTo, verdictOn, type Replay, type Verdict } from './replay.ts';
import { Run } from './run.ts';
import type { OpenResult, Snapshot } from './session.ts';
import { copyIdentity, runFromKeyframe, type WholeRun } from './whole-run.ts';

const SEAT = 0;
/** Short, since frames wait for it. */
const SURVEY_SLICE_MS = 8;
const KEYFRAME_GAP_SECONDS = 10;
const MOST_SURVEY_KEYFRAMES = 200;
/** A seek plays no more than this by itself: for more it waits until the survey has left a keyframe nearer. */
const LONGEST_SEEK_SECONDS = 90;
/** A choice took no ticks, but the viewer should see what was offered. */
const CHOICE_SECONDS = 1.5;

export interface OpenedReplay extends Extract<OpenResult, { ok: true }> {
  firstTick: number;
  approximate: boolean;
}

export interface Survey {
  /** From 0 to 1. */
  share: number;
  /** Each change in the summary's marks since the last answer. */
  changes: { tick: number; marks: Summary['marks'] }[];
  /** Null until the survey is done. */
  verdict: { kind: Verdict['kind']; cause: string; speedPercent: number; byBot: boolean } | null;
}

export class ReplayPlayer {
  private readonly reel: Reel;
  private readonly pool = new EntityPool();
  private readonly firstTick: number;
  private readonly surveyor: Playhead;
  private shown: Playhead;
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
    this.reel = new Reel(game, replay, keyframes);
    // A verdict rests on the replay alone. Only an approximate one, which gets none, starts from the store.
    const surveyed = this.reel.approximate ? this.reel : new Reel(game, replay, []);
    const start = replay.segments[0]?.start;
    this.firstTick = this.lastKeyframeTick = start && 'keyframe' in start ? start.keyframe.tick : 0;
    this.surveyor = new Playhead(surveyed, surveyed.runUpTo(this.firstTick));
    this.shown = new Playhead(this.reel, this.reel.runUpTo(this.firstTick));
  }

  open(): OpenedReplay {
    const { seed, world } = this.shown.run;
    const { firstTick, reel, game } = this;
    return {
      ...{ ok: true, runId: 'replay', isCopy: firstTick > 0, seed, setup: world.setup, tables: world.tables },
      ...{ ticksPerSecond: game.ticksPerSecond, firstTick, approximate: reel.approximate },
      challenge: null,
      snapshot: this.snapshot(),
    };
  }

  /** Plays on by this much game time. */
  play(seconds: number, spare: ArrayBuffer | null): Snapshot & { ended: boolean } {
    const { shown, game } = this;
    this.pool.giveBack(spare);
    this.owedTicks += seconds * game.ticksPerSecond * (shown.run.pace.rate || 1);
    for (; this.owedTicks >= 1 && !shown.ended; this.owedTicks--) {
      shown.step();
      if (shown.run.pace.rate > 0 || this.choiceShownAt === shown.run.tick) continue;
      this.choiceShownAt = shown.run.tick;
      this.owedTicks = 1 - CHOICE_SECONDS * game.ticksPerSecond;
    }
    return { ...this.snapshot(), ended: shown.ended };
  }

  /** Null while the survey has not come near enough: ask again after it has gone on. */
  seek(wanted: number): Snapshot | null {
    const { reel, game } = this;
    const tick = Math.max(this.firstTick, Math.min(Math.round(wanted), reel.replay.result.tick));
    const gap = tick - (reel.keyframeUpTo(tick)?.tick ?? 0);
    const isFar = gap > LONGEST_SEEK_SECONDS * game.ticksPerSecond;
    if (isFar && !this.surveyor.ended && this.surveyor.run.tick < tick) return null;
    const shown = new Playhead(reel, reel.runUpTo(tick));
    while (shown.run.tick < tick && !shown.ended) shown.step();
    this.shown = shown;
    this.owedTicks = 0;
    return { ...this.snapshot(), tickShare: 1 };
  }

  /** Plays a slice of the way through. */
  survey(): Survey {
    const { surveyor, reel, game, clock } = this;
    const lastTick = reel.replay.result.tick;
    const gap = Math.max(KEYFRAME_GAP_SECONDS * game.ticksPerSecond, lastTick / MOST_SURVEY_KEYFRAMES);
    const changes: Survey['changes'] = [];
    const endMs = clock.steadyMs() + SURVEY_SLICE_MS;
    while (!surveyor.ended && clock.steadyMs() < endMs) {
      const { run } = surveyor;
      if (run.tick % game.ticksPerSecond === 0) changes.push(...this.changeIn(run));
      if (!reel.approximate && run.tick - this.lastKeyframeTick >= gap) {
        reel.add(run.keyframe());
        this.lastKeyframeTick = run.tick;
      }
      surveyor.step();
    }
    if (!surveyor.ended) return { share: surveyor.run.tick / (lastTick || 1), changes, verdict: null };
    const verdict = objectionTo(game, reel.replay) ?? verdictOn(surveyor.run, reel.replay);
    const cause = verdict.kind === 'holds' ? '' : verdict.cause;
    const { slowestPercent: speedPercent, bots } = surveyor.run;
    return {
      share: 1,
      changes,
      verdict: { kind: verdict.kind, cause, speedPercent, byBot: bots[SEAT] !== null },
    };
  }

  /** The moment on show as an unranked run, with the first seat handed to a person. It has no slot yet. */
  copy(id: string): WholeRun {
    const run = Run.from(this.game, this.shown.run.keyframe());
    run.submit(SEAT, { type: 'join', bot: null });
    const head = newHead(run, copyIdentity(id, run.seconds), {
      slot: '',
      segments: [],
      savedAt: this.clock.wallMs(),
    });
    return runFromKeyframe(head, run.keyframe());
  }

  private changeIn(run: Run): Survey['changes'] {
    const { marks } = run.summary();
    const before = this.lastMarks;
    this.lastMarks = JSON.stringify(marks);
    return this.lastMarks === before ? [] : [{ tick: run.tick, marks }];
  }

  private snapshot(): Snapshot {
    const { run } = this.shown;
    const events = run.events ?? [];
    run.events = [];
    return {
      tick: run.tick,
      tickShare: this.owedTicks < 0 ? 1 : Math.min(1, this.owedTicks),
      commands: run.log.length,
      score: run.summary().score,
      outcome: run.outcome,
      waiting: run.pace.rate === 0,
      runsWhileAway: false,
      catchUp: null,
      saving: 'off',
      view: run.view(SEAT, this.pool.lend),
      events,
    };
  }
}
