/** Plays a game's music. Parts come in and drop out, and the tempo moves, with a danger from 0 to 1. */
import { clamp, lerp } from '../../sim/maths.ts';
import type { Mixer } from './mixer.ts';
import { noteHertz, readLine, type Instrument } from './notes.ts';
import type { Layer } from './recipe.ts';
import type { SampleBank } from './sample-bank.ts';

export interface Part {
  instrument: Instrument;
  /**
   * One line a bar, looped, of 1, 2, 4, 8 or 16 steps. A step is a note (`D5`), a place in the bar's chord
   * (`1` is its lowest note; `4`, in a triad, the same an octave up), or a drum's stroke (`x`, or `o` for a soft one).
   */
  bars: readonly string[];
  gain: number;
  octaves?: number;
  /** The part is heard between these. */
  danger?: readonly [from: number, until?: number];
  pan?: number;
  reverb?: number;
}

export interface Mood {
  /** With no danger, and with the most. */
  beatsPerMinute: readonly [number, number];
  /** One a bar, looped: `D3 F3 A3`. */
  chords: readonly string[];
  parts: readonly Part[];
}

const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;
/** A part fades in or out over this much danger. */
const FADE_DANGER = 0.1;
/** With no danger the whole band holds back to this share, so that it has somewhere to go. */
const CALM_GAIN = 0.75;
const SOFT_STROKE_GAIN = 0.45;
/** Music answers a threat within a bar, and takes a few to trust the calm. Both are per step. */
const DANGER_RISE = 0.05;
const DANGER_FALL = 0.012;
/** Time for the first notes' samples to be made. */
const LEAD_IN_SECONDS = 0.1;
/** The tempo moves freely, but a note's length moves by this ratio, so that a few samples serve every tempo. */
const LENGTH_RATIO = 1.1;
/** And its gain by this one, a quarter of a decibel, so that a part's notes can share their nodes. */
const GAIN_RATIO = 1.03;

function nearestPower(ratio: number, value: number): number {
  return ratio ** Math.round(Math.log(value) / Math.log(ratio));
}

/** Each part's line is looked at in every step. */
const readLines = new Map<string, ReturnType<typeof readLine>>();

function lineOf(written: string): ReturnType<typeof readLine> {
  const line = readLines.get(written) ?? readLine(written);
  readLines.set(written, line);
  return line;
}

function inLoop(lines: readonly string[], bar: number): string {
  return lines[bar % lines.length] ?? '.';
}

function pitchOf(name: string, chord: string): number {
  if (name === 'x' || name === 'o') return 0;
  if (!/^\d$/.test(name)) return noteHertz(name);
  const notes = chord.split(' ');
  const place = Number(name) - 1;
  return noteHertz(inLoop(notes, place)) * 2 ** Math.floor(place / notes.length);
}

function presence({ danger: [from, until = Infinity] = [-Infinity] }: Part, danger: number): number {
  return clamp(Math.min(danger - from, until - danger) / FADE_DANGER, 0, 1);
}

export class Sequencer {
  /** Takes over at the next bar line. Null ends the music at once. */
  mood: Mood | null = null;
  danger = 0;

  private playing: Mood | null = null;
  private heardDanger = 0;
  private step = 0;
  private stepAtSeconds = 0;
  private mixer: Mixer | null = null;
  /** The bank knows at a glance layers that it has seen before, and must read through new ones. */
  private readonly notes = new WeakMap<Part, Map<string, Layer[]>>();

  constructor(private readonly bank: SampleBank) {}

  /** Hands the mixer every note that starts before `untilSeconds` on its clock. */
  schedule(mixer: Mixer, untilSeconds: number): void {
    // After a pause or a stall the music picks up where it was; it does not hurry through what it missed.
    const now = mixer.context.currentTime;
    if (mixer !== this.mixer || this.stepAtSeconds < now) this.stepAtSeconds = now + LEAD_IN_SECONDS;
    this.mixer = mixer;

    while (this.mood && this.stepAtSeconds < untilSeconds) {
      if (!this.playing || (this.playing !== this.mood && this.step % STEPS_PER_BAR === 0)) {
        this.playing = this.mood;
        this.step = 0;
      }
      this.heardDanger += clamp(this.danger - this.heardDanger, -DANGER_FALL, DANGER_RISE);
      const stepSeconds = 60 / STEPS_PER_BEAT / lerp(...this.playing.beatsPerMinute, this.heardDanger);
      for (const part of this.playing.parts) this.playStep(mixer, this.playing, part, stepSeconds);
      this.step++;
      this.stepAtSeconds += stepSeconds;
    }
  }

  private noteOf(part: Part, name: string, chord: string, seconds: number): Layer[] {
    const notes = this.notes.get(part) ?? new Map<string, Layer[]>();
    const key = `${name} ${chord} ${seconds}`;
    const layers =
      notes.get(key) ?? part.instrument(pitchOf(name, chord) * 2 ** (part.octaves ?? 0), seconds);
    this.notes.set(part, notes.set(key, layers));
    return layers;
  }

  private playStep(mixer: Mixer, mood: Mood, part: Part, stepSeconds: number): void {
    const gain = part.gain * presence(part, this.heardDanger) * lerp(CALM_GAIN, 1, this.heardDanger);
    if (gain === 0) return;
    const bar = Math.floor(this.step / STEPS_PER_BAR);
    const line = lineOf(inLoop(part.bars, bar));
    const stride = STEPS_PER_BAR / line.steps;
    if (!Number.isInteger(stride)) throw new RangeError(`a bar cannot have ${line.steps} steps`);
    for (const { name, start, length } of line.strokes) {
      if (start * stride !== this.step % STEPS_PER_BAR) continue;
      const seconds = nearestPower(LENGTH_RATIO, length * stride * stepSeconds);
      const layers = this.noteOf(part, name, inLoop(mood.chords, bar), seconds);
      const voicing = { pan: part.pan, gain: name === 'o' ? SOFT_STROKE_GAIN : 1 };
      mixer.music.start(
        this.bank,
        { layers, gain: nearestPower(GAIN_RATIO, gain), reverb: part.reverb },
        this.stepAtSeconds,
        voicing,
      );
    }
  }
}
