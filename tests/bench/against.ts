/** Today's build beside that of another commit, measured in turns. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { percentile } from '../../src/sim/maths.ts';
import { DIST } from '../e2e/support/site.ts';
import { options } from './options.ts';
import { atMost, note, type Row } from './row.ts';

const git = (...words: string[]) => String(execFileSync('git', words, { stdio: 'pipe' })).trim();

/** The commit's own files, installed and built with its own packages. It is kept for the next run. */
export function checkoutOf(ref: string) {
  const commit = git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
  const folder = join(import.meta.dirname, '../../build/against', commit);
  const done = join(folder, '.built');
  if (existsSync(done)) return folder;
  note(`Building ${ref} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync('npm', ['run', '--silent', 'build', '--', '--logLevel', 'error'], {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(done, '');
  return folder;
}

type Figures = Record<string, number>;

/** Each round's figures. `reference` is empty unless `--against` names a commit. */
export interface Rounds {
  today: Figures[];
  reference: Figures[];
}

/** Measures each build once a round. They take turns to go first, so that a slow spell falls on both. */
export async function inTurns(measure: (dist: string) => Promise<Figures>) {
  const rounds: Rounds = { today: [], reference: [] };
  const builds: [Figures[], string][] = [[rounds.today, DIST]];
  if (options.against) builds.push([rounds.reference, join(checkoutOf(options.against), 'dist')]);
  for (let round = 0; round < options.rounds; round++) {
    for (const [figures, dist] of builds) figures.push(await measure(dist));
    builds.reverse();
  }
  return rounds;
}

export const typical = (rounds: Figures[], figure: string) => percentile(rounds.map((each) => each[figure]));

/** Notes a figure, and gives the row of its ratio if there is a reference. */
export function beside(
  name: string,
  { today, reference }: Rounds,
  figure: string,
  { most, unit }: { most: number; unit: string },
): Row[] {
  const shown = (rounds: Figures[]) => `${Number(typical(rounds, figure).toPrecision(3))} ${unit}`;
  note(`${name}: ${shown(today)}${options.against ? `; ${options.against}: ${shown(reference)}` : ''}`);
  if (!options.against) return [];
  const ratio = percentile(today.map((figures, round) => figures[figure] / reference[round][figure]));
  return [atMost(name, ratio, most, `of ${options.against}`)];
}
