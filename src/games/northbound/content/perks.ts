/** All that a hero's row or a boon can change. A hero's perks are the sum of those rows. */

/** Where no unit is named, a perk is a share more, or less, than the plain figure. */
export const NO_PERKS = {
  hp: 0,
  pace: 0,
  fightingPace: 0,
  /** Beside an allied portal. */
  healing: 0,
  /** How fast it raises an ally. */
  raising: 0,
  attackDamage: 0,
  attackSpeed: 0,
  attackReach: 0,
  specialPrice: 0,
  buildingPrice: 0,
  /** All of the hero's damage to raiders and other runners, to the rest of a wave, and to portals. */
  againstRaiders: 0,
  againstMarchers: 0,
  againstPortals: 0,
  /** Of a beaten raid's mana, if the hero is there. */
  bounty: 0,
  /** Raiders and runners this near turn on the hero. */
  tauntMetres: 0,
  hpPerKill: 0,
  /** This share of a special's price goes to the pool. */
  manaPerKill: 0,
  /** An Attack kills an enemy that it leaves under this share of its HP. */
  executeShare: 0,
  /** An Attack that has been ready for `chargeSeconds`. */
  chargedDamage: 0,
  /** While the hero stands still: its damage, and the share of each blow that it shrugs off. */
  stillDamage: 0,
  stillGuard: 0,
  /** The share of its speed that an Attack takes from an enemy. */
  chillShare: 0,
  /** Every `arcEvery` Attacks that land, lightning does this to each of `arcTargets` enemies. */
  arcDamage: 0,
  /** This share of a blow goes back to the enemy that struck it by hand. */
  thornShare: 0,
  /** All of the hero's damage when nearly fallen, and in proportion before. */
  woundedDamage: 0,
  /** A special comes again, free, with this share of its damage. */
  echoShare: 0,
  /** A special that the pool cannot pay for takes this share of the hero's full HP. */
  bloodShare: 0,
  /** To the enemies about the portal that the hero comes out of. */
  arrivalDamage: 0,
  /** Buildings within `auraMetres` mend this share a second even under attack, and towers shoot faster. */
  buildingMendShare: 0,
  towerSpeed: 0,
  /** Once a wave, a killing blow leaves the hero this share of its HP. */
  reprieveShare: 0,
};
export type Perks = typeof NO_PERKS;

/** What every hero has besides, for a twist to set. */
export const everyHero = { ...NO_PERKS };

/** The figures that perks share, which do not add up. */
export const perking = {
  chargeSeconds: 1,
  chillSeconds: 2,
  arcEvery: 4,
  arcTargets: 4,
  arcMetres: 7,
  echoSeconds: 0.9,
  arrivalMetres: 9,
  arrivalEverySeconds: 15,
  auraMetres: 12,
};
