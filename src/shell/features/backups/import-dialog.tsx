/** Takes a file or pasted text, shows what importing it would do, and then does it. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { games } from '../../../games/about.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import type { Preview } from '../../../storage/import-preview.ts';
import { FilePicker } from '../../ui/file-picker.tsx';
import { Notice } from '../../ui/page.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { useTask } from '../../ui/use-task.tsx';
import { BackupWorker } from './backup-worker.ts';
import './backups.css';
import { changesOf, ImportPreview } from './import-preview.tsx';
import { adoptPreferences } from './preferences.ts';

const slots = new Map(games.map((game) => [game.id, game.slots]));

export function ImportDialog({ onClose }: { onClose(): void }): JSX.Element {
  const worker = useRef<BackupWorker | null>(null);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [takeTheirs, setTakeTheirs] = useState<string[]>([]);
  const [done, setDone] = useState<{ leftOut: number } | null>(null);
  const [share, setShare] = useState(0);
  const task = useTask();
  useEffect(() => () => worker.current?.end(), []);

  const read = async (file: Blob): Promise<void> => {
    setShare(0);
    worker.current?.end();
    worker.current = new BackupWorker();
    setPreview(await worker.current.read(file, setShare));
  };
  const merge = async ({ preferences }: Preview): Promise<void> => {
    const reader = worker.current;
    if (!reader) return;
    setShare(0);
    // From here on it is no longer the dialog's to end: leaving the page must not cut an import short.
    worker.current = null;
    const leftOut = await reader.merge({ slots, takeTheirs }, setShare).catch((error: unknown) => {
      worker.current = reader;
      throw error;
    });
    reader.end();
    adoptPreferences(preferences);
    setDone({ leftOut });
  };

  const isMerging = task.busy && preview !== null && !done;
  const offer = preview && !done && changesOf(preview).length > 0 ? preview : null;
  return (
    <Dialog title={backupsText().import} onCancel={isMerging ? undefined : onClose}>
      {!preview && <FilePicker onGiven={(file) => task.run(() => read(file))} />}
      {preview && !done && !isMerging && (
        <ImportPreview preview={preview} takeTheirs={takeTheirs} onPick={setTakeTheirs} />
      )}
      {task.busy && !preview && <ProgressBar label={backupsText().reading} share={share} />}
      {task.busy && preview && <ProgressBar label={backupsText().importing} share={share} />}
      {done && !task.busy && <p role="status">{backupsText().imported}</p>}
      {done && done.leftOut > 0 && <Notice>{backupsText().noRoomForReplays({ count: done.leftOut })}</Notice>}
      {task.notice}
      <div class="keys">
        {offer && (
          <button class="key on" disabled={task.busy} onClick={() => task.run(() => merge(offer))}>
            {backupsText().import}
          </button>
        )}
        <button class="key back" disabled={isMerging} onClick={onClose}>
          {preview && !offer ? commonText().done : commonText().cancel}
        </button>
      </div>
    </Dialog>
  );
}
