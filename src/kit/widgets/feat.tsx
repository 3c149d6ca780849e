import type { JSX } from 'preact';
import { openTo, reachedOf, type Career, type Feat } from '../../sim/career.ts';
import type { Progress } from '../../sim/game.ts';
import { formatNumber } from '../i18n.ts';
import './feat.css';

export interface FeatProgress {
  /** What the feat asks: "Net 200 enemies". */
  readonly deed: string;
  readonly reached: number;
  readonly goal: number;
  /** The part of `reached` that the last run added. */
  readonly added?: number | undefined;
}

/** What unlocks a thing, and how near the player is. It is all spans, so it can stand in a label or a button. */
export function FeatMeter({ deed, reached, goal, added = 0 }: FeatProgress): JSX.Element {
  const done = Math.floor(Math.min(reached, goal));
  const share = (amount: number): string => `${(Math.max(0, amount) / goal) * 100}%`;
  return (
    <span class="feat-meter">
      <span>{deed}</span>
      {goal > 1 && (
        <>
          <span class="meter" style={{ '--full': share(done), '--before': share(done - added) }} />
          <span class="feat-count">
            {added >= 1 && <b>+{formatNumber(Math.floor(added))} </b>}
            {formatNumber(done)} / {formatNumber(goal)}
          </span>
        </>
      )}
    </span>
  );
}

/** The meter of the feat that locks a choice, or null if it is open. */
export function featLock(
  career: Career,
  unlock: string,
  lifetime: Progress,
  deedOf: (feat: Feat) => string,
): JSX.Element | null {
  const feat = career.feats[unlock];
  if (!feat || openTo(career, lifetime)(unlock)) return null;
  return <FeatMeter deed={deedOf(feat)} reached={reachedOf(feat, lifetime)} goal={feat.goal} />;
}
