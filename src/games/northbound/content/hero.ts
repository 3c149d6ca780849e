/** The hero and the two buttons. */

export const hero = {
  hp: 200,
  radiusMetres: 0.5,
  metresPerSecond: 5,
  /** The share of that speed which is left during a swing or a cast. */
  fightingPace: 0.85,
  sightMetres: 24,
  /** Near an allied portal. */
  healMetres: 7,
  healPerSecond: 14,
  /** A blow stops the healing for this long. */
  healAfterSeconds: 1.5,
  /** A fallen hero is away this long, and as long again as the quickest way home would have taken. */
  returnSeconds: 8,
};

export const attack = {
  damage: 30,
  everySeconds: 0.5,
  reachMetres: 3,
  arcDegrees: 110,
  staggerSeconds: 0.2,
  shoveMetres: 0.35,
  /** A tap turns toward a target that is this near. */
  seekMetres: 6,
};

/** Its price is in the `teams` table. */
export const special = {
  damage: 120,
  lengthMetres: 17,
  widthMetres: 3.4,
  metresPerSecond: 34,
  /** How long the pose lasts. It is no cooldown. */
  poseSeconds: 0.3,
  staggerSeconds: 1,
  shoveMetres: 1.2,
};

export const pings = { lastSeconds: 25, everySeconds: 1 };
