/** One playing of a sound: a sample, through a strip of nodes that later voices use again. */
import { secondsOf, type Sound, type Voicing } from './recipe.ts';
import type { SampleBank } from './sample-bank.ts';
import type { SampleSpec } from './synthesis.ts';

export interface Bus {
  dry: AudioNode;
  reverb: AudioNode;
}

/**
 * A sound has a sample, with noise of its own, for each step of pitch that it is played at. The speed of playing
 * makes up the rest, which changes the length by 3% at most.
 */
const SAMPLE_STEP_CENTS = 100;
const CUT_SECONDS = 0.05;
/** A sound that would come later than this no longer belongs to its cause. */
export const LATEST_SOUND_SECONDS = 0.3;

export const nearestStep = (cents: number): number =>
  Math.round(cents / SAMPLE_STEP_CENTS) * SAMPLE_STEP_CENTS;

/** Rather than wait for its own sample, a voice plays that of the step on its other side, if that is made. */
function sampleFor(bank: SampleBank, exact: SampleSpec): SampleSpec {
  const own = { ...exact, cents: nearestStep(exact.cents) };
  if (own.cents === exact.cents || bank.has(own)) return own;
  const other = { ...own, cents: own.cents + Math.sign(exact.cents - own.cents) * SAMPLE_STEP_CENTS };
  if (!bank.has(other)) return own;
  bank.withSample(own, () => undefined);
  return other;
}

export interface Placing {
  gain: number;
  pan: number;
  reverb: number;
}

/** Gives voices their level, their place between left and right, and their share of the reverb. */
export class Strip {
  readonly level: GainNode;
  /** When its last voice ends, on the context's clock. */
  freeAtSeconds = 0;
  /** Null once it has been faded out. */
  private placing: Placing | null = null;
  private readonly panner: StereoPannerNode;
  private readonly send: GainNode;
  private feedsReverb = false;

  constructor({ dry, reverb }: Bus) {
    this.level = new GainNode(dry.context);
    this.panner = new StereoPannerNode(dry.context);
    this.send = new GainNode(dry.context);
    this.level.connect(this.panner).connect(dry);
    this.send.connect(reverb);
  }

  has({ gain, pan, reverb }: Placing): boolean {
    return this.placing?.gain === gain && this.placing.pan === pan && this.placing.reverb === reverb;
  }

  set(placing: Placing): void {
    // Timed, so that it also ends a fade.
    this.level.gain.setValueAtTime(placing.gain, this.level.context.currentTime);
    this.panner.pan.value = placing.pan;
    this.send.gain.value = placing.reverb;
    this.feedReverb(placing.reverb > 0);
    this.placing = placing;
  }

  /** Too short to hear as a fade. */
  fadeOut(): void {
    if (!this.placing) return;
    const now = this.level.context.currentTime;
    this.level.gain.setTargetAtTime(0, now, CUT_SECONDS / 5);
    this.freeAtSeconds = now + CUT_SECONDS;
    this.placing = null;
  }

  disconnect(): void {
    this.panner.disconnect();
    this.send.disconnect();
  }

  /** A send at no gain would still be worked on the audio thread. */
  private feedReverb(feeds: boolean): void {
    if (feeds === this.feedsReverb) return;
    this.feedsReverb = feeds;
    if (feeds) this.level.connect(this.send);
    else this.level.disconnect(this.send);
  }
}

export class Voice {
  /** On the context's clock. */
  endSeconds = 0;
  private wasCut = false;
  private source: AudioBufferSourceNode | null = null;

  constructor(
    readonly sound: Sound,
    private readonly strip: Strip,
  ) {}

  start(bank: SampleBank, atSeconds: number, voicing: Voicing): void {
    const { layers } = this.sound;
    const { context } = this.strip.level;
    const { sampleRate } = context;
    const { cents = 0 } = voicing;
    const sample = sampleFor(bank, { layers, cents, sampleRate });
    const playbackRate = 2 ** ((cents - sample.cents) / 1200);
    const seconds = secondsOf(layers) / playbackRate;
    // It lasts for as long as it may wait for its sample, until that comes.
    this.endSeconds = atSeconds + LATEST_SOUND_SECONDS + seconds;

    bank.withSample(sample, (buffer) => {
      const now = context.currentTime;
      if (this.wasCut || now > atSeconds + LATEST_SOUND_SECONDS) return;
      // A start between two samples would be interpolated, which dulls the sound.
      const startSeconds = Math.ceil(Math.max(now, atSeconds) * sampleRate) / sampleRate;
      this.endSeconds = startSeconds + seconds;
      this.source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      this.source.connect(this.strip.level);
      this.source.start(startSeconds);
    });
    this.strip.freeAtSeconds = Math.max(this.strip.freeAtSeconds, this.endSeconds);
  }

  /** Ends it early, with any other voice on its strip. */
  cut(): void {
    this.wasCut = true;
    this.endSeconds = 0;
    this.strip.fadeOut();
    this.source?.stop(this.strip.freeAtSeconds);
  }
}
