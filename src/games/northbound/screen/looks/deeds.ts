/** How things that burst, and the boons' deeds, look and sound. */
import { bell, strings } from '../../../../kit/audio/instruments.ts';
import {
  blast,
  clack,
  hiss,
  rubble,
  scrape,
  shards,
  thump,
  whoosh,
} from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import type { BoonId } from '../../content/boons.ts';
import type { Tables } from '../../content/tables.ts';
import type { Deed, Event } from '../../protocol.ts';
import { BLOOD, CYAN, EMBER, FROST, ICE, MAGENTA, MINT, OBSIDIAN, SUNLIGHT } from '../cast/palette.ts';
import type { BurstId } from '../field/bursts.ts';

interface Outburst {
  /** Of the ring that spreads. */
  readonly colour: string;
  readonly burst: BurstId;
  readonly sound: Sound;
}

interface BlastLook extends Outburst {
  readonly stain: string;
  /** Where its burst starts, in metres. */
  readonly height: number;
}

interface DeedLook extends Outburst {
  readonly metres: (tables: Tables) => number;
  /** Whose medal rises over it. One that comes thick and fast shows none. */
  readonly boon?: BoonId;
  readonly shake: number;
}

const SHELL: BlastLook = {
  colour: SUNLIGHT,
  stain: OBSIDIAN,
  burst: 'shrapnel',
  height: 0.8,
  sound: { layers: [thump(240, 0.4), blast(3000, 0.5), ...rubble(0.4, 0.4)], reverb: 0.4, gapSeconds: 0.1 },
};

// prettier-ignore
export const BLASTS: Record<Extract<Event, { type: 'exploded' }>['shot'], BlastLook> = {
  arrow: SHELL,
  shell: SHELL,
  ice: {
    colour: ICE, stain: FROST, burst: 'snow', height: 0.8,
    sound: { layers: [...shards(1.3), hiss(0.3)], reverb: 0.5, gapSeconds: 0.1 },
  },
  burst: {
    colour: EMBER, stain: OBSIDIAN, burst: 'fire', height: 0.8,
    sound: { layers: [whoosh(1800, 400, 0.35, 1.2), thump(300, 0.25, 0.8)], varyCents: 250, gapSeconds: 0.1 },
  },
  blast: {
    colour: MAGENTA, stain: OBSIDIAN, burst: 'thunderbolt', height: 9,
    sound: { layers: [blast(7000, 0.12), ...after(0.06, blast(1400, 0.9), thump(200, 0.5))], reverb: 0.7, gapSeconds: 0.12 },
  },
};

// prettier-ignore
export const DEEDS: Record<Deed, DeedLook> = {
  charged: {
    colour: SUNLIGHT, metres: () => 4.5, burst: 'forge', boon: 'momentum', shake: 0.5,
    sound: { layers: [thump(340, 0.3, 1.1), blast(4200, 0.2, 0.7)], reverb: 0.4 },
  },
  executed: {
    colour: FROST, metres: () => 2, burst: 'blood', boon: 'executioner', shake: 0.15,
    sound: { layers: [scrape(5200, 2200, 0.2, 1.6), ...clack(1900, 0.6)], gapSeconds: 0.15 },
  },
  thorns: {
    colour: MINT, metres: () => 2.5, burst: 'barbs', shake: 0,
    sound: { layers: [...clack(2300, 0.7), ...after(0.04, ...clack(2900, 0.6))], gapSeconds: 0.2 },
  },
  arrival: {
    colour: CYAN, metres: ({ perking }) => perking.arrivalMetres, burst: 'glory', boon: 'wayfarer', shake: 0.7,
    sound: { layers: [thump(260, 0.5), whoosh(3800, 300, 0.6, 1.4)], reverb: 0.6 },
  },
  'blood-paid': {
    colour: BLOOD, metres: () => 3, burst: 'blood', boon: 'blood-price', shake: 0.2,
    sound: { layers: [thump(420, 0.14), ...after(0.16, thump(360, 0.2))] },
  },
  reprieve: {
    colour: MINT, metres: () => 7, burst: 'glory', boon: 'second-wind', shake: 0.6,
    sound: { layers: [...jingle(strings, 0.5, 'A4+D5'), ...jingle(bell, 0.07, 'A5 D6 A6')], varyCents: 0, reverb: 0.8, vital: true },
  },
};
