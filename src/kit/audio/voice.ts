/** One playing of a sound: a sample, through a strip of nodes that later voices use again. */
import { secondsOf, type Sound, type Voicing } from './recipe.ts';
import type { SampleBank } from './sample-bank.ts';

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

/** Gives one voice at a time its level, its place between left and right, and its share of the reverb. */
export class Strip {
  readonly level: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly send: GainNode;

  constructor({ dry, reverb }: Bus) {
    this.level = new GainNode(dry.context);
    this.panner = new StereoPannerNode(dry.context);
    this.send = new GainNode(dry.context);
    this.level.connect(this.panner).connect(dry);
    this.level.connect(this.send).connect(reverb);
  }

  setFor(sound: Sound, voicing: Voicing, nowSeconds: number): void {
    // Timed, so that it also ends the fade of a voice that was cut.
    this.level.gain.setValueAtTime((sound.gain ?? 1) * (voicing.gain ?? 1), nowSeconds);
    this.panner.pan.value = voicing.pan ?? 0;
    this.send.gain.value = sound.reverb ?? 0;
  }

  disconnect(): void {
    this.panner.disconnect();
    this.send.disconnect();
  }
}

export class Voice {
  /** On the context's clock. */
  endSeconds = 0;
  wasCut = false;
  private source: AudioBufferSourceNode | null = null;

  constructor(
    readonly sound: Sound,
    readonly strip: Strip,
  ) {}

  start(bank: SampleBank, atSeconds: number, voicing: Voicing): void {
    const { layers } = this.sound;
    const { context } = this.strip.level;
    const { sampleRate } = context;
    const cents = Math.round((voicing.cents ?? 0) / SAMPLE_STEP_CENTS) * SAMPLE_STEP_CENTS;
    const playbackRate = 2 ** (((voicing.cents ?? 0) - cents) / 1200);
    const seconds = secondsOf(layers) / playbackRate;
    // It keeps its strip for as long as it may wait for its sample.
    this.endSeconds = atSeconds + LATEST_SOUND_SECONDS + seconds;

    bank.withSample({ layers, cents, sampleRate }, (buffer) => {
      const now = context.currentTime;
      if (this.wasCut || now > atSeconds + LATEST_SOUND_SECONDS) return;
      // A start between two samples would be interpolated, which dulls the sound.
      const startSeconds = Math.ceil(Math.max(now, atSeconds) * sampleRate) / sampleRate;
      this.endSeconds = startSeconds + seconds;
      this.strip.setFor(this.sound, voicing, now);
      this.source = new AudioBufferSourceNode(context, { buffer, playbackRate });
      this.source.connect(this.strip.level);
      this.source.start(startSeconds);
    });
  }

  /** Ends it early, with a fade too short to hear as one. */
  cut(): void {
    const { context, gain } = this.strip.level;
    const now = context.currentTime;
    this.wasCut = true;
    this.endSeconds = now + CUT_SECONDS;
    gain.setTargetAtTime(0, now, CUT_SECONDS / 5);
    this.source?.stop(this.endSeconds);
  }
}
