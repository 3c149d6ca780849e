/** What an ending pays. It is worked out from a record's figures, so a hero of any age is paid alike. */
import type { Progress, Summary } from '../../../sim/game.ts';

export const cycles = {
  ending: 30,
  /** One for each `hoursPerCycle` by which the ending beats `parHours`. */
  parHours: 240,
  hoursPerCycle: 8,
  /** For never dying, less `perDeath` for each death. */
  deathless: 12,
  perDeath: 2,
  perDaemon: 2,
  framesPerCycle: 4,
};

/** What the pay goes by. `kernelCycles` are those of a kernel whose prize is won. */
export type Deeds = Record<'seconds' | 'deaths' | 'daemons' | 'depth' | 'kernelCycles', number>;

export const PAY_IDS = ['ending', 'speed', 'survival', 'daemons', 'depth', 'kernel'] as const;
export type Pay = Record<(typeof PAY_IDS)[number], number>;

const SECONDS_PER_HOUR = 3600;

export function payFor({ seconds, deaths, daemons, depth, kernelCycles }: Deeds, rates = cycles): Pay {
  return {
    ending: rates.ending,
    speed: Math.max(0, Math.floor((rates.parHours - seconds / SECONDS_PER_HOUR) / rates.hoursPerCycle)),
    survival: Math.max(0, rates.deathless - deaths * rates.perDeath),
    daemons: daemons * rates.perDaemon,
    depth: Math.floor(depth / rates.framesPerCycle),
    kernel: kernelCycles,
  };
}

export function totalOf(pay: Pay): number {
  return PAY_IDS.reduce((sum, id) => sum + pay[id], 0);
}

/** Null for a run with no ending. A figure that the record is too old to hold is 0. */
export function payOfRecord({ marks, stats }: Summary): Pay | null {
  if (!marks.ending) return null;
  const figure = (name: keyof Deeds): number => Number(stats[name]) || 0;
  return payFor({
    seconds: figure('seconds'),
    deaths: figure('deaths'),
    daemons: figure('daemons'),
    depth: figure('depth'),
    kernelCycles: figure('kernelCycles'),
  });
}

/** A hero who finished before there were cycles is paid now. A tuned one has no progress, and is not. */
export function withBackPay({ summary, progress }: { summary: Summary; progress: Progress }): Progress {
  const pay = payOfRecord(summary);
  if (!pay || 'cycles' in progress.counts || progress.unlocks.length === 0) return progress;
  return { ...progress, counts: { ...progress.counts, endings: 1, cycles: totalOf(pay) } };
}
