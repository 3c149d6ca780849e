import { describe, expect, test, vi } from 'vitest';
import { runJobs } from '../../src/kit/jobs.ts';
import { ScreenNotLoaded } from '../../src/shell/screen/screen-host.ts';
import { WorkerFailure } from '../../src/shell/worker/connection.ts';
import { SoloClient } from '../../src/shell/worker/solo-client.ts';
import {
  deferred,
  fakeHost,
  fakeScreen,
  fakeSource,
  pass,
  snapshotWith,
  useFakePage,
} from './fake-screen.ts';

useFakePage();

/** Shows a source and plays it until its first frame is in flight. */
async function playing(page = fakeHost(), source = fakeSource()) {
  const listener = { onSnapshot: vi.fn(), onPauseAsked: vi.fn() };
  let mounted;
  await page.host.show(
    async () => source,
    (screen) => (mounted = screen),
  );
  mounted.start(listener);
  mounted.play();
  await pass(20);
  return { ...page, ...source, ...listener, mounted, screen: page.screens.at(-1), stage: page.stages.at(-1) };
}

const ticksShownBy = (screen) => screen.receive.mock.calls.map(([{ tick }]) => tick);
const throwing = () => {
  throw new Error('no ink');
};

describe('a screen that reports its loading', () => {
  /** Its loading has four jobs, and `during` is called in each. */
  async function loading(during) {
    const page = fakeHost();
    const [shares, onMounted] = [[], vi.fn()];
    const job = () => during(shares.push(page.host.loadedShare.value), page.host);
    page.module.mount.mockImplementation(async ({ progress }) => {
      await runJobs([job, job, job, job], progress);
      return fakeScreen();
    });
    await page.host.show(async () => fakeSource(), onMounted);
    return { ...page, shares, onMounted };
  }

  test('fills a bar, which goes when it is mounted', async () => {
    const { host, shares, onMounted } = await loading(() => {});
    expect(shares).toEqual([0, 0.25, 0.5, 0.75]);
    expect(onMounted).toHaveBeenCalledOnce();
    expect(host.loadedShare.value).toBeNull();
  });

  test('takes no further step once the player has left, and that is no fault', async () => {
    const { host, shares, roots, onMounted, onFault } = await loading((job, host) => {
      if (job === 2) host.clear();
    });
    expect(shares).toEqual([0, 0.25]);
    expect([host.loadedShare.value, roots.size]).toEqual([null, 0]);
    expect(onMounted).not.toHaveBeenCalled();
    expect(onFault).not.toHaveBeenCalled();
  });
});

describe('closed on the way', () => {
  test.each([
    ['the screen’s code', 'arrives'],
    ['the screen’s code', 'fails'],
    ['the source', 'arrives'],
    ['the source', 'fails'],
  ])('while %s loads, nothing is mounted or reported when it %s', async (awaited, end) => {
    const { host, module, load, onFault, roots } = fakeHost();
    const [late, source, onMounted] = [deferred(), fakeSource(), vi.fn()];
    const open = vi.fn(async () => source);
    (awaited === 'the source' ? open : load).mockReturnValue(late.promise);
    const showing = host.show(open, onMounted);
    await pass(1);
    host.clear();
    expect(open.mock.calls[0][0].aborted).toBe(true);
    if (end === 'fails') late.reject(new Error('too late'));
    else late.resolve(awaited === 'the source' ? source : module);
    await showing;
    for (const call of [module.mount, onMounted, onFault]) expect(call).not.toHaveBeenCalled();
    expect(roots.size).toBe(0);
  });

  test('while the screen mounts, it is freed unseen, and a source that feeds the next screen is not paused', async () => {
    const [page, source, mounting, onMounted] = [fakeHost(), fakeSource(), deferred(), vi.fn()];
    page.module.mount.mockReturnValueOnce(mounting.promise);
    void page.host.show(async () => source, onMounted);
    await pass(1);
    const { stage } = await playing(page, source);
    const late = fakeScreen();
    mounting.resolve(late);
    await pass(1);
    expect(late.dispose).toHaveBeenCalledOnce();
    for (const call of [late.receive, onMounted, source.client.pause]) expect(call).not.toHaveBeenCalled();
    expect([...page.roots]).toEqual([stage.root]);
  });
});

describe('closed in play', () => {
  test('the screen is freed once and at once, and `stored` waits for the source', async () => {
    const { host, client, screen, roots, mounted } = await playing();
    const [saving, onStored] = [deferred(), vi.fn()];
    client.pause.mockReturnValue(saving.promise);
    host.clear();
    host.clear();
    void host.stored.then(onStored);
    await pass(1);
    expect(screen.dispose).toHaveBeenCalledOnce();
    expect([roots.size, vi.getTimerCount(), mounted.signal.aborted]).toEqual([0, 0, true]);
    expect(onStored).not.toHaveBeenCalled();
    saving.resolve('saved');
    await pass(1);
    expect(onStored).toHaveBeenCalled();
  });

  test('a snapshot that arrives afterwards reaches nobody, and later calls do nothing', async () => {
    const { host, client, screen, stage, mounted, calls, answer, onSnapshot, onPauseAsked } = await playing();
    stage.send('unsent');
    host.clear();
    vi.clearAllMocks();
    await answer({ tick: 1 });
    stage.pause();
    mounted.play();
    mounted.redraw();
    expect(await mounted.pause()).toBeNull();
    expect(mounted.jump(snapshotWith())).toBe(false);
    await pass(100);
    const all = [...Object.values(screen), client.resume, client.pause, onSnapshot, onPauseAsked];
    for (const call of all) expect(call).not.toHaveBeenCalled();
    expect(calls).toHaveLength(1);
  });
});

describe('replaced in mid-frame', () => {
  test.each(['answer', 'failure'])('the old source’s %s never reaches the new screen', async (end) => {
    const page = fakeHost();
    const old = await playing(page);
    const next = await playing(page, fakeSource({ tick: 100 }));
    if (end === 'answer') await old.answer({ tick: 1 });
    else old.calls[0].reject(new Error('ended'));
    await next.answer({ tick: 101 });
    expect([ticksShownBy(old.screen), ticksShownBy(next.screen)]).toEqual([[0], [100, 101]]);
    expect(old.screen.dispose).toHaveBeenCalledOnce();
    expect([...page.roots]).toEqual([next.stage.root]);
    expect(page.onFault).not.toHaveBeenCalled();
  });

  test('a jump drops the answer from before it, and asks for no frame until that has come', async () => {
    const { mounted, screen, calls, answer } = await playing();
    expect(mounted.jump(snapshotWith({ tick: 500 }))).toBe(true);
    mounted.play();
    await pass(100);
    expect(calls).toHaveLength(1);
    await answer({ tick: 1 });
    await pass(16);
    await answer({ tick: 501 });
    expect(ticksShownBy(screen)).toEqual([0, 500, 501]);
  });

  test('a screen that has shown the ending does not jump', async () => {
    const { mounted, screen, answer } = await playing();
    await answer({ outcome: 'lost' });
    expect(mounted.jump(snapshotWith())).toBe(false);
    expect(screen.jump).not.toHaveBeenCalled();
  });
});

describe('frames', () => {
  test.each([0, 500])('at a gap of %i ms, no second is in flight, whatever asks for one', async (gapMs) => {
    const { mounted, stage, calls, answer } = await playing(fakeHost(gapMs));
    stage.send('first');
    await pass(2000);
    void mounted.pause();
    mounted.play();
    stage.send('second');
    await pass(2000);
    expect(calls).toHaveLength(1);
    await answer();
    await pass(2000);
    expect(calls.map(({ commands }) => commands)).toEqual([[], ['first', 'second']]);
  });

  test('a command goes from the first seat unless it names another, and a watcher’s goes nowhere', async () => {
    const sent = [];
    for (const watching of [false, true]) {
      const { stage, calls, answer } = await playing(fakeHost(), { ...fakeSource({}, [1, 3]), watching });
      stage.send('left');
      stage.send('right', 3);
      await answer();
      await pass(16);
      sent.push(calls[1].inputs.map(({ seat, command }) => `${seat} ${command}`));
    }
    expect(sent).toEqual([['1 left', '3 right'], []]);
  });
});

describe('faults', () => {
  test.each(['poll', 'receive', 'draw', 'setPaused', 'jump'])(
    'a screen that throws in `%s` is taken off, and reported once',
    async (method) => {
      const { screen, mounted, client, answer, onFault, roots } = await playing();
      screen[method].mockImplementation(throwing);
      await answer();
      await pass(100);
      mounted.pauseControls(true);
      mounted.jump(snapshotWith());
      expect(onFault.mock.calls).toEqual([[new Error('no ink')]]);
      expect(screen.dispose).toHaveBeenCalledOnce();
      expect(client.pause).toHaveBeenCalledOnce();
      expect([roots.size, vi.getTimerCount()]).toEqual([0, 0]);
    },
  );

  test('a screen that throws as it is freed does not keep the next from showing', async () => {
    const log = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const page = fakeHost();
    const old = await playing(page);
    old.screen.dispose.mockImplementation(throwing);
    const next = await playing(page);
    expect([...page.roots]).toEqual([next.stage.root]);
    expect(old.client.pause).toHaveBeenCalledOnce();
    expect(log).toHaveBeenCalledOnce();
  });

  test('a screen that cannot be fetched or mounted is reported, unless there is nothing to show', async () => {
    const { host, module, load, onFault, roots } = fakeHost();
    const onMounted = vi.fn();
    module.mount.mockImplementation(throwing);
    await host.show(async () => fakeSource(), onMounted);
    load.mockResolvedValue(null);
    await host.show(async () => fakeSource(), onMounted);
    await host.show(async () => null, onMounted);
    expect(onFault.mock.calls).toEqual([[new Error('no ink')], [expect.any(ScreenNotLoaded)]]);
    expect(onMounted).not.toHaveBeenCalled();
    expect(roots.size).toBe(0);
  });

  test.each([
    ['crashes', (worker) => worker.onerror({ message: 'out of memory' }), 'out of memory'],
    ['falls silent', () => pass(12_000), 'The worker stopped answering.'],
  ])('a worker that %s is reported once, and nothing waits for it', async (_, die, message) => {
    const workers = [];
    class DeafWorker extends EventTarget {
      postMessage = () => undefined;
      terminate = vi.fn();
      constructor() {
        super();
        workers.push(this);
      }
    }
    vi.stubGlobal('Worker', DeafWorker);
    const { host, screen, onFault } = await playing(fakeHost(), {
      ...fakeSource(),
      client: new SoloClient(),
    });
    await die(workers[0]);
    await pass(1);
    await host.stored;
    expect(onFault.mock.calls).toEqual([[new WorkerFailure(message)]]);
    expect(screen.dispose).toHaveBeenCalledOnce();
    expect(workers[0].terminate).toHaveBeenCalledOnce();
    expect(vi.getTimerCount()).toBe(0);
  });
});
