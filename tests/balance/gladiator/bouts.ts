/** Matches in one view: the fighters against each other, the levels, and the cheap tricks. */
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import type { ViewId } from '../../../src/games/gladiator/protocol-floor.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percent, type Target } from '../target.ts';
import {
  bellRate,
  medianSeconds,
  pairingOf,
  play,
  SEEDS,
  share,
  under25,
  winRate,
  type Played,
} from './matches.ts';

const versus = (game: Game, mode: ViewId, bot: string, level: number, more = {}): Played[] =>
  SEEDS.map((seed) => play(game, bot, seed, { mode, level, ...pairingOf(seed), ...more }));

const bells = (name: string, matches: Played[]): Target => ({
  name: `rounds that reach the bell, ${name}`,
  wanted: 'under 15%',
  measured: percent(bellRate(matches)),
  holds: bellRate(matches) < 0.15,
});

/** Each seed is played from both sides. */
function pairings(game: Game, mode: ViewId): Target[] {
  const all: Played[] = [];
  const targets = FIGHTER_IDS.flatMap((one, place) =>
    FIGHTER_IDS.slice(place + 1).map((other) => {
      const [first, second] = [
        [one, other],
        [other, one],
      ].map(([fighter, opponent]) =>
        SEEDS.map((seed) => play(game, 'expert', seed, { mode, players: 2, fighter, opponent })),
      );
      all.push(...first, ...second);
      return share(`${one} beats ${other}`, (winRate(first) + 1 - winRate(second)) / 2, 0.35, 0.65);
    }),
  );
  return [...targets, bells('expert on both sides', all), medianSeconds('their median match', all, 120, 180)];
}

function levels(game: Game, mode: ViewId): Target[] {
  const [second, third] = [versus(game, mode, 'level-2', 1), versus(game, mode, 'level-3', 2)];
  const [regular, expert] = [versus(game, mode, 'regular', 2), versus(game, mode, 'expert', 3)];
  const novice = versus(game, mode, 'novice', 1);
  return [
    share('level 2 beats level 1', winRate(second), 0.75, 1),
    share('level 3 beats level 2', winRate(third), 0.75, 1),
    share('novice beats level 1', winRate(novice), 0.6, 1),
    under25('novice beats level 2', winRate(versus(game, mode, 'novice', 2))),
    share('regular beats level 2', winRate(regular), 0.4, 0.85),
    under25('regular beats level 3', winRate(versus(game, mode, 'regular', 3))),
    share('expert beats level 3', winRate(expert), 0.55, 1),
    bells('against the machine', [...second, ...third, ...novice, ...regular, ...expert]),
    medianSeconds('regular’s median match with level 2', regular, 120, 180),
  ];
}

function tricks(game: Game, mode: ViewId): Target[] {
  const withEveryFighter = ['masher', 'turtle', 'spammer'].map((bot) => {
    const rates = FIGHTER_IDS.map((fighter) => winRate(versus(game, mode, bot, 2, { fighter })));
    return under25(`1. ${bot} beats level 2, with its best fighter`, Math.max(...rates));
  });
  const others = ['poker', 'runner', 'feinter', ...(mode === 'duel' ? ['dodger'] : [])].map((bot) =>
    under25(`1. ${bot} beats level 2`, winRate(versus(game, mode, bot, 2))),
  );
  const sentry = winRate(versus(game, mode, 'sentry', 3));
  return [...withEveryFighter, ...others, share('1. sentry beats level 3', sentry, 0, 0.45)];
}

export const measureBouts = (game: Game, mode: ViewId): Target[] => [
  ...pairings(game, mode),
  ...levels(game, mode),
  ...tricks(game, mode),
];
