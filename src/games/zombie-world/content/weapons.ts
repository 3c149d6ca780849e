/** The five guns. Speeds are pixels a second. `assistSeconds` is how long an assisted reload takes. */

export const weapons = {
  pistol: {
    damage: 1,
    speed: 800,
    gapSeconds: 0.2,
    pack: 18,
    startingAmmo: 42,
    assistSeconds: 1.2,
    magazine: 6,
    /** With no ammo left, a pack drops this soon. */
    reliefSeconds: 1.5,
  },
  bow: { damage: 3, slowest: 300, speed: 700, gapSeconds: 0.5, pack: 6, startingAmmo: 12 },
  sniper: { damage: 4, speed: 1200, gapSeconds: 0.4, pack: 5, startingAmmo: 5, assistSeconds: 0.75 },
  'machine-gun': {
    damage: 1,
    speed: 900,
    gapSeconds: 0.1,
    pack: 60,
    startingAmmo: 60,
    assistSeconds: 0.5,
    spreadDegrees: 3.5,
    heatPerShot: 4,
    coolPerSecond: 15,
    unlockHeat: 30,
  },
  crossbow: { damage: 6, speed: 500, gapSeconds: 0.3, pack: 5, startingAmmo: 5, assistSeconds: 1.4 },
};

export type WeaponId = keyof typeof weapons;

export const shots = {
  /** The range of an arrow or a bolt, from the least draw to the most. */
  nearestPixels: 40,
  farthestPixels: 640,
  /** It flies over everything until this far from where it lands. */
  lowPixels: 80,
  radius: 4,
};

/** How far an arrow or a bolt flies, for a draw from 0 to 1. */
export function rangePixels({ nearestPixels, farthestPixels }: typeof shots, draw: number): number {
  return nearestPixels + (farthestPixels - nearestPixels) * draw;
}
