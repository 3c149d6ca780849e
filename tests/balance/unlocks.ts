/** Whether a loss pays, and whether a career lasts. */
import { playCareer } from '../../src/engine/career.ts';
import type { Game } from '../../src/sim/game.ts';
import { between, percent, type Target } from './target.ts';

const CAREER_RUNS = 20;

export function unlockTargets(game: Game, seed = 1): Target[] {
  const [novice, expert] = ['novice', 'expert'].map((bot) => [
    ...playCareer(game, { bot, seed, runs: CAREER_RUNS }),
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
      '5. novice’s first 20 runs that unlock',
      novice.filter(({ unlocked }) => unlocked.length > 0).length,
      10,
      20,
    ),
    between(
      '5. its losses that move a locked feat',
      losses.filter(Boolean).length / losses.length,
      1,
      1,
      percent,
    ),
    between(
      '5. feats that expert has not done after 20',
      feats.length - expert.flatMap(({ unlocked }) => unlocked).length,
      1,
      feats.length,
    ),
  ];
}
