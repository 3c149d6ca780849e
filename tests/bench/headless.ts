/** How many times faster than real time the games play with no screen. */
import { percentile } from '../../src/sim/maths.ts';
import { seeds } from '../balance/target.ts';
import { among, type Contender } from './contender.ts';
import { atLeast } from './row.ts';
import { ACTION_GAMES, IDLE_GAME, TITLES } from './titles.ts';

const RUNS = 3;
const LEVELS = [1, 90];

/** Each does the job a few times, in turns. The first time, with nothing compiled yet, counts too. */
async function speedsOf(contenders: Contender[], job: string) {
  const speeds = contenders.map((): number[] => []);
  for (const seed of seeds(RUNS)) {
    for (const [place, contender] of contenders.entries()) {
      const { result: seconds, ms } = await contender.ask(job, seed);
      speeds[place].push((seconds * 1000) / ms);
    }
  }
  return speeds.map((each) => percentile(each));
}

export async function measure() {
  const runs = await among(
    ACTION_GAMES.map((game) => ['bot-runs', game]),
    (contenders) => speedsOf(contenders, 'play'),
  );
  const days = await among(
    LEVELS.map(() => ['bot-runs', IDLE_GAME]),
    async (contenders) => {
      for (const [place, level] of LEVELS.entries()) await contenders[place].ask('saveAtLevel', level);
      return speedsOf(contenders, 'catchUp');
    },
  );
  return [
    ...ACTION_GAMES.map((game, place) =>
      atLeast(`${TITLES[game]}: a bot’s run, beside real time`, runs[place], 200, '×'),
    ),
    ...LEVELS.map((level, place) =>
      atLeast(`${TITLES[IDLE_GAME]}: a day’s catch-up from level ${level}`, days[place], 100_000, '×'),
    ),
  ];
}
