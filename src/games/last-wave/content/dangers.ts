/** Each danger level adds one rule to those below it. `from` is the level that brings the rule in. */
export const dangers = {
  /** Some enemies are veterans: larger, tougher and harder-hitting. */
  veterans: { from: 1, share: 0.1, hpFactor: 2.5, damageFactor: 1.4, sizeFactor: 1.2 },
  /** Archers in the stands shoot at where the hero is going. */
  volleys: {
    from: 2,
    everySeconds: 5,
    warnSeconds: 1,
    metres: 1.7,
    damage: 10,
    count: 4,
    leadSeconds: 0.7,
    spreadMetres: 3.4,
  },
  /** No rest between waves and no bread, and gold buys less. */
  famine: { from: 3, priceFactor: 1.5 },
  /** Every fallen enemy but a sandrunner may leave a pot of fire, which bursts. */
  spite: { from: 4, chance: 0.3, warnSeconds: 0.9, metres: 1.6, damage: 8, most: 10 },
  /** Enemies are rallied for the last seconds of each wave, and through the king's last phase. */
  frenzy: { from: 5, lastSeconds: 15 },
};
export type DangerId = keyof typeof dangers;

export const HIGHEST_DANGER = 5;

export const scoring = {
  perKill: 2,
  perWave: 500,
  forTheKing: 5000,
  /** Each second by which the king falls sooner than `kingParSeconds`. */
  perSecondSaved: 40,
  kingParSeconds: 150,
  /** Shares added to the whole score. */
  perDanger: 0.3,
  forAHazard: 0.1,
};
