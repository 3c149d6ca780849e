/** A made-up game with a career. A run is a number of ticks, and its score is what the commands add up to. */
import * as v from 'valibot';
import { integer, seedRandom } from '../../src/sim/random.ts';
import { parse } from '../../src/sim/refusal.ts';
import { setupFields, twistsField } from '../../src/sim/schemas.ts';

export const RUN_TICKS = 200;
export const TWISTS = [...'abcdefghijkl'];

export function careerWith(ids: string[], rotas = [{ fromDay: 0, twists: ids }]) {
  return {
    mode: 'best',
    feats: {},
    twists: Object.fromEntries(ids.map((id) => [id, { scoreFactor: 1, figures: {} }])),
    twistModes: ['best'],
    rotas,
    daily: (day) => ({ hero: day % 3 }),
    earned: (_mode, isOpen) => ({ lucky: isOpen('die:lucky') }),
  };
}

const setupSchema = v.object({
  ...setupFields(['plain', 'best'], 1),
  twists: twistsField(TWISTS),
  hero: v.optional(v.number(), 0),
  lucky: v.optional(v.boolean(), false),
});

export function expertWith(sides: number) {
  return {
    lookEveryTicks: 7,
    start({ seed }) {
      const random = seedRandom(seed, 1);
      return { look: () => [{ type: 'add', points: integer(random, 1, sides) }] };
    },
  };
}

export const diceGame = {
  ...{ id: 'dice', rulesVersion: 1, ticksPerSecond: 10, tables: {}, migrations: [] },
  bots: { expert: expertWith(100) },
  career: careerWith(TWISTS),
  parseSetup: (input) => parse(setupSchema, input, 'setup'),
  parseState: (input) => input,
  parseCommand: (input) => (input.type === 'add' ? input : null),
  checkTables: () => undefined,
  pack: (state) => state,
  create: () => ({ ticks: 0, points: 0 }),
  apply: ({ state }, _, command) => void (state.points += command.points ?? 0),
  step: ({ state }) => void state.ticks++,
  pace: () => ({ rate: 1, awaySeconds: 0 }),
  view: (_world, _seat, lend) => ({ entities: lend(0) }),
  summary: ({ state }) => ({ score: state.points, marks: {}, assists: [], stats: {} }),
  progress: () => ({ counts: {}, bests: {}, unlocks: [] }),
  outcome: ({ state }) => (state.ticks < RUN_TICKS ? 'running' : 'won'),
  census: () => ({}),
};
