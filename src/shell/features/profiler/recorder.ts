/** The page's half of the profiler: keeps the last frames and the last exchanges with the worker. */
import type { Span, Timing } from '../../../engine/frame-timer.ts';
import type { Snapshot } from '../../../engine/session.ts';
import { gauges } from '../../../kit/gauges.ts';

/** Ten seconds at 60 frames a second. */
const KEPT = 600;
const INPUTS = ['pointerdown', 'pointermove', 'pointerup', 'keydown', 'keyup'];

export type FrameStep = 'input' | 'receive' | 'draw';

export interface Frame {
  startMs: number;
  /** Since the frame before; null for the first after a pause. */
  gapMs: number | null;
  steps: (Span & { step: FrameStep })[];
  drawing: typeof gauges.drawing;
}

export interface Exchange extends Span {
  worker: Timing;
  /** The entities as they are transferred, and the rest as JSON. */
  bytes: number;
  /** From the touch or key that its commands came from; null if they came from none. */
  touchMs: number | null;
}

export const nowMs = (): number => performance.timeOrigin + performance.now();

function keep<Item>(items: Item[], item: Item): void {
  if (items.push(item) > KEPT) items.shift();
}

function bytesOf({ view: { entities, ...view }, ...rest }: Snapshot): number {
  return entities.byteLength + JSON.stringify({ ...rest, view, timing: undefined }).length;
}

export class Recorder {
  readonly frames: Frame[] = [];
  readonly exchanges: Exchange[] = [];
  private touchedMs: number | null = null;
  private resting = true;

  /** `onNews` is called after each exchange. Recording lasts until `signal` aborts. */
  constructor(
    signal: AbortSignal,
    private readonly onNews: () => void,
  ) {
    const noteTouch = ({ timeStamp }: Event): void => {
      this.touchedMs ??= performance.timeOrigin + timeStamp;
    };
    for (const input of INPUTS) addEventListener(input, noteTouch, { signal, capture: true, passive: true });
  }

  /** The loop has stopped or started, so the next gap is no frame time. */
  rest(): void {
    this.resting = true;
    this.touchedMs = null;
  }

  /** `atMs` is the frame's own time, which is exact even where the clock is coarse. */
  beginFrame(atMs: number): void {
    const startMs = performance.timeOrigin + atMs;
    const before = this.resting ? undefined : this.frames.at(-1);
    const drawing = gauges.drawing && { calls: gauges.drawing.calls, triangles: gauges.drawing.triangles };
    keep(this.frames, { startMs, gapMs: before ? startMs - before.startMs : null, steps: [], drawing });
    this.resting = false;
  }

  time(step: FrameStep, work: () => void): void {
    const startMs = nowMs();
    work();
    if (!this.resting) this.frames.at(-1)?.steps.push({ step, startMs, ms: nowMs() - startMs });
  }

  async exchange(commands: number, call: () => Promise<Snapshot>): Promise<Snapshot> {
    const startMs = nowMs();
    const touchedMs = commands > 0 ? this.touchedMs : null;
    this.touchedMs = null;
    const snapshot = await call();
    const endMs = nowMs();
    if (!snapshot.timing || snapshot.catchUp) return snapshot;
    const touchMs = touchedMs === null ? null : endMs - touchedMs;
    keep(this.exchanges, {
      startMs,
      ms: endMs - startMs,
      worker: snapshot.timing,
      bytes: bytesOf(snapshot),
      touchMs,
    });
    this.onNews();
    return snapshot;
  }
}
