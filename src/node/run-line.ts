import { reportOf } from '../engine/headless.ts';
import type { Run } from '../engine/run.ts';
import { profileLines, type Profile } from './profile.ts';
import { oneLine } from './terminal.ts';

export interface Extras {
  /** In a career: the feats that the run completed. */
  unlocked?: readonly string[] | undefined;
  profile?: Profile | undefined;
}

/** The line that `sim` and `verify` print for a run: JSON for scripts, or words for people. */
export function runLine(run: Run, json = false, { unlocked, profile }: Extras = {}): string {
  const report = reportOf(run);
  if (json) return JSON.stringify({ ...report, unlocked, profile });
  const { game, bot, seed, outcome, score, seconds, hash, twists } = report;
  const lists = Object.entries({ twists, unlocked }).flatMap(([name, ids]) =>
    ids?.length ? [`${name} ${ids.join(' ')}`] : [],
  );
  const marks = Object.entries(run.summary().marks).map(([mark, value]) => `${mark} ${value}`);
  const result = [
    `${outcome} after ${seconds.toFixed(1)} s`,
    `score ${score}`,
    ...marks,
    ...lists,
    `hash ${hash}`,
  ];
  const line = oneLine(
    `${game}, ${bot === null ? 'a person' : `${bot} bot`}, seed ${seed}: ${result.join(', ')}`,
  );
  return [line, ...(profile ? profileLines(profile) : [])].join('\n');
}
