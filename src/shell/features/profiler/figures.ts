/** Turns what was recorded into figures, and says what holds the frame rate back. */
import { smoothFrameRate } from '../../../kit/frame-rate.ts';
import { percentile } from '../../../sim/maths.ts';
import type { FrameStep, Frame, Recorder } from './recorder.ts';

export type Recording = Pick<Recorder, 'frames' | 'exchanges'>;

export interface Figure {
  /** A rule system is `system:<name>`, and a kind of entity `count:<name>`. */
  name: string;
  unit: 'ms' | 'B' | '';
  p50: number;
  p95: number;
  worst: number;
  /** Above 1 where the timer is too coarse for one sample: p50 and p95 are then of means of this many. */
  batch: number;
  samples: number[];
}

export type Limit = 'none' | 'worker' | 'page' | 'gpu';

const frameMs = (): number => 1000 / smoothFrameRate();
/** A display's frames come a little early or late. */
export const smoothMs = (): number => frameMs() * 1.1;
const TIMER_STEPS_A_BATCH = 5;
const LEAST_BATCHES = 10;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

let knownStepMs = 0;

/** The smallest difference that the clock shows. Browsers round it to 0.1 ms, or to a whole one. */
export function timerStepMs(): number {
  if (knownStepMs > 0) return knownStepMs;
  const steps = [0, 1, 2].map(() => {
    const startMs = performance.now();
    let ms = 0;
    while (ms === 0) ms = performance.now() - startMs;
    return ms;
  });
  knownStepMs = Math.min(...steps);
  return knownStepMs;
}

/** A coarse timer reads a short task as 0 or one whole step, but the mean of many readings is true. */
function figureOf(name: string, unit: Figure['unit'], samples: number[], stepMs: number): Figure {
  const wanted =
    unit === 'ms' ? Math.ceil((TIMER_STEPS_A_BATCH * stepMs * samples.length) / sum(samples)) : 1;
  const batch = Math.max(1, Math.min(wanted, Math.floor(samples.length / LEAST_BATCHES)));
  const means = Array.from(
    { length: Math.floor(samples.length / batch) },
    (_, index) => sum(samples.slice(index * batch, (index + 1) * batch)) / batch,
  );
  return {
    name,
    unit,
    p50: percentile(means),
    p95: percentile(means, 0.95),
    worst: Math.max(...samples),
    batch,
    samples,
  };
}

function frameStepMs({ steps }: Frame, only?: FrameStep): number {
  return sum(steps.filter(({ step }) => !only || step === only).map(({ ms }) => ms));
}

/** A figure with no samples is left out. */
export function figuresOf({ frames, exchanges }: Recording, stepMs: number): Figure[] {
  const ticked = exchanges.map(({ worker }) => worker).filter(({ ticks }) => ticks > 0);
  const namesIn = (part: 'systems' | 'census'): string[] => [
    ...new Set(ticked.flatMap((worker) => Object.keys(worker[part]))),
  ];
  type Row = [name: string, unit: Figure['unit'], samples: (number | null | undefined)[]];
  const rows: Row[] = [
    ['frame', 'ms', frames.map(({ gapMs }) => gapMs)],
    ['script', 'ms', frames.map((frame) => frameStepMs(frame))],
    ['draw', 'ms', frames.map((frame) => frameStepMs(frame, 'draw'))],
    ['calls', '', frames.map(({ drawing }) => drawing?.calls)],
    ['triangles', '', frames.map(({ drawing }) => drawing?.triangles)],
    ['worker', 'ms', exchanges.map(({ worker }) => worker.ms)],
    ['tick', 'ms', ticked.map(({ tickMs, ticks }) => tickMs / ticks)],
    ...namesIn('systems').map((name): Row => [
      `system:${name}`,
      'ms',
      ticked.map(({ systems, ticks }) => (systems[name] ?? 0) / ticks),
    ]),
    ['roundTrip', 'ms', exchanges.map(({ ms }) => ms)],
    ['bytes', 'B', exchanges.map(({ bytes }) => bytes)],
    ['touch', 'ms', exchanges.map(({ touchMs }) => touchMs)],
    ['save', 'ms', exchanges.flatMap(({ worker }) => worker.saves.map(({ ms }) => ms))],
    ...namesIn('census').map((name): Row => [
      `count:${name}`,
      '',
      ticked.map(({ census }) => census[name] ?? 0),
    ]),
  ];
  return rows.flatMap(([name, unit, all]) => {
    const samples = all.filter((sample) => typeof sample === 'number');
    if (samples.length === 0) return [];
    const figure = figureOf(name, unit, samples, stepMs);
    if (name === 'tick') figure.worst = Math.max(...ticked.map(({ longestTickMs }) => longestTickMs));
    return [figure];
  });
}

/**
 * A page cannot time the GPU, so a slow frame that neither script explains is put down to it.
 * `gapMs` is the gap that a game on a timer asks for.
 */
export function limitOf(figures: readonly Figure[], gapMs: number): Limit {
  const typical = (name: string): number => figures.find((figure) => figure.name === name)?.p50 ?? 0;
  const [frame, script, worker] = [typical('frame'), typical('script'), typical('worker')];
  if (worker > Math.max(frame, gapMs) * 0.9 && worker > frameMs()) return 'worker';
  if (frame <= gapMs + smoothMs()) return 'none';
  return script > (frame - gapMs) / 2 ? 'page' : 'gpu';
}
