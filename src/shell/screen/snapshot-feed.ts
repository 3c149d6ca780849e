/** Carries commands to the source and its snapshots back, with at most one call in flight. */
import type { PlayerInput, Snapshot } from '../../engine/session.ts';
import { probe } from '../features/profiler/probe.ts';
import type { SnapshotSource } from '../worker/snapshot-source.ts';

/** Of the way to the next tick. The two threads' clocks are coarse, so beyond this the source is asked. */
const SURELY_NO_TICK = 0.95;

interface FeedOptions {
  source: Pick<SnapshotSource, 'frame'>;
  outbox: PlayerInput[];
  isPlaying(): boolean;
  onSnapshot(snapshot: Snapshot): void;
  onFault(error: unknown): void;
}

export class SnapshotFeed {
  private call: Promise<void> | null = null;
  private isOvertaken = false;
  private spare: ArrayBuffer | null = null;
  /** When the source was last asked in this spell of play, and what it said. */
  private asked: { atMs: number; snapshot: Snapshot } | null = null;

  constructor(private readonly options: FeedOptions) {}

  /** Settles once the answer has been handed on. */
  get inFlight(): Promise<void> | null {
    return this.call;
  }

  /** True while the source can have no news until it is sent a command. */
  get isAtRest(): boolean {
    return !this.call && this.options.outbox.length === 0 && this.asked?.snapshot.ticksPerRealSecond === 0;
  }

  /** Play has stopped or started, so the last answer says nothing of the next. */
  forgetPace(): void {
    this.asked = null;
  }

  /** After a jump, the answer to the call in flight is of another moment. */
  dropAnswer(): void {
    this.isOvertaken = this.call !== null;
  }

  /** Sends the entities of a view that is no longer shown back with the next call. */
  recycle({ entities: { buffer } }: Snapshot['view']): void {
    if (buffer instanceof ArrayBuffer) this.spare = buffer;
  }

  exchange(nowMs = performance.now()): void {
    if (this.call) return;
    this.isOvertaken = false;
    const { onSnapshot, onFault } = this.options;
    const foreseen = this.foresee(nowMs);
    this.call = (foreseen ? Promise.resolve(foreseen) : this.ask(nowMs)).then(
      (snapshot) => {
        this.call = null;
        if (!this.isOvertaken) onSnapshot(snapshot);
      },
      (error: unknown) => {
        this.call = null;
        onFault(error);
      },
    );
  }

  /** What the source would answer, if that can be known: no input waits, and no tick has come due. */
  private foresee(nowMs: number): Snapshot | null {
    if (!this.asked || this.options.outbox.length > 0) return null;
    const { atMs, snapshot } = this.asked;
    if (!snapshot.ticksPerRealSecond) return null;
    const tickShare = snapshot.tickShare + ((nowMs - atMs) / 1000) * snapshot.ticksPerRealSecond;
    return tickShare < SURELY_NO_TICK ? { ...snapshot, tickShare, events: [] } : null;
  }

  private async ask(nowMs: number): Promise<Snapshot> {
    const { source, outbox, isPlaying } = this.options;
    const [inputs, { spare }, { recorder }] = [outbox.splice(0), this, probe];
    const send = (): Promise<Snapshot> => source.frame(inputs, spare, recorder !== null);
    this.spare = null;
    const snapshot = await (recorder ? recorder.exchange(inputs.length, send) : send());
    this.asked = isPlaying() && !this.isOvertaken ? { atMs: nowMs, snapshot } : null;
    return snapshot;
  }
}
