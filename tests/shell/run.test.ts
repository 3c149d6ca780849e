import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../../src/kit/settings.ts';
import { Run } from '../../src/shell/play/run.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (beat) => setTimeout(() => beat(performance.now()), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  changeSettings({ speedPercent: 100 });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** A run whose worker answers a frame only when the test says so. */
async function openRun({ frameGapMs = 0, runsWhileAway = false, restored = false } = {}) {
  const snapshotWith = (changes = {}) => ({
    ...{ tick: 0, score: 0, commands: 0, outcome: 'running', waiting: false, catchUp: null, saving: 'saved' },
    ...{ runsWhileAway, events: [], view: { entities: new Float32Array(4) }, ...changes },
  });
  const calls = [];
  const link = {
    frame: (inputs, spare) =>
      new Promise((resolve) =>
        calls.push({ commands: inputs.map(({ command }) => command), spare, resolve }),
      ),
    resume: vi.fn(async () => undefined),
    pause: vi.fn(async () => 'saved'),
    finish: vi.fn(async () => ({ record: { id: 'ended' }, saving: 'saved' })),
  };
  const screen = { poll: vi.fn(), receive: vi.fn(), draw: vi.fn(), setPaused: vi.fn(), dispose: vi.fn() };
  const mount = vi.fn(async () => screen);
  const opening = snapshotWith();
  const onFault = vi.fn();
  const run = await Run.mount({
    link,
    opened: { snapshot: opening, ticksPerSecond: 30, seats: [0] },
    module: { frameGapMs, endingMs: 2000, mount },
    speedPercent: 100,
    onFault,
  });
  run.begin(restored);
  const answer = (changes = {}) => {
    calls.at(-1).resolve(snapshotWith(changes));
    return pass(1);
  };
  return { run, link, screen, calls, answer, opening, onFault, stage: mount.mock.calls[0][0] };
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
  const { calls, answer, opening } = await openRun();
  await pass(20);
  await answer();
  await pass(16);
  expect(calls[0].spare).toBeNull();
  expect(calls[1].spare).toBe(opening.view.entities.buffer);
});

test('what a screen lets go of on pausing is sent and stored, and then nothing runs', async () => {
  const { run, link, screen, calls, answer, stage } = await openRun();
  screen.setPaused.mockImplementation((paused) => paused && stage.send('release'));
  run.pause();
  await answer();
  expect(calls.map(({ commands }) => commands)).toEqual([['release']]);
  expect(link.pause).toHaveBeenCalledTimes(2);
  expect(vi.getTimerCount()).toBe(0);
});

test('a restored run waits, and leaving during the countdown stops it', async () => {
  const { run, link } = await openRun({ restored: true });
  run.resume();
  await pass(700);
  expect(run.phase.value).toEqual({ name: 'counting', count: 2 });
  run.hide();
  await pass(5000);
  expect(run.phase.value.name).toBe('paused');
  expect(link.resume).not.toHaveBeenCalled();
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
  const { run, link, answer } = await openRun();
  await pass(20);
  await answer({ outcome: 'lost' });
  expect(link.finish).toHaveBeenCalledOnce();
  await pass(1900);
  expect(run.phase.value.name).toBe('ending');
  await pass(200);
  expect(run.phase.value).toEqual({ name: 'over', record: { id: 'ended' } });
});

test('a screen that throws is reported', async () => {
  const { screen, onFault } = await openRun();
  screen.draw.mockImplementation(() => {
    throw new Error('no ink');
  });
  await pass(20);
  expect(onFault).toHaveBeenCalledWith(new Error('no ink'));
});
