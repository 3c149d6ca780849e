/** What a bot knows as it decides, and how it is inclined to play. */
import { distance, type Point } from '../../../sim/maths.ts';
import type { Random } from '../../../sim/random.ts';
import type { SiteId } from '../content/map.ts';
import type { Tables } from '../content/tables.ts';
import type { Field } from '../protocol-field.ts';
import type { Kit } from '../protocol-kit.ts';
import type { Layout, Site } from '../protocol-map.ts';
import type { Buildable, HeroView, View } from '../protocol-view.ts';
import type { Setup } from '../protocol.ts';

export interface Style {
  readonly fights: boolean;
  /** `steady` takes the sites from the south, `leapfrog` P2 before P1, and `rush` goes straight for P3. */
  readonly march: 'steady' | 'leapfrog' | 'rush' | 'never';
  readonly rebuilds: boolean;
  readonly crystals: boolean;
  /** One that is `lavish` uses a special whenever it can pay and an enemy is near. */
  readonly specials: 'thrifty' | 'lavish' | 'never';
  /** Whether it turns back for a building under a wave's attack, and to heal. */
  readonly defends: boolean;
  /** Whether it goes back for a raid. */
  readonly returns: 'if-wise' | 'always' | 'never';
  /** How it picks boons and towers. */
  readonly picks: 'best' | 'random';
  /** It lets people lead, and leaves the choices that are theirs to them. */
  readonly follows: boolean;
  /** The chance, at each look, that it takes in a given wind-up, bolt or mark on the ground. */
  readonly alertness: number;
  /** The share of its thoughts that it misses, being busy with its thumbs. */
  readonly distraction: number;
}

/** What stays the same all match. */
export interface Known {
  readonly setup: Setup;
  readonly tables: Tables;
  readonly layout: Layout;
  readonly style: Style;
  readonly random: Random;
  /** Where a bot that picks at random starts counting among the towers. */
  readonly whim: number;
}

export interface Scene extends Known {
  readonly view: View;
  readonly self: HeroView;
  readonly kit: Kit;
  /** The enemies and shots of the look before this one: a bot reacts as late as a person does. */
  readonly field: Field;
}

export interface Wish {
  readonly site: SiteId;
  readonly building: Buildable;
  readonly mana: number;
}

/** `heal` and `hurry` stop for no fight on the way, nor does `intercept`. Only `assault` picks one with guards. */
export type Objective =
  | { kind: 'heal' | 'hurry' | 'hold' | 'intercept' | 'raise'; at: Point }
  | { kind: 'assault'; at: Site }
  | { kind: 'build'; at: Site; wish: Wish };

/** Within this, a hero is at a place or in a fight. */
export const NEAR_METRES = 16;

/** The people whom an ally fights beside. */
export function leadersIn({ view, style }: Scene): HeroView[] {
  if (!style.follows) return [];
  return view.heroes.filter(({ player }, seat) => seat !== view.seat && player === 'person');
}

/** Whether the enemy still has a site. */
export function isHeld({ view, layout }: Scene, id: SiteId): boolean {
  const { guards, building, health } = view.sites[id];
  return layout.sites[id].kind === 'portal' ? !building && health > 0 : guards > 0;
}

/** Whether it has come to grips with the site that it set out to take. */
export function isAssaulting(scene: Scene, last: Objective): last is Extract<Objective, { kind: 'assault' }> {
  const { self, tables } = scene;
  return (
    last.kind === 'assault' &&
    isHeld(scene, last.at.id) &&
    distance(self, last.at) < tables.guarding.leashMetres
  );
}

/** How many times its plain HP a guard or an enemy portal has. */
export function garrisonToughness({ setup, tables }: Known): number {
  const team = setup.players - 1;
  return (
    tables.difficulties[setup.difficulty].garrisonFactor *
    (tables.teams[team]?.garrisonFactor ?? 1) *
    (tables.modes[setup.mode].garrisonFactors[team] ?? 1)
  );
}

export const shoots = ({ kit }: Scene): boolean => kit.attack.arcDegrees === 0;
