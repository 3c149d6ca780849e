/** A band for every game's music and fanfares. Phone speakers play nothing low, so low voices carry overtones. */
import type { Instrument } from './notes.ts';
import type { Layer } from './recipe.ts';

type Envelope = Pick<Layer, 'seconds' | 'attackSeconds' | 'holdSeconds'>;

/** Sounds for as long as the note is held, and then dies away. */
function sustained(seconds: number, attackSeconds: number, releaseSeconds: number): Envelope {
  const holdSeconds = Math.max(0, seconds * 0.8 - attackSeconds);
  return { attackSeconds, holdSeconds, seconds: attackSeconds + holdSeconds + releaseSeconds };
}

export const whistle: Instrument = (hertz, seconds) => [
  { wave: 'sine', hertz, ...sustained(seconds, 0.04, 0.3), vibrato: { hertz: 5.5, cents: 16 }, gain: 0.2 },
  { wave: 'noise', bandpass: hertz * 2, q: 12, ...sustained(seconds, 0.02, 0.15), gain: 0.1 },
];

export const theremin: Instrument = (hertz, seconds) => [
  { wave: 'triangle', hertz, ...sustained(seconds, 0.18, 0.6), vibrato: { hertz: 6, cents: 38 }, gain: 0.2 },
];

/** A steel string through a pulsing amplifier. */
export const twang: Instrument = (hertz, seconds) => [
  {
    wave: 'sawtooth',
    hertz,
    seconds: seconds + 0.7,
    holdSeconds: seconds * 0.3,
    gain: 0.22,
    lowpass: [hertz * 10, hertz * 3, hertz * 2],
    q: 4,
    flutter: { hertz: 6.5, depth: 0.35 },
  },
];

export const pluck: Instrument = (hertz) => [
  { wave: 'sawtooth', hertz, lowpass: [hertz * 8, hertz * 1.2], seconds: 0.45, gain: 0.25 },
];

export const bell: Instrument = (hertz, seconds) => [
  { wave: 'sine', hertz, seconds: seconds + 0.9, gain: 0.25 },
  { wave: 'sine', hertz: hertz * 4, seconds: 0.25, gain: 0.06 },
];

export const brass: Instrument = (hertz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'sawtooth',
    hertz: hertz * detune,
    ...sustained(seconds, 0.03, 0.3),
    gain: 0.11,
    lowpass: [hertz * 2, hertz * 6, hertz * 4, hertz * 3, hertz * 2],
  }));

export const strings: Instrument = (hertz, seconds) =>
  [0.996, 1.004].map((detune) => ({
    wave: 'sawtooth',
    hertz: hertz * detune,
    ...sustained(seconds, 0.5, 1.6),
    gain: 0.06,
    lowpass: 1100,
  }));

export const bass: Instrument = (hertz, seconds) => [
  {
    wave: 'sawtooth',
    hertz,
    ...sustained(seconds * 0.7, 0.006, 0.22),
    lowpass: [1100, 260],
    q: 3,
    gain: 0.3,
  },
];

export const kick: Instrument = () => [
  { wave: 'sine', hertz: [190, 62, 48, 42], seconds: 0.28, gain: 0.7 },
  { wave: 'noise', bandpass: 900, seconds: 0.04, gain: 0.4 },
];

export const tom: Instrument = (hertz) => [
  { wave: 'triangle', hertz: [hertz * 1.6, hertz, hertz * 0.9], seconds: 0.35, gain: 0.5 },
  { wave: 'noise', bandpass: hertz * 5, seconds: 0.08, gain: 0.5 },
];

export const snare: Instrument = () => [
  { wave: 'noise', bandpass: 2600, q: 0.6, seconds: 0.2, gain: 0.6 },
  { wave: 'triangle', hertz: [250, 170], seconds: 0.1, gain: 0.35 },
];

export const shaker: Instrument = () => [
  { wave: 'noise', highpass: 6500, attackSeconds: 0.008, seconds: 0.08, gain: 0.2 },
];

export const cymbal: Instrument = () => [{ wave: 'noise', highpass: 4800, seconds: 1.6, gain: 0.16 }];
