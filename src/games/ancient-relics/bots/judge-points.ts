/** The daily and versus: points, and in versus what is left to the rival. */
import { itemAt } from '../../../sim/ids.ts';
import { kindOf } from '../protocol-board.ts';
import { chargeOf, pointsOf } from '../protocol-haul.ts';
import { kindsOf } from '../protocol-modes.ts';
import { clutterOf, type Judge, type Scene } from './judge.ts';

/** In relics' points: a relic cleared with what its cascade brings, a power, and one more move. */
const WORTH = { relic: 2.2, power: 8, move: 25 };
/** With fewer moves left, what is kept for later is worth less. */
const SAVING_MOVES = 6;
const NEXT_SHARE = 0.7;

export function pointsJudge(scene: Scene): Judge {
  const { view, setup, tables } = scene;
  const { relic, curse } = tables.scoring;
  const player = itemAt(view.players, view.seat);
  const hero = tables.heroes[player.hero];
  const charging = hero.chargesFrom.map(kindOf);
  const favoured = kindOf(view.favoured);
  const nextFavoured = favoured < 0 ? -1 : (favoured + 1) % kindsOf(scene);
  const movesAfter = (view.movesLeft ?? Infinity) - 1;
  const saving = Math.min(1, movesAfter / SAVING_MOVES);
  const unit = relic * WORTH.relic;
  const isVersus = setup.contest === 'versus';
  let [points, charge, made, isPower] = [0, 0, 0, false];
  return {
    begin(byPower) {
      [points, charge, made, isPower] = [0, byPower ? 0 : player.charge, 0, byPower];
    },
    reap(haul) {
      points += pointsOf(tables, haul, favoured);
      made += haul.made;
      if (!isPower) charge += chargeOf(haul, charging);
    },
    end: () =>
      points +
      Math.min(1, charge / hero.charge) * relic * WORTH.power * saving +
      (isVersus && made > 0 ? relic * WORTH.move : 0),
    future() {
      if (isVersus && made > 0) return NEXT_SHARE;
      return movesAfter === 0 ? 0 : isVersus ? -NEXT_SHARE : NEXT_SHARE;
    },
    glance: (haul) =>
      pointsOf(tables, haul, nextFavoured) + (isVersus && haul.made > 0 ? relic * WORTH.move : 0),
    lying: (board) => clutterOf(board, curse / unit) * unit * saving * (isVersus ? 0.3 : 1.4),
  };
}
