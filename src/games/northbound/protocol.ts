/**
 * What Northbound's rules, screen and bots say to each other. See also `protocol-map.ts` (places and walking),
 * `protocol-view.ts`, `protocol-field.ts` (enemies and shots), `protocol-kit.ts` (a hero's figures) and `protocol-report.ts`.
 */
import type { BaseSetup } from '../../sim/game.ts';
import { hypot, TAU, type Point } from '../../sim/maths.ts';
import type { BoonId } from './content/boons.ts';
import type { BuildingId, TowerId, TowerShot } from './content/buildings.ts';
import type { EnemyId } from './content/enemies.ts';
import type { HeroId } from './content/hero.ts';
import type { LessonId } from './content/lessons.ts';
import type { PortalId, SiteId } from './content/map.ts';
import type { PhaseId } from './content/raids.ts';
import type { Tables } from './content/tables.ts';
import type { DifficultyId } from './content/waves.ts';
import type { Colour } from './protocol-colours.ts';
import { FULL_STICK } from './protocol-map.ts';
import type { RaidEnd } from './protocol-report.ts';
import { MARCH_VALLEY, valleyOf, type Valley } from './protocol-valley.ts';
import type { Alarm, Buildable, Ping, PingKind, View } from './protocol-view.ts';

export const MODES = ['march', 'tutorial', 'expedition'] as const;

export const LONGEST_NAME = 16;

export interface Seat {
  readonly name: string;
  readonly colour: Colour;
  /** Only an Expedition heeds it. */
  readonly hero?: HeroId | undefined;
}

/** What an Expedition leaves out while its feat is not done. */
export type Find = `boon:${BoonId}` | `tower:${TowerId}`;

/** Every field has a default. */
export interface Setup extends BaseSetup {
  readonly mode: (typeof MODES)[number];
  readonly difficulty: DifficultyId;
  /** One for each player. Those left out get an empty name and a colour that is free. */
  readonly seats: readonly Seat[];
  /** The rest are an Expedition's alone. `hero` is that of each seat which names none. */
  readonly hero?: HeroId | undefined;
  readonly locked?: readonly Find[] | undefined;
}

export function valleyFor({ mode }: Pick<Setup, 'mode'>, seed: number): Valley {
  return mode === 'expedition' ? valleyOf(seed) : MARCH_VALLEY;
}

/** An aim is one of this many directions, made with `aimAt`; null aims at the best target. */
export const AIM_STEPS = 128;
export type Aim = number | null;

/** `steer` and `attack` are held until the next one: send them on change. Only `special` is unsafe to repeat. */
export type Command =
  | { type: 'steer'; x: number; y: number }
  /** A press always gives one swing, however soon it is let go. */
  | { type: 'attack'; held: boolean; aim: Aim }
  | { type: 'special'; aim: Aim }
  | { type: 'build'; site: SiteId; building: Buildable }
  /** Takes one of the seat's offer, or with null none. */
  | { type: 'boon'; boon: BoonId | null }
  /** With no site, `defend` means where the danger is, and `push` the next site that the enemy holds. */
  | { type: 'ping'; kind: PingKind; site: SiteId | null };

/** The command for a stick whose full throw has a length of 1. */
export function steer(x: number, y: number): { type: 'steer'; x: number; y: number } {
  const scale = FULL_STICK / Math.max(1, hypot(x, y));
  return { type: 'steer', x: Math.round(x * scale) + 0, y: Math.round(y * scale) + 0 };
}

export function aimAt(radians: number): number {
  return ((Math.round((radians / TAU) * AIM_STEPS) % AIM_STEPS) + AIM_STEPS) % AIM_STEPS;
}

/** What can hurt an enemy: `boon` is a boon's own blow, and `burst` another enemy's death. */
export type Harm = 'attack' | 'special' | TowerShot | 'boon' | 'burst';

/** The boons' deeds that are seen. */
export type Deed = 'charged' | 'executed' | 'thorns' | 'arrival' | 'blood-paid' | 'reprieve';

interface Blow extends Point {
  /** The way that it travels. */
  radians: number;
}

/**
 * Events are the same for every seat, and none tells of what the fog hides. Those with an x and a y are only
 * effects: a seat far from them loses nothing without them. A tick reports a dozen `hit`s at most.
 */
export type Event =
  | { type: 'wave-started'; wave: number; resonance: number }
  | { type: 'wave-cleared'; wave: number }
  | ({ type: 'swung'; seat: number; landed: boolean } & Blow)
  | ({ type: 'cast'; seat: number } & Blow)
  /** A special or a building that the pool could not pay for. */
  | { type: 'short-of-mana'; seat: number }
  /** `warded` is a blow that a ward mostly stopped. A killing blow is a `killed` and no `hit`. */
  | ({ type: 'hit'; id: number; by: Harm; damage: number; warded: boolean } & Blow)
  | ({ type: 'killed'; id: number; enemy: EnemyId; by: Harm; damage: number } & Blow)
  | ({ type: 'portal-hit'; site: PortalId; by: Harm; damage: number; shielded: boolean } & Point)
  /** The blow of an enemy that `slams` coming down, whether or not it finds anyone. */
  | ({ type: 'slammed'; enemy: EnemyId } & Blow)
  | ({ type: 'loosed'; shot: TowerShot | 'bolt'; site: SiteId | null } & Blow)
  /** A lobbed shot comes down, or a warning on the ground strikes, on all within `metres`. */
  | ({ type: 'exploded'; shot: TowerShot | 'burst' | 'blast'; metres: number } & Point)
  /** Lightning leaps from the hero through these places in turn. */
  | ({ type: 'arced'; seat: number; through: Point[] } & Point)
  | ({ type: 'deed'; deed: Deed; seat: number } & Point)
  /** A bulwark stops a bolt; an enemy splits as it dies; a blow drains the pool. */
  | ({ type: 'blocked' | 'split' | 'drained' } & Point)
  /** `by` is null for the last portal's blast. */
  | ({ type: 'hurt'; seat: number; by: EnemyId | null; damage: number } & Blow)
  | ({ type: 'building-hit'; site: SiteId } & Point)
  | { type: 'hero-fell' | 'hero-returned'; seat: number }
  | { type: 'hero-raised'; seat: number; by: number }
  /** Every seat has a new offer. */
  | { type: 'boons-offered' }
  | { type: 'boon-taken'; seat: number; boon: BoonId }
  /** The horn, and then the first raider's step out of the pass. */
  | { type: 'raid-announced' | 'raid-arrived'; from: PortalId; target: SiteId }
  | { type: 'raid-ended'; target: SiteId; end: RaidEnd; mana: number }
  /** The last portal breaks into this phase, and spills mana. */
  | { type: 'phase-began'; phase: PhaseId; mana: number }
  /** Comes with the first late wave's `wave-started`. */
  | { type: 'late-began' }
  | { type: 'travelled'; seat: number; from: PortalId; to: PortalId }
  /** The hero walked through an allied portal toward a neighbour that is not allied. */
  | { type: 'travel-cut'; seat: number; from: PortalId; to: PortalId }
  /** `cleared` is a site's last guard falling, which frees a crystal or drops a portal's shield. */
  | { type: 'guards-woke' | 'cleared'; site: SiteId }
  /** The next wave has `tables.resonance[enemyPortals]` in place of the row after it. */
  | { type: 'portal-destroyed'; site: PortalId; enemyPortals: number }
  | { type: 'built'; site: SiteId; building: Buildable; seat: number }
  | { type: 'building-lost'; site: SiteId; building: BuildingId }
  | { type: 'alarm'; site: SiteId; alarm: NonNullable<Alarm> }
  | ({ type: 'pinged' } & Ping)
  | { type: 'lesson-done'; lesson: LessonId }
  | { type: 'won' | 'lost' };

/**
 * A summary's `stats` are the `Stats` of `protocol-report.ts`. Its marks are `mode`, `difficulty`, `players`,
 * `wave`, `portals` (destroyed), `boss` (1 in the fight for P3) and, after a loss, `cause` (a `LossCause`).
 */
export interface Northbound {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
