import type { Command } from 'commander';
import { playHeadless } from '../../engine/headless.ts';
import { replayOf } from '../../engine/replay.ts';
import type { Run } from '../../engine/run.ts';
import { blamingTuning } from '../../engine/tuning.ts';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import type { Game, Json, JsonObject } from '../../sim/game.ts';
import { LARGEST_SEED } from '../../sim/schemas.ts';
import { writeReplayFile } from '../../storage/formats/replay-file.ts';
import { readTypedObject } from '../../storage/formats/typed-json.ts';
import { CommandError } from '../faults.ts';
import { checkOutput, writeOutput } from '../files.ts';
import { profiled } from '../profile.ts';
import { ProgressLine } from '../progress.ts';
import { runLine } from '../run-line.ts';
import { print } from '../terminal.ts';
import { tuningFrom } from '../tuning.ts';
import { name, seconds, wholeNumber } from '../values.ts';

interface SimFlags {
  bot: string;
  seed: number;
  runs: number;
  players?: number;
  seconds?: number;
  mode?: string;
  setup?: string;
  tuning?: string;
  replay?: string;
  profile?: boolean;
  json?: boolean;
}

const MOST_RUNS = 1_000_000;
/** Each game has its own, lower limit. */
const MOST_PLAYERS = 99;

async function setupFrom(game: Game, flags: SimFlags): Promise<JsonObject> {
  const setup: Record<string, Json> = { ...readTypedObject(flags.setup ?? '{}', 'setupFlag') };
  if (flags.mode !== undefined) setup.mode = flags.mode;
  if (flags.players !== undefined) setup.players = flags.players;
  if (flags.tuning !== undefined) setup.tuning = await tuningFrom(game, flags.tuning);
  return setup;
}

async function checkFlags({ seed, runs, replay, tuning }: SimFlags): Promise<void> {
  if (seed + runs - 1 > LARGEST_SEED) {
    throw new CommandError(`${runs} runs from seed ${seed} would pass the largest seed, ${LARGEST_SEED}`);
  }
  if (replay === undefined) return;
  if (runs > 1)
    throw new CommandError('a replay holds one run: use --replay with --seed, and without --runs');
  if (replay === '-') throw new CommandError('--replay needs the name of a file');
  await checkOutput(replay, tuning);
}

async function sim(id: string, flags: SimFlags): Promise<void> {
  const game = await loadGame(id);
  const setup = await setupFrom(game, flags);
  await checkFlags(flags);
  const progress = new ProgressLine();
  for (let seed = flags.seed; seed < flags.seed + flags.runs; seed++) {
    const onTick = (run: Run): void =>
      progress.show(
        () => `Run ${seed - flags.seed + 1} of ${flags.runs}: ${Math.floor(run.seconds)} s played`,
      );
    const request = { bot: flags.bot, seed, setup, seconds: flags.seconds, onTick };
    const play = (): Run => progress.during(() => playHeadless(game, request));
    const { run, line } = blamingTuning(setup.tuning, () => {
      const { run, profile } = flags.profile ? profiled(play) : { run: play(), profile: undefined };
      return { run, line: runLine(run, flags.json, profile) };
    });
    if (flags.replay !== undefined) await writeOutput(flags.replay, writeReplayFile(replayOf(run)));
    await print(line);
  }
}

export function addSim(program: Command): void {
  program
    .command('sim')
    .description('let a bot play, with no screen, and print a line for each run')
    .argument('<game>', GAME_IDS.join(', '))
    .option('--bot <name>', 'who plays; every game has idle and expert', name, 'expert')
    .option('--seed <n>', "the first run's seed; each further run adds 1", wholeNumber(0, LARGEST_SEED), 1)
    .option('--runs <n>', 'how many runs to play', wholeNumber(1, MOST_RUNS), 1)
    .option('--players <n>', 'how many seats the bot fills (default: 1)', wholeNumber(1, MOST_PLAYERS))
    .option('--seconds <s>', 'stop each run after this much game time (default: at its end)', seconds)
    .option('--mode <mode>', "one of the game's modes (default: its first)", name)
    .option('--setup <json>', 'anything else that shapes a run, as a JSON object', name)
    .option('--tuning <file>', 'JSON that replaces figures in the tables of "holdout content"', name)
    .option('--replay <file>', 'save the run, for "holdout verify"', name)
    .option('--profile', 'also print what a tick costs, by rule system')
    .option('--json', 'print each run as one line of JSON, with its full figures')
    .action(sim);
}
