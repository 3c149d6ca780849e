/** What one seat sees. Fractions are rounded to hundredths, so that a part which stands still stays equal. */
import type { Point } from '../../sim/maths.ts';
import type { BoonId } from './content/boons.ts';
import type { BuildingId } from './content/buildings.ts';
import type { HeroId } from './content/hero.ts';
import type { LessonId } from './content/lessons.ts';
import type { CrystalId, PortalId, SiteId, SlotId, ZoneId } from './content/map.ts';
import type { PhaseId } from './content/raids.ts';
import type { Tables } from './content/tables.ts';
import type { TraitId } from './content/traits.ts';
import type { Layout } from './protocol-map.ts';

export interface HeroView extends Point {
  /** With these two, `kitOf` gives its figures. */
  kind: HeroId;
  boons: BoonId[];
  /** Toward the blow during a `pose`; otherwise the way of walking. */
  facing: number;
  walking: boolean;
  /** At 0 the hero lies where it fell. */
  hp: number;
  maxHp: number;
  /** The blow lands as the pose starts, and `progress` runs from 0 to 1 through its follow-through. */
  pose: 'attack' | 'special' | null;
  progress: number;
  healing: boolean;
  /** Whole seconds until a fallen hero returns at the core; 0 while it stands. */
  returnsIn: number;
  /** How far an ally has raised it, from 0 to 1; null unless it lies fallen and one could. */
  raised: number | null;
  /** Rises with each portal trip and each return: when it changes, do not interpolate. */
  jumps: number;
  /** Who plays the seat now. */
  player: 'person' | 'bot' | 'nobody';
}

/** `attacked` is a blow on the building, and `sighted` a scout post's warning. */
export type Alarm = 'attacked' | 'sighted' | null;

export interface SiteView {
  /** What of ours stands here. The base crystal has nothing. */
  building: BuildingId | null;
  /** Of that building or of an enemy portal, from 0 to 1. In the fog an enemy portal's is as last seen. */
  health: number;
  alarm: Alarm;
  /** The guards left, as last seen. An enemy portal is shielded, and a crystal cannot be taken, while any live. */
  guards: number;
}

export type PortalState = 'enemy' | 'ruined' | 'allied';

/** `none` is the end of the line: south of P0, north of P2. */
export type Link = 'open' | 'cut' | 'none';

export interface PortalView {
  state: PortalState;
  north: Link;
  south: Link;
  /** An enemy portal's, known from the start, and kept by its ruin. */
  trait: TraitId | null;
}

/** A raid, from its horn until its last raider dies or its target falls. Its `x` and `y` are the pass's mouth. */
export interface RaidView extends Point {
  /** Its wave's number, which no other raid has. */
  id: number;
  /** While `comesIn` is above 0 this portal takes more damage, and its fall buries the raid. */
  from: PortalId;
  target: SiteId;
  /** Whole seconds until it comes out, of `warningSeconds` in all; then 0. */
  comesIn: number;
  warningSeconds: number;
  /** How many are left, and what they are worth in footmen. */
  raiders: number;
  strength: number;
}

export interface FinaleView {
  phase: PhaseId;
  /** The last portal's `health` at which this phase ends. */
  endsAtHealth: number;
  /** The share of every blow that the other enemy portals stop. */
  seal: number;
}

export type Buildable = Exclude<BuildingId, 'core'>;

/** The prompt at the nearest site that the hero could build on. One tap sends `build` with a choice. */
export interface Offer {
  site: PortalId | CrystalId | SlotId;
  choices: { building: Buildable; mana: number; affordable: boolean }[];
  /** Why nothing can be built yet: the crystal's guards live, or the slot's crystal has no outpost. */
  barred: 'guards' | 'no-outpost' | null;
}

export const PING_KINDS = ['defend', 'push'] as const;
export type PingKind = (typeof PING_KINDS)[number];

export interface Ping {
  seat: number;
  kind: PingKind;
  site: SiteId;
}

export interface View {
  /** The enemies and shots that the team sees near this seat's hero: read them with `readField`. */
  entities: Float32Array;
  seat: number;
  phase: 'playing' | 'won' | 'lost';
  /** Whole seconds since the start. */
  seconds: number;
  /** 0 before the first. */
  wave: number;
  /** Whole seconds; null in the tutorial, whose waves wait for its lessons. */
  nextWaveIn: number | null;
  /** The enemy portals that stand now, which is the resonance that the next wave will have. */
  enemyPortals: number;
  /** What the present wave was born with. Both index `tables.resonance`. */
  resonance: number;
  /** Whole. */
  mana: number;
  manaPerSecond: number;
  /** What this seat's special costs. */
  specialMana: number;
  /** Whole seconds until the late waves, and 0 once they have begun; null in a match that has none. */
  lateIn: number | null;
  /** The oldest first. */
  raids: RaidView[];
  /** Null in a match whose last portal has no phases. */
  finale: FinaleView | null;
  /** This seat's, until a `boon` command answers it. `more` offers wait behind it. */
  boonOffer: { choices: BoonId[]; more: number } | null;
  /** By seat. Names and colours are in the setup. */
  heroes: HeroView[];
  /** Their places are in `layoutOf(tables).sites`. The core's HP is `sites.core.health`. */
  sites: Record<SiteId, SiteView>;
  portals: Record<PortalId, PortalView>;
  /** For the strip map: how many of the waves' enemies the team sees in each zone. */
  sighted: Record<ZoneId, number>;
  offer: Offer | null;
  /** Each seat's latest, while it lasts. */
  pings: Ping[];
  /** The tutorial's present step, and the site that it points at. */
  lesson: { id: LessonId; site: SiteId | null } | null;
  /** For the debug overlay: the present wave's budget, and how many it has sent and will send, by portal. */
  spawns: { budget: number; sent: Record<PortalId, number>; waiting: number };
}

export interface Sight extends Point {
  metres: number;
}

/** The part of a view that sees. */
interface Watchers {
  heroes: readonly Pick<HeroView, 'x' | 'y' | 'hp'>[];
  sites: Record<SiteId, Pick<SiteView, 'building'>>;
}

/** A person whose hero lies fallen, with nobody to raise it, watches the core. So does everyone as it falls. */
export function watchesCore(
  phase: View['phase'],
  { hp, player, raised }: Pick<HeroView, 'hp' | 'player' | 'raised'>,
): boolean {
  return phase === 'lost' || (hp <= 0 && player !== 'bot' && raised === null);
}

/** The discs that the fog leaves clear: one for each standing hero and each building. */
export function sightsOf(view: Watchers, tables: Tables, layout: Layout): Sight[] {
  const sights: Sight[] = [];
  for (const { x, y, hp } of view.heroes) if (hp > 0) sights.push({ x, y, metres: tables.hero.sightMetres });
  for (const { id, x, y } of layout.all) {
    const { building } = view.sites[id];
    if (building) sights.push({ x, y, metres: tables.buildings[building].sightMetres });
  }
  return sights;
}
