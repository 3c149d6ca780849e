import type { Command } from 'commander';
import { verifyReplay } from '../../engine/replay.ts';
import type { Run } from '../../engine/run.ts';
import { loadGame } from '../../games/rules.ts';
import { readReplayFile, REPLAY_FILE } from '../../storage/formats/replay-file.ts';
import { inEnglish } from '../faults.ts';
import { blaming, nameOf, readInput } from '../files.ts';
import { ProgressLine } from '../progress.ts';
import { runLine } from '../run-line.ts';
import { complain, print } from '../terminal.ts';
import { name } from '../values.ts';

const EXIT_OTHER_RULES = 2;

const EXIT_HELP = `
Exit status:
  0  the replay holds
  1  it does not hold, or cannot be read
  2  it cannot be checked: its rules are newer, or a wrong result in them has been corrected`;

async function verify(path: string, { json }: { json?: boolean }): Promise<void> {
  const file = await readInput(path, REPLAY_FILE.mostBytes);
  const verdict = await blaming(path, async () => {
    const replay = readReplayFile(file);
    const game = await loadGame(replay.game);
    const progress = new ProgressLine();
    const onTick = ({ tick }: Run): void =>
      progress.show(() => `Checking: ${Math.floor((100 * tick) / replay.result.tick)}%`);
    return progress.during(() => verifyReplay(game, replay, onTick));
  });
  if (verdict.kind === 'holds') await print(runLine(verdict.run, json));
  else if (verdict.kind === 'fails') complain(`${nameOf(path)} does not hold: ${inEnglish(verdict.cause)}`);
  else complain(`${nameOf(path)} cannot be checked: ${inEnglish(verdict.cause)}`, EXIT_OTHER_RULES);
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('play a replay file again, and check the result that it claims')
    .argument('<file>', 'a replay from the app or from "sim --replay"; - for standard input', name)
    .option('--json', 'print the run as one line of JSON')
    .addHelpText('after', EXIT_HELP)
    .action(verify);
}
