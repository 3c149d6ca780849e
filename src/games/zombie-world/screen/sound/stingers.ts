/** The calls that mark the day's passing. They are in the music's key. */
import {
  bell,
  brass,
  cymbal,
  snare,
  theremin,
  tom,
  twang,
  whistle,
} from '../../../../kit/audio/instruments.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import type { WaveId } from '../../content/waves.ts';

/** A church bell's overtones, with the minor third that makes it mournful. */
const TOLL: Layer[] = [1, 2, 2.4, 3, 4.1, 5.4].map((ratio) => ({
  wave: 'sine',
  hertz: 147 * ratio,
  seconds: 3.2 / Math.sqrt(ratio),
  gain: 0.16,
}));

const HOWL: Layer = {
  wave: 'triangle',
  hertz: [330, 587, 622, 587, 392],
  vibrato: { hertz: 5, cents: 20 },
  attackSeconds: 0.3,
  holdSeconds: 0.9,
  seconds: 2,
  gain: 0.16,
};

export const WAVE_CALLS: Record<WaveId, Sound> = {
  dawn: stinger(...jingle(whistle, 0.11, 'A5 D6 A5 D6 A5 - - - F5 - G5 - D5 - - -')),
  day: stinger(...jingle(brass, 0.12, 'D4 . D4 A4+D4 - - -'), ...jingle(tom, 0.12, 'D3 . D3 A2')),
  sunset: stinger(
    ...jingle(twang, 0.08, 'D3 A3 D4 F4 . . E4 - - - -'),
    ...after(0.48, ...jingle(bell, 0.1, 'A5 E6')),
  ),
  night: stinger(HOWL, ...jingle(tom, 0.2, 'D2 D2'), ...jingle(brass, 0.3, 'D2+A2 - - -')),
  midnight: stinger(...TOLL, ...after(0.9, ...TOLL, ...jingle(theremin, 0.4, 'Eb5 D5 -'))),
};

export const FANFARES = {
  waveCleared: stinger(...jingle(bell, 0.08, 'D5 F5 A5 D6'), ...jingle(twang, 0.08, '. . . D4 - -')),
  dayCleared: stinger(
    ...jingle(brass, 0.13, 'D4 . D4 F4+Bb3 - - G4+C4 - - A4+F#4+D4 - - - - - -'),
    ...jingle(snare, 0.13, 'D4 . D4 D4 . . D4'),
    ...after(1.17, ...cymbal(0, 0), ...jingle(bell, 0.09, 'D5 F#5 A5 D6')),
  ),
  upgraded: stinger(
    ...jingle(brass, 0.09, 'A3 D4 A4+D4 - -'),
    ...after(0.18, ...jingle(bell, 0.06, 'A5 D6 A6')),
  ),
  lessonPassed: stinger(...jingle(bell, 0.1, 'A5 D6 . F#5+A5+D6 -')),
} satisfies Record<string, Sound>;
