/** A game of turns: two seats name a number in turn, until six are named. */
import * as v from 'valibot';
import { AT_ONCE } from '../../src/sim/game.ts';
import { parse } from '../../src/sim/refusal.ts';
import { tallyGame } from '../storage/tally-game.ts';

export const TURN_SECONDS = 0.6;
export const BOT_NUMBER = 99;
export const say = (number: number) => ({ type: 'say', number });

const stateSchema = v.object({ moves: v.array(v.number()), held: v.nullable(v.number()) });

export const game = {
  ...tallyGame('turns', 0),
  sharing: { mostSeats: 2, standIn: 'echo', colours: ['red', 'blue'], rowLength: 1 },
  bots: {
    echo: { lookEveryTicks: 1, start: () => ({ look: ({ isMine }) => (isMine ? [say(BOT_NUMBER)] : []) }) },
  },
  parseSetup: (input) => ({ mode: 'only', players: 2, ...input }),
  parseState: (input) => parse(stateSchema, input, 'state'),
  parseCommand: (input) => (input.type === 'say' ? input : null),
  create: () => ({ moves: [], held: null }),
  apply({ state }, seat, command) {
    if (command.type === 'say' && seat === state.moves.length % 2) state.held ??= command.number;
  },
  step({ state, emit }) {
    state.moves.push(state.held);
    emit({ type: 'said', number: state.held });
    state.held = null;
  },
  pace: ({ state }) => ({
    rate: state.held === null ? 0 : AT_ONCE,
    turnSeconds: TURN_SECONDS,
    awaySeconds: 0,
  }),
  view: ({ state }, seat, lend) => ({
    entities: lend(0),
    moves: [...state.moves],
    isMine: seat === state.moves.length % 2,
  }),
  outcome: ({ state }) => (state.moves.length < 6 ? 'running' : 'won'),
};
