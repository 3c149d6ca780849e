/** A command is checked and held; a tick plays it, and the whole answer to it. */
import type { SeatCommand } from '../../../sim/game.ts';
import { HOLE, kindAt } from '../protocol-board.ts';
import type { Fight } from '../protocol-fight.ts';
import { swapStands } from '../protocol-moves.ts';
import type { Tomb } from '../protocol-view.ts';
import type { Command, Move } from '../protocol.ts';
import { chronicle } from './chronicle.ts';
import { advance, bury, sufferCurse } from './guardians.ts';
import { countDownCurses, layHazards, spreadVines } from './hazards.ts';
import { moverOf } from './hero.ts';
import { playMove, type Played } from './move.ts';
import { buy, clearRoom, enter, takeCharm } from './rooms.ts';
import { end } from './scoring.ts';
import { keepPlayable } from './shuffle.ts';
import type { Play, Run } from './state.ts';
import { endIfDug, endIfOutOfMoves, moveFavour, passTurn, payForCurse, spendMoves } from './turns.ts';
import { tellStanding } from './view.ts';

const begin = ({ state, setup, tables }: Run): Play => ({ state, setup, tables, script: [] });

function settle(run: Run, play: Play): void {
  keepPlayable(play);
  chronicle(play);
  tellStanding(play);
  run.emit({ type: 'script', beats: [...play.script, { type: 'settled' }] });
}

function stands(run: Run, move: Move): boolean {
  const { state, tables } = run;
  if (move.type === 'swap') return swapStands(state.board, tables.board, move.from, move.to);
  const { hero, charge } = moverOf(run);
  return charge >= tables.heroes[hero].charge && kindAt(state.board, move.cell) !== HOLE;
}

/** Answers whether the choice was taken. */
function choose(play: Play, tomb: Tomb, choice: Exclude<Command, Move>): boolean {
  const { phase, raid } = play.state;
  if (choice.type === 'buy') return buy(play, tomb, choice.ware);
  if (choice.type === 'charm') takeCharm(play, tomb, choice.charm, choice.drop);
  const door = choice.type === 'door' && raid.doors[choice.door];
  if (door) enter(play, tomb, door);
  return play.state.phase !== phase;
}

export function apply(run: Run, seat: number, command: Command | SeatCommand): void {
  const { state } = run;
  if (command.type === 'join' || command.type === 'leave') {
    if (command.type === 'join') state.bots[seat] = command.bot !== null;
  } else if (seat !== state.turn || state.held) return;
  else if (command.type === 'swap' || command.type === 'power') {
    if (state.phase === 'move' && stands(run, command)) state.held = command;
  } else if (state.tomb) {
    const play = begin(run);
    if (choose(play, state.tomb, command)) settle(run, play);
  }
}

/** Ends the room or the run, if either is over. */
function judge(play: Play, fight: Fight): void {
  bury(play, fight);
  if (fight.tomb.hp <= 0) end(play, 'lost');
  else if (fight.tomb.guardians.length === 0) clearRoom(play, fight.tomb);
}

function answerOfBoard(play: Play, { fight, cutVines }: Played): void {
  for (let doomed = countDownCurses(play); doomed > 0; doomed--) {
    if (fight) sufferCurse(play, fight);
    else payForCurse(play);
  }
  if (!cutVines) spreadVines(play);
  layHazards(play);
}

export function step(run: Run): void {
  const { state, setup } = run;
  const move = state.held;
  if (!move) return;
  const play = begin(run);
  const goesOn = (): boolean => state.phase === 'move';
  state.held = null;
  state.moves++;
  if (!setup.contest) spendMoves(play, 1);

  const played = playMove(play, move);
  const { fight, made } = played;
  if (fight) judge(play, fight);
  else endIfDug(play);
  run.lap?.('cascade');
  if (goesOn()) answerOfBoard(play, played);
  run.lap?.('hazards');
  if (fight && goesOn()) {
    if (fight.tomb.hp > 0) advance(play, fight, made);
    judge(play, fight);
  }
  run.lap?.('guardians');
  passTurn(play, made);
  endIfOutOfMoves(play);
  moveFavour(play);
  settle(run, play);
  run.lap?.('settling');
}
