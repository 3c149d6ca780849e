import { botDriver, drive } from '../../../src/engine/drivers.ts';
import { Run } from '../../../src/engine/run.ts';
import { HERO_IDS } from '../../../src/games/ancient-relics/content/heroes.ts';
import type { Game } from '../../../src/sim/game.ts';
import { between, percent, seeds, type Target } from '../target.ts';
import { runsOf, shareOf, winRate } from './runs.ts';

/** A hundred would leave 5 points of noise in a band of 16. */
const VERSUS_SEEDS = 400;

/** The share of versus matches that `bot` wins against `rival`, from each seat and with each hero in turn. */
function beats(game: Game, bot: string, rival: string): number {
  const wins = seeds(100).filter((seed) => {
    const seat = seed % 2;
    const run = Run.start(game, { mode: 'duo', hero: HERO_IDS[(seed >> 1) % 2] }, seed);
    drive(run, [botDriver(run, seat, bot), botDriver(run, 1 - seat, rival)], Infinity);
    return run.summary().stats.winner === seat;
  });
  return wins.length / 100;
}

export function measureDuo(game: Game): Target[] {
  const decided = (bot: string) =>
    runsOf(game, bot, { mode: 'duo' }, VERSUS_SEEDS).filter(({ winner }) => winner !== null);
  const [first] = HERO_IDS;
  return [
    ...['expert', 'greedy'].map((bot) =>
      between(
        `the first to move wins, between two ${bot}s`,
        shareOf(decided(bot), ({ winner }) => winner === 0),
        0.42,
        0.58,
        percent,
      ),
    ),
    between(
      `${first} wins, between two experts`,
      shareOf(decided('expert'), ({ hero, winner }) => (hero === first) === (winner === 0)),
      0.42,
      0.58,
      percent,
    ),
    between('expert beats greedy', beats(game, 'expert', 'greedy'), 0.6, 1, percent),
    between(
      'two experts win together',
      winRate(runsOf(game, 'expert', { mode: 'duo', contest: 'together' })),
      0.5,
      0.85,
      percent,
    ),
  ];
}
