/**
 * What a trait can do. A row in `content/` names its traits, and the rules call these steps and never ask which
 * enemy or weapon they have. The traits reach the rules through the state, since they call the rules in turn.
 */
import type { Point } from '../../../sim/maths.ts';
import type { Aim, Figures } from '../content/weapons.ts';
import type { Threat } from '../protocol-field.ts';
import type { Harm } from '../protocol.ts';
import type { Arena, Enemy, Peril, Pickup, Shot, Weapon, Zone } from './state.ts';

/** What the rules and the view ask of a champion or a boss. */
export interface Leader {
  armoured(world: Arena, boss: Enemy): boolean;
  /** Whether the attack that it has begun will stun it. */
  baited(world: Arena, boss: Enemy): boolean;
}

/** Of `leader`, `command`, `stir`, `turn` and `pulse` an enemy takes its last trait's. All of its traits take the other steps. */
export interface EnemyTrait {
  readonly leader?: Leader;
  arrive?(world: Arena, enemy: Enemy): void;
  /** Chooses its moves, before each tick's action. Such an enemy starts no attack by itself. */
  command?(world: Arena, enemy: Enemy): void;
  /** Like `command`, for one that still attacks by itself. */
  stir?(world: Arena, enemy: Enemy): void;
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
  /** When a circle that one of its kind has warned of goes off. */
  impact?(world: Arena, peril: Peril): void;
}

/** What an enemy's rank and traits add up to. Each enemy points to its kind's, which spares the hot loops a search. */
export interface Nature {
  readonly traits: readonly EnemyTrait[];
  readonly boss: boolean;
  /** A boss is one too. */
  readonly elite: boolean;
  readonly leader: Leader | undefined;
  readonly command: EnemyTrait['command'];
  readonly stir: EnemyTrait['stir'];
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

/** A hero's, a relic's or a twist's. Only the steps that say so may search the crowd. */
export interface PerkTrait {
  /** Each tick of a wave, after the enemies' blows. It may search the crowd. */
  tick?(world: Arena): void;
  /** In a tick in which a blow took HP. It may search the crowd. */
  struck?(world: Arena): void;
  dodged?(world: Arena): void;
  /** Before a weapon's cut or shot is made. */
  attacked?(world: Arena, weapon: Weapon): void;
  collected?(world: Arena, pickup: Pickup): void;

  /** What one of the hero's hits is multiplied by. */
  power?(world: Arena, enemy: Enemy, by: Harm, critical: boolean): number;
  /** After that hit, and after any kill. Both may search the crowd. */
  dealt?(world: Arena, enemy: Enemy, by: Harm, critical: boolean): void;
  slain?(world: Arena, enemy: Enemy, by: Harm): void;

  /** Whether a bolt, a net or a stone is turned away. It may search the crowd. */
  deflects?(world: Arena, by: Threat, from: Point): boolean;
  /** The share of a blow that gets through. */
  guard?(world: Arena, from: Point): number;
  /** Whether it has brought the hero back from a killing blow. */
  saves?(world: Arena): boolean;

  /** For the view. */
  meter?(world: Arena): number;
  spent?(world: Arena): boolean;
}
