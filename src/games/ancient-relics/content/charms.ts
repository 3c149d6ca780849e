/** A charm is a few perks. Those of all that are carried add up, and the rules read only the sum. */
import { idsOf } from '../../../sim/ids.ts';

export const NO_PERKS = {
  /** Shares added to what relics give: in each later wave of a cascade, */
  perWave: 0,
  /** in an upright match, */
  upright: 0,
  /** in the lowest `LOW_ROWS` rows, */
  low: 0,
  /** when a blast clears them, */
  blasted: 0,
  /** and when they are of the kind that the last move matched. */
  repeated: 0,
  /** Shares added to all damage: always, for each point of shield, for each gold, and at half health or less. */
  damage: 0,
  damagePerShield: 0,
  damagePerGold: 0,
  damageWounded: 0,
  /** Strikes for each point of shield and gold gained, for each special made, and for each obstacle broken. */
  strikePerShield: 0,
  strikePerGold: 0,
  strikePerSpecial: 0,
  strikePerObstacle: 0,
  /** A hex for each point of healing that is not needed. */
  hexPerSpareHeal: 0,
  /** A hex in a move that clears `PRISM_KINDS` kinds. */
  prismHex: 0,
  /** A hex with each use of the hero's power. */
  powerHex: 0,
  /** Poison for each point of hex. It hurts after every move, and then fades by 1. */
  poison: 0,
  /** The steps by which a move's first shot drives its target back. */
  shotPush: 0,
  /** Above 0, the guardians stand still after a move that makes a special, but not twice running. */
  stillness: 0,
  /** Times what the shield stops, dealt back. */
  reflect: 0,
  /** Above 0, a line blast goes both ways. */
  crossLines: 0,
  /** Cells added to a bomb's reach. */
  bombReach: 0,
  /** The share of falling gold relics that come as striking ones. */
  lodestone: 0,
  /** Shares added to the charge gained, and to the most shield and health. */
  charging: 0,
  mostShield: 0,
  mostHp: 0,
  /** For each guardian slain: healing, and bombs laid. */
  healPerKill: 0,
  bombsPerKill: 0,
  /** The share of health that a fallen hero rises with. The charm is used up. */
  revival: 0,
};
export type Perks = typeof NO_PERKS;
export const PERK_IDS = idsOf(NO_PERKS);

export const LOW_ROWS = 3;
export const PRISM_KINDS = 3;

const rows = {
  sistrum: { perWave: 0.5 },
  'plumb-line': { upright: 0.7 },
  anchor: { low: 0.6 },
  brazier: { blasted: 0.6 },
  'twin-seal': { repeated: 1.25 },
  'glass-dagger': { damage: 0.6, mostHp: -0.25 },
  ram: { damagePerShield: 0.035 },
  'misers-purse': { damagePerGold: 0.01 },
  'lion-mask': { damageWounded: 1.2 },
  'spiked-shield': { strikePerShield: 1 },
  'gilded-blade': { strikePerGold: 3 },
  falcon: { strikePerSpecial: 11 },
  spade: { strikePerObstacle: 7 },
  chalice: { hexPerSpareHeal: 2 },
  prism: { prismHex: 6 },
  'war-horn': { powerHex: 12, charging: 0.3 },
  'asp-fang': { poison: 0.7 },
  boomerang: { shotPush: 1 },
  hourglass: { stillness: 1 },
  mirror: { reflect: 1.5, mostShield: 0.5 },
  'powder-keg': { bombReach: 1, crossLines: 1 },
  lodestone: { lodestone: 0.6 },
  'canopic-jar': { healPerKill: 2, bombsPerKill: 1 },
  phoenix: { revival: 0.6 },
} satisfies Record<string, Partial<Perks>>;

export type CharmId = keyof typeof rows;
export const charms: Record<CharmId, Partial<Perks>> = rows;
export const CHARM_IDS = idsOf(rows);
/** The same rows with each one's own figures typed, for its words. */
export const charmFigures = rows;
