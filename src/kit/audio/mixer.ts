/** Effects and music, each with its volume, into one reverb and one limiter. It also runs offline. */
import type { Sound, Voicing } from './recipe.ts';
import { createReverb, REVERB_SECONDS } from './reverb.ts';
import type { SampleBank } from './sample-bank.ts';
import { Strip, Voice, type Bus, type Placing } from './voice.ts';

export const MOST_EFFECTS = 20;
const USUAL_GAP_SECONDS = 0.04;
const USUAL_VARY_CENTS = 70;
/** The compressor adds gain of its own after limiting. This takes enough of it back to stay under full scale. */
const OUTPUT_GAIN = 0.9;

export interface Volumes {
  effectsPercent: number;
  musicPercent: number;
}

function createLimiter(context: BaseAudioContext): AudioNode {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -8,
    knee: 4,
    ratio: 20,
    attack: 0.001,
    release: 0.12,
  });
  limiter.connect(new GainNode(context, { gain: OUTPUT_GAIN })).connect(context.destination);
  return limiter;
}

class Channel implements Bus {
  readonly dry: GainNode;
  readonly reverb: GainNode;
  private voices: Voice[] = [];
  private readonly strips: Strip[] = [];

  /** Every strip costs the audio thread time, so voices that are only ever cut together share theirs. */
  constructor(
    limiter: AudioNode,
    reverb: AudioNode,
    private readonly cutting: 'singly' | 'together',
  ) {
    this.dry = new GainNode(limiter.context);
    this.reverb = new GainNode(limiter.context);
    this.dry.connect(limiter);
    this.reverb.connect(reverb);
  }

  setVolume(percent: number): void {
    // Squared, so that equal steps of the slider sound about equal.
    this.dry.gain.value = this.reverb.gain.value = (percent / 100) ** 2;
  }

  get muted(): boolean {
    return this.dry.gain.value === 0;
  }

  /** Oldest first. */
  sounding(): readonly Voice[] {
    const now = this.dry.context.currentTime;
    this.voices = this.voices.filter((voice) => voice.endSeconds > now);
    return this.voices;
  }

  start(bank: SampleBank, sound: Sound, atSeconds: number, voicing: Voicing): void {
    if (this.muted) return;
    const gain = (sound.gain ?? 1) * (voicing.gain ?? 1);
    const voice = new Voice(sound, this.stripFor({ gain, pan: voicing.pan ?? 0, reverb: sound.reverb ?? 0 }));
    this.voices = [...this.sounding(), voice];
    voice.start(bank, atSeconds, voicing);
  }

  cut(): void {
    for (const voice of this.sounding()) voice.cut();
  }

  /** Falls silent at once, and lets go of every strip and sample. */
  clear(): void {
    this.cut();
    this.voices = [];
    for (const strip of this.strips.splice(0)) strip.disconnect();
  }

  private stripFor(placing: Placing): Strip {
    const now = this.dry.context.currentTime;
    const isFree = (strip: Strip): boolean => strip.freeAtSeconds < now;
    const alike = this.strips.find(
      (strip) => strip.has(placing) && (this.cutting === 'together' || isFree(strip)),
    );
    if (alike) return alike;
    let strip = this.strips.find(isFree);
    if (!strip) this.strips.push((strip = new Strip(this)));
    strip.set(placing);
    return strip;
  }
}

export class Mixer {
  readonly effects: Channel;
  readonly music: Channel;
  private readonly lastStartSeconds = new Map<Sound, number>();

  constructor(readonly context: BaseAudioContext) {
    const limiter = createLimiter(context);
    const reverb = createReverb(limiter);
    this.effects = new Channel(limiter, reverb, 'singly');
    this.music = new Channel(limiter, reverb, 'together');
  }

  setVolumes({ effectsPercent, musicPercent }: Volumes): void {
    this.effects.setVolume(effectsPercent);
    this.music.setVolume(musicPercent);
  }

  playEffect(bank: SampleBank, sound: Sound, voicing: Voicing = {}): void {
    const atSeconds = this.context.currentTime + (voicing.delaySeconds ?? 0);
    const sinceLast = Math.abs(atSeconds - (this.lastStartSeconds.get(sound) ?? -Infinity));
    if (sinceLast < (sound.gapSeconds ?? USUAL_GAP_SECONDS) || !this.makeRoomFor(sound)) return;
    this.lastStartSeconds.set(sound, atSeconds);
    const varied = (Math.random() * 2 - 1) * (sound.varyCents ?? USUAL_VARY_CENTS);
    this.effects.start(bank, sound, atSeconds, { ...voicing, cents: (voicing.cents ?? 0) + varied });
  }

  /** How long until the last effect and its echo have died away. */
  ringingSeconds(): number {
    const now = this.context.currentTime;
    return Math.max(now, ...this.effects.sounding().map((voice) => voice.endSeconds)) - now + REVERB_SECONDS;
  }

  private makeRoomFor(sound: Sound): boolean {
    const voices = this.effects.sounding();
    if (voices.length < MOST_EFFECTS) return true;
    const oldest = voices.find((voice) => !voice.sound.vital) ?? (sound.vital ? voices[0] : undefined);
    oldest?.cut();
    return oldest !== undefined;
  }
}
