import { CHAMBER_COUNT } from '../../../src/games/ancient-relics/content/chambers.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percent, seeds, type Target } from '../target.ts';
import { runsOf, shareOf, winRate } from './runs.ts';

const ALL = seeds(CHAMBER_COUNT);

export function measureDig(game: Game): Target[] {
  const tries = (bot: string, chamber: number) => runsOf(game, bot, { mode: 'dig', chamber });
  /** The chamber that is nearest to missing. */
  function worst(
    name: string,
    wanted: string,
    chambers: number[],
    rateOf: (chamber: number) => number,
    margin: (rate: number) => number,
  ): Target {
    const [chamber] = [...chambers].sort((a, b) => margin(rateOf(a)) - margin(rateOf(b)));
    return {
      name,
      wanted,
      measured: `${percent(rateOf(chamber))}, in ${chamber}`,
      holds: margin(rateOf(chamber)) > 0,
    };
  }
  const clears = (bot: string) => (chamber: number) => winRate(tries(bot, chamber));
  const threeStars = (chamber: number) => shareOf(tries('expert', chamber), ({ stars }) => stars === 3);
  return [
    worst('expert clears each chamber', 'over 30%', ALL, clears('expert'), (rate) => rate - 0.3),
    worst('expert earns three stars in each', 'over 10%', ALL, threeStars, (rate) => rate - 0.1),
    worst(
      'random clears each of the first three',
      'over 50%',
      ALL.slice(0, 3),
      clears('random'),
      (rate) => rate - 0.5,
    ),
    worst(
      'random clears each of the last twenty',
      'under 5%',
      ALL.slice(-20),
      clears('random'),
      (rate) => 0.05 - rate,
    ),
  ];
}
