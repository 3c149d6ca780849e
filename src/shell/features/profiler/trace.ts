/** A recording in the Trace Event Format, which Chrome DevTools and Perfetto open. */
import type { Span } from '../../../engine/frame-timer.ts';
import type { Recording } from './figures.ts';

const THREADS = { Page: 1, Comlink: 2, Worker: 3, Storage: 4 };

export function traceOf({ frames, exchanges }: Recording): { traceEvents: object[] } {
  const zeroMs = Math.min(frames[0]?.startMs ?? Infinity, exchanges[0]?.startMs ?? Infinity) - 1000;
  const at = (startMs: number): object => ({
    cat: 'holdout',
    pid: 1,
    ts: Math.round((startMs - zeroMs) * 1000),
  });
  const slice = (thread: keyof typeof THREADS, name: string, { startMs, ms }: Span, args = {}): object => ({
    ...at(startMs),
    ph: 'X',
    tid: THREADS[thread],
    name,
    dur: Math.floor(ms * 1000),
    args,
  });
  const counter = (name: string, startMs: number, args: object): object => ({
    ...at(startMs),
    ph: 'C',
    tid: 1,
    name,
    args,
  });
  const label = (name: string, tid: number, text: string): object => ({
    ...at(zeroMs),
    ph: 'M',
    tid,
    name,
    args: { name: text },
  });

  const traceEvents = [
    label('process_name', 1, 'Holdout'),
    ...Object.entries(THREADS).map(([name, tid]) => label('thread_name', tid, name)),
  ];
  for (const { startMs, steps, drawing } of frames) {
    traceEvents.push(...steps.map((span) => slice('Page', span.step, span)));
    if (drawing) traceEvents.push(counter('drawing', startMs, drawing));
  }
  for (const { worker, bytes, touchMs, ...call } of exchanges) {
    traceEvents.push(slice('Comlink', 'round trip', call, { bytes, touchMs }));
    traceEvents.push(slice('Worker', 'frame', worker, { ticks: worker.ticks }));
    traceEvents.push(counter('entities', worker.startMs, worker.census));
    traceEvents.push(...worker.saves.map((save) => slice('Storage', 'save', save)));
    // Only each system's total is known, so they are laid end to end. A host's ticks run between frames.
    let { startMs } = worker;
    for (const [name, ms] of worker.tickMs <= worker.ms ? Object.entries(worker.systems) : []) {
      if (ms > 0) traceEvents.push(slice('Worker', name, { startMs, ms }));
      startMs += ms;
    }
  }
  return { traceEvents };
}
