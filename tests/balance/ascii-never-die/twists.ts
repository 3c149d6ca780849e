/** ASCII Never Die's twists: each can be won, and its factor is near what it costs. */
import { playHeadless } from '../../../src/engine/headless.ts';
import { target } from './lives.ts';
import { percent, seeds, type Target } from '../target.ts';

const SEEDS = seeds(50);

function expertWith(game, twists: string[]) {
  const runs = SEEDS.map((seed) =>
    playHeadless(game, { bot: 'expert', seed, setup: { mode: 'draft', twists } }),
  );
  return {
    wins: runs.filter(({ outcome }) => outcome === 'won').length / runs.length,
    score: runs.reduce((sum, run) => sum + run.summary().score, 0),
  };
}

export function twistTargets(game): Target[] {
  const plain = expertWith(game, []);
  const twisted = Object.keys(game.career.twists).map((id) => expertWith(game, [id]));
  const fewestWins = Math.min(...twisted.map(({ wins }) => wins));
  const shares = twisted.map(({ score }) => score / plain.score);
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  return [
    target("twists: expert's wins under the hardest", '≥ 15%', percent(fewestWins), fewestWins >= 0.15),
    target(
      "twists: expert's mean score against a plain Draft's",
      '0.8–1.3',
      `${least.toFixed(2)}–${most.toFixed(2)}`,
      least >= 0.8 && most <= 1.3,
    ),
  ];
}
