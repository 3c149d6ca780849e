import { expect, test } from 'vitest';
import { lifetimeProgress } from '../../src/storage/library.ts';
import { storeBotRun } from './bot-runs.ts';
import { loadDatabase } from './device.ts';

test.each([true, false])('a tuned run earns nothing toward achievements (ended: %s)', async (ends) => {
  const killsAfter = async (setup) => {
    await loadDatabase();
    await storeBotRun('zombie-world', { setup, seconds: 30, ends });
    return (await lifetimeProgress('zombie-world')).counts.kills;
  };
  expect(await killsAfter({})).toBeGreaterThan(0);
  expect(await killsAfter({ tuning: { defences: { wallHp: 900 } } })).toBeUndefined();
});
