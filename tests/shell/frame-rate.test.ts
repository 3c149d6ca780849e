import { afterEach, describe, expect, test } from 'vitest';
import { FramePacer } from '../../src/kit/frame-rate.ts';
import { changeSettings, parseSettings } from '../../src/kit/settings.ts';
import { QualityDial } from '../../src/kit/three/quality.ts';
import { fakeHost, fakeSource, pass, useFakePage } from './fake-screen.ts';

afterEach(() => changeSettings({ frameRate: '60' }));

/** The times of the frames that are drawn in ten seconds, on a clock as coarse as Safari's. */
function drawnAt(hertz: number) {
  const pacer = new FramePacer();
  const times = Array.from({ length: Math.round(hertz * 10) }, (_, frame) =>
    Math.round((frame * 1000) / hertz),
  );
  return times.filter((ms) => pacer.take(ms) !== null);
}

test('the frame rate is 60 unless it is set', () => expect(parseSettings('{}').frameRate).toBe('60'));

test.each([
  ['60', 60, 60],
  ['60', 90, 60],
  ['60', 120, 60],
  ['60', 144, 60],
  ['60', 30, 30],
  ['30', 60, 30],
  ['30', 120, 30],
  ['display', 120, 120],
])(
  'set to %s on a display of %d Hz, %d frames are drawn a second, at full detail',
  (frameRate, hertz, rate) => {
    changeSettings({ frameRate });
    const times = drawnAt(hertz);
    expect(Math.abs(times.length / 10 / rate - 1)).toBeLessThan(0.05);
    const dial = new QualityDial();
    times.slice(1).forEach((ms, frame) => dial.note((ms - times[frame]) / 1000));
    if (hertz > 30) expect(dial.quality).toBe(new QualityDial().quality);
  },
);

test.each([59.94, 60.05])('a display of %d Hz loses no frame', (hertz) =>
  expect(drawnAt(hertz)).toHaveLength(Math.round(hertz * 10)),
);

describe('between two ticks', () => {
  useFakePage();

  async function playing(always) {
    const [page, source] = [fakeHost(), fakeSource(always)];
    const start = (mounted) => {
      mounted.start({ onSnapshot() {}, onPauseAsked() {} });
      mounted.play();
    };
    await page.host.show(async () => source, start);
    await pass(16);
    await source.answer({ tick: 1, tickShare: 0.1, events: [{ type: 'hit' }] });
    return { ...source, screen: page.screens[0], stage: page.stages[0] };
  }

  test('the worker is not asked, and the screen moves on with no event told twice', async () => {
    const { calls, screen } = await playing({ ticksPerRealSecond: 20 });
    const [[told]] = screen.receive.mock.calls.slice(-1);
    await pass(32);
    expect(calls).toHaveLength(1);
    expect(screen.receive).toHaveBeenLastCalledWith({ ...told, tickShare: expect.closeTo(0.74), events: [] });
    await pass(16);
    expect(calls).toHaveLength(2);
    expect(calls[1].spare).not.toBe(told.view.entities.buffer);
  });

  test('a command still goes in the next frame', async () => {
    const { calls, stage } = await playing({ ticksPerRealSecond: 20 });
    stage.send('dash');
    await pass(16);
    expect(calls.at(-1).commands).toEqual(['dash']);
  });

  test.each([undefined, 0])(
    'a source whose rate is %s is asked in every frame',
    async (ticksPerRealSecond) => {
      const { calls } = await playing({ ticksPerRealSecond });
      await pass(16);
      expect(calls).toHaveLength(2);
    },
  );
});
