import type { Command } from 'commander';
import type { Replay } from '../../engine/replay.ts';
import { readHead } from '../../engine/store.ts';
import type { WholeRun } from '../../engine/whole-run.ts';
import { MOST_FILE_BYTES, readAnyFile } from '../../storage/formats/any-file.ts';
import type { ReadBackup } from '../../storage/formats/backup-reader.ts';
import { blaming, readInput } from '../files.ts';
import { oneLine, print } from '../terminal.ts';
import { name } from '../values.ts';

type Facts = Record<string, unknown>;

function replayFacts({ game, seed, result, segments }: Replay): Facts {
  const commands = segments.reduce((total, { entries }) => total + entries.length, 0);
  return { game, seed, ...result, commands, rulesVersions: segments.map(({ rulesVersion }) => rulesVersion) };
}

function saveFacts({ game, ...run }: WholeRun): Facts {
  const [slot, head] = [run.slot ?? 'deleted', readHead(run.head)];
  if (!head) return { game, slot, readable: false };
  return { game, slot, seed: head.seed, score: head.summary.score, ...head.summary.marks };
}

function backupFacts({ madeAt, saves, records, replayIds, preferences }: ReadBackup): Facts {
  const byGame = new Map<string, number>();
  for (const { game } of records) byGame.set(game, (byGame.get(game) ?? 0) + 1);
  return {
    made: new Date(madeAt).toISOString(),
    saves: saves.map(saveFacts),
    records: Object.fromEntries(byGame),
    replays: replayIds.length,
    preferences: Object.keys(preferences),
  };
}

function inWords(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Array.isArray(value)
    ? value.map(inWords)
    : Object.entries(value).map((pair) => pair.join(' '));
  return parts.join(', ') || 'none';
}

function lines(facts: Facts): string[] {
  return Object.entries(facts).flatMap(([key, value]) =>
    key === 'saves' && Array.isArray(value)
      ? [`saves: ${value.length}`, ...value.map((save) => `  ${oneLine(inWords(save))}`)]
      : oneLine(`${key}: ${inWords(value)}`),
  );
}

async function inspect(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await readInput(path, MOST_FILE_BYTES);
  const contents = await blaming(path, () => readAnyFile(file));
  const facts = {
    kind: contents.kind,
    ...(contents.kind === 'replay' ? replayFacts(contents.replay) : backupFacts(contents.backup)),
  };
  await print(json ? JSON.stringify(facts) : lines(facts).join('\n'));
}

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('show what a backup, a save file (such as a hero) or a replay holds')
    .argument('<file>', 'a file from the app; - for standard input', name)
    .option('--json', 'print it as one line of JSON')
    .action(inspect);
}
