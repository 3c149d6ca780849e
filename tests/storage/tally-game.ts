/** A game whose state is the list of its moves, so that a test can read off what a run has been through. */
import * as v from 'valibot';
import { parse } from '../../src/sim/refusal.ts';

/** With `awaySeconds`, it forgets its old commands as an idle hero does. */
export function tallyGame(id, awaySeconds) {
  return {
    ...{ id, rulesVersion: 1, ticksPerSecond: 1, tables: {}, migrations: [], bots: {} },
    parseSetup: () => ({ mode: 'only', players: 1 }),
    parseState: (input) =>
      parse(v.object({ moves: v.array(v.pipe(v.number(), v.integer())) }), input, 'state'),
    parseCommand: (input) => (input.type === 'move' ? input : null),
    checkTables: () => undefined,
    pack: (state) => state,
    create: () => ({ moves: [] }),
    apply: ({ state }, _, command) => void (command.type === 'move' && state.moves.push(command.move)),
    step: () => undefined,
    pace: () => ({ rate: 1, awaySeconds }),
    view: ({ state }, _, lend) => ({ entities: lend(0), moves: [...state.moves] }),
    summary: ({ state }) => ({
      score: state.moves.length,
      marks: {},
      assists: [],
      stats: { moves: [...state.moves] },
    }),
    progress: ({ state }) => ({ counts: { moves: state.moves.length }, bests: {}, unlocks: [] }),
    outcome: () => 'running',
    census: () => ({}),
  };
}
