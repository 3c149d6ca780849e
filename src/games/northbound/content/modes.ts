/** What each mode has, and what it makes of the figures that all share. */

const march = {
  /** Whether each seat picks a hero, portals have traits, boons are offered and a fallen hero can be raised. */
  heroes: false,
  traits: false,
  boons: false,
  raising: false,
  /** What a slot is offered. */
  slots: { tower: true, frost: false, mortar: false, scout: true },
  incomeFactor: 1,
  /** By the number of seats, from one. */
  budgetFactors: [1, 1, 1, 1],
  garrisonFactors: [1, 1, 1, 1],
};

export const modes = {
  march,
  tutorial: march,
  expedition: {
    heroes: true,
    traits: true,
    boons: true,
    raising: true,
    slots: { tower: true, frost: true, mortar: true, scout: true },
    incomeFactor: 1,
    budgetFactors: [0.92, 1, 1.05, 1.1],
    garrisonFactors: [1.46, 1.45, 1.52, 1.6],
  },
} satisfies Record<string, typeof march>;
export type ModeRow = typeof march;
