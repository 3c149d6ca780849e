/** What the result screen and the Hall both say of a run. */
import type { JSX } from 'preact';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { formatClock, formatNumber } from '../../../kit/i18n.ts';
import { playText } from '../../../locales/generated/shell/play.ts';
import { aidsOf } from '../../state/ranking.ts';
import { TwistChips } from '../../ui/twists.tsx';

export function endingOf(
  game: About,
  { outcome, expired, endedByHost, summary }: RunRecord,
): { title: string; cause: string } {
  if (expired) return { title: playText().deleted, cause: playText().deletedCause };
  if (endedByHost) return { title: playText().gaveUp, cause: playText().gaveUpTogether };
  if (outcome === 'running') return { title: playText().gaveUp, cause: playText().gaveUpCause };
  return game.ending(outcome, summary.marks);
}

export function clockOf(game: About, { seconds, mode }: Pick<RunRecord, 'seconds' | 'mode'>): string {
  return game.clock?.(seconds, mode) ?? formatClock(seconds);
}

export function Figures({ game, record }: { game: About; record: RunRecord }): JSX.Element {
  const aids = aidsOf(game, record);
  return (
    <>
      <dl class="results-figures">
        <div>
          <dt>{playText().reached}</dt>
          <dd>{game.reach(record.summary.marks)}</dd>
        </div>
        <div>
          <dt>{game.movesMade?.() ?? playText().time}</dt>
          <dd>{game.movesMade ? formatNumber(record.seconds) : clockOf(game, record)}</dd>
        </div>
      </dl>
      <TwistChips game={game} ids={record.summary.twists} />
      {aids.length > 0 && <p class="play-remark">{aids.join(' · ')}</p>}
    </>
  );
}
