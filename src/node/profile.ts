/** `sim --profile`: the profiler's breakdown of a tick, with no screen. */
import { Run } from '../engine/run.ts';
import { Stopwatch, type Reading } from '../engine/stopwatch.ts';
import type { Game, Protocol, World } from '../sim/game.ts';
import { percentile } from '../sim/maths.ts';

/** A long run keeps an even sample of this many ticks, or up to twice as many. */
const SAMPLED_TICKS = 50_000;

interface Spread {
  mean: number;
  p50: number;
  p95: number;
  worst: number;
}

export interface Profile {
  ticks: number;
  /** Microseconds a tick: `tick` for the whole, and then each rule system, the dearest first. */
  microseconds: Record<string, Spread>;
  mostEntities: Record<string, number>;
}

class TickRecorder extends Stopwatch {
  private ticks = 0;
  private stride = 1;
  private sample: Reading['systems'][] = [];
  private readonly totals = new Map<string, { sum: number; worst: number }>();
  private readonly mostEntities: Reading['census'] = {};

  override timeStep<P extends Protocol, State>(game: Game<P, State>, world: World<P, State>): void {
    super.timeStep(game, world);
    const { tickMs, systems, census } = this.read();
    const times = { tick: tickMs, ...systems };
    for (const [name, ms] of Object.entries(times)) {
      const { sum = 0, worst = 0 } = this.totals.get(name) ?? {};
      this.totals.set(name, { sum: sum + ms, worst: Math.max(worst, ms) });
    }
    for (const [kind, count] of Object.entries(census)) {
      this.mostEntities[kind] = Math.max(this.mostEntities[kind] ?? 0, count);
    }
    if (this.ticks++ % this.stride === 0) this.sample.push(times);
    if (this.sample.length < 2 * SAMPLED_TICKS) return;
    this.sample = this.sample.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }

  profile(): Profile {
    const micro = (ms: number): number => Math.round(ms * 1e5) / 100;
    const spreads = [...this.totals].map(([name, { sum, worst }]): [string, Spread] => {
      const times = this.sample.map((tick) => tick[name] ?? 0);
      const [p50, p95] = [micro(percentile(times)), micro(percentile(times, 0.95))];
      return [name, { mean: micro(sum / this.ticks), p50, p95, worst: micro(worst) }];
    });
    const microseconds = Object.fromEntries(spreads.sort(([, a], [, b]) => b.mean - a.mean));
    return { ticks: this.ticks, microseconds, mostEntities: this.mostEntities };
  }
}

export function profiled<Result>(play: () => Result): { result: Result; profile: Profile } {
  const recorder = new TickRecorder(() => performance.now());
  Run.stopwatch = recorder;
  try {
    return { result: play(), profile: recorder.profile() };
  } finally {
    Run.stopwatch = null;
  }
}

export function profileLines({ ticks, microseconds, mostEntities }: Profile): string[] {
  const row = (name: string, cells: string[]): string =>
    `  ${name.padEnd(22)}${cells.map((cell) => cell.padStart(11)).join('')}`;
  return [
    row(`µs, over ${ticks} ticks`, ['mean', 'p50', 'p95', 'worst']),
    ...Object.entries(microseconds).map(([name, { mean, p50, p95, worst }]) =>
      row(
        name,
        [mean, p50, p95, worst].map((figure) => figure.toFixed(2)),
      ),
    ),
    `  most at once: ${Object.entries(mostEntities)
      .map(([kind, count]) => `${count} ${kind}`)
      .join(', ')}`,
  ];
}
