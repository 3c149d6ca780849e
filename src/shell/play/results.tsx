import trophy from 'game-icon:trophy-cup';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunRecord } from '../../engine/session.ts';
import { formatClock, formatNumber } from '../../kit/i18n.ts';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { Icon } from '../../kit/widgets/icon.tsx';
import { listRecords } from '../../storage/library.ts';
import { Dispensable } from '../dispensable.tsx';
import { AGAIN_ICON, BACK_ICON } from '../icons.ts';
import { aidsOf, ranking } from '../ranking.ts';
import { startAddress } from '../route.ts';
import { sound } from '../sound.ts';
import { leaveFor } from './back-gesture.ts';
import type { Run } from './run.ts';
import { ReplayButton, SaveNotice } from './save-notice.tsx';
import { text } from './text.ts';
import type { Visit } from './visit.ts';

/** The best score of the mode's other runs. Null until it has been read, and for an unranked run. */
function useScoreToBeat(record: RunRecord): number | null {
  const [score, setScore] = useState<number | null>(null);
  useEffect(() => {
    if (!record.ranked) return;
    void listRecords(record.game).then((records) => {
      const rival = ranking(records, record.game, record.mode).find(({ id }) => id !== record.id);
      setScore(rival?.summary.score ?? 0);
    });
  }, [record]);
  return score;
}

function Score({ record }: { record: RunRecord }): JSX.Element {
  const { score } = record.summary;
  const toBeat = useScoreToBeat(record);
  const isBest = toBeat !== null && score > toBeat;
  useEffect(() => {
    if (isBest) sound('record');
  }, [isBest]);
  return (
    <div class="results-score">
      <span class="spoken">{text().score}</span>
      <b>{formatNumber(score)}</b>
      <p class={isBest ? 'results-best' : ''} role="status">
        {isBest && <Icon path={trophy} />}
        {isBest ? text().newBest : toBeat ? `${text().bestScore} ${formatNumber(toBeat)}` : text().score}
      </p>
    </div>
  );
}

export function Results({
  visit,
  run,
  record,
}: {
  visit: Pick<Visit, 'game' | 'playAgain'>;
  run: Run;
  record: RunRecord;
}): JSX.Element {
  const { game } = visit;
  const { outcome, summary } = record;
  const { title, cause } =
    outcome === 'running'
      ? { title: text().gaveUp, cause: text().gaveUpCause }
      : game.ending(outcome, summary.marks);
  const mode = game.modes.length > 1 ? game.modes.find(({ id }) => id === record.mode) : undefined;
  const aids = aidsOf(game, record);
  const Panel = run.parts.module.resultPanel;
  const leave = (): void => leaveFor(startAddress(game));
  return (
    <Dialog title={title} eyebrow={mode?.name() ?? game.title()} class="play-wide results" onCancel={leave}>
      <div class="play-facts">
        <p class="play-remark">{cause}</p>
        <Score record={record} />
        <dl class="results-figures">
          <div>
            <dt>{text().reached}</dt>
            <dd>{game.reach(summary.marks)}</dd>
          </div>
          <div>
            <dt>{text().time}</dt>
            <dd>{formatClock(record.seconds)}</dd>
          </div>
        </dl>
        {aids.length > 0 && <p class="play-remark">{aids.join(' · ')}</p>}
        <Dispensable>{Panel && <Panel record={record} />}</Dispensable>
        <SaveNotice run={run} />
      </div>
      <div class="keys">
        <button class="key on" autofocus onClick={() => visit.playAgain(run)}>
          <Icon path={AGAIN_ICON} />
          {run.parts.watching ? text().watchAgain : text().again}
        </button>
        <button class="key back" onClick={leave}>
          <Icon path={BACK_ICON} />
          {text().gameMenu}
        </button>
        <ReplayButton run={run} />
      </div>
    </Dialog>
  );
}
