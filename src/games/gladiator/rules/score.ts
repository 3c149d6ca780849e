/** The first side's score against the machine. */
import { scoreFactorOf } from '../../../sim/career.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { factorOf } from '../protocol-kit.ts';
import { kitFor } from './fighters.ts';
import type { Fighter, Match, Round } from './state.ts';

function award(match: Match, fighter: Fighter, points: number): void {
  if (fighter.side !== 0 || !match.state.mind) return;
  match.state.points += points * factorOf(kitFor(match, fighter).traits.scoreShare);
}

export function scoreDamage(match: Match, attacker: Fighter, hp: number): void {
  award(match, attacker, hp * match.tables.score.perHpDealt);
}

export function scoreRead(match: Match, fighter: Fighter): void {
  award(match, fighter, match.tables.score.perRead);
}

export function scoreRound(match: Match, winner: Fighter, { flawless }: Round): void {
  const { state, setup, tables } = match;
  const { score } = tables;
  const rank = state.ladder ? state.ladder.rung + 1 : setup.level;
  const health = (score.fullHp * winner.hp) / kitFor(match, winner).mostHp;
  const haste = (score.perSecondLeft * state.clockTicks) / TICKS_PER_SECOND;
  award(match, winner, score.round * rank + health + haste + (flawless ? score.flawless : 0));
}

/** Each lost round takes a part of it, so that none is worth losing for the blows struck in it. */
export function scoreVictory(match: Match, winner: Fighter): void {
  const { state, setup, tables } = match;
  const share = state.rounds.filter((round) => round.winner === winner.side).length / state.rounds.length;
  award(match, winner, tables.score.victory * (state.ladder ? 1 : setup.level * share));
}

export function scoreOf({ state, setup, tables }: Match): number {
  return Math.round(state.points * scoreFactorOf(tables.twists, setup.twists));
}
