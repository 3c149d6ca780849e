import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Run } from '../../src/engine/run.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { refusalFrom } from '../refusals.ts';
import { tuningsOf } from './figures.ts';
import { TOURS } from './tours.ts';
import { tryRun, withoutHanging } from './trial.ts';

const HOUR = 3600;

test.each(GAME_IDS)('%s plays, saves and opens under any tuning that it accepts', async (id) => {
  const game = await loadGame(id);
  const { runs, seconds } = TOURS[id];
  const setups = fc.constantFrom(...runs.map(({ setup }) => setup));
  fc.assert(
    fc.property(setups, tuningsOf(game, 20), (setup, tuning) =>
      withoutHanging(() => tryRun(Run.start(game, { ...setup, tuning }, 1), seconds)),
    ),
    { seed: 14, numRuns: 12 },
  );
});

describe('these play, save and open', () => {
  const knight = { class: 'sysknight', race: 'end-user' };
  test.each([
    ['a weight with a fraction', { classes: { sysknight: { weights: { str: 6.5 } } } }],
    [
      'more gold than a count holds',
      { combat: { gold: 1e9 }, ranks: { common: { reward: 1000 } }, lore: { perAchievement: 1e9 } },
    ],
    [
      'blows harder than a count holds',
      {
        combat: { foeCrit: 1, foeCritDamage: 1e9, damage: 1000 },
        regions: { 'boot-sector': { toughness: 1000 } },
      },
    ],
    ['blows that heal', { figures: { soak: { most: 5 } }, formulas: { soak: { base: 2 } } }],
    ['no HP at all', { figures: { maxHp: { most: 0 } } }],
    ['prices below nothing', { figures: { discount: { most: 5 } }, formulas: { discount: { base: 2 } } }],
    [
      'cooldowns below nothing',
      {
        figures: { haste: { most: 1e9 } },
        affixes: { asynchronous: { haste: 1 } },
        vintage: { least: 1e6 },
        rarities: { common: { affixes: 4 } },
      },
    ],
    [
      'skills past rank 10, in the Arena',
      { practice: { rankByUse: 30, casts: 0 }, systems: { arena: 3 }, arena: { periodSeconds: 60 } },
    ],
  ])('ASCII Never Die with %s', async (_, tuning) => {
    const run = Run.start(await loadGame('ascii-never-die'), { ...knight, tuning }, 1);
    tryRun(run, HOUR / 2);
    expect(run.submit(0, { type: 'away' })).toBe(true);
    tryRun(run, HOUR / 2);
    expect(run.seconds).toBe(HOUR);
  });

  test('The Last Wave with free healing that heals nothing', async () => {
    const tuning = { offers: { healShare: 0, restShare: 0, prices: { heal: 0 } } };
    const run = Run.start(await loadGame('last-wave'), { tuning }, 1);
    while (run.tick < 30) run.step();
    run.world.state.hero.hp = 5;
    run.world.state.chestsDue = 1;
    tryRun(run, 1);
    expect(run.progress().counts['bought:heal']).toBeGreaterThan(100);
  });
});

test.each([
  [
    'last-wave',
    { arena: { ringMetres: 0 } },
    'arena.ringMetres should be a number from 0.001 to 1000000000, not 0',
  ],
  [
    'last-wave',
    { enemies: { sandrunner: { give: 5e-324 } } },
    'enemies.sandrunner.give should be 0, or at least 1e-30 away from it, not 5e-324',
  ],
  [
    'last-wave',
    { hazards: { geysers: { count: 50, everySeconds: 0.1 } }, traps: { emberSeconds: 1e9 } },
    'traps.emberSeconds should be a number from 0 to 100, not 1000000000',
  ],
  [
    'zombie-world',
    { upgrades: { sentry: { gapSeconds: 0, speed: 0.01 } } },
    /upgrades.sentry.speed should be a number from 0.\d+ to 10000, not 0.01/,
  ],
  [
    'northbound',
    { enemies: { ranged: { reachMetres: 1e9 } } },
    /enemies.ranged.reachMetres should be a number from 0 to \d+, not 1000000000/,
  ],
])('%s refuses %j, with the path and the range', async (id, tuning, message) => {
  const game = await loadGame(id);
  expect(refusalFrom(() => Run.start(game, { tuning }, 1))).toMatch(message);
});

test.each([
  ['last-wave', { traps: { emberSeconds: 1e9 }, boredom: { warnSeconds: 1e9 } }],
  ['last-wave', { hazards: { geysers: { count: 50, everySeconds: 0 } } }],
  ['zombie-world', { upgrades: { sentry: { speed: 0.01 } } }],
])('%s takes %j: either half of a pile-up is harmless', async (id, tuning) => {
  expect(Run.start(await loadGame(id), { tuning }, 1).world.tables).toMatchObject(tuning);
});
