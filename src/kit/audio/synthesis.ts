/** Turns a recipe into samples. It needs no audio context, so it runs in a worker too. */
import { Biquad, FILTER_TYPES } from './biquad.ts';
import { secondsOf, type Hertz, type Layer, type Wave } from './recipe.ts';
import { TABLE_LENGTH, waveTable } from './wave-tables.ts';

/** All that decides a sample, but for its noise. */
export interface SampleSpec {
  layers: readonly Layer[];
  /** Moves every frequency, and leaves the length alone. */
  cents: number;
  sampleRate: number;
}

/** Pitch, filters and loudness are worked out once for this many samples: under a millisecond. */
const BLOCK_LENGTH = 32;
const SHORTEST_ATTACK_SECONDS = 0.002;
/** An exponential decay never reaches 0: it stops at this share of its peak. */
const DECAY_FLOOR = 0.004;
/** In cycles a sample. A headset can run at 16 kHz, where a bright filter would lie beyond what the rate can hold. */
const HIGHEST_FREQUENCY = 1 / 2.1;

const block = new Float32Array(BLOCK_LENGTH);

/** The frequency in cycles a sample, at a share of the layer's length. */
function glide(hertz: Hertz, { cents, sampleRate }: SampleSpec): (share: number) => number {
  const stops = [hertz]
    .flat()
    .map((stop) => Math.min((stop * 2 ** (cents / 1200)) / sampleRate, HIGHEST_FREQUENCY));
  const logs = stops.map(Math.log);
  const last = stops.length - 1;
  return (share) => {
    const place = share * last;
    if (place >= last) return stops[last] ?? 0;
    const stop = Math.floor(place);
    const from = logs[stop] ?? 0;
    return Math.exp(from + ((logs[stop + 1] ?? 0) - from) * (place - stop));
  };
}

/** A slow sine, at a time since the layer began. */
function wobble(hertz: number, { cents }: SampleSpec): (seconds: number) => number {
  const radiansPerSecond = 2 * Math.PI * hertz * 2 ** (cents / 1200);
  return (seconds) => Math.sin(radiansPerSecond * seconds);
}

/** Fills or changes the block, given the time of its middle. */
type Stage = (seconds: number) => void;

function noise(): Stage {
  // Xorshift, which takes a fraction of the time of Math.random.
  const seed = Int32Array.of((Math.random() * 2 ** 32) | 1);
  return () => {
    let bits = seed[0] ?? 1;
    for (let index = 0; index < BLOCK_LENGTH; index++) {
      bits ^= bits << 13;
      bits ^= bits >>> 17;
      bits ^= bits << 5;
      block[index] = bits / 2 ** 31;
    }
    seed[0] = bits;
  };
}

function oscillator(layer: Layer & { wave: Wave }, spec: SampleSpec): Stage {
  const pitchAt = glide(layer.hertz, spec);
  const vibratoAt = wobble(layer.vibrato?.hertz ?? 0, spec);
  const vibratoDepth = ((layer.vibrato?.cents ?? 0) / 1200) * Math.LN2;
  let phase = 0;
  return (seconds) => {
    const bend = vibratoDepth === 0 ? 1 : Math.exp(vibratoDepth * vibratoAt(seconds));
    const pitch = pitchAt(seconds / layer.seconds) * bend;
    const table = waveTable(layer.wave, pitch);
    const stride = pitch * TABLE_LENGTH;
    let place = phase;
    for (let index = 0; index < BLOCK_LENGTH; index++) {
      const whole = place | 0;
      const entry = whole & (TABLE_LENGTH - 1);
      const before = table[entry] ?? 0;
      block[index] = before + ((table[entry + 1] ?? 0) - before) * (place - whole);
      place += stride;
    }
    phase = place % TABLE_LENGTH;
  };
}

function filters(layer: Layer, spec: SampleSpec): Stage[] {
  return FILTER_TYPES.flatMap((type) => {
    const hertz = layer[type];
    if (hertz === undefined) return [];
    const filter = new Biquad(type, layer.q ?? 1);
    const cutoffAt = glide(hertz, spec);
    return (seconds) => filter.run(block, cutoffAt(seconds / layer.seconds));
  });
}

/** The envelope and the flutter together, at a time since the layer began. */
function loudness(layer: Layer, spec: SampleSpec): (seconds: number) => number {
  const { gain, attackSeconds = SHORTEST_ATTACK_SECONDS, holdSeconds = 0 } = layer;
  const decayFrom = attackSeconds + holdSeconds;
  const decayRate = Math.log(DECAY_FLOOR) / Math.max(layer.seconds - decayFrom, SHORTEST_ATTACK_SECONDS);
  const flutterAt = wobble(layer.flutter?.hertz ?? 0, spec);
  const swing = (layer.flutter?.depth ?? 0) / 2;
  return (seconds) => {
    const envelope =
      seconds < attackSeconds
        ? seconds / attackSeconds
        : Math.exp(decayRate * Math.max(0, seconds - decayFrom));
    return gain * envelope * (swing === 0 ? 1 : 1 - swing + swing * flutterAt(seconds));
  };
}

function addLayer(samples: Float32Array, layer: Layer, spec: SampleSpec): void {
  const { sampleRate } = spec;
  const stages = [layer.wave === 'noise' ? noise() : oscillator(layer, spec), ...filters(layer, spec)];
  const loudnessAt = loudness(layer, spec);
  const start = Math.round((layer.delaySeconds ?? 0) * sampleRate);
  const length = Math.min(Math.round(layer.seconds * sampleRate), samples.length - start);
  let gain = 0;
  for (let done = 0; done < length; done += BLOCK_LENGTH) {
    for (const stage of stages) stage((done + BLOCK_LENGTH / 2) / sampleRate);
    const gainStep = (loudnessAt((done + BLOCK_LENGTH) / sampleRate) - gain) / BLOCK_LENGTH;
    const count = Math.min(BLOCK_LENGTH, length - done);
    for (let index = 0, place = start + done; index < count; index++, place++) {
      samples[place] = (samples[place] ?? 0) + (block[index] ?? 0) * gain;
      gain += gainStep;
    }
  }
}

/** One channel. */
export function synthesise(spec: SampleSpec): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.max(1, Math.round(secondsOf(spec.layers) * spec.sampleRate)));
  for (const layer of spec.layers) addLayer(samples, layer, spec);
  return samples;
}
