/** Has a game's effects made before they are first played, whenever the worker can spare the time. */
import { secondsOf, type Sound } from './recipe.ts';
import type { SampleBank } from './sample-bank.ts';
import { nearestStep } from './voice.ts';

/** A sound at one of the pitches that it is played at. */
export interface Pitched {
  sound: Sound;
  cents: number;
}

/** A longer sound is a fanfare or a roar: dear to make, seldom heard, and none the worse for a moment's wait. */
const LONGEST_SECONDS = 1.5;

const isSound = (value: object): value is Sound => 'layers' in value;
const isPitched = (value: object): value is Pitched => 'sound' in value && 'cents' in value;

function effectsIn(value: unknown): Pitched[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  if (isSound(value)) return [{ sound: value, cents: 0 }];
  return isPitched(value) ? [value] : Object.values(value).flatMap(effectsIn);
}

export class Preloader {
  /** The next comes last. */
  private readonly waiting: Pitched[] = [];

  /** `isFree` says whether a sample may be asked for now. */
  constructor(
    private readonly bank: SampleBank,
    private readonly isFree: () => boolean,
  ) {}

  /** Short sounds are made first: they are the commonest, and the ones whose lateness is heard. */
  add(tables: readonly object[]): void {
    this.waiting.push(
      ...effectsIn(tables).filter(({ sound }) => sound.warns || secondsOf(sound.layers) <= LONGEST_SECONDS),
    );
    this.waiting.sort((a, b) => secondsOf(b.sound.layers) - secondsOf(a.sound.layers));
  }

  /** Asks for as many samples as it may, and again as each one comes. */
  work(sampleRate: () => number): void {
    const next = this.isFree() && this.waiting.pop();
    if (!next) return;
    const spec = { layers: next.sound.layers, cents: nearestStep(next.cents), sampleRate: sampleRate() };
    this.bank.withSample(spec, () => this.work(sampleRate));
    this.work(sampleRate);
  }
}
