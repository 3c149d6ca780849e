import { reportOf } from '../engine/headless.ts';
import type { Run } from '../engine/run.ts';
import { profileLines, type Profile } from './profile.ts';
import { oneLine } from './terminal.ts';

/** The line that `sim` and `verify` print for a run: JSON for scripts, or words for people. */
export function runLine(run: Run, json = false, profile?: Profile): string {
  const report = reportOf(run);
  if (json) return JSON.stringify({ ...report, profile });
  const { game, bot, seed, outcome, score, seconds, hash } = report;
  const marks = Object.entries(run.summary().marks).map(([mark, value]) => `${mark} ${value}`);
  const result = [`${outcome} after ${seconds.toFixed(1)} s`, `score ${score}`, ...marks, `hash ${hash}`];
  const line = oneLine(
    `${game}, ${bot === null ? 'a person' : `${bot} bot`}, seed ${seed}: ${result.join(', ')}`,
  );
  return [line, ...(profile ? profileLines(profile) : [])].join('\n');
}
