/** Turns a recipe into audio nodes, and takes them apart when the sound has ended. */
import type { Hertz, Layer, Sound, Voicing } from './recipe.ts';

export interface Bus {
  dry: AudioNode;
  reverb: AudioNode;
}

export interface Voice {
  readonly sound: Sound;
  /** On the context's clock. */
  endSeconds: number;
  /** Ends it early, with a fade too short to hear as one. */
  cut(): void;
}

const FILTERS = ['highpass', 'bandpass', 'lowpass'] as const;
const NOISE_SECONDS = 2;
const SHORTEST_ATTACK_SECONDS = 0.002;
const CUT_SECONDS = 0.05;
/** An exponential decay never reaches 0: it stops at this share of its peak. */
const DECAY_FLOOR = 0.004;

let whiteNoise: AudioBuffer | undefined;

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  if (whiteNoise) return whiteNoise;
  whiteNoise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const samples = whiteNoise.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return whiteNoise;
}

/** One layer's place in time, and its pitch. */
interface Span {
  context: BaseAudioContext;
  start: number;
  end: number;
  cents: number;
  /** Gathers every source, so that the voice can stop them. */
  sources: AudioScheduledSourceNode[];
}

function glide(parameter: AudioParam, hertz: Hertz, { context, start, end, cents }: Span): void {
  // A headset can run at 16 kHz, where a bright filter would lie beyond what the context can hold.
  const tuned = (value: number): number => Math.min(value * 2 ** (cents / 1200), context.sampleRate / 2.1);
  const [first, ...stops] = typeof hertz === 'number' ? ([hertz] as const) : hertz;
  parameter.value = tuned(first);
  if (stops.length > 0) parameter.setValueAtTime(tuned(first), start);
  stops.forEach((stop, index) => {
    parameter.exponentialRampToValueAtTime(tuned(stop), start + ((end - start) * (index + 1)) / stops.length);
  });
}

function oscillator(type: OscillatorType, hertz: Hertz, span: Span): OscillatorNode {
  const source = new OscillatorNode(span.context, { type });
  glide(source.frequency, hertz, span);
  source.start(span.start);
  source.stop(span.end);
  span.sources.push(source);
  return source;
}

function noise(span: Span): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(span.context, { buffer: noiseBuffer(span.context), loop: true });
  source.start(span.start, Math.random() * NOISE_SECONDS);
  source.stop(span.end);
  span.sources.push(source);
  return source;
}

function modulate(parameter: AudioParam, hertz: number, depth: number, span: Span): void {
  oscillator('sine', hertz, span)
    .connect(new GainNode(span.context, { gain: depth }))
    .connect(parameter);
}

function envelope(layer: Layer, { context, start, end }: Span): GainNode {
  const node = new GainNode(context, { gain: 0 });
  const peakAt = start + (layer.attackSeconds ?? SHORTEST_ATTACK_SECONDS);
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(layer.gain, peakAt);
  node.gain.setValueAtTime(layer.gain, peakAt + (layer.holdSeconds ?? 0));
  node.gain.exponentialRampToValueAtTime(layer.gain * DECAY_FLOOR, end);
  return node;
}

function buildLayer(layer: Layer, span: Span): AudioNode {
  const source = layer.wave === 'noise' ? noise(span) : oscillator(layer.wave, layer.hertz, span);
  if (layer.vibrato) modulate(source.detune, layer.vibrato.hertz, layer.vibrato.cents, span);
  let chain: AudioNode = source;
  for (const type of FILTERS) {
    const hertz = layer[type];
    if (hertz === undefined) continue;
    const filter = new BiquadFilterNode(span.context, { type, Q: layer.q ?? 1 });
    glide(filter.frequency, hertz, span);
    chain = chain.connect(filter);
  }
  if (layer.flutter) {
    const swing = layer.flutter.depth / 2;
    const chopper = new GainNode(span.context, { gain: 1 - swing });
    modulate(chopper.gain, layer.flutter.hertz, swing, span);
    chain = chain.connect(chopper);
  }
  return chain.connect(envelope(layer, span));
}

export function startVoice(bus: Bus, sound: Sound, atSeconds: number, voicing: Voicing): Voice {
  const { context } = bus.dry;
  const level = new GainNode(context, { gain: (sound.gain ?? 1) * (voicing.gain ?? 1) });
  const panner = new StereoPannerNode(context, { pan: voicing.pan ?? 0 });
  level.connect(panner).connect(bus.dry);
  const send = sound.reverb ? new GainNode(context, { gain: sound.reverb }) : null;
  if (send) level.connect(send).connect(bus.reverb);

  const sources: AudioScheduledSourceNode[] = [];
  let endSeconds = atSeconds;
  for (const layer of sound.layers) {
    const start = atSeconds + (layer.delaySeconds ?? 0);
    const end = start + layer.seconds;
    buildLayer(layer, { context, start, end, cents: voicing.cents ?? 0, sources }).connect(level);
    endSeconds = Math.max(endSeconds, end);
  }

  // Once these two are off the bus, nothing holds any node of the voice.
  let sounding = sources.length;
  for (const source of sources) {
    source.onended = () => {
      if (--sounding > 0) return;
      panner.disconnect();
      send?.disconnect();
    };
  }

  return {
    sound,
    endSeconds,
    cut() {
      this.endSeconds = context.currentTime + CUT_SECONDS;
      level.gain.setTargetAtTime(0, context.currentTime, CUT_SECONDS / 5);
      for (const source of sources) source.stop(this.endSeconds);
    },
  };
}
