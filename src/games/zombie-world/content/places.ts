/** Siege's day: where one can go, and what the hours bring. */
import type { HeldItemId } from './items.ts';

/** `followed` swells tonight's horde, `raided` batters the strongest segment, and `robbed` halves the supplies. */
export const MISHAPS = ['followed', 'raided', 'robbed'] as const;
export type Mishap = (typeof MISHAPS)[number];

export interface PlaceRow {
  /** What an hour of scavenging brings: ammo packs, rations, rounds for the crew, and the place's own item. */
  perHour: { packs: number; food: number; rounds: number; items: number };
  item: HeldItemId;
  /** What is hidden there. With none of that kind left to find, it is the other. */
  hides: 'gun' | 'part';
  /** The hours of scavenging that find it for certain, and those of searching that find its survivor. */
  findHours: number;
  survivorHours: number;
  mishap: Mishap;
  /** What each hour there adds to the chance of the mishap. */
  riskPerHour: number;
}

// prettier-ignore
const rows = {
  'gun-shop': {
    perHour: { packs: 0.7, food: 0, rounds: 10, items: 0.2 }, item: 'chain',
    hides: 'gun', findHours: 4, survivorHours: 7, mishap: 'followed', riskPerHour: 0.05,
  },
  barracks: {
    perHour: { packs: 0.8, food: 0.5, rounds: 16, items: 0.5 }, item: 'mine',
    hides: 'gun', findHours: 5, survivorHours: 5, mishap: 'followed', riskPerHour: 0.08,
  },
  'police-station': {
    perHour: { packs: 0.5, food: 0.5, rounds: 12, items: 0.25 }, item: 'shield',
    hides: 'gun', findHours: 6, survivorHours: 4, mishap: 'raided', riskPerHour: 0.04,
  },
  hospital: {
    perHour: { packs: 0.25, food: 1, rounds: 4, items: 0.4 }, item: 'medkit',
    hides: 'part', findHours: 5, survivorHours: 3, mishap: 'followed', riskPerHour: 0.04,
  },
  supermarket: {
    perHour: { packs: 0.35, food: 2.5, rounds: 4, items: 0.2 }, item: 'freeze',
    hides: 'part', findHours: 5, survivorHours: 4, mishap: 'robbed', riskPerHour: 0.04,
  },
  'builders-yard': {
    perHour: { packs: 0.3, food: 0.5, rounds: 4, items: 0.5 }, item: 'brick',
    hides: 'part', findHours: 3, survivorHours: 6, mishap: 'robbed', riskPerHour: 0.03,
  },
  'petrol-station': {
    perHour: { packs: 0.4, food: 1, rounds: 6, items: 0.5 }, item: 'molotov',
    hides: 'part', findHours: 4, survivorHours: 5, mishap: 'raided', riskPerHour: 0.06,
  },
  farm: {
    perHour: { packs: 0.35, food: 2, rounds: 6, items: 0.2 }, item: 'poison',
    hides: 'gun', findHours: 7, survivorHours: 5, mishap: 'raided', riskPerHour: 0.01,
  },
} satisfies Record<string, PlaceRow>;

export type PlaceId = keyof typeof rows;
export const places: Record<PlaceId, PlaceRow> = rows;

export const daytime = {
  hours: 12,
  choices: 3,
  /** Repairs go to whichever segment or tower has the least share of its health. */
  repairHpPerHour: 28,
  followedHordeTimes: 1.15,
  raidedWallHp: 45,
  robbedShare: 0.5,
};
