import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { deleteReplay } from '../../../storage/stored-replay.ts';
import { useTask } from '../../ui/use-task.tsx';

export function DeleteReplayButton({ runId }: { runId: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const close = (): void => setAsking(false);
  return (
    <>
      <button class="key risky" onClick={() => setAsking(true)}>
        {replayText().delete}
      </button>
      {asking && (
        <Dialog title={replayText().deleteTitle} onCancel={close}>
          <p>{replayText().deleteCause}</p>
          {task.notice}
          <div class="keys">
            <button class="key back" autofocus onClick={close}>
              {commonText().cancel}
            </button>
            <button class="key risky" onClick={() => task.run(() => deleteReplay(runId).then(close))}>
              {replayText().delete}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
