/** Whose turn it is, and how the modes with a count of moves end. */
import { itemAt } from '../../../sim/ids.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { kindsOf } from '../protocol-modes.ts';
import { award, end } from './scoring.ts';
import type { Play } from './state.ts';
import { goalsOf, leaderOf } from './view.ts';

/** The favour goes round the relics in order, so that a player can plan for it. */
export function moveFavour(play: Play): void {
  const { state, tables } = play;
  if (tables.worth.favoured > 1) state.favoured = itemAt(RELIC_IDS, state.moves % kindsOf(play));
}

export function spendMoves({ state }: Play, wanted: number): number {
  const moves = Math.min(wanted, state.movesLeft ?? 0);
  if (state.movesLeft !== null) state.movesLeft -= moves;
  return moves;
}

/** Outside the tomb, a curse takes a chamber's moves, or else points. */
export function payForCurse(play: Play): void {
  const { setup, tables, script } = play;
  if (setup.chamber)
    script.push({ type: 'forfeited', what: 'moves', amount: spendMoves(play, tables.dig.curseMoves) });
  else
    script.push({ type: 'forfeited', what: 'points', amount: Math.abs(award(play, -tables.scoring.curse)) });
}

/** `made` is how many specials the move made: in versus, a match of four keeps the turn. */
export function passTurn(play: Play, made: number): void {
  const { state, setup, tables, script } = play;
  if (setup.players === 1 || state.phase === 'won' || state.phase === 'lost') return;
  const next = (state.turn + 1) % state.players.length;
  // A bot leaves the choices between rooms to a person.
  if (state.phase !== 'move' && state.bots[next] && !state.bots[state.turn]) return;
  const isVersus = setup.contest === 'versus';
  const kept = isVersus && made > 0 && ++state.turnMoves < tables.versus.longestTurn;
  if (!kept) {
    state.turnMoves = 0;
    if (isVersus) spendMoves(play, 1);
    if (state.movesLeft === 0) return;
    state.turn = next;
  }
  script.push({ type: 'turn', seat: state.turn, kept });
}

export function endIfDug(play: Play): void {
  const { state, setup, tables } = play;
  if (setup.chamber && goalsOf(play).every(({ left }) => left === 0))
    end(play, 'won', tables.scoring.spareMove * (state.movesLeft ?? 0));
}

/** A versus is lost only to a bot: between two people, someone has won. Between two bots, the first seat's view counts. */
export function endIfOutOfMoves(play: Play): void {
  const { state, setup } = play;
  if (state.phase !== 'move' || state.movesLeft !== 0) return;
  const winner = setup.contest ? leaderOf(play) : null;
  const isBeaten = winner !== null && state.bots[winner] && (winner > 0 || !state.bots.every(Boolean));
  end(play, setup.chamber || isBeaten ? 'lost' : 'won');
}
