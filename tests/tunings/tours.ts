/**
 * For each game, the bot runs that between them use its rules, and how many seconds one trial plays.
 * Their tunings keep the bot alive, and bring late content early.
 */
import { CLASS_IDS, NODE_IDS, RACE_IDS } from '../../src/games/ascii-never-die/content/tables.ts';

const STURDY = { stats: { 'max-hp': 5000 } };
const WELL_ARMED = {
  heroes: { knight: STURDY, mage: STURDY, ranger: STURDY },
  offers: { weaponSlots: 9 },
  spoils: { experience: { first: 10, rise: 1, curve: 0 } },
};

export const TOURS = {
  'zombie-world': {
    seconds: 25,
    runs: [
      {
        setup: { mode: 'fortify' },
        tuning: { defences: { towerHp: 1e5 } },
        everySeconds: 50,
        untilSeconds: 2500,
      },
      {
        setup: { mode: 'siege', field: 'graveyard', twists: ['big-game', 'restless', 'volatile'] },
        tuning: { defences: { towerHp: 1e5 } },
        everySeconds: 25,
        untilSeconds: 550,
      },
      { setup: { mode: 'classic-7' }, everySeconds: 15, untilSeconds: 0 },
      { setup: { mode: 'range' }, everySeconds: 15, untilSeconds: 60 },
    ],
  },
  'last-wave': {
    seconds: 10,
    runs: [
      { setup: { hero: 'knight', hazard: 'spikes' }, everySeconds: 21, untilSeconds: 800 },
      { setup: { hero: 'ranger', hazard: 'chariots', danger: 5 }, everySeconds: 25, untilSeconds: 150 },
      {
        setup: { mode: 'endless', hero: 'mage', hazard: 'geysers' },
        tuning: WELL_ARMED,
        everySeconds: 35,
        untilSeconds: 740,
      },
    ],
  },
  'ancient-relics': {
    seconds: 6,
    runs: [
      { setup: {}, everySeconds: 9, untilSeconds: 100 },
      { setup: { mode: 'dig', chamber: 4 }, everySeconds: 6, untilSeconds: 12 },
      {
        setup: { mode: 'daily', twists: ['hexed', 'overgrowth', 'favour'] },
        everySeconds: 10,
        untilSeconds: 30,
      },
      { setup: { mode: 'duo' }, everySeconds: 10, untilSeconds: 30 },
    ],
  },
  northbound: {
    seconds: 15,
    runs: [
      { setup: {}, everySeconds: 28, untilSeconds: 900 },
      { setup: { players: 2, difficulty: 'hard' }, everySeconds: 28, untilSeconds: 60 },
      { setup: { mode: 'tutorial' }, everySeconds: 15, untilSeconds: 60 },
      {
        setup: {
          mode: 'expedition',
          players: 2,
          difficulty: 'easy',
          seats: [{ hero: 'ranger' }, { hero: 'warden' }],
        },
        tuning: { offers: { atStart: 8 } },
        everySeconds: 40,
        untilSeconds: 600,
      },
    ],
  },
  gladiator: {
    seconds: 10,
    runs: [
      { setup: { fighter: 'retiarius', opponent: 'tomb-raider' }, everySeconds: 25, untilSeconds: 100 },
      {
        setup: { mode: 'duel', fighter: 'dimachaerus', opponent: 'lady-knight' },
        everySeconds: 25,
        untilSeconds: 50,
      },
      {
        setup: { mode: 'ladder', view: 'duel', twists: ['veterans', 'fate'] },
        everySeconds: 30,
        untilSeconds: 180,
      },
      { setup: { mode: 'drill', view: 'duel', fighter: 'lady-knight' }, everySeconds: 15, untilSeconds: 45 },
    ],
  },
  'ascii-never-die': {
    seconds: 1500,
    runs: [
      { setup: { class: 'sysknight' }, everySeconds: 15_000, untilSeconds: 500_000 },
      { setup: { class: 'shell-mage', stance: 'reckless' }, everySeconds: 5000, untilSeconds: 60_000 },
      ...RACE_IDS.map((race, place) => ({
        setup: {
          race,
          class: CLASS_IDS[place % CLASS_IDS.length],
          stance: place % 2 ? 'cautious' : 'reckless',
        },
        everySeconds: 3000,
        untilSeconds: 3000,
      })),
      {
        setup: { reboot: NODE_IDS, cycles: 1000, kernel: 'real-time' },
        everySeconds: 9000,
        untilSeconds: 90_000,
      },
      { setup: { mode: 'time-attack' }, everySeconds: 12_000, untilSeconds: 12_000 },
    ],
  },
};
