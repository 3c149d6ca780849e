import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { deleteReplay } from '../../storage/stored-replay.ts';
import { useErrand } from '../keeping/errand.tsx';
import { text as shared } from '../text.ts';
import { text } from './text.ts';

export function DeleteReplayButton({ runId }: { runId: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const errand = useErrand();
  const close = (): void => setAsking(false);
  return (
    <>
      <button class="key risky" onClick={() => setAsking(true)}>
        {text().delete}
      </button>
      {asking && (
        <Dialog title={text().deleteTitle} onCancel={close}>
          <p>{text().deleteCause}</p>
          {errand.notice}
          <div class="keys">
            <button class="key back" autofocus onClick={close}>
              {shared().cancel}
            </button>
            <button class="key risky" onClick={() => errand.run(() => deleteReplay(runId).then(close))}>
              {text().delete}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
