import { afterEach, describe, expect, it, vi } from 'vitest';
import { Preloader } from '../../src/kit/audio/preloader.ts';
import type { Layer } from '../../src/kit/audio/recipe.ts';
import { SampleBank, type Receiver } from '../../src/kit/audio/sample-bank.ts';
import { synthesise, type SampleSpec } from '../../src/kit/audio/synthesis.ts';
import { Voice, type Strip } from '../../src/kit/audio/voice.ts';

const RATE = 48_000;
const HELD = { seconds: 1, holdSeconds: 1, gain: 1 };

const specOf = (layer: Layer, cents = 0): SampleSpec => ({ layers: [layer], cents, sampleRate: RATE });

/** The amplitude of one frequency in a second of sound. */
function strengthAt(samples: Float32Array, hertz: number) {
  const along = (wave: (radians: number) => number) =>
    samples.reduce((sum, sample, index) => sum + sample * wave((2 * Math.PI * hertz * index) / RATE), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / RATE;
}

describe('synthesis', () => {
  it('moves the pitch by the cents, and keeps the length', () => {
    const samples = synthesise(specOf({ wave: 'sine', hertz: 440, ...HELD }, 1200));
    expect(samples).toHaveLength(RATE);
    expect(strengthAt(samples, 880)).toBeCloseTo(1, 2);
  });

  it('gives a high sawtooth its overtones, and folds none back from beyond the sample rate', () => {
    const samples = synthesise(specOf({ wave: 'sawtooth', hertz: 5000, ...HELD }));
    expect(strengthAt(samples, 15_000) / strengthAt(samples, 5000)).toBeCloseTo(1 / 3, 2);
    expect(strengthAt(samples, RATE - 30_000)).toBeLessThan(0.001);
  });

  it.each([
    // At its own frequency, a lowpass or highpass rings by `q` decibels, and a bandpass passes all.
    { type: 'lowpass', at: 2, stopped: 12_000 },
    { type: 'highpass', at: 2, stopped: 100 },
    { type: 'bandpass', at: 1, stopped: 100 },
  ])('has a $type that follows Web Audio’s', ({ type, at, stopped }) => {
    const through = (hertz: number) =>
      strengthAt(synthesise(specOf({ wave: 'sine', hertz, [type]: 1000, q: 6, ...HELD })), hertz);
    expect(through(1000)).toBeCloseTo(at, 1);
    expect(through(stopped)).toBeLessThan(0.02);
  });

  it('waits, rises, holds and dies away', () => {
    const envelope = { delaySeconds: 0.1, attackSeconds: 0.2, holdSeconds: 0.2, seconds: 0.9, gain: 0.5 };
    const samples = synthesise(specOf({ wave: 'sine', hertz: 2000, ...envelope }));
    const peakBefore = (seconds: number) => Math.max(...samples.slice(seconds * RATE - 24, seconds * RATE));
    expect(peakBefore(0.1)).toBe(0);
    expect(peakBefore(0.2)).toBeCloseTo(0.25, 2);
    expect(peakBefore(0.5)).toBeCloseTo(0.5, 2);
    expect(peakBefore(1)).toBeCloseTo(0.002, 3);
  });
});

describe('the sample bank', () => {
  afterEach(() => vi.unstubAllGlobals());

  function slowBank() {
    vi.stubGlobal(
      'AudioBuffer',
      class {
        copyToChannel() {}
      },
    );
    const asked: Receiver[] = [];
    return { asked, bank: new SampleBank({ synthesise: (_, receive) => asked.push(receive) }) };
  }

  it('has a sample made once, for all who wait for it and all who come later', () => {
    const { bank, asked } = slowBank();
    const use = vi.fn();
    const ask = () => bank.withSample(specOf({ wave: 'noise', ...HELD }), use);
    ask();
    ask();
    expect(use).not.toHaveBeenCalled();
    asked[0](new Float32Array(1));
    ask();
    expect(use).toHaveBeenCalledTimes(3);
    expect(asked).toHaveLength(1);
  });

  it('preloads a warning, however long', () => {
    const { bank, asked } = slowBank();
    const preloader = new Preloader(bank, () => true);
    preloader.add([{ layers: [{ wave: 'noise', seconds: 3, gain: 1 }], warns: true }]);
    preloader.work(() => RATE);
    expect(asked).toHaveLength(1);
  });

  it('preloads the short effects in any tables, shortest first, as many at a time as it may', () => {
    const { bank, asked } = slowBank();
    const layers = [0.2, 0.5, 1.5, 2].map((seconds): Layer => ({ wave: 'noise', seconds, gain: 1 }));
    const [short, middling, long, fanfare] = layers;
    let mostAsked = 2;
    const preloader = new Preloader(bank, () => asked.length < mostAsked);
    preloader.add([{ boss: { name: 'a', cries: [{ layers: [long] }, null] } }, { layers: [short] }]);
    preloader.add([{ sound: { layers: [middling] }, cents: 690 }, { layers: [fanfare] }]);
    const made = () => [specOf(short), specOf(middling, 700), specOf(long)].map((spec) => bank.has(spec));
    preloader.work(() => RATE);
    expect(asked).toHaveLength(2);
    asked[0](new Float32Array(1));
    expect(made()).toEqual([true, false, false]);
    expect(asked).toHaveLength(2);
    mostAsked = 9;
    asked[1](new Float32Array(1));
    asked[2](new Float32Array(1));
    expect(made()).toEqual([true, true, true]);
    expect(asked).toHaveLength(3);
  });

  it('lends a voice the next semitone’s sample, at the right pitch, until its own is made', () => {
    const { bank, asked } = slowBank();
    const playedCents: number[] = [];
    vi.stubGlobal(
      'AudioBufferSourceNode',
      class {
        constructor(_, { playbackRate }) {
          playedCents.push(Math.round(1200 * Math.log2(playbackRate)));
        }
        connect() {}
        start() {}
      },
    );
    const layer: Layer = { wave: 'noise', ...HELD };
    const strip = { level: { context: { sampleRate: RATE, currentTime: 0 } }, freeAtSeconds: 0 } as Strip;
    const play = (cents: number) => new Voice({ layers: [layer] }, strip).start(bank, 0, { cents });
    bank.withSample(specOf(layer), () => {});
    asked[0](new Float32Array(1));
    play(60);
    expect(playedCents).toEqual([60]);
    asked[1](new Float32Array(1));
    play(60);
    play(300);
    expect(playedCents).toEqual([60, -40]);
  });

  it('keeps 40 MB, and drops the sample that has gone longest unplayed', () => {
    const { bank, asked } = slowBank();
    // Each takes 19.2 MB.
    const ask = (cents: number) =>
      bank.withSample(specOf({ wave: 'noise', seconds: 100, gain: 1 }, cents), () => {});
    [1, 2, 1, 3, 1].forEach(ask);
    expect(asked).toHaveLength(3);
    ask(2);
    expect(asked).toHaveLength(4);
  });
});
