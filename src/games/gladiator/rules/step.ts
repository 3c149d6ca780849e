/** One tick, and one command. */
import type { SeatCommand } from '../../../sim/game.ts';
import { SIDES } from '../protocol-view.ts';
import type { Command } from '../protocol.ts';
import { advanceAction, runDownTimers } from './actions.ts';
import { landBlows } from './blows.ts';
import { bleed } from './damage.ts';
import { nextLesson, teach, train } from './drill.ts';
import { moveFighters } from './footwork.ts';
import { agePresses, emptyHands, obeyHands, takeInput } from './hands.ts';
import { takePerk } from './ladder.ts';
import { isDueToThink, think } from './minds/mind.ts';
import { closeRound, endRoundIfDue, salute } from './rounds.ts';
import type { Match } from './state.ts';
import { sightOf } from './view.ts';

function fight(match: Match): void {
  const { mind, drill, fighters, hands } = match.state;
  if (mind && isDueToThink(match.state.clockTicks))
    for (const input of think(mind, sightOf(match), 1, match.tables)) takeInput(match, hands[1], input);
  if (drill) train(match, drill);
  match.lap?.('minds');
  for (const fighter of fighters) runDownTimers(match, fighter);
  for (const fighter of fighters) advanceAction(match, fighter);
  for (const fighter of fighters) obeyHands(match, fighter);
  match.lap?.('actions');
  moveFighters(match);
  match.lap?.('footwork');
  landBlows(match);
  for (const fighter of fighters) bleed(match, fighter);
  match.lap?.('blows');
  if (drill) teach(match, drill);
  else endRoundIfDue(match);
}

function settle(match: Match): void {
  for (const fighter of match.state.fighters) advanceAction(match, fighter);
  moveFighters(match);
  closeRound(match);
}

export function step(match: Match): void {
  const { state } = match;
  const { phase } = state;
  if (phase === 'salute') salute(match);
  else if (phase === 'fight') fight(match);
  else settle(match);
  agePresses(match);
  if (state.phase === phase) state.phaseTick++;
  match.lap?.('rounds');
}

export function apply(match: Match, seat: number, command: Command | SeatCommand): void {
  const { state } = match;
  const side = SIDES[seat];
  if (side === undefined) return;
  switch (command.type) {
    case 'steer':
    case 'guard':
    case 'press':
      return takeInput(match, state.hands[side], command);
    case 'perk':
      return takePerk(match, command.perk);
    case 'skip-lesson':
      if (state.drill && state.phase === 'fight') nextLesson(match, state.drill);
      return;
    case 'join':
    case 'leave':
      state.hands[side] = emptyHands();
  }
}
