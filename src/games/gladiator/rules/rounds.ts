/** A round from its salute to its end, and a match from its rounds. */
import { ticksOf } from '../protocol-kit.ts';
import { isFree, SIDES, type Pair, type Side } from '../protocol-view.ts';
import { act, isNearTheEnd, newFighter } from './fighters.ts';
import { emptyHands } from './hands.ts';
import { climb } from './ladder.ts';
import { beginRound } from './minds/mind.ts';
import { endMatch, enter } from './phases.ts';
import { scoreRound } from './score.ts';
import type { Match, Round, State } from './state.ts';

export function winsOf({ rounds }: State): Pair<number> {
  const won = (side: Side): number => rounds.filter(({ winner }) => winner === side).length;
  return [won(0), won(1)];
}

function leaderOf(first: number, second: number): Side | null {
  return first === second ? null : first > second ? 0 : 1;
}

export function salute(match: Match): void {
  const { state, tables } = match;
  const ticks = ticksOf((state.ladder ? tables.ladder : tables.rounds).saluteSeconds);
  for (const fighter of state.fighters) act(fighter, 'salute', ticks);
  for (const { action } of state.fighters) action.tick = state.phaseTick;
  if (state.phaseTick === 0)
    match.emit({
      type: 'round-announced',
      round: state.rounds.length + 1,
      opponent: state.fighters[1].opponent,
    });
  if (state.phaseTick < ticks) return;
  for (const fighter of state.fighters) act(fighter, 'stand');
  if (state.mind) {
    state.hands[1] = emptyHands();
    beginRound(state.mind);
  }
  enter(match, 'fight');
  match.emit({ type: 'round-began' });
}

/** At the bell, each side's share is of the HP that it began the round with, since wounds carry over on the Ladder. */
export function endRoundIfDue(match: Match): void {
  const { state, tables } = match;
  const [first, second] = state.fighters;
  state.clockTicks = Math.max(0, state.clockTicks - 1);
  const isKnockout = first.hp === 0 || second.hp === 0;
  if (!isKnockout && state.clockTicks > 0) return;
  const winner = leaderOf(first.hp / first.startHp, second.hp / second.startHp);
  const victor = winner === null ? null : state.fighters[winner];
  const round: Round = {
    winner,
    by: isKnockout ? 'knockout' : 'bell',
    flawless: isKnockout && victor?.lostHp === 0,
    comeback: victor !== null && isNearTheEnd(match, victor),
    ticks: Math.max(0, ticksOf(tables.rounds.seconds) - state.clockTicks),
    hp: [first.hp, second.hp],
    named: second.opponent,
  };
  state.rounds.push(round);
  if (victor) scoreRound(match, victor, round);
  for (const fighter of state.fighters) {
    fighter.bleedHp = fighter.timers.blind = 0;
    if (fighter.hp > 0 && isKnockout) continue;
    act(fighter, fighter.hp === 0 ? 'fallen' : 'stand');
    if (fighter.hp === 0) match.emit({ type: 'fell', side: fighter.side });
  }
  enter(match, 'round-over');
  match.emit({ type: 'round-ended', winner, by: round.by, flawless: round.flawless });
}

/** Draws can use up the rounds: then the most rounds win, and after that the most damage. */
function goOn(match: Match): void {
  const { state, tables } = match;
  if (state.ladder)
    return state.rounds.at(-1)?.winner === 0 ? climb(match, state.ladder) : endMatch(match, 1);
  const wins = winsOf(state);
  if (Math.max(...wins) >= tables.rounds.toWin || state.rounds.length >= tables.rounds.most)
    return endMatch(match, leaderOf(...wins) ?? leaderOf(state.tallies[0].damage, state.tallies[1].damage));
  for (const side of SIDES) state.fighters[side] = newFighter(tables, side, state.fighters[side]);
  enter(match, 'salute');
}

/** Whoever stands finishes the blow in hand, and then greets the crowd or bows to it. */
export function closeRound(match: Match): void {
  const { state, tables } = match;
  for (const fighter of state.fighters)
    if (isFree(fighter.action.id))
      act(fighter, state.rounds.at(-1)?.winner === fighter.side ? 'triumph' : 'yield');
  if (state.phaseTick >= ticksOf(tables.rounds.endSeconds)) goOn(match);
}
