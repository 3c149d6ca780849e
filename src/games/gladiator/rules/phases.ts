/** Passing from one phase of a run to the next. */
import { ticksOf } from '../protocol-kit.ts';
import type { Phase, Side } from '../protocol-view.ts';
import { scoreVictory } from './score.ts';
import type { Match } from './state.ts';

export function enter({ state, tables }: Match, phase: Phase): void {
  state.phase = phase;
  state.phaseTick = 0;
  if (phase === 'salute' || phase === 'choosing') state.clockTicks = ticksOf(tables.rounds.seconds);
}

export function endMatch(match: Match, winner: Side | null): void {
  const { state } = match;
  state.winner = winner;
  if (winner !== null && state.mind) scoreVictory(match, state.fighters[winner]);
  enter(match, 'over');
  match.emit({ type: 'match-ended', winner });
}
