/** Ways to pick a move with no thought for what follows. */
import { isIdOf, itemAt } from '../../../sim/ids.ts';
import { chance, pick, pickSeveral, type Random } from '../../../sim/random.ts';
import type { YieldId } from '../content/relics.ts';
import { boardOf } from '../protocol-board.ts';
import { previewOf } from '../protocol-moves.ts';
import type { Cleared } from '../protocol-script.ts';
import type { Move } from '../protocol.ts';
import type { Scene } from './judge.ts';
import { powerMoves, swapMoves } from './search.ts';

export type Mover = (scene: Scene, random: Random) => Move;
type Liking = (wave: Cleared, scene: Scene) => number;

/** Takes the swap that it likes best, of as many as it `notices`, and soon after it is ready, the power anywhere. */
export function habit(likes: Liking, notices = Infinity): Mover {
  return (scene, random) => {
    const { view, tables, perks } = scene;
    const board = boardOf(view.cells);
    const liking = (move: Move): number => {
      const wave = move.type === 'swap' && previewOf(view.cells, tables.board, move.from, move.to, perks);
      return wave ? likes(wave, scene) : 0;
    };
    const powers = powerMoves(scene, board);
    if (powers.length > 0 && chance(random, 0.3)) return pick(random, powers);
    const swaps = pickSeveral(random, swapMoves(scene, board), notices);
    const likings = swaps.map((move) => (swaps.length > 1 ? liking(move) : 0));
    return itemAt(swaps, likings.indexOf(Math.max(...likings)));
  };
}

export const largest: Liking = ({ gone }) => gone.length;

export const lowest: Liking = ({ gone }) => Math.max(0, ...gone.map(({ cell }) => cell));

/** The largest of those that give one of these. */
export const giving =
  (...wanted: YieldId[]): Liking =>
  ({ gone }, { tables }) =>
    gone.reduce(
      (sum, { piece: { kind } }) =>
        sum + (isIdOf(tables.relics, kind) && wanted.includes(tables.relics[kind].gives) ? 10 : 1),
      0,
    );
