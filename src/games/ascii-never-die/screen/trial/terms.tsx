import type { JSX } from 'preact';
import { joinSentences } from '../../../../kit/i18n.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { describeTrials } from '../../text/trials.ts';
import { useGame } from '../desk.ts';
import { Panel } from '../widgets/frames.tsx';

/** What is the same in every trial. */
export function Terms(): JSX.Element {
  const { view, tables } = useGame();
  return (
    <Panel title={trialsText().terms}>
      <small>
        {joinSentences([
          describeTrials(view.hero.class, tables),
          view.draft && trialsText().draft.gearCounts,
        ])}
      </small>
    </Panel>
  );
}
