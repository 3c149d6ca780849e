/** `npm run balance [-- game…]`: plays bot runs, and prints each balance target beside its measured value. */
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { inEnglish } from '../../src/node/faults.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import type { Target } from './target.ts';

function print(id: string, targets: Target[]): void {
  const rows = [
    ['', id, 'target', 'measured'],
    ...targets.map(({ name, wanted, measured, holds }) => [holds ? 'ok' : 'MISS', name, wanted, measured]),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column].length));
  for (const row of rows) {
    const cells = row.map((cell, column) => cell.padEnd(width(column)));
    console.log(cells.join('  ').trimEnd());
  }
  console.log();
}

try {
  const asked = process.argv.slice(2);
  for (const game of await Promise.all((asked.length > 0 ? asked : GAME_IDS).map(loadGame))) {
    const { measure } = await import(`./${game.id}.ts`);
    const targets: Target[] = await measure(game);
    print(game.id, targets);
    if (targets.some((target) => !target.holds)) process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`balance: ${inEnglish(error.reason)}`);
  process.exitCode = 1;
}
