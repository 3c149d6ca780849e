/** A past run, as its result screen showed it. */
import type { JSX } from 'preact';
import type { RunRecord } from '../../../engine/session.ts';
import { screens } from '../../../games/screens.ts';
import type { About } from '../../../kit/about.ts';
import { formatDate, formatNumber } from '../../../kit/i18n.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { exportStoredReplay, type Kept } from '../../../storage/stored-replay.ts';
import { replayAddress } from '../../state/route.ts';
import { ErrorBoundary } from '../../ui/error-boundary.tsx';
import { DOWNLOAD_ICON, PLAY_ICON } from '../../ui/icons.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { ExplainedError, useTask } from '../../ui/use-task.tsx';
import { hasScore, keepsReplays, rankNote } from '../../state/ranking.ts';
import { DeleteReplayButton } from './delete-button.tsx';
import { downloadReplay } from './download-replay.ts';
import { PinButton } from './pin-button.tsx';
import './results.css';
import { RivalResult } from './rival.tsx';
import { endingOf, Figures } from './run-facts.tsx';
import { ChallengeButton } from './share.tsx';

interface Props {
  game: About;
  record: RunRecord;
  kept: Kept | undefined;
  onClose(): void;
}

export function RunDialog({ game, record, kept, onClose }: Props): JSX.Element {
  const Panel = useAnswer(async () => screens[game.id]?.(), [game]).answer?.screen.resultPanel;
  const task = useTask();
  const { title, cause } = endingOf(game, record);
  const watchable = keepsReplays(game, record.mode);
  const save = async (): Promise<void> => {
    const file = await exportStoredReplay(record.id);
    if (file === null) throw new ExplainedError(replayText().gone);
    await downloadReplay(file, record);
  };
  return (
    <Dialog title={title} eyebrow={formatDate(record.endedAt, 'short')} class="play-wide" onCancel={onClose}>
      <div class="play-facts">
        <p class="play-remark">{cause}</p>
        <div class="results-score" hidden={!hasScore(game, record)}>
          <b>{formatNumber(record.summary.score)}</b>
          {!record.ranked && <p class="results-unranked">{rankNote(record)}</p>}
        </div>
        <RivalResult record={record} />
        <Figures game={game} record={record} />
        <ErrorBoundary>{Panel && <Panel record={record} />}</ErrorBoundary>
        {watchable && !kept && <p class="play-remark">{replayText().gone}</p>}
        {task.notice}
      </div>
      <div class="keys">
        {watchable && kept && (
          <>
            <a class="key on" href={replayAddress(record.id)}>
              <Icon path={PLAY_ICON} />
              {replayText().watch}
            </a>
            <PinButton runId={record.id} pinned={kept.pinned} />
            <button class="key" onClick={() => task.run(save)}>
              <Icon path={DOWNLOAD_ICON} />
              {commonText().saveReplay}
            </button>
          </>
        )}
        {kept?.setup && hasScore(game, record) && (
          <ChallengeButton game={game} record={record} setup={kept.setup} />
        )}
        {watchable && kept && <DeleteReplayButton runId={record.id} />}
        <button class="key back" autofocus onClick={onClose}>
          {commonText().done}
        </button>
      </div>
    </Dialog>
  );
}
