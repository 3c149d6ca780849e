/** No accepted tuning is known to make a rule throw, so these break one. */
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { game } from '../../src/games/zombie-world/game.ts';
import { addSim } from '../../src/node/commands/sim.ts';
import { Refusal } from '../../src/sim/refusal.ts';

const tuning = { defences: { towerHp: 100 } };
const fault = new RangeError('No item at NaN');
/** The command line prints a `Refusal` as one line, and anything else with its stack. */
const refusal = new Refusal({ code: 'tuningBreaksRules', error: 'No item at NaN' });

function breakRules() {
  vi.spyOn(game, 'step').mockImplementation(() => {
    throw fault;
  });
}

function sim(setup: object) {
  const program = new Command();
  addSim(program);
  return program.parseAsync(['sim', game.id, '--setup', JSON.stringify(setup)], { from: 'user' });
}

afterEach(() => vi.restoreAllMocks());

test('sim blames a tuning for a rule that throws, and without one leaves the fault whole', async () => {
  breakRules();
  await expect(sim({ tuning })).rejects.toEqual(refusal);
  await expect(sim({})).rejects.toBe(fault);
});

test('so does verify', () => {
  const replay = replayOf(playHeadless(game, { bot: 'idle', seed: 1, setup: { tuning }, seconds: 1 }));
  breakRules();
  expect(() => verifyReplay(game, replay)).toThrow(refusal);
});
