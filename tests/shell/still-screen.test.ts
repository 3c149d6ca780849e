/** A screen with `isBusy` is drawn only while something moves. */
import { expect, test, vi } from 'vitest';
import { RunController } from '../../src/shell/run/run-controller.ts';
import { fakeHost, fakeScreen, fakeSource, pass, useFakePage } from './fake-screen.ts';

useFakePage();

const AT_REST = { waiting: true, ticksPerRealSecond: 0 };

async function resting(answered = AT_REST) {
  const { host, module } = fakeHost();
  const screen = { ...fakeScreen(), isBusy: vi.fn(() => false) };
  const source = { ...fakeSource({ waiting: true }), restored: false };
  module.mount.mockImplementation(async () => screen);
  let run;
  await host.show(
    async () => source,
    (mounted) => (run = new RunController(mounted, source)),
  );
  run.begin();
  await pass(16);
  await source.answer(answered);
  await pass(100);
  screen.draw.mockClear();
  return { ...source, run, screen, stage: module.mount.mock.calls[0][0] };
}

test('while it is still and the game waits, no frame or timer is left', async () => {
  const { calls, screen } = await resting();
  expect(vi.getTimerCount()).toBe(0);
  await pass(5000);
  expect(calls).toHaveLength(1);
  expect(screen.draw).not.toHaveBeenCalled();
});

test('a wake draws it once, and asks the worker nothing', async () => {
  const { calls, screen, stage } = await resting();
  stage.wake();
  await pass(500);
  expect(screen.draw).toHaveBeenCalledOnce();
  expect(screen.draw.mock.calls[0][0]).toBeLessThan(0.02);
  expect(calls).toHaveLength(1);
  expect(vi.getTimerCount()).toBe(0);
});

test('while it shows a move the source waits, and a command still goes at once', async () => {
  const { calls, screen, stage, answer } = await resting();
  stage.send('first');
  await pass(16);
  screen.isBusy.mockReturnValue(true);
  await answer({ tick: 1 });
  await pass(320);
  expect(screen.draw.mock.calls.length).toBeGreaterThan(18);
  stage.send('second');
  await pass(16);
  expect(calls.slice(1).map(({ commands }) => commands)).toEqual([['first'], ['second']]);
});

test("a source that can change by itself is asked with no drawing, and a friend's move is drawn", async () => {
  const { calls, screen, answer } = await resting({ waiting: true });
  await answer();
  await pass(40);
  expect(calls).toHaveLength(3);
  expect(screen.draw).not.toHaveBeenCalled();
  await answer({ tick: 1 });
  await pass(20);
  expect(screen.draw).toHaveBeenCalledOnce();
});

test('a pad is polled with no drawing', async () => {
  vi.stubGlobal('navigator', { getGamepads: () => [{}] });
  const { calls, screen } = await resting();
  screen.poll.mockClear();
  await pass(330);
  expect(screen.poll).toHaveBeenCalledTimes(10);
  expect(screen.draw).not.toHaveBeenCalled();
  expect(calls).toHaveLength(1);
});

test('the results wait until the last move has been shown, and the record does not', async () => {
  const { run, client, screen, stage, answer } = await resting();
  stage.send('last');
  await pass(16);
  screen.isBusy.mockReturnValue(true);
  await answer({ tick: 1, outcome: 'won' });
  await pass(5000);
  expect(client.finish).toHaveBeenCalledOnce();
  expect(run.isIn('ending')).toBe(true);
  screen.isBusy.mockReturnValue(false);
  await pass(2100);
  expect(run.isIn('over')).toBe(true);
});
