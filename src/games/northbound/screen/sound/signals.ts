/** Portals, buildings, alarms and fanfares. Tunes are in the music's key. */
import { bell, brass, cymbal, pluck, strings, tom } from '../../../../kit/audio/instruments.ts';
import { blast, knock, rubble, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import { cry } from './fight.ts';

/** A hum is played this often, and each one fades in under the last. */
export const HUM_EVERY_SECONDS = 2;

function drone(wave: 'sawtooth' | 'sine', hertz: number, beatHertz: number, gain: number): Layer {
  const envelope = { attackSeconds: 0.8, holdSeconds: 1.4, seconds: HUM_EVERY_SECONDS + 2 };
  return { wave, hertz, lowpass: 750, flutter: { hertz: beatHertz, depth: 0.5 }, ...envelope, gain };
}

/** One voice for each enemy portal: D, its fifth, and a sour minor ninth. Each portal's fall takes one away. */
const VOICES = [146.83, 220, 311.13];

function hum(portals: number): Sound {
  const layers = VOICES.slice(0, portals).map((hertz) => drone('sawtooth', hertz, 1 + portals * 1.5, 0.075));
  return { layers, varyCents: 0, reverb: 0.4 };
}

/** A wave's start has as many beats as it has resonance. */
function pulse(portals: number): Sound {
  const beats = VOICES.slice(0, portals).flatMap((hertz, beat) =>
    after(beat * 0.32, ...tom(hertz, 0), ...brass(hertz, 0.3)),
  );
  return stinger(...beats);
}

export const HUMS = { 1: hum(1), 2: hum(2), 3: hum(3) };
export const WAVE_PULSES = { 1: pulse(1), 2: pulse(2), 3: pulse(3) };

export const PORTALS = {
  alliedHum: { layers: [drone('sine', 293.66, 1, 0.05), drone('sine', 440, 1.5, 0.04)], varyCents: 0 },
  trip: {
    layers: [whoosh(300, 3600, 0.4, 1.4), ...jingle(bell, 0.05, 'D5 A5 D6')],
    gain: 0.7,
    varyCents: 0,
    reverb: 0.7,
    vital: true,
  },
  cut: {
    layers: [{ wave: 'square', hertz: [330, 160], lowpass: 1200, seconds: 0.25, gain: 0.13 }],
    gapSeconds: 1,
  },
  /** The hum sinks away as the stones come down, and the horns answer. */
  destroyed: stinger(
    blast(4200, 1.4),
    thump(220, 0.9),
    { wave: 'sawtooth', hertz: [311, 147, 40], lowpass: 1400, holdSeconds: 0.5, seconds: 1.5, gain: 0.2 },
    ...rubble(1.2, 0.8),
    ...after(0.9, ...jingle(brass, 0.14, 'A3 D4 F#4 D4+F#4+A4 - - -')),
  ),
  rebuilt: stinger(whoosh(300, 3000, 0.8), ...jingle(bell, 0.1, 'D4 A4 D5 F#5 A5 D6')),
} satisfies Record<string, Sound>;

/** A war horn: it scoops up to its note, and wavers there. */
function horn(hertz: number, seconds: number): Layer[] {
  const envelope = { attackSeconds: 0.1, holdSeconds: seconds * 0.65, seconds };
  return [1, 1.005, 2].map((overtone) => ({
    wave: 'sawtooth',
    hertz: [hertz * overtone * 0.88, ...Array<number>(5).fill(hertz * overtone)],
    lowpass: [500, 1700, 1300, 700],
    vibrato: { hertz: 5, cents: 14 },
    ...envelope,
    gain: overtone === 2 ? 0.07 : 0.15,
  }));
}

export const RAIDS = {
  announced: { ...stinger(...horn(146.83, 0.7), ...after(0.6, ...horn(220, 1.7))), warns: true },
  /** Once a second, in the last few before it comes out. */
  drums: { layers: jingle(tom, 0.25, 'D3 A2'), gain: 0.7, varyCents: 0, reverb: 0.6 },
  arrived: stinger(...horn(311.13, 0.9), ...jingle(tom, 0.12, 'D3 D3 D3 A2'), cry(210, 330, 0.7, 0.16)),
  beaten: stinger(...jingle(brass, 0.12, 'A3 D4 F#4 A4 - -'), ...after(0.36, ...shards())),
  buried: stinger(
    { wave: 'sawtooth', hertz: [220, 210, 90], lowpass: 1400, holdSeconds: 0.5, seconds: 1, gain: 0.2 },
    ...after(0.5, ...rubble(0.9)),
  ),
  late: stinger(...horn(146.83, 2.2), ...after(0.5, ...horn(207.65, 1.7)), ...jingle(tom, 0.5, 'A2 A2 A2')),
} satisfies Record<string, Sound>;

const HAMMERING = [0, 0.12, 0.24].flatMap((seconds) => after(seconds, ...knock(300 + seconds * 600, 0.8)));

export const SIGNALS = {
  built: stinger(...HAMMERING, ...after(0.36, ...jingle(bell, 0.1, 'A5 D6'))),
  lost: stinger(blast(2400, 0.8), ...rubble(0.9), ...jingle(brass, 0.25, 'Eb4 D4')),
  cleared: stinger(...shards(), ...jingle(bell, 0.09, 'D5 E5 A5')),
  attacked: { ...stinger(...jingle(bell, 0.13, 'A5 Eb5 A5 Eb5')), gapSeconds: 5 },
  coreAttacked: { ...stinger(...jingle(brass, 0.17, 'A4 Eb4 A4 Eb4 A4')), gapSeconds: 3 },
  sighted: { ...stinger(...jingle(brass, 0.22, 'D4 A4 -')), gapSeconds: 5 },
  shortOfMana: { layers: jingle(pluck, 0.08, 'Eb4 D4'), varyCents: 0, gapSeconds: 0.3 },
  healing: { layers: jingle(bell, 0.1, 'A5'), gain: 0.3, varyCents: 0, reverb: 0.7 },
  defend: stinger(...jingle(bell, 0.12, 'A5 D5')),
  push: stinger(...jingle(bell, 0.12, 'D5 A5')),
  waveCleared: stinger(...jingle(pluck, 0.1, 'D4 A4 D5')),
  heroFell: stinger(thump(240, 0.6), ...jingle(brass, 0.25, 'F4 E4 D4 -')),
  heroReturned: stinger(whoosh(500, 2800, 0.5), ...jingle(bell, 0.1, 'A4 D5 A5')),
  raising: {
    layers: [whoosh(700, 2200, 0.8, 0.5), ...jingle(bell, 0.25, 'D5 F5 A5')],
    gain: 0.6,
    varyCents: 0,
    reverb: 0.7,
  },
  heroRaised: stinger(...jingle(strings, 0.6, 'D4+A4'), ...jingle(bell, 0.08, 'D5 F#5 A5 D6 F#6')),
  boonsOffered: stinger(...after(0.7, ...jingle(bell, 0.07, 'A5 B5 D6 E6'))),
  boonTaken: stinger(whoosh(800, 4200, 0.3), ...jingle(bell, 0.09, 'D5+A5 A5+D6')),
  won: stinger(
    ...after(2, ...jingle(brass, 0.16, 'A4 A4 A4 D5 - A4 D5 D4+A4+F#5 - - - - -')),
    ...after(3.1, ...cymbal(0, 0)),
  ),
  defeated: stinger(
    blast(3000, 1.8),
    ...rubble(1.6),
    ...jingle(brass, 0.45, '. A4 F4 Eb4 D4 - -'),
    ...jingle(strings, 2.5, 'D3+F3+A3'),
  ),
} satisfies Record<string, Sound>;
