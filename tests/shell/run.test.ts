import { beforeEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../../src/kit/settings.ts';
import { RunController } from '../../src/shell/run/run-controller.ts';
import { fakeHost, fakeSource, pass, useFakePage } from './fake-screen.ts';

useFakePage();
beforeEach(() => void changeSettings({ speedPercent: 100 }));

async function openRun({ frameGapMs = 0, runsWhileAway = false, restored = false } = {}) {
  const { host, screens, stages, onFault } = fakeHost(frameGapMs);
  const source = { ...fakeSource({ runsWhileAway }), restored };
  let run;
  await host.show(
    async () => source,
    (screen) => (run = new RunController(screen, source)),
  );
  run.begin();
  return { ...source, host, run, onFault, screen: screens[0], stage: stages[0] };
}

test('while a call is in flight the page draws on, and commands wait in order for the next', async () => {
  const { screen, calls, answer, stage } = await openRun();
  await pass(20);
  stage.send('first');
  stage.send('second');
  await pass(160);
  expect(calls).toHaveLength(1);
  expect(screen.draw.mock.calls.length).toBeGreaterThan(10);
  await answer();
  await pass(16);
  expect(calls.map(({ commands }) => commands)).toEqual([[], ['first', 'second']]);
});

test('a snapshot’s buffer goes back only once the next snapshot has replaced it', async () => {
  const { calls, answer, opened } = await openRun();
  await pass(20);
  await answer();
  await pass(16);
  expect(calls[0].spare).toBeNull();
  expect(calls[1].spare).toBe(opened.snapshot.view.entities.buffer);
});

test('what a screen lets go of on pausing is sent and stored, and then nothing runs', async () => {
  const { run, client, screen, calls, answer, stage } = await openRun();
  screen.setPaused.mockImplementation((paused) => paused && stage.send('release'));
  run.pause();
  await answer();
  expect(calls.map(({ commands }) => commands)).toEqual([['release']]);
  expect(client.pause).toHaveBeenCalledTimes(2);
  expect(vi.getTimerCount()).toBe(0);
});

test('a restored run waits, and leaving during the countdown stops it', async () => {
  const { run, client } = await openRun({ restored: true });
  run.resume();
  await pass(700);
  expect(run.phase.value).toEqual({ name: 'counting', count: 2 });
  run.hide();
  await pass(5000);
  expect(run.phase.value.name).toBe('paused');
  expect(client.resume).not.toHaveBeenCalled();
});

test('time away is played call after call with a bar, and stops while the page is hidden', async () => {
  const { run, calls, answer } = await openRun({ frameGapMs: 500, runsWhileAway: true, restored: true });
  await pass(1);
  await answer({ catchUp: { doneSeconds: 900, totalSeconds: 3600 } });
  expect(run.catchUpShare.value).toBe(0.25);
  expect(calls).toHaveLength(2);

  run.hide();
  await answer({ catchUp: { doneSeconds: 1800, totalSeconds: 3600 } });
  await pass(5000);
  expect(calls).toHaveLength(2);

  run.show();
  await pass(1);
  await answer();
  expect(run.phase.value.name).toBe('playing');
  expect(run.catchUpShare.value).toBeNull();
});

test('a text game’s command does not wait for its timer, even behind a call in flight', async () => {
  const { calls, answer, stage } = await openRun({ frameGapMs: 500 });
  await pass(1);
  stage.send('equip');
  await pass(5);
  await answer();
  expect(calls.at(-1).commands).toEqual(['equip']);
});

test('game speed slows an action game, and leaves alone one that plays by itself', async () => {
  changeSettings({ speedPercent: 70 });
  const [action, idle] = [await openRun(), await openRun({ runsWhileAway: true })];
  await pass(20);
  expect(action.calls[0].commands).toEqual([{ type: 'speed', percent: 70 }]);
  expect(idle.calls[0].commands).toEqual([]);
});

test('the record is stored at once, and the results wait for the ending to be shown', async () => {
  const { run, client, answer } = await openRun();
  await pass(20);
  await answer({ outcome: 'lost' });
  expect(client.finish).toHaveBeenCalledOnce();
  await pass(1900);
  expect(run.phase.value.name).toBe('ending');
  await pass(200);
  expect(run.phase.value).toEqual({ name: 'over', record: { id: 'ended' } });
});

test('a run that is closed during its ending or its countdown stays closed', async () => {
  const [ending, counting] = [await openRun(), await openRun({ restored: true })];
  await pass(20);
  await ending.answer({ outcome: 'lost' });
  counting.run.resume();
  for (const { host } of [ending, counting]) host.clear();
  await pass(5000);
  expect([ending, counting].map(({ run }) => run.phase.value.name)).toEqual(['closed', 'closed']);
  expect(counting.client.resume).not.toHaveBeenCalled();
});

test('a record that cannot be made is reported', async () => {
  const { run, client, answer, onFault } = await openRun();
  client.finish.mockRejectedValue(new Error('no worker'));
  await pass(20);
  await answer({ outcome: 'lost' });
  expect(onFault).toHaveBeenCalledWith(new Error('no worker'));
  expect(run.phase.value.name).toBe('closed');
});
