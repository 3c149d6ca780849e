/** Follows a run whose crowd only grows, and finds the largest that is still drawn smoothly. */
import type { Stress } from '../../../kit/about.ts';
import { percentile } from '../../../sim/maths.ts';
import { smoothMs, type Recording } from './figures.ts';

const SPELL_MS = 1000;
/** Long enough for the picture to have stepped down to its lowest quality. */
const SLOW_SPELLS_TO_END = 6;

export class StressTest {
  /** The most enemies that a smooth second has held. */
  held = 0;
  done = false;
  private spellStartMs: number | null = null;
  private slowSpells = 0;

  constructor(readonly crowd: Stress) {}

  follow({ frames, exchanges }: Recording): void {
    const nowMs = frames.at(-1)?.startMs;
    if (nowMs === undefined || this.done) return;
    const startMs = (this.spellStartMs ??= nowMs);
    if (nowMs - startMs < SPELL_MS) return;
    this.spellStartMs = nowMs;

    const gaps = frames.filter((frame) => frame.startMs > startMs).flatMap(({ gapMs }) => gapMs ?? []);
    const calls = exchanges.filter((exchange) => exchange.startMs > startMs);
    if (gaps.length === 0) return;
    const counts = calls.map(({ worker }) => worker.census[this.crowd.counted] ?? 0);
    const keepsUp = calls.length > 0 && percentile(calls.map(({ worker }) => worker.ms)) <= smoothMs();
    const smooth = keepsUp && percentile(gaps, 0.9) <= smoothMs();
    if (smooth) this.held = Math.max(this.held, Math.min(...counts));
    this.slowSpells = smooth ? 0 : this.slowSpells + 1;
    this.done = this.slowSpells >= SLOW_SPELLS_TO_END || this.held >= this.crowd.most;
  }
}
