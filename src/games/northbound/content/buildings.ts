/** What mana buys, and where it comes from. */

export const buildings = {
  core: { mana: 0, hp: 2000, sightMetres: 22, mendShare: 0.001 },
  portal: { mana: 70, hp: 900, sightMetres: 14, mendShare: 0.03 },
  outpost: { mana: 50, hp: 900, sightMetres: 13, mendShare: 0.03 },
  tower: { mana: 40, hp: 680, sightMetres: 13, mendShare: 0.03 },
  scout: { mana: 30, hp: 250, sightMetres: 30, mendShare: 0.05 },
};
export type BuildingId = keyof typeof buildings;

export const building = {
  /** How near a hero must stand to a site's centre to be offered it. */
  reachMetres: 5,
  /** A building mends by its `mendShare` each second, once it has been left alone this long. */
  mendAfterSeconds: 8,
  /** An alarm rings this long after the last blow, or after the last enemy that a scout post saw. */
  alarmSeconds: 4,
};

export const tower = {
  damage: 9,
  everySeconds: 1,
  reachMetres: 11,
  staggerSeconds: 0.3,
  arrowMetresPerSecond: 32,
};

export const mana = { start: 55, basePerSecond: 0.4, outpostPerSecond: 0.68 };

export const travel = {
  /** Half the width of the opening that a hero must walk through. */
  openingMetres: 2,
  /** How far past the other portal's centre the hero comes out. */
  exitMetres: 1.5,
  /** Where the line goes on, the hero comes out this far before it instead: walking on is the next trip. */
  approachMetres: 5,
  lockSeconds: 0.8,
};
