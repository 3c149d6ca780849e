/** The crowd, and the horns and gongs of the games. */
import { boo, cheer, clap } from '../../../../colosseum/voices.ts';
import * as band from '../../../../kit/audio/instruments.ts';
import { knock, thump } from '../../../../kit/audio/materials.ts';
import { noteHertz, type Instrument } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';

/** The last note is held. */
function call(instrument: Instrument, notes: string, stepSeconds: number, lastSeconds: number): Layer[] {
  return notes
    .split(' ')
    .flatMap((note, step, all) =>
      after(
        step * stepSeconds,
        ...instrument(noteHertz(note), step === all.length - 1 ? lastSeconds : stepSeconds * 0.7),
      ),
    );
}

function gong(hertz: number): Layer[] {
  const partials = [1, 1.47, 2.09, 2.56, 3.9].map((overtone): Layer => ({
    wave: 'sine',
    hertz: [hertz * overtone * 1.02, hertz * overtone, hertz * overtone],
    seconds: 1.5 / Math.sqrt(overtone),
    gain: 0.16,
  }));
  return [...partials, ...knock(hertz, 0.6), thump(hertz, 0.3, 0.7)];
}

const inStands = (gapSeconds: number, ...layers: Layer[]): Sound => ({
  layers,
  reverb: 0.7,
  gapSeconds,
  varyCents: 45,
});

export const CROWD = {
  /** Played over and over, each into the last. */
  murmur: inStands(1, ...cheer(3.2, 0.5).map((layer) => ({ ...layer, attackSeconds: 1, holdSeconds: 1.2 }))),
  cheer: inStands(0.7, ...cheer(1.1, 0.9)),
  roar: inStands(
    1,
    ...cheer(1.5, 1.6),
    ...after(0.3, {
      wave: 'sine',
      hertz: [1900, 2700, 2100],
      attackSeconds: 0.08,
      seconds: 0.5,
      gain: 0.025,
    }),
  ),
  gasp: inStands(1, {
    wave: 'noise',
    bandpass: [420, 760, 520],
    q: 4,
    attackSeconds: 0.12,
    holdSeconds: 0.2,
    seconds: 0.8,
    gain: 0.8,
  }),
  chant: inStands(1, clap, ...after(0.3, clap), ...after(0.6, ...cheer(0.4, 1.3))),
  ovation: {
    ...inStands(2, ...cheer(3, 1.8), {
      ...clap,
      flutter: { hertz: 17, depth: 0.7 },
      attackSeconds: 0.4,
      holdSeconds: 1.4,
      seconds: 3,
      gain: 0.14,
    }),
    warns: true,
  },
  jeer: { ...inStands(2, ...boo(1.8)), warns: true },
} satisfies Record<string, Sound>;

const fanfare = (...layers: Layer[]): Sound => ({ ...stinger(...layers), warns: true });

export const CALLS = {
  announced: fanfare(
    ...call(band.brass, 'D4 D4 A4 D5', 0.15, 0.55),
    ...call(band.tom, 'D3 D3 A2 D3', 0.15, 0.2),
  ),
  began: fanfare(...gong(220)),
  bell: fanfare(...gong(294), ...after(0.35, ...gong(294))),
  second: { layers: knock(880, 0.7), varyCents: 0 },
  roundWon: fanfare(...call(band.brass, 'A4 D5 F#5', 0.13, 0.6), ...call(band.brass, 'D4 F#4 A4', 0.13, 0.6)),
  roundLost: fanfare(...call(band.brass, 'F4 Eb4 D4', 0.22, 0.6)),
  won: fanfare(
    ...call(band.brass, 'D4 F#4 A4 D5 A4 D5 F#5', 0.14, 1),
    ...after(0.84, ...band.brass(noteHertz('A4'), 1), ...band.cymbal(0, 0)),
  ),
  lost: fanfare(...call(band.brass, 'A3 G3 Eb3 D3', 0.32, 1), ...after(0.96, ...gong(147))),
  offered: stinger(...call(band.pluck, 'D4 F4 A4 D5', 0.07, 0.2)),
  taken: stinger(...call(band.bell, 'A5 D6', 0.08, 0.1)),
  advanced: stinger(...call(band.bell, 'A5', 0, 0)),
  learned: stinger(...call(band.bell, 'D5 F#5 A5 D6', 0.08, 0.1)),
} satisfies Record<string, Sound>;
