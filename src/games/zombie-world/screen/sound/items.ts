/** Items: dropped, taken, used and going off. */
import { bell, brass, pluck, whistle } from '../../../../kit/audio/instruments.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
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
import { after, repeated, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { HeldItemId, ItemId } from '../../content/items.ts';
import { byAmmo } from '../../content/weapons.ts';
import type { Event } from '../../protocol.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';

function sparks(seconds: number, gain: number): Layer[] {
  const shape = { flutter: { hertz: 47, depth: 1 }, holdSeconds: seconds / 3, seconds };
  return [
    {
      wave: 'sawtooth',
      hertz: [1900, 260, 1200, 140],
      vibrato: { hertz: 70, cents: 700 },
      ...shape,
      gain: gain / 2,
    },
    { wave: 'noise', highpass: 3500, ...shape, gain },
  ];
}

function bubbles(gain: number): Layer[] {
  return [260, 390, 310, 470].flatMap((hertz, index) =>
    after(index * 0.07, {
      wave: 'sine',
      hertz: [hertz, hertz * 2.6],
      attackSeconds: 0.02,
      seconds: 0.12,
      gain,
    }),
  );
}

function beeps(hertz: number): Layer[] {
  const beep: Layer = { wave: 'square', hertz, lowpass: 3500, holdSeconds: 0.04, seconds: 0.07, gain: 0.07 };
  return [beep, ...after(0.11, beep)];
}

function swell(fromHertz: number, toHertz: number, seconds: number, gain: number): Layer[] {
  return [1, 1.5].map((ratio) => ({
    wave: 'sawtooth',
    hertz: [fromHertz * ratio, toHertz * ratio, toHertz * ratio],
    lowpass: [700, 4200],
    attackSeconds: seconds * 0.3,
    holdSeconds: seconds * 0.2,
    flutter: { hertz: 14, depth: 0.5 },
    seconds,
    gain,
  }));
}

const COLLECTED: Layer[] = [
  { wave: 'triangle', hertz: 880, seconds: 0.12, gain: 0.2 },
  { wave: 'triangle', hertz: 1175, delaySeconds: 0.055, seconds: 0.3, gain: 0.2 },
];

/** Every pickup starts with the same two notes; what follows tells which it was. */
function pickup(...layers: Layer[]): Sound {
  return { layers: [...COLLECTED, ...after(0.07, ...layers)], varyCents: 10, reverb: 0.2, vital: true };
}

function inUse(...layers: Layer[]): Sound {
  return { layers, varyCents: 0, reverb: 0.4, vital: true };
}

export const PICKUPS: Record<ItemId, Sound> = {
  brick: pickup(...repeated(2, 0.08, ...knock(340, 0.6))),
  ...byAmmo((weapon) => pickup(...WEAPON_LOOKS[weapon].ammo.rattle)),
  medkit: pickup(...jingle(whistle, 0.07, '. F6 A6')),
  mine: pickup(...clack(520, 0.5), ...after(0.08, ...beeps(1760))),
  molotov: pickup({ wave: 'sine', hertz: 2350, seconds: 0.3, gain: 0.1 }, whoosh(500, 1100, 0.25)),
  freeze: pickup(...shards(0.8)),
  chain: pickup(...sparks(0.18, 0.12)),
  poison: pickup(...bubbles(0.14)),
  'mag-up': pickup(...clack(900, 0.6), ...jingle(pluck, 0.06, 'D5 F5 A5 D6')),
  shield: pickup(...swell(220, 294, 0.35, 0.06)),
  speed: pickup(whoosh(900, 6000, 0.25, 0.6)),
  bomb: pickup(hiss(0.2, 0.6)),
};

export const USES: Record<HeldItemId, Sound> = {
  brick: inUse(whoosh(500, 1400, 0.16)),
  medkit: inUse(hiss(0.2, 0.4), ...jingle(whistle, 0.09, 'D5 F5 A5 D6 -')),
  mine: inUse(...knock(210, 0.8), ...after(0.12, ...clack(900, 0.5)), ...after(0.22, ...beeps(2350))),
  molotov: inUse(scrape(2500, 4500, 0.08), {
    ...whoosh(450, 1500, 0.5, 1.3),
    flutter: { hertz: 11, depth: 0.8 },
  }),
  freeze: inUse(whoosh(7500, 2200, 0.6, 0.5), ...shards(), ...after(0.14, ...shards(0.6))),
  chain: inUse(...swell(110, 440, 0.4, 0.07), ...after(0.18, ...sparks(0.25, 0.16))),
  poison: inUse(...bubbles(0.25), hiss(0.5, 0.35)),
  shield: inUse(...swell(110, 294, 0.9, 0.13), ...after(0.3, ...jingle(bell, 0, 'D6'))),
  speed: inUse(whoosh(600, 6000, 0.45, 0.6), ...jingle(brass, 0.05, 'D4 A4 D5 A5 D6')),
};

const EXPLOSION = { reverb: 0.7, gapSeconds: 0.08, vital: true };

export const EXPLOSIONS: Record<Extract<Event, { type: 'exploded' }>['by'], Sound> = {
  mine: {
    ...EXPLOSION,
    layers: [...clack(1500, 0.5), thump(260, 0.5), blast(5000, 0.8), ...rubble(0.6, 0.35)],
  },
  blast: { ...EXPLOSION, layers: [thump(320, 0.3, 0.8), blast(4000, 0.5, 0.8)] },
  bomb: {
    ...EXPLOSION,
    layers: [thump(210, 1.2), blast(7000, 2), ...after(0.18, thump(150, 1, 0.7)), ...rubble(1.5, 0.5)],
  },
  molotov: {
    ...EXPLOSION,
    layers: [
      ...shards(1.4),
      { wave: 'noise', lowpass: [400, 2200, 900, 500], attackSeconds: 0.12, seconds: 1.3, gain: 0.9 },
      { ...hiss(2.6, 0.25), flutter: { hertz: 19, depth: 1 } },
    ],
  },
  steam: { ...EXPLOSION, layers: [thump(300, 0.2, 0.6), hiss(0.9, 1.4)] },
};

export const ITEM_SOUNDS = {
  dropped: {
    layers: [{ wave: 'sine', hertz: [520, 1250, 1320], seconds: 0.2, gain: 0.18 }],
    gapSeconds: 0.08,
  },
  supplyDropped: {
    layers: [
      { wave: 'sine', hertz: [2100, 900], attackSeconds: 0.05, holdSeconds: 0.2, seconds: 0.4, gain: 0.06 },
      ...after(0.32, ...knock(200, 0.9), thump(220, 0.2, 0.5)),
    ],
    reverb: 0.3,
    gapSeconds: 0.2,
  },
  notNeeded: { layers: beeps(247), gain: 1.3, varyCents: 0, gapSeconds: 0.25 },
  lightning: { layers: sparks(0.28, 0.26), reverb: 0.4, varyCents: 200, gapSeconds: 0.08 },
} satisfies Record<string, Sound>;
