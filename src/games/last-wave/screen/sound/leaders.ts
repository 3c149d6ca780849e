/** The voices of champions and bosses. */
import { cheer, throat } from '../../../../colosseum/voices.ts';
import {
  blast,
  clack,
  hiss,
  knock,
  rubble,
  scrape,
  shards,
  thump,
  whoosh,
} from '../../../../kit/audio/materials.ts';
import { after, type Hertz, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';

/** It fills the arena, and is never dropped for a lesser sound. */
export function loud(...layers: Layer[]): Sound {
  return { layers, gain: 0.85, reverb: 0.6, gapSeconds: 0.12, vital: true };
}

/** Struck bronze: overtones that do not agree, and die slowly. */
export function gong(hertz: number, seconds: number, gain = 1): Layer[] {
  return [1, 2.32, 3.7].map((overtone) => ({
    wave: 'sine',
    hertz: hertz * overtone,
    flutter: { hertz: 3 * overtone, depth: 0.3 },
    seconds: seconds / Math.sqrt(overtone),
    gain: (0.35 * gain) / overtone,
  }));
}

export function neigh(seconds: number, gain = 1): Layer {
  return { ...throat([700, 1050, 800, 480], 1500, seconds, gain), vibrato: { hertz: 13, cents: 140 } };
}

export function gallop(seconds: number, gain = 1): Layer {
  return { ...blast(900, seconds, gain), holdSeconds: seconds * 0.6, flutter: { hertz: 11, depth: 1 } };
}

export function whipCrack(): Layer[] {
  return [
    whoosh(900, 3600, 0.09),
    ...after(0.08, { wave: 'noise', highpass: 2200, seconds: 0.06, gain: 0.8 }),
  ];
}

export function rattle(seconds: number, gain = 1): Layer {
  return { ...hiss(seconds, 2 * gain), flutter: { hertz: 24, depth: 1 } };
}

export function flare(seconds: number, gain = 1): Layer {
  return { ...whoosh(250, 1400, seconds, 1.5 * gain), flutter: { hertz: 27, depth: 0.5 } };
}

export function note(hertz: Hertz, seconds: number, gain = 1): Layer {
  const envelope = { attackSeconds: seconds * 0.15, holdSeconds: seconds * 0.45, seconds };
  return { wave: 'triangle', hertz, vibrato: { hertz: 6, cents: 30 }, ...envelope, gain: 0.25 * gain };
}

const APPLAUSE = after(0.3, ...cheer(2));
const CRASH = loud(blast(5000, 0.8), thump(200, 0.5), ...clack(380), ...rubble(0.9, 0.6), ...APPLAUSE);

export const VOICES = {
  king: {
    roar: loud(throat([70, 120, 100, 60], [350, 900, 400], 1.7, 1.8), throat([105, 181, 90], 1200, 1.5, 0.7)),
    summons: loud(throat([110, 165, 165], 600, 0.9, 1.4)),
    stunned: CRASH,
    recovered: loud(scrape(500, 1500, 0.3), ...after(0.28, ...clack(520), ...clack(350))),
    cast: loud(whoosh(300, 900, 0.5, 1.5)),
  },
  team: {
    roar: loud(neigh(0.9), ...after(0.25, neigh(0.8, 0.7)), ...whipCrack()),
    summons: loud(throat(220, 900, 0.2), ...after(0.22, throat(330, 1100, 0.6))),
    stunned: { ...CRASH, layers: [...CRASH.layers, neigh(0.6, 0.7)] },
    recovered: loud(...whipCrack(), ...after(0.15, neigh(0.5, 0.7))),
    cast: loud(...whipCrack()),
  },
  huntress: {
    roar: loud(note([330, 560, 590, 440], 1.2, 1.6), ...whipCrack()),
    summons: loud(note([1500, 2400], 0.18, 0.7), ...after(0.22, note([1500, 2500, 1700], 0.4, 0.7))),
    stunned: loud(thump(240, 0.3), note([620, 300], 0.4), ...APPLAUSE),
    recovered: loud(...whipCrack()),
    cast: loud(...whipCrack()),
  },
  dancer: {
    roar: loud(flare(1.1), ...shards(1.5), ...after(0.3, ...shards(1.5)), note([440, 660, 880], 0.9)),
    summons: loud(...shards(1.5), ...after(0.2, ...shards(1.5))),
    stunned: loud(hiss(0.9, 2), note([660, 330], 0.7), ...APPLAUSE),
    recovered: loud(flare(0.5), ...shards()),
    cast: loud(flare(0.45), thump(260, 0.2, 0.6)),
  },
  bronze: {
    roar: loud(...gong(82, 2.4, 1.6), throat([50, 66, 48], [250, 520, 240], 1.8, 1.6), scrape(200, 420, 1.2)),
    summons: loud(...gong(147, 1.6, 1.3)),
    stunned: loud(
      scrape(700, 180, 0.5, 1.5),
      ...after(0.45, blast(3000, 1), thump(130, 0.7), ...gong(98, 2), ...rubble(1, 0.6), ...cheer(2)),
    ),
    recovered: loud(scrape(180, 700, 0.8, 1.5), ...clack(900), ...after(0.1, ...clack(1200), ...shards())),
    cast: loud(whoosh(180, 700, 0.6, 2), ...gong(196, 0.6, 0.6)),
  },
  serpent: {
    roar: loud(rattle(1.6), throat([520, 880, 760, 400], [1400, 2400, 1100], 1.4, 0.9)),
    summons: loud(rattle(0.9), note([392, 415, 370], 0.8)),
    stunned: loud(
      throat([900, 700, 160], 1500, 0.5),
      ...rubble(0.7),
      ...after(0.6, ...knock(180, 1.3), thump(150, 0.4)),
      ...APPLAUSE,
    ),
    recovered: loud(...knock(420), ...rubble(0.5), ...after(0.2, rattle(0.6))),
    cast: loud(hiss(0.35, 2.5), whoosh(2600, 700, 0.3)),
  },
};
