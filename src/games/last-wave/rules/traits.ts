/**
 * What a trait can do. A row in `content/` names its traits, and the rules call these steps and never ask which
 * enemy or weapon they have. The traits reach the rules through the state, since they call the rules in turn.
 */
import type { Point } from '../../../sim/maths.ts';
import type { Aim, Figures } from '../content/weapons.ts';
import type { Arena, Enemy, Shot, Weapon, Zone } from './state.ts';

/** Of `command`, `turn` and `pulse` an enemy takes its last trait's. All of its traits take the other steps. */
export interface EnemyTrait {
  arrive?(world: Arena, enemy: Enemy): void;
  /** Chooses its moves, before each tick's action. Such an enemy starts no attack by itself. */
  command?(world: Arena, enemy: Enemy): void;
  /** Sets the way that it faces and walks, in place of its gait. Returns whether it may attack. */
  turn?(world: Arena, enemy: Enemy, toHero: number): boolean;
  /** Once in `PULSE_TICKS`, when the crowd is in order. */
  pulse?(world: Arena, enemy: Enemy): void;
  /** The share of a blow that gets through. One with no direction comes from below. */
  exposure?(world: Arena, enemy: Enemy, radians: number | null): number;
  /** No blow takes it below this HP. */
  floor?(world: Arena, enemy: Enemy): number;
  /** After a blow that it survives. */
  wounded?(world: Arena, enemy: Enemy): void;
  slain?(world: Arena, enemy: Enemy): void;
}

/** What an enemy's rank and traits add up to. Each enemy points to its kind's, which spares the hot loops a search. */
export interface Nature {
  readonly traits: readonly EnemyTrait[];
  readonly boss: boolean;
  /** A boss is one too. */
  readonly elite: boolean;
  readonly command: EnemyTrait['command'];
  readonly turn: EnemyTrait['turn'];
  readonly pulse: EnemyTrait['pulse'];
  /** It has nothing on its mind but the way to the hero, while the hero is far off. */
  readonly trudges: boolean;
}

export const PULSE_TICKS = 6;

export interface Blade extends Point {
  /** The way it is moving. */
  readonly facing: number;
  readonly radius: number;
  readonly metresPerSecond: number;
}

/**
 * With no trait, a weapon waits out its cooldown, aims, and looses a shot that flies straight. Each step here
 * replaces or adds to a part of that. Where two traits have a step the later one's is taken, and an evolution's
 * traits come after its weapon's.
 */
export interface ArmTrait {
  /** Works at every tick, in place of waiting and attacking. */
  work?(world: Arena, weapon: Weapon): void;
  /** In place of aiming and attacking, when the wait is over. It sets the next wait. */
  use?(world: Arena, weapon: Weapon): void;
  /** The whole of that wait, if it is not the cooldown. */
  waitSeconds?(figures: Figures): number;
  /** The aim of every shot, in place of the row's for the first. */
  readonly aim?: Aim;
  /** The body's own move: it reaches as far as its area, and no throw turns the hero away while its zone stands. */
  readonly melee?: true;
  /** A circle of its area goes with the hero, and works through a stun. */
  readonly surrounds?: true;
  /** In place of loosing a plain shot. */
  attack?(world: Arena, weapon: Weapon, target: Enemy, radians: number): void;
  blades?(world: Arena, weapon: Weapon): Blade[];

  /** Its shot passes over everyone until it lands. */
  readonly lobbed?: true;
  /** In place of a shot's plain damage. */
  hit?(world: Arena, shot: Shot, enemy: Enemy): void;
  afterHit?(world: Arena, shot: Shot, enemy: Enemy): void;
  /** After each stride of a shot. */
  trail?(world: Arena, shot: Shot, metres: number): void;
  /** At the end of a shot's range. It goes on only if this sets it `returning`. */
  land?(world: Arena, shot: Shot): void;

  /** Each tick of a zone that it has laid. */
  zone?(world: Arena, zone: Zone, ending: boolean): void;
  /** When any enemy falls. */
  slain?(world: Arena, weapon: Weapon, enemy: Enemy): void;
}
