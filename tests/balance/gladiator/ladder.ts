/** The Ladder, and the five questions about its depth. */
import { OPPONENT_IDS } from '../../../src/games/gladiator/content/opponents.ts';
import { PERK_IDS } from '../../../src/games/gladiator/content/perks.ts';
import { VIEW_IDS } from '../../../src/games/gladiator/protocol-floor.ts';
import { dailyRun, readDate } from '../../../src/sim/daily.ts';
import type { Game } from '../../../src/sim/game.ts';
import { between, percent, type Target } from '../target.ts';
import { unlockTargets } from '../unlocks.ts';
import {
  FIRST_SEED,
  mean,
  medianSeconds,
  play,
  seedsOf,
  share,
  under25,
  winRate,
  type Played,
} from './matches.ts';

const CLIMBS = 100;
const FEW_CLIMBS = 25;
const DAILIES = 28;

/** In both views. The fighters take turns by seed. */
const climbs = (game: Game, bot: string, count: number): Played[] =>
  VIEW_IDS.flatMap((view) => seedsOf(count).map((seed) => play(game, bot, seed, { mode: 'ladder', view })));

const shareOf = (runs: Played[], counts: (run: Played) => boolean): number =>
  mean(runs.map((run) => Number(counts(run))));
const won = (runs: Played[]): Played[] => runs.filter((run) => run.won);
const lost = (runs: Played[]): Played[] => runs.filter((run) => !run.won);

function tricks(game: Game): Target[] {
  const lazy = ['masher', 'turtle', 'spammer', 'poker', 'runner', 'feinter', 'dodger'];
  const best = Math.max(...lazy.map((bot) => winRate(climbs(game, bot, FEW_CLIMBS))));
  return [
    share('1. the best lazy bot clears it', best, 0, 0.05),
    under25('1. sentry clears it', winRate(climbs(game, 'sentry', FEW_CLIMBS))),
  ];
}

function choices(expert: Played[], random: Played[]): Target[] {
  const points = (winRate(expert) - winRate(random)) * 100;
  const wins = won([...expert, ...random]);
  const inWins = PERK_IDS.map((perk) => shareOf(wins, ({ perks }) => perks.includes(perk)));
  return [
    {
      name: '2. random picks clear it less',
      wanted: 'by 10 points or more',
      measured: `${points.toFixed(0)} points (${percent(winRate(random))})`,
      holds: points >= 10,
    },
    share('2. wins that hold the rarest perk', Math.min(...inWins), 0.03, 1),
    share('2. wins that hold the commonest perk', Math.max(...inWins), 0, 0.75),
  ];
}

function variety(expert: Played[]): Target[] {
  const wins = won(expert.filter(({ view }) => view === VIEW_IDS[0]));
  const different = (keyOf: (run: Played) => string): number => new Set(wins.map(keyOf)).size;
  const builds = different(({ perks }) => perks.toSorted().join());
  return [
    share('3. wins with a set of perks of their own', builds / wins.length, 0.9, 1),
    between(
      '3. orders of opponents',
      different(({ results }) => results.map(({ named }) => named).join()),
      8,
      8,
    ),
  ];
}

function tension(expert: Played[], regular: Played[], novice: Played[]): Target[] {
  const ends = OPPONENT_IDS.map((id) => shareOf(lost(expert), ({ named }) => named === id));
  const enders = new Set(lost([...expert, ...regular, ...novice]).map(({ named }) => named));
  return [
    share(
      '4. novice beats the first opponent',
      shareOf(novice, ({ rung }) => rung > 0),
      0.85,
      1,
    ),
    share(
      '4. novice falls within two minutes',
      shareOf(lost(novice), ({ seconds }) => seconds <= 120),
      0.4,
      1,
    ),
    between('4. regular’s mean of opponents beaten', mean(regular.map(({ rung }) => rung)), 3, 6, (rung) =>
      rung.toFixed(1),
    ),
    share('4. expert’s losses to its worst opponent', Math.max(...ends), 0, 0.5),
    between('4. opponents who end some run', enders.size, 7, 8),
    share(
      '5. losses that give advice',
      shareOf(lost(novice), ({ advice }) => advice !== null),
      1,
      1,
    ),
  ];
}

function daily(game: Game): Target {
  const runs = seedsOf(DAILIES).map((day) => {
    const { seed, setup } = dailyRun(game.id, game.career, readDate('2026-12-31') + day);
    return play(game, 'expert', seed, setup);
  });
  return medianSeconds(`expert’s median daily (it clears ${percent(winRate(runs))})`, runs, 0, 900);
}

export function measureLadder(game: Game): Target[] {
  const [expert, random] = ['expert', 'random-picks'].map((bot) => climbs(game, bot, CLIMBS));
  const [regular, novice] = ['regular', 'novice'].map((bot) => climbs(game, bot, FEW_CLIMBS));
  return [
    ...VIEW_IDS.map((view) =>
      share(`expert clears it in ${view}`, winRate(expert.filter((run) => run.view === view)), 0.3, 0.7),
    ),
    medianSeconds('its median win', won(expert), 180, 600),
    ...tricks(game),
    ...choices(expert, random),
    ...variety(expert),
    ...tension(expert, regular, novice),
    ...unlockTargets(game, FIRST_SEED),
    daily(game),
  ];
}
