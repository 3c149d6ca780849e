/** The sounds of the Tour's crowd, and of what stands and flows in its arenas. */
import { boo, cheer, clap } from '../../../../colosseum/voices.ts';
import * as band from '../../../../kit/audio/instruments.ts';
import { blast, clack, hiss, knock, rubble, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import { isWater } from '../../content/arenas.ts';
import type { Tables } from '../../content/tables.ts';
import type { Event, View } from '../../protocol.ts';
import { heardFrom } from './earshot.ts';

/** E, G sharp, B and E again: the chord that every theme can bear. */
const [ROOT, THIRD, FIFTH, OCTAVE] = [659.3, 830.6, 987.8, 1318.5];
const CHANT_SECONDS = 2;
const HURRY_SECONDS = 3;
const TICKS_TO_FILL = 8;

const peal = (...notes: number[]): Layer[] =>
  notes.flatMap((hertz, note) => after(note * 0.08, ...band.bell(hertz, 0.1)));
const inTune = { varyCents: 0, reverb: 0.6, gain: 0.7 };

export const STANDS = {
  demanded: {
    layers: [...band.brass(FIFTH / 2, 0.12), ...after(0.16, ...band.brass(ROOT, 0.4)), ...cheer(0.9, 0.7)],
    ...inTune,
    vital: true,
  },
  chant: {
    layers: [clap, ...after(0.26, clap), ...after(0.52, ...cheer(0.4, 1.3))],
    gain: 0.55,
    reverb: 0.7,
  },
  step: {
    layers: band.bell(ROOT, 0).map((layer) => ({ ...layer, seconds: 0.22 })),
    ...inTune,
    gapSeconds: 0.07,
  },
  hurry: { layers: knock(900, 0.6), varyCents: 0 },
  undone: {
    layers: [{ wave: 'triangle', hertz: [ROOT, ROOT / 2], seconds: 0.3, gain: 0.3 }],
    gapSeconds: 0.5,
  },
  met: { layers: [...peal(ROOT, FIFTH, OCTAVE), ...cheer(2, 1.4)], ...inTune, vital: true },
  missed: { layers: boo(1.6), reverb: 0.7, vital: true },
  gift: {
    layers: [
      whoosh(600, 2400, 0.5),
      ...after(0.3, ...peal(ROOT, THIRD, FIFTH, OCTAVE, THIRD * 2)),
      ...cheer(2.6, 1.3),
    ],
    ...inTune,
    vital: true,
  },
  bored: {
    layers: [
      ...boo(2.2),
      ...after(0.3, {
        wave: 'sine',
        hertz: [2100, 2700, 1500],
        attackSeconds: 0.1,
        seconds: 0.8,
        gain: 0.08,
      }),
    ],
    reverb: 0.7,
    gapSeconds: 3,
    vital: true,
  },
  brazier: {
    layers: [
      ...clack(420),
      ...after(0.16, ...clack(300, 0.7)),
      ...after(0.08, blast(2200, 0.9, 0.8), hiss(0.9)),
    ],
    gain: 0.8,
    reverb: 0.4,
    varyCents: 100,
  },
  chip: { layers: [...knock(1100), ...rubble(0.25, 0.25)], gain: 0.6, varyCents: 200, gapSeconds: 0.12 },
  splash: {
    layers: [
      whoosh(2600, 700, 0.3, 0.8),
      ...after(0.06, { wave: 'sine', hertz: [380, 900], seconds: 0.08, gain: 0.15 }),
    ],
    gain: 0.7,
    varyCents: 300,
    gapSeconds: 0.28,
  },
  tide: { layers: [whoosh(300, 1600, 1.8), hiss(1.6, 0.5)], gain: 0.7, reverb: 0.5 },
} satisfies Record<string, Sound>;

export function standsCue(event: Event, view: View): Cue | null {
  switch (event.type) {
    case 'demanded':
      return { sound: STANDS.demanded, vibration: 'tick' };
    case 'demand-met':
      return { sound: STANDS.met, vibration: 'knock' };
    case 'demand-missed':
      return { sound: STANDS.missed };
    case 'gift':
      return { sound: STANDS.gift, delaySeconds: 0.25 };
    case 'crowd-bored':
      return { sound: STANDS.bored, vibration: 'warning' };
    case 'brazier-kicked':
      return { sound: STANDS.brazier, vibration: 'knock' };
    case 'bolt-stopped':
      return heardFrom(view, event, STANDS.chip);
    default:
      return null;
  }
}

/** A bell that climbs an octave as a demand is met, and the chant that turns to a countdown. */
function demandCues(before: View, view: View): Cue[] {
  const [was, now] = [before.tour?.demand, view.tour?.demand];
  if (!was || !now) return [];
  const cues: Cue[] = [];
  const [from, to] = [was.reached / was.goal, now.reached / now.goal];
  if (Math.floor(to * TICKS_TO_FILL) > Math.floor(from * TICKS_TO_FILL))
    cues.push({ sound: STANDS.step, cents: Math.round(to * 12) * 100 });
  if (to === 0 && from > 0) cues.push({ sound: STANDS.undone });
  const second = Math.ceil(now.secondsLeft);
  if (second === Math.ceil(was.secondsLeft)) return cues;
  if (second <= HURRY_SECONDS) cues.push({ sound: STANDS.hurry });
  else if (second % CHANT_SECONDS === 0) cues.push({ sound: STANDS.chant });
  return cues;
}

function floodCues(before: View, view: View, { arena, arenas }: Tables): Cue[] {
  if (view.tour?.arena !== 'flood') return [];
  if (view.tour.current !== before.tour?.current) return [{ sound: STANDS.tide }];
  const { x, y, metresPerSecond } = view.hero;
  const isWading =
    metresPerSecond > 1 && isWater(arenas.flood, arena.radiusMetres, Math.atan2(y, x), Math.hypot(x, y));
  return isWading ? [{ sound: STANDS.splash }] : [];
}

/** What no event tells. */
export function standsChangeCues(before: View, view: View, tables: Tables): Cue[] {
  if (!view.tour || view.phase !== 'wave') return [];
  return [...demandCues(before, view), ...floodCues(before, view, tables)];
}
