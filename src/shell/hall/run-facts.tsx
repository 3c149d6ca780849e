/** What the result screen and the Hall both say of a run. */
import type { JSX } from 'preact';
import type { RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { formatClock } from '../../kit/i18n.ts';
import { text } from '../play/text.ts';
import { aidsOf } from '../ranking.ts';
import { text as shared } from '../text.ts';
import { text as hallText } from './text.ts';

export function endingOf(
  game: About,
  { outcome, expired, summary }: RunRecord,
): { title: string; cause: string } {
  if (expired) return { title: text().deleted, cause: text().deletedCause };
  if (outcome === 'running') return { title: text().gaveUp, cause: text().gaveUpCause };
  return game.ending(outcome, summary.marks);
}

export function clockOf(game: About, { seconds, mode }: Pick<RunRecord, 'seconds' | 'mode'>): string {
  return game.clock?.(seconds, mode) ?? formatClock(seconds);
}

/** Why the score is on no ranking. */
export function rankNote({ ranked, isCopy }: RunRecord): string | null {
  if (isCopy) return shared().unrankedCopy;
  return ranked ? null : hallText().unranked;
}

export function Figures({ game, record }: { game: About; record: RunRecord }): JSX.Element {
  const aids = aidsOf(game, record);
  return (
    <>
      <dl class="results-figures">
        <div>
          <dt>{text().reached}</dt>
          <dd>{game.reach(record.summary.marks)}</dd>
        </div>
        <div>
          <dt>{text().time}</dt>
          <dd>{clockOf(game, record)}</dd>
        </div>
      </dl>
      {aids.length > 0 && <p class="play-remark">{aids.join(' · ')}</p>}
    </>
  );
}
