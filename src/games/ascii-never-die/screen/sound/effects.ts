/** A terminal's small noises. The game may run for hours beside the player, so all of them are quiet. */
import { jingle, type Instrument } from '../../../../kit/audio/notes.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';

export const chip: Instrument = (hertz, seconds) => [
  {
    wave: 'square',
    hertz,
    lowpass: hertz * 4,
    holdSeconds: seconds * 0.4,
    seconds: seconds + 0.15,
    gain: 0.08,
  },
];

function tune(stepSeconds: number, line: string): Sound {
  return { layers: jingle(chip, stepSeconds, line), varyCents: 0, reverb: 0.35, gapSeconds: 0.3 };
}

export const EFFECTS = {
  hit: {
    layers: [
      { wave: 'square', hertz: [520, 180], lowpass: 1800, seconds: 0.1, gain: 0.1 },
      { wave: 'noise', bandpass: 2400, seconds: 0.06, gain: 0.25 },
    ],
  },
  critical: {
    layers: [
      { wave: 'square', hertz: [1100, 700, 200], lowpass: 3200, seconds: 0.2, gain: 0.12 },
      { wave: 'noise', bandpass: [5000, 900], seconds: 0.2, gain: 0.35 },
    ],
  },
  hurt: { layers: [{ wave: 'sawtooth', hertz: [240, 110], lowpass: 1100, seconds: 0.16, gain: 0.2 }] },
  miss: { layers: [{ wave: 'noise', bandpass: [900, 3600], attackSeconds: 0.05, seconds: 0.16, gain: 0.3 }] },
  spell: {
    layers: [
      { wave: 'triangle', hertz: [400, 1500], flutter: { hertz: 28, depth: 0.7 }, seconds: 0.3, gain: 0.2 },
    ],
    reverb: 0.4,
  },
  heal: tune(0.06, 'E5 A5 C#6'),
  victory: tune(0.05, 'A5 E6'),
  loot: tune(0.06, 'E5 G5 B5 E6 - B6'),
  level: tune(0.09, 'A4 C5 E5 A5 - G5 A5+E6 - -'),
  warning: tune(0.11, 'D#5 A4 D#5 A4'),
  death: { ...tune(0.2, 'E5 D#5 D5 A4 - A3+D#4 - - -'), vital: true },
  boot: tune(0.14, 'A3 E4 A4+C#5+E5 - - -'),
  descend: tune(0.08, 'A5 E5 C5 A4 E4 - A3'),
  frame: tune(0.06, 'E5 A4'),
  record: tune(0.07, 'E5 A4 - C5 E5 A5+E6 -'),
  unwind: tune(0.045, 'A3 C4 E4 A4 C5 E5 - D#5 -'),
  patch: tune(0.05, 'C5 C5 G5'),
  recompile: tune(0.04, 'A4 A4 A4 A4 - E5 A5 -'),
} satisfies Record<string, Sound>;
