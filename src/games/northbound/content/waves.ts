/** The two dials, waves and resonance, and what a difficulty and a team's size do to them. */
import { mix } from './enemies.ts';

export const waves = {
  firstAtSeconds: 30,
  everySeconds: 90,
  /** What each wave has to spend, however many portals stand. Each wave past the list adds `laterMore`. */
  budgets: [22, 28, 38, 44, 46, 48, 52, 64, 120],
  laterMore: 30,
  mix,
  /** The seed multiplies each share by up to this much more or less. */
  variety: 0.5,
  /** A portal lets out one enemy this often. */
  spawnEverySeconds: 0.2,
};

/** By the number of enemy portals at a wave's start. Each figure is added to the enemy's own. */
export const resonance = [
  { hp: 0, attack: 0, staggerResistance: 0 },
  { hp: 0.1, attack: 0.06, staggerResistance: 0.08 },
  { hp: 0.2, attack: 0.12, staggerResistance: 0.16 },
  { hp: 0.3, attack: 0.18, staggerResistance: 0.24 },
];

export const difficulties = {
  easy: { budgetFactor: 0.7, damageFactor: 0.7, garrisonFactor: 0.8, scoreFactor: 0.6 },
  normal: { budgetFactor: 1, damageFactor: 1, garrisonFactor: 1, scoreFactor: 1 },
  hard: { budgetFactor: 1.15, damageFactor: 1.15, garrisonFactor: 1.1, scoreFactor: 1.6 },
};
export type DifficultyId = keyof typeof difficulties;

/**
 * By the number of seats, from one. `garrisonFactor` multiplies the HP of guards and enemy portals. A larger
 * team has no more slots and no more mana, so `towerFactor` multiplies a tower's damage and divides what it
 * takes, `buildingFactor` divides what any other building takes, and each special costs less.
 */
export const teams = [
  { budgetFactor: 1, garrisonFactor: 1.1, towerFactor: 1, buildingFactor: 1, specialMana: 15 },
  { budgetFactor: 2, garrisonFactor: 2.4, towerFactor: 2.1, buildingFactor: 1.15, specialMana: 9 },
  { budgetFactor: 3.1, garrisonFactor: 3.5, towerFactor: 3.1, buildingFactor: 1.3, specialMana: 6 },
  { budgetFactor: 4.2, garrisonFactor: 4.7, towerFactor: 4.15, buildingFactor: 1.5, specialMana: 4 },
];

export const scoring = {
  perPortal: 500,
  victory: 3000,
  /** A victory also earns this for each second under `parSeconds`, and this for a whole core. */
  perSecondSaved: 5,
  parSeconds: 1200,
  wholeCore: 2000,
};
