import { CHARM_IDS } from '../../../src/games/ancient-relics/content/charms.ts';
import { HERO_IDS } from '../../../src/games/ancient-relics/content/heroes.ts';
import { DOOR_IDS } from '../../../src/games/ancient-relics/content/tomb.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, type Target } from '../target.ts';
import { PACE, points, runsOf, shareOf, winRate, type Played } from './runs.ts';

const minutesOf = ({ moves, room }: Played): number =>
  (moves * PACE.moveSeconds + (room - 1) * PACE.stopSeconds) / 60;

export function measureSurvival(game: Game): Target[] {
  const [expert, careless, greedy, novice] = ['expert', 'careless', 'greedy', 'novice'].map((bot) =>
    runsOf(game, bot),
  );
  const wins = [...expert, ...careless].filter(({ won }) => won);
  const expertWins = expert.filter(({ won }) => won);
  const losses = [...expert, ...careless, ...greedy, ...novice].filter(({ won }) => !won);
  const rooms = new Set(losses.map(({ room }) => room));
  const winsAtMost = (bot: string, most: number) =>
    between(`${bot} wins`, winRate(runsOf(game, bot)), 0, most, percent);
  const all = (name: string, ids: readonly string[], holds: (run: Played, id: string) => unknown) =>
    between(name, ids.filter((id) => wins.some((run) => holds(run, id))).length, ids.length, ids.length);
  return [
    between('expert wins', winRate(expert), 0.5, 0.8, percent),
    between('greedy wins less than expert by', winRate(expert) - winRate(greedy), 0.25, 1, points),
    winsAtMost('random', 0.049),
    between(
      `minutes in expert's median win, at ${PACE.moveSeconds} s a move and ${PACE.stopSeconds} s between rooms`,
      percentile(expertWins.map(minutesOf)),
      8,
      12,
      (minutes) => minutes.toFixed(1),
    ),
    ...['bottom', 'striker', 'turtle'].map((bot) => winsAtMost(bot, 0.1)),
    between(
      'random doors, charms and wares cost expert',
      winRate(expert) - winRate(careless),
      0.1,
      1,
      points,
    ),
    ...HERO_IDS.map((id) =>
      between(`expert wins as ${id}`, winRate(expert.filter(({ hero }) => hero === id)), 0.5, 0.9, percent),
    ),
    all('charms carried to the end of a win', CHARM_IDS, ({ charms }, id) =>
      charms.some((charm) => charm === id),
    ),
    all('doors taken in a win', DOOR_IDS, ({ counts }, id) => counts[`door:${id}`]),
    between(
      "expert's wins that end with a set of charms of their own",
      new Set(expertWins.map(({ charms }) => charms.toSorted().join())).size / expertWins.length,
      0.7,
      1,
      percent,
    ),
    between(
      "greedy's runs that are a third down in health within two minutes",
      shareOf(greedy, ({ earlyHealth }) => earlyHealth <= 2 / 3),
      0.5,
      1,
      percent,
    ),
    between(
      'novice lives through the first two rooms',
      shareOf(novice, ({ room }) => room > 2),
      0.9,
      1,
      percent,
    ),
    between('rooms in which novice, greedy, careless or expert loses', rooms.size, 9, 12),
    between(
      'those losses in the deadliest room',
      Math.max(...[...rooms].map((room) => shareOf(losses, (run) => run.room === room))),
      0,
      0.35,
      percent,
    ),
    between('sorts of advice after them', new Set(losses.map(({ advice }) => advice)).size, 4, 9),
  ];
}
