import { WEAPON_IDS } from '../../../src/games/last-wave/content/tables.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';
import { playOne, shareOf, topDealer, winRate, type Result } from './runs.ts';

const SEEDS_A_HERO = 50;
/** The targets are for the Colosseum's own three. */
const HERO_IDS = ['knight', 'mage', 'ranger'];

function play(game: Game, bot: string, danger = 0): Result[] {
  return HERO_IDS.flatMap((hero) =>
    seeds(SEEDS_A_HERO).map((seed) => playOne(game, bot, seed, { hero, danger })),
  );
}

export function measureColosseum(game: Game): Target[] {
  const idle = play(game, 'idle');
  const novice = play(game, 'novice');
  const expert = play(game, 'expert');
  const hardest = play(game, 'expert', 5);
  const wins = expert.filter(({ won }) => won);
  const median = (figure: (result: Result) => number): number => Math.round(percentile(wins.map(figure)));
  const lastIdleWave = Math.max(...idle.map(({ wave }) => wave));
  const evolved = shareOf(wins, ({ evolutions }) => evolutions.length > 0);
  const tops = WEAPON_IDS.filter((id) => id !== 'net').map((id) => ({
    id,
    wins: wins.filter((win) => topDealer(win) === id).length,
  }));
  return [
    {
      name: 'idle: last wave reached',
      wanted: 'at most 2',
      measured: String(lastIdleWave),
      holds: lastIdleWave <= 2,
    },
    between(
      `novice wins (${HERO_IDS.map((hero) => percent(winRate(novice, hero))).join(', ')} by hero)`,
      winRate(novice),
      0.05,
      0.3,
      percent,
    ),
    ...HERO_IDS.map((hero) => between(`expert wins as ${hero}`, winRate(expert, hero), 0.6, 0.9, percent)),
    ...HERO_IDS.map((hero) => ({
      name: `expert wins as ${hero} at danger 5`,
      wanted: 'under 25%',
      measured: percent(winRate(hardest, hero)),
      holds: winRate(hardest, hero) < 0.25,
    })),
    between(
      'median win, seconds',
      median(({ seconds }) => seconds),
      300,
      600,
    ),
    between(
      'of which the king',
      median(({ kingSeconds }) => kingSeconds),
      45,
      90,
    ),
    between(
      'median picks before wave 8',
      median(({ picks }) => picks),
      22,
      28,
    ),
    between(
      'median most enemies alive',
      median(({ peakEnemies }) => peakEnemies),
      250,
      350,
    ),
    { name: 'wins with an evolution', wanted: 'over 50%', measured: percent(evolved), holds: evolved > 0.5 },
    ...tops.map(({ id, wins }) => ({
      name: `wins led by ${id}`,
      wanted: 'at least 1',
      measured: String(wins),
      holds: wins > 0,
    })),
  ];
}
