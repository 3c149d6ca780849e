/** Carries commands to the worker and snapshots to the screen: one call a frame, and at most one in flight. */
import type { PlayerInput, Snapshot } from '../../engine/session.ts';
import type { Screen } from '../../kit/screen.ts';
import type { Protocol } from '../../sim/game.ts';
import { probe } from '../profiler/probe.ts';
import type { Chore } from '../profiler/recorder.ts';
import type { SnapshotSource } from '../worker/snapshot-source.ts';

/** After a stall, animations go on from where they were instead of jumping. */
const LONGEST_STALL_MS = 100;

export interface LoopParts {
  link: Pick<SnapshotSource, 'frame'>;
  screen: Pick<Screen<Protocol>, 'poll' | 'receive' | 'draw'>;
  /** 0 follows the display. */
  gapMs: number;
  /** Commands that wait for the next call. */
  outbox: PlayerInput[];
  onSnapshot(snapshot: Snapshot): void;
  onFault(error: unknown): void;
}

export class FrameLoop {
  /** `drawing` shows the end of a run, which needs nothing more from the worker. */
  private gear: 'stopped' | 'playing' | 'drawing' | 'closed' = 'stopped';
  private inFlight: Promise<void> | null = null;
  private spare: ArrayBuffer | null = null;
  private cancelBeat: (() => void) | null = null;
  private lastBeatMs = 0;
  private lastDrawMs = 0;

  constructor(
    private readonly parts: LoopParts,
    public latest: Snapshot,
  ) {}

  /** True once the picture cannot change until the loop is started again. */
  get still(): boolean {
    return this.gear !== 'playing' && this.inFlight === null;
  }

  /** Shows the opening snapshot. */
  open(): void {
    this.deliver();
    this.redraw();
  }

  shift(gear: FrameLoop['gear']): void {
    if (this.gear === 'closed') return;
    this.gear = gear;
    probe.recorder?.rest();
    this.lastBeatMs = this.lastDrawMs = performance.now();
    this.schedule(0);
  }

  /** A screen on a slow timer still has its commands answered at once. */
  hurry(): void {
    if (this.gear === 'playing' && this.parts.gapMs > 0) this.schedule(0);
  }

  redraw(): void {
    if (this.gear === 'stopped') this.guarded('draw', () => this.parts.screen.draw(0));
  }

  /** Sends what still waits in the outbox, and says whether there was anything. */
  async flush(): Promise<boolean> {
    while (this.inFlight) await this.inFlight;
    if (this.parts.outbox.length === 0) return false;
    this.exchange();
    await this.inFlight;
    return true;
  }

  private schedule(delayMs: number): void {
    this.cancelBeat?.();
    this.cancelBeat = null;
    if (this.gear !== 'playing' && this.gear !== 'drawing') return;
    if (this.parts.gapMs > 0) {
      const timer = setTimeout(() => this.beat(performance.now()), delayMs);
      this.cancelBeat = () => clearTimeout(timer);
    } else {
      const request = requestAnimationFrame((nowMs) => this.beat(nowMs));
      this.cancelBeat = () => cancelAnimationFrame(request);
    }
  }

  private beat(nowMs: number): void {
    this.schedule(this.parts.gapMs);
    probe.recorder?.beginFrame(nowMs);
    this.guarded('input', () => {
      if (this.gear === 'playing') this.parts.screen.poll(this.secondsBetween(this.lastBeatMs, nowMs));
      if (this.gear === 'playing') this.exchange();
      this.lastBeatMs = nowMs;
    });
    // On a timer, play is drawn when its snapshot arrives rather than a whole gap later.
    const draws = this.gear === 'drawing' || (this.parts.gapMs === 0 && this.gear !== 'closed');
    if (draws) this.guarded('draw', () => this.draw(nowMs));
  }

  private exchange(): void {
    if (this.inFlight) return;
    const { link, outbox, onFault } = this.parts;
    const [inputs, { spare }, { recorder }] = [outbox.splice(0), this, probe];
    const send = (): Promise<Snapshot> => link.frame(inputs, spare, recorder !== null);
    this.inFlight = (recorder ? recorder.exchange(inputs.length, send) : send()).then(
      (snapshot) => this.receive(snapshot),
      (error: unknown) => {
        this.inFlight = null;
        onFault(error);
      },
    );
    this.spare = null;
  }

  private receive(snapshot: Snapshot): void {
    const { buffer } = this.latest.view.entities;
    this.spare = buffer instanceof ArrayBuffer ? buffer : null;
    this.latest = snapshot;
    this.inFlight = null;
    this.deliver();
    if (snapshot.catchUp) return;
    // These came while the call was in flight.
    if (this.parts.outbox.length > 0) this.hurry();
    if (this.gear === 'playing' && this.parts.gapMs > 0)
      this.guarded('draw', () => this.draw(performance.now()));
    else this.redraw();
  }

  private deliver(): void {
    if (this.gear === 'closed') return;
    this.guarded('receive', () => {
      this.parts.screen.receive(this.latest);
      this.parts.onSnapshot(this.latest);
      if (this.latest.catchUp && this.gear === 'playing') this.exchange();
    });
  }

  private draw(nowMs: number): void {
    this.parts.screen.draw(this.secondsBetween(this.lastDrawMs, nowMs));
    this.lastDrawMs = nowMs;
  }

  private secondsBetween(earlierMs: number, nowMs: number): number {
    return Math.min(Math.max(0, nowMs - earlierMs), this.parts.gapMs + LONGEST_STALL_MS) / 1000;
  }

  private guarded(chore: Chore, work: () => void): void {
    try {
      if (probe.recorder) probe.recorder.time(chore, work);
      else work();
    } catch (error) {
      this.parts.onFault(error);
    }
  }
}
