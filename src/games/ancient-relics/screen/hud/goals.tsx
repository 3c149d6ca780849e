import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import type { Goal } from '../../protocol-view.ts';
import { goalWords } from '../../text/board.ts';
import { Glyph } from './glyphs.tsx';
import { Thing } from './pictures.tsx';

/** What a chamber still asks for. */
export function GoalChips({ goals }: { goals: readonly Goal[] }): JSX.Element {
  return (
    <p class="relic-goals">
      {goals.map((goal) => (
        <span key={goal.goal} role="img" aria-label={goalWords(goal)}>
          <Thing id={goal.goal} />
          {goal.left > 0 ? <b>{formatNumber(goal.left)}</b> : <Glyph name="done" />}
        </span>
      ))}
    </p>
  );
}
