/** Decides when a screen is polled, fed and drawn: each frame, on a slow timer, or not at all while it stands still. */
import type { PlayerInput, Snapshot } from '../../engine/session.ts';
import { FramePacer } from '../../kit/frame-rate.ts';
import { mayHavePad } from '../../kit/input/pad-sources.ts';
import type { Screen } from '../../kit/screen.ts';
import type { Protocol } from '../../sim/game.ts';
import { probe } from '../features/profiler/probe.ts';
import type { FrameStep } from '../features/profiler/recorder.ts';
import type { SnapshotSource } from '../worker/snapshot-source.ts';
import { FrameTimer } from './frame-timer.ts';
import { SnapshotFeed } from './snapshot-feed.ts';

/** After a stall, animations go on from where they were instead of jumping. */
const LONGEST_STALL_MS = 100;
/** Between two looks at the pad and the source, while a screen stands still. */
const DOZE_MS = 33;

export interface LoopOptions {
  source: Pick<SnapshotSource, 'frame' | 'shownSeconds'>;
  screen: Pick<Screen<Protocol>, 'poll' | 'receive' | 'draw' | 'isBusy'>;
  /** 0 follows the display, at the frame rate that the player has set. */
  gapMs: number;
  /** Commands that wait for the next call. */
  outbox: PlayerInput[];
  onSnapshot(snapshot: Snapshot): void;
  onFault(error: unknown): void;
}

/** `drawing` shows the end of a run, which needs nothing more from the worker. */
type Mode = 'stopped' | 'playing' | 'drawing' | 'closed';

export class FrameLoop {
  private currentMode: Mode = 'stopped';
  private readonly feed: SnapshotFeed;
  private readonly timer = new FrameTimer();
  private readonly pacer = new FramePacer();
  private lastFrameMs = 0;
  private lastDrawMs = 0;
  /** For a screen with `isBusy`: its picture is out of date; no animation frame is coming; and who waits for that. */
  private isStale = false;
  private isResting = false;
  private onRest: (() => void)[] = [];

  constructor(
    private readonly options: LoopOptions,
    public latest: Snapshot,
  ) {
    this.feed = new SnapshotFeed({
      ...options,
      isPlaying: () => this.mode === 'playing',
      onSnapshot: (snapshot) => this.receive(snapshot),
    });
  }

  get mode(): Mode {
    return this.currentMode;
  }

  /** True once the picture cannot change until the loop is started again. */
  get still(): boolean {
    return this.mode !== 'playing' && this.feed.inFlight === null;
  }

  /** Stops, and shows a snapshot that the loop has not asked for: the opening one, or that of a jump. */
  show(snapshot: Snapshot): void {
    this.setMode('stopped');
    this.feed.dropAnswer();
    this.latest = snapshot;
    this.deliver();
    this.redraw();
  }

  setMode(mode: Mode): void {
    if (this.mode === 'closed') return;
    this.currentMode = mode;
    this.feed.forgetPace();
    probe.recorder?.rest();
    this.isStale = true;
    this.restart();
  }

  /** Has a resting screen drawn again. */
  wake(): void {
    this.isStale = true;
    if (this.isResting) this.restart();
  }

  /** Settles once a screen that can stand still does. */
  shownOut(): Promise<void> {
    return this.options.screen.isBusy?.()
      ? new Promise((resolve) => this.onRest.push(resolve))
      : Promise.resolve();
  }

  /** A screen on a slow timer still has its commands answered at once. */
  hurry(): void {
    if (this.mode === 'playing' && this.options.gapMs > 0) this.schedule(0);
    else this.wake();
  }

  redraw(): void {
    if (this.mode === 'stopped') this.guarded('draw', () => this.options.screen.draw(0));
  }

  /** Sends what still waits in the outbox, and says whether there was anything. */
  async flush(): Promise<boolean> {
    while (this.feed.inFlight) await this.feed.inFlight;
    if (this.options.outbox.length === 0 || this.mode === 'closed') return false;
    this.feed.exchange();
    await this.feed.inFlight;
    return true;
  }

  private restart(): void {
    this.isResting = false;
    this.lastFrameMs = this.lastDrawMs = performance.now();
    this.schedule(0);
  }

  /** Stops the animation frames. A timer runs only while a pad, or the source by itself, may have news. */
  private rest(): void {
    this.timer.cancel();
    this.isResting = true;
    probe.recorder?.rest();
    for (const resolve of this.onRest.splice(0)) resolve();
    if (this.mode !== 'playing' || (this.feed.isAtRest && !mayHavePad())) return;
    this.timer.after(DOZE_MS, (nowMs) => {
      this.guarded('input', () => this.look(nowMs));
      if (this.isResting) this.rest();
    });
  }

  /** Polls the controls, and asks the source unless the screen is still showing what it last said. */
  private look(nowMs: number): void {
    const { screen, outbox } = this.options;
    if (this.mode === 'playing') screen.poll(this.secondsBetween(this.lastFrameMs, nowMs));
    const waits = screen.isBusy && outbox.length === 0 && (screen.isBusy() || this.feed.isAtRest);
    if (this.mode === 'playing' && !waits) this.feed.exchange(nowMs);
    this.lastFrameMs = nowMs;
  }

  private schedule(delayMs: number): void {
    const frame = (nowMs: number): void => this.frame(nowMs);
    if (this.mode !== 'playing' && this.mode !== 'drawing') this.timer.cancel();
    else if (this.options.gapMs > 0) this.timer.after(delayMs, frame);
    else this.timer.atNextFrame(frame);
  }

  private frame(nowMs: number): void {
    this.schedule(this.options.gapMs);
    const pacedMs = this.options.gapMs > 0 ? nowMs : this.pacer.take(nowMs);
    if (pacedMs === null) return;
    probe.recorder?.beginFrame(pacedMs);
    this.guarded('input', () => this.look(nowMs));
    if (!this.isStale && this.options.screen.isBusy?.() === false) return this.rest();
    // On a timer, play is drawn when its snapshot arrives rather than a whole gap later.
    const draws = this.mode === 'drawing' || (this.options.gapMs === 0 && this.mode !== 'closed');
    if (draws) this.guarded('draw', () => this.draw(nowMs));
  }

  private receive(snapshot: Snapshot): void {
    if (snapshot.view !== this.latest.view) this.feed.recycle(this.latest.view);
    const isNews = snapshot.tick !== this.latest.tick || snapshot.commands !== this.latest.commands;
    this.latest = snapshot;
    this.deliver();
    if (isNews || this.options.screen.isBusy?.()) this.wake();
    if (snapshot.catchUp) return;
    // These came while the call was in flight.
    if (this.options.outbox.length > 0) this.hurry();
    if (this.mode === 'playing' && this.options.gapMs > 0)
      this.guarded('draw', () => this.draw(performance.now()));
    else this.redraw();
  }

  private deliver(): void {
    if (this.mode === 'closed') return;
    this.guarded('receive', () => {
      this.options.screen.receive(this.latest);
      this.options.onSnapshot(this.latest);
      if (this.latest.catchUp && this.mode === 'playing') this.feed.exchange();
    });
  }

  private draw(nowMs: number): void {
    this.isStale = false;
    this.options.screen.draw(this.secondsBetween(this.lastDrawMs, nowMs));
    this.lastDrawMs = nowMs;
  }

  private secondsBetween(earlierMs: number, nowMs: number): number {
    const { gapMs, source } = this.options;
    const seconds = Math.min(Math.max(0, nowMs - earlierMs), gapMs + LONGEST_STALL_MS) / 1000;
    return source.shownSeconds?.(seconds) ?? seconds;
  }

  private guarded(step: FrameStep, work: () => void): void {
    try {
      if (probe.recorder) probe.recorder.time(step, work);
      else work();
    } catch (error) {
      this.options.onFault(error);
    }
  }
}
