/** Whether a loss pays, and how long a daily takes. */
import { playCareer } from '../../../src/engine/career.ts';
import { dailyRun, readDate } from '../../../src/sim/daily.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';
import { inSeconds, lengths, playOne, share, shareOf, winRate } from './matches.ts';

const CAREER_RUNS = 20;
const DAILIES = 28;

function dailyTarget(game: Game): Target {
  const matches = seeds(DAILIES).map((day) => {
    const { seed, setup } = dailyRun(game.id, game.career, readDate('2026-12-31') + day);
    return playOne(game, 'expert', seed, setup);
  });
  const name = `expert’s median daily (it wins ${percent(winRate(matches))})`;
  return between(name, percentile(lengths(matches)), 0, 900, inSeconds);
}

export function measureCareer(game: Game): Target[] {
  const [novice, expert] = ['novice', 'expert'].map((bot) => [
    ...playCareer(game, { bot, seed: 1, runs: CAREER_RUNS }),
  ]);
  const feats = Object.entries(game.career.feats);
  const advances = ({ run }, place: number) => {
    const done = novice.slice(0, place).flatMap(({ unlocked }) => unlocked);
    const { counts } = run.progress();
    return feats.some(
      ([id, { among, counter }]) => !done.includes(id) && among === 'counts' && counts[counter] > 0,
    );
  };
  const losses = novice.flatMap((played, place) =>
    played.run.outcome === 'lost' ? [advances(played, place)] : [],
  );
  return [
    between(
      '5. novice’s first 20 matches that unlock',
      novice.filter(({ unlocked }) => unlocked.length > 0).length,
      10,
      20,
    ),
    share('5. its losses that move a locked feat', shareOf(losses, Boolean), 1, 1),
    between(
      '5. feats that expert has not done after 20',
      feats.length - expert.flatMap(({ unlocked }) => unlocked).length,
      1,
      feats.length,
    ),
    dailyTarget(game),
  ];
}
