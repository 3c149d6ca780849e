import { deflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { FakeClock, Tab } from '../engine/device.ts';
import { backUp } from '../storage/files.ts';
import { expectRefusal, installHoldout } from './installed.ts';

const holdout = installHoldout();

test('inspect lists what a backup holds, and refuses one that is cut short', async () => {
  const tab = new Tab(new FakeClock());
  await tab.start('zombie-world');
  await tab.solo.finish();
  await tab.start('zombie-world', { seed: 9 });
  const file = await backUp();

  const { out } = await holdout.run('inspect', holdout.write('renamed.png', file), '--json');
  expect(JSON.parse(out)).toMatchObject({
    kind: 'backup',
    saves: [{ game: 'zombie-world', seed: 9, day: 1 }],
    records: { 'zombie-world': 1 },
    replays: 1,
  });
  expect((await holdout.run('inspect', 'renamed.png')).out).toContain('records: zombie-world 1');
  expectRefusal(
    await holdout.run('inspect', holdout.write('cut.txt', file.slice(0, 200))),
    /cut.txt: .*cut short/,
  );
});

test.each(['{"runs":[LISTS]}', '{"runs":[{"head":[LISTS]}]}'])(
  'inspect refuses 15 million empty lists in %s within 500 MB',
  async (layout) => {
    const data = deflateSync(layout.replace('LISTS', `${'[],'.repeat(15e6)}[]`)).toString('base64');
    const file = holdout.write('lists.txt', JSON.stringify({ kind: 'holdout-backup', format: 1, data }));
    vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=500');
    expectRefusal(await holdout.run('inspect', file).finally(vi.unstubAllEnvs), /a run|8 million values/);
  },
);

test('inspect gives a replay’s claimed result', async () => {
  const played = await holdout.run('sim', 'zombie-world', '--seconds=9', '--replay=run.json', '--json');
  const { hash, score } = JSON.parse(played.out);
  const { out } = await holdout.run('inspect', 'run.json', '--json');
  expect(JSON.parse(out)).toMatchObject({ kind: 'replay', game: 'zombie-world', hash, score });
});
