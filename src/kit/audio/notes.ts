import { after, type Layer } from './recipe.ts';

/** Gives the layers of one note. A drum ignores both figures. */
export type Instrument = (hertz: number, seconds: number) => Layer[];

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };

/** The pitch of a note such as `A4`, `C#5` or `Bb2`. */
export function noteHertz(name: string): number {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitones = SEMITONES_FROM_A[letter];
  if (semitones === undefined) throw new RangeError(`"${name}" is not a note`);
  return 440 * 2 ** (Number(octave) - 4 + (semitones + (ACCIDENTALS[accidental] ?? 0)) / 12);
}

export interface Stroke {
  name: string;
  /** Both in steps. */
  start: number;
  length: number;
}

/** Reads a line of equal steps. `.` is a rest, `-` holds what came before, and `+` joins names into a chord. */
export function readLine(line: string): { steps: number; strokes: Stroke[] } {
  const words = line.trim().split(/\s+/);
  const strokes = words.flatMap((word, start) => {
    if (word === '.' || word === '-') return [];
    let length = 1;
    while (words[start + length] === '-') length++;
    return word.split('+').map((name) => ({ name, start, length }));
  });
  return { steps: words.length, strokes };
}

/** A few notes as the layers of one sound, for a chime or a fanfare. */
export function jingle(instrument: Instrument, stepSeconds: number, line: string): Layer[] {
  return readLine(line).strokes.flatMap(({ name, start, length }) =>
    after(start * stepSeconds, ...instrument(noteHertz(name), length * stepSeconds)),
  );
}
