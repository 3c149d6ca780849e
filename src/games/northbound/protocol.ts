/**
 * What Northbound's rules, screen and bots say to each other. See also `protocol-map.ts` (places and walking),
 * `protocol-view.ts`, `protocol-field.ts` (enemies and shots) and `protocol-report.ts`.
 */
import type { BaseSetup } from '../../sim/game.ts';
import { hypot, TAU, type Point } from '../../sim/maths.ts';
import type { BuildingId, TowerShot } from './content/buildings.ts';
import type { EnemyId } from './content/enemies.ts';
import type { LessonId } from './content/lessons.ts';
import type { PortalId, SiteId } from './content/map.ts';
import type { Tables } from './content/tables.ts';
import type { DifficultyId } from './content/waves.ts';
import { FULL_STICK } from './protocol-map.ts';
import type { Alarm, Buildable, Ping, PingKind, View } from './protocol-view.ts';

export const MODES = ['march', 'tutorial'] as const;

/** None is near the enemy's magenta. */
export const COLOURS = { azure: '#3f8cff', gold: '#ffc23d', jade: '#3fd68a', ember: '#ff7a3d' };
export type Colour = keyof typeof COLOURS;

export const LONGEST_NAME = 16;

/** Every field has a default. */
export interface Setup extends BaseSetup {
  readonly mode: (typeof MODES)[number];
  readonly difficulty: DifficultyId;
  /** One for each player. Those left out get an empty name and a colour that is free. */
  readonly seats: readonly { readonly name: string; readonly colour: Colour }[];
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

/** What can hurt an enemy. */
export type Harm = 'attack' | 'special' | TowerShot;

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
  | ({ type: 'hurt'; seat: number; by: EnemyId; damage: number } & Blow)
  | ({ type: 'building-hit'; site: SiteId } & Point)
  | { type: 'hero-fell' | 'hero-returned'; seat: number }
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
