import { Option, type Command } from 'commander';
import { playCareer } from '../../engine/career.ts';
import { playHeadless, type BotRequest } from '../../engine/headless.ts';
import { replayOf } from '../../engine/replay.ts';
import type { Run } from '../../engine/run.ts';
import { blamingTuning } from '../../engine/tuning.ts';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import { dailyRun } from '../../sim/daily.ts';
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
import { date, name, seconds, wholeNumber } from '../values.ts';

interface SimFlags {
  bot: string;
  seed: number;
  runs: number;
  players?: number;
  seconds?: number;
  mode?: string;
  setup?: string;
  career?: boolean;
  /** Days since 1970. */
  daily?: number;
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
  if (flags.tuning !== undefined) setup.tuning = (await tuningFrom([game], flags.tuning)).tuning;
  return setup;
}

async function checkFlags(game: Game, { seed, runs, career, replay, tuning }: SimFlags): Promise<void> {
  if (seed + runs - 1 > LARGEST_SEED) {
    throw new CommandError(`${runs} runs from seed ${seed} would pass the largest seed, ${LARGEST_SEED}`);
  }
  if (career && !game.career) throw new CommandError(`${game.id} has no feats for --career to unlock`);
  if (replay === undefined) return;
  if (runs > 1)
    throw new CommandError('a replay holds one run: use --replay with --seed, and without --runs');
  if (replay === '-') throw new CommandError('--replay needs the name of a file');
  await checkOutput(replay, tuning);
}

function onDay(game: Game, day: number, request: BotRequest): BotRequest {
  const { seed, setup } = dailyRun(game.id, game.career, day);
  return { ...request, seed, setup: { ...setup, ...request.setup }, asGiven: true };
}

function* runsOf(
  game: Game,
  request: BotRequest,
  { runs, career, daily }: SimFlags,
): Generator<{ run: Run; unlocked?: string[] }, void> {
  if (career) return yield* playCareer(game, { ...request, runs });
  for (let played = 0; played < runs; played++) {
    const next =
      daily === undefined
        ? { ...request, seed: request.seed + played }
        : onDay(game, daily + played, request);
    yield { run: playHeadless(game, next) };
  }
}

async function sim(id: string, flags: SimFlags): Promise<void> {
  const game = await loadGame(id);
  const setup = await setupFrom(game, flags);
  await checkFlags(game, flags);
  const progress = new ProgressLine();
  let number = 1;
  const onTick = (run: Run): void =>
    progress.show(() => `Run ${number} of ${flags.runs}: ${Math.floor(run.seconds)} s played`);
  const runs = runsOf(
    game,
    { bot: flags.bot, seed: flags.seed, setup, seconds: flags.seconds, onTick },
    flags,
  );
  const play = (): ReturnType<typeof runs.next> => progress.during(() => runs.next());
  for (; ; number++) {
    const played = blamingTuning(setup.tuning, () => {
      const { result, profile } = flags.profile ? profiled(play) : { result: play(), profile: undefined };
      if (result.done) return null;
      const { run, unlocked } = result.value;
      return { run, line: runLine(run, flags.json, { unlocked, profile }) };
    });
    if (!played) return;
    if (flags.replay !== undefined) await writeOutput(flags.replay, writeReplayFile(replayOf(played.run)));
    await print(played.line);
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
    .option('--mode <mode>', "one of the game's modes (default: its first; with --career, its best)", name)
    .option('--setup <json>', 'anything else that shapes a run, as a JSON object', name)
    .option('--career', 'play one player from an empty profile, with what the earlier runs unlocked')
    .addOption(
      new Option(
        '--daily <date>',
        "play the daily run of a day, as 2027-03-14; each further run is the next day's",
      )
        .argParser(date)
        .conflicts(['career', 'seed', 'mode', 'setup', 'players']),
    )
    .option('--tuning <file>', 'JSON that replaces figures in the tables of "holdout content"', name)
    .option('--replay <file>', 'save the run, for "holdout verify"', name)
    .option('--profile', 'also print what a tick costs, by rule system')
    .option('--json', 'print each run as one line of JSON, with its full figures')
    .action(sim);
}
