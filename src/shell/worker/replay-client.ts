import { transfer } from 'comlink';
import type { Keyframe } from '../../engine/keyframe.ts';
import type { RefusedReplay } from '../../engine/replay-api.ts';
import type { OpenedReplay, Scan } from '../../engine/replay-session.ts';
import type { Replay } from '../../engine/replay.ts';
import type { PlayerInput, Saving, Snapshot } from '../../engine/session.ts';
import type { WholeRun } from '../../engine/whole-run.ts';
import { WorkerConnection } from './connection.ts';
import type { SnapshotSource } from './snapshot-source.ts';

/** A longer frame counts as this long, so that a stall skips nothing. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The page's end of a replay, and its clock. `ReplaySession` says what each call does. */
export class ReplayClient implements SnapshotSource {
  /** True if the last frame reached the replay's end. */
  reachedEnd = false;
  private readonly connection = new WorkerConnection();
  private readonly api = this.connection.remote.replay;
  /** Null while paused. */
  private lastFrameMs: number | null = null;

  /** `rate` gives the speed at which the replay is shown. */
  constructor(private readonly rate: () => number) {}

  open(replay: Replay, keyframes: Keyframe[]): Promise<OpenedReplay | RefusedReplay> {
    return this.connection.call<OpenedReplay | RefusedReplay>(() => this.api.open(replay, keyframes));
  }

  async frame(_inputs: readonly PlayerInput[], spare: ArrayBuffer | null): Promise<Snapshot> {
    const seconds = this.takeSeconds() * this.rate();
    const snapshot = await this.connection.call(() =>
      this.api.frame(seconds, spare && transfer(spare, [spare])),
    );
    this.reachedEnd = snapshot.ended;
    return snapshot;
  }

  shownSeconds(realSeconds: number): number {
    return Math.min(LONGEST_FRAME_SECONDS, realSeconds * this.rate());
  }

  async resume(): Promise<void> {
    this.lastFrameMs = performance.now();
  }

  async pause(): Promise<Saving> {
    this.lastFrameMs = null;
    return 'off';
  }

  seek(tick: number): Promise<Snapshot | null> {
    return this.connection.call(() => this.api.seek(tick));
  }

  scan(): Promise<Scan> {
    return this.connection.call(() => this.api.scan());
  }

  copy(id: string): Promise<WholeRun> {
    return this.connection.call(() => this.api.copy(id));
  }

  end(): void {
    this.connection.end();
  }

  private takeSeconds(): number {
    const beforeMs = this.lastFrameMs;
    if (beforeMs === null) return 0;
    this.lastFrameMs = performance.now();
    return Math.min(LONGEST_FRAME_SECONDS, (this.lastFrameMs - beforeMs) / 1000);
  }
}
