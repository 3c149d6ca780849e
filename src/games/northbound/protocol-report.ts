/** The match report: a summary's `stats`. Times are seconds from the start, and null for what never happened. */
import type { BoonId } from './content/boons.ts';
import type { BuildingId } from './content/buildings.ts';
import type { EnemyId } from './content/enemies.ts';
import type { HeroId } from './content/hero.ts';
import type { PortalId, SiteId, ZoneId } from './content/map.ts';
import type { TraitId } from './content/traits.ts';
import type { DifficultyId } from './content/waves.ts';

/**
 * `march` is the first step out of the base; `cleared` a crystal's last guard; `destroyed` an enemy portal; `raid`
 * a raid's horn, at its target; `phase` a break of the last portal; `raised` a hero's, by an ally.
 */
export const MOMENT_KINDS = [
  'march',
  'wave',
  'cleared',
  'destroyed',
  'built',
  'lost',
  'hero-fell',
  'raid',
  'phase',
  'raised',
  'victory',
  'defeat',
] as const;

export type Moment = {
  seconds: number;
  kind: (typeof MOMENT_KINDS)[number];
  /** Set for `cleared`, `destroyed`, `built` and `lost`; the last two name the building as well. */
  site: SiteId | null;
  building: BuildingId | null;
  /** Set for `march`, `built` and `hero-fell`. */
  seat: number | null;
  /** The wave at that time. */
  wave: number;
};

export type WaveReport = {
  wave: number;
  startedAt: number;
  resonance: number;
  enemies: number;
  /** From the first blow on one of its enemies to the death of the last. */
  clearSeconds: number | null;
  /** Done by this wave's enemies: to the base zone's buildings, the core among them, and to all others. */
  baseDamage: number;
  outpostDamage: number;
};

/** A raid is `beaten` while its target stands, `buried` in the pass by its portal's fall, or has `razed` its target. */
export const RAID_ENDS = ['beaten', 'buried', 'razed'] as const;
export type RaidEnd = (typeof RAID_ENDS)[number];

export type RaidReport = {
  wave: number;
  announcedAt: number;
  from: PortalId;
  target: SiteId;
  raiders: number;
  /** Null if the match ended first. */
  end: RaidEnd | null;
};

export type SeatReport = {
  attacks: number;
  attacksLanded: number;
  specials: number;
  specialsLanded: number;
  kills: number;
  damage: number;
  taken: number;
  falls: number;
  trips: number;
  /** Of allies. */
  raises: number;
};

/**
 * Where the team was as the core fell: all `fallen`; some `overrun` at the base; `cut-off` in the north behind a
 * ruined portal; or simply `away`.
 */
export const LOSS_CAUSES = ['fallen', 'overrun', 'cut-off', 'away'] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

export type Stats = {
  difficulty: DifficultyId;
  players: number;
  seconds: number;
  coreHealth: number;
  timeline: Moment[];
  firstMarchAt: number | null;
  /** `fellAt` is the enemy portal's fall. An allied one can be lost and rebuilt many times. */
  portals: Record<PortalId, { fellAt: number | null; rebuiltAt: number[]; lostAt: number[] }>;
  /** These and the zones' are averaged over the heroes. The front is everything north of the base zone. */
  baseSeconds: number;
  frontSeconds: number;
  zones: Record<ZoneId, { fightingSeconds: number; walkingSeconds: number; standingSeconds: number }>;
  /** How long towers fought with no hero near, in all and at a stretch, and their kills. */
  towers: { aloneSeconds: number; longestAloneSeconds: number; kills: number };
  /** How long an allied portal stood north of a ruin, cut off from home. */
  cutSeconds: number;
  /** How many times that began. */
  cuts: number;
  /** The longest time without a fight, a capture, a building or a portal trip. */
  longestLullSeconds: number;
  waves: WaveReport[];
  raids: RaidReport[];
  seats: SeatReport[];
  /** By seat, and each seat's boons in the order taken. */
  heroes: HeroId[];
  boons: BoonId[][];
  /** The stretches' ids from south to north; none in the march. */
  valley: string[];
  traits: Record<PortalId, TraitId | null>;
  /** Of all presses of the two buttons, from 0 to 1. The hit rate counts both. */
  attackShare: number;
  specialShare: number;
  hitRate: number;
  mana: { earned: number; onSpecials: number; onBuildings: number };
  /** `by` struck the last blow. */
  loss: { cause: LossCause; by: EnemyId; wave: number; hitRate: number } | null;
  /** These add up to the score. `difficulty` is negative on Easy. */
  scoreParts: {
    portals: number;
    victory: number;
    time: number;
    core: number;
    difficulty: number;
    twists: number;
  };
};
