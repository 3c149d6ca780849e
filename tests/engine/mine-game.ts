/** A made-up game with a career: a miner digs for ten ticks, and better tools unlock. */
import * as v from 'valibot';
import { counted, inOneRun, scoreFactorOf } from '../../src/sim/career.ts';
import { parse } from '../../src/sim/refusal.ts';
import { setupFields, twistsField } from '../../src/sim/schemas.ts';
import { tallyGame } from '../storage/tally-game.ts';

const twists = {
  'rich-seam': { scoreFactor: 0.5, figures: { ore: { perTick: 3 } } },
  'short-shift': { scoreFactor: 3, figures: { shift: { ticks: 5 } } },
};
const feats = {
  'tool:drill': counted('ore', 25),
  'find:gem': counted('ore', 50),
  'twist:short-shift': inOneRun('ore', 20),
};

const setupSchema = v.strictObject({
  ...setupFields(['quarry', 'deep'], 1),
  twists: twistsField(Object.keys(twists)),
  tool: v.optional(v.picklist(['pick', 'drill']), 'pick'),
  finds: v.optional(v.array(v.string()), []),
});

export const mineGame = {
  ...tallyGame('mine', 0),
  rulesVersion: 2,
  migrations: [
    { from: 1, figures: { twists: { 'rich-seam': { scoreFactor: 2, figures: { ore: { perTick: 7 } } } } } },
  ],
  tables: { ore: { perTick: 1 }, shift: { ticks: 10 }, twists, feats },
  career: {
    ...{
      mode: 'deep',
      feats,
      twists,
      twistModes: ['deep'],
      rotas: [{ fromDay: 0, twists: Object.keys(twists) }],
    },
    daily: () => ({}),
    earned: (mode, isOpen) => (mode === 'deep' && isOpen('find:gem') ? { finds: ['gem'] } : {}),
  },
  bots: {
    expert: {
      lookEveryTicks: 1,
      setup: (_, { isOpen }) => ({ tool: isOpen('tool:drill') ? 'drill' : 'pick' }),
      start: () => ({ look: () => [] }),
    },
  },
  parseSetup: (input) => parse(setupSchema, input, 'setup'),
  parseState: (input) => input,
  create: () => ({ ticks: 0, ore: 0 }),
  step({ state, setup, tables }) {
    state.ticks++;
    state.ore += tables.ore.perTick * (setup.tool === 'drill' ? 2 : 1);
  },
  view: (_, __, lend) => ({ entities: lend(0) }),
  summary: ({ state, setup, tables }) => ({
    ...{ marks: {}, assists: [], stats: {} },
    score: state.ore * scoreFactorOf(tables.twists, setup.twists),
  }),
  progress: ({ state: { ore } }) => ({ counts: { ore }, bests: { ore }, unlocks: [] }),
  outcome: ({ state, tables }) => (state.ticks < tables.shift.ticks ? 'running' : 'lost'),
};
