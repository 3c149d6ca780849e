/** A daily run's medals. Gold is the score of the expert's best try, and the others are shares of it. */

/** The best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

const PERCENT_OF_GOLD: Record<Medal, number> = { gold: 100, silver: 50, bronze: 15 };

/** The least whole score that earns the medal. None is ever earned with no points. */
export function scoreFor(medal: Medal, goldScore: number): number {
  return Math.max(1, Math.ceil((Math.round(goldScore) * PERCENT_OF_GOLD[medal]) / 100));
}

export function medalFor(score: number, goldScore: number): Medal | null {
  return MEDALS.find((medal) => Math.round(score) >= scoreFor(medal, goldScore)) ?? null;
}
