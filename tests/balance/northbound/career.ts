/** Whether a loss pays, and how long a daily takes. */
import { dailyRun, readDate } from '../../../src/sim/daily.ts';
import type { Game } from '../../../src/sim/game.ts';
import { percentile } from '../../../src/sim/maths.ts';
import { between, percent, seeds, type Target } from '../target.ts';
import { unlockTargets } from '../unlocks.ts';
import { inSeconds, lengths, playOne, winRate } from './matches.ts';

const DAILIES = 28;

function dailyTarget(game: Game): Target {
  const matches = seeds(DAILIES).map((day) => {
    const { seed, setup } = dailyRun(game.id, game.career, readDate('2026-12-31') + day);
    return playOne(game, 'expert', seed, setup);
  });
  const name = `expert’s median daily (it wins ${percent(winRate(matches))})`;
  return between(name, percentile(lengths(matches)), 0, 900, inSeconds);
}

export const measureCareer = (game: Game): Target[] => [...unlockTargets(game), dailyTarget(game)];
