/** Siege's part of what the rules, the screen and the bots say to each other. */
import type { Point } from '../../sim/maths.ts';
import type { BossId } from './content/bosses.ts';
import type { ConditionId } from './content/conditions.ts';
import type { FieldId } from './content/fields.ts';
import type { HeldItemId } from './content/items.ts';
import type { PartId } from './content/parts.ts';
import type { Mishap, PlaceId } from './content/places.ts';
import type { SurvivorId } from './content/survivors.ts';
import type { WeaponId } from './content/weapons.ts';

/** Whole hours, which add up to `daytime.hours`. `outlookOf` in `content/outlook.ts` says what they would bring. */
export interface Hours {
  repair: number;
  scavenge: number;
  search: number;
}

export type SiegeCommand =
  /** In the `day` phase: spends it, at one of the places on offer. The phase becomes `dusk`. */
  | { type: 'spend-day'; place: PlaceId; hours: Hours }
  /** By day or at dusk. Whoever stood there takes the other's place. Null is the tower: safe, and of no help. */
  | { type: 'post'; survivor: SurvivorId; segment: number | null }
  /** By day or at dusk: puts a part that has been found on its gun, in place of any other. Null leaves the gun bare. */
  | { type: 'fit'; weapon: WeaponId; part: PartId | null }
  /** In the `dusk` phase. */
  | { type: 'begin-night' };

export type Find = { kind: 'gun'; id: WeaponId } | { kind: 'part'; id: PartId };

/** One of the day's three places. The rest of what is known of it is its row in `places`. */
export interface Outing {
  place: PlaceId;
  /** What scavenging there may turn up, and whom a search may; null when there is nothing left to find. */
  find: Find | null;
  survivor: SurvivorId | null;
}

/** What the day brought. */
export interface DayReport {
  place: PlaceId;
  hours: Hours;
  repairedHp: number;
  /** The rounds added to each gun. */
  ammo: Record<WeaponId, number>;
  food: number;
  rounds: number;
  item: HeldItemId;
  items: number;
  /** A part is already fitted if its gun was bare, and a survivor already posted. */
  find: Find | null;
  survivor: SurvivorId | null;
  mishap: Mishap | null;
  /** Those who went unfed for a second day, and have gone. */
  left: SurvivorId[];
}

export interface SurvivorView {
  id: SurvivorId;
  /** Null in the tower. `postOf` gives the spot. */
  segment: number | null;
  /** Unfed today: works at half the rate, and leaves if unfed tomorrow. */
  hungry: boolean;
  /** While pinned under a fallen segment: the share of their time that is left, from 1 to 0. Else null. */
  peril: number | null;
  /** Where they last shot, clockwise from 12 o'clock. */
  radians: number;
}

/** From the day on, the night to come; by night, this one. */
export interface Forecast {
  condition: ConditionId;
  /** The segment that most of the horde makes for. A gale blows toward it. */
  front: number;
  /** In a side breach, the segment that is down all night. Repairs pass it by. */
  gap: number | null;
  /** The horde followed you home, and is larger. */
  followed: boolean;
}

export interface BossView {
  /** The zombie's, in `entities`. Its `doing` is `exposed` in the weak moment, and `progress` runs through it. */
  id: number;
  boss: BossId;
  hp: number;
  fullHp: number;
  /** In the weak moment: how near it is to being staggered, from 0 to 1. Else null. */
  stagger: number | null;
}

/** The night's number is the view's `day`. */
export interface SiegeView {
  field: FieldId;
  forecast: Forecast;
  /** All that hold tonight: the forecast one first, then any that a twist adds. */
  conditions: ConditionId[];
  /** Each night's boss, known from the start. Its length is the number of nights. */
  bosses: (BossId | null)[];
  /** Until dawn, and the whole night's length. */
  secondsLeft: number;
  seconds: number;
  /** A surge that is about to rise, and the segment that it will make for. */
  surge: { segment: number; seconds: number } | null;
  /** On the last night: how near the helicopter is, from 0 (first seen) to 1 (landed). Else null. */
  rescue: number | null;
  boss: BossView | null;
  /** How far from the tower zombies can be made out, in fog or a blackout; null while nothing hides them. */
  sightPixels: number | null;
  /** The segment whose lane a lookout lights. */
  litLane: number | null;
  crew: SurvivorView[];
  /** Those who have died. */
  fallen: SurvivorId[];
  food: number;
  /** The crew's ammo. */
  rounds: number;
  /** Every part found. A gun's view names the one that it wears. */
  parts: PartId[];
  /** In the `day` phase; else empty. */
  outings: Outing[];
  /** In the `dusk` phase; else null. */
  report: DayReport | null;
}

export type SiegeEvent =
  | { type: 'night-fell'; night: number; condition: ConditionId }
  /** Sent `siege.warningSeconds` before it rises. */
  | { type: 'surge'; segment: number }
  | { type: 'rescue-sighted' }
  /** Dawn. Each zombie that is left gets a `burned`. */
  | { type: 'night-held'; night: number; bonus: number }
  /** The last dawn, after its `night-held`. The run is won when the `dawn` phase ends. */
  | { type: 'rescued'; survivors: number; bonus: number }
  | { type: 'day-spent'; report: DayReport }
  | { type: 'fitted'; weapon: WeaponId; part: PartId | null }
  | { type: 'posted'; survivor: SurvivorId; segment: number | null }
  /** Their bullet is a shot of the kind `sentry`. */
  | { type: 'survivor-fired'; survivor: SurvivorId; segment: number; radians: number }
  /** `helped` is a use of their skill. One who is `pinned` by a breach is then `freed` or `lost`. */
  | { type: 'helped' | 'pinned' | 'freed' | 'lost'; survivor: SurvivorId; segment: number }
  | { type: 'crew-dry' }
  | { type: 'jammed'; weapon: WeaponId }
  /** A part's reward is ready: a hot magazine, or a string held long enough. */
  | { type: 'primed'; weapon: WeaponId }
  | { type: 'stabbed'; radians: number; hit: boolean }
  /** The spitter's gob. Its `wall-hit` or `tower-hit` comes with it. */
  | { type: 'spat'; from: Point; to: Point };

/** What a lost Siege says to try next, from how it was lost. */
export const ADVICE = [
  /** The boss was alive and never staggered: hit it in its weak moment, with the gun that suits. */
  'boss',
  /** Most kills were the pistol's, while other guns had ammo: change guns. */
  'switch',
  /** Items that would have helped were left in the tray. */
  'items',
  /** The night began with under half of the wall: give hours to repairs. */
  'repair',
  /** Every gun but the pistol was dry: give hours to scavenging. */
  'ammo',
  /** Nobody stood on the wall: give hours to the search. */
  'crew',
  /** None of those: reload between surges, and shoot first what is inside. */
  'reload',
] as const;
export type Advice = (typeof ADVICE)[number];
