/** What the pause menu and the results say when a run is not being stored, and the way to keep it anyway. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../kit/widgets/icon.tsx';
import { commonText } from '../../locales/generated/shell/common.ts';
import { playText } from '../../locales/generated/shell/play.ts';
import { downloadSave } from '../features/backups/files.ts';
import { downloadReplay } from '../features/records/download-replay.ts';
import { DOWNLOAD_ICON } from '../ui/icons.ts';
import { Notice } from '../ui/page.tsx';
import type { RunController } from './run-controller.ts';

export function saveFaultOf(run: RunController): 'failed' | 'full' | null {
  const saving = run.saving.value;
  return saving === 'failed' || saving === 'full' ? saving : null;
}

export function SaveNotice({ run }: { run: RunController }): JSX.Element | null {
  const fault = saveFaultOf(run);
  const exportSave = async (): Promise<void> => {
    const save = await run.options.client.exportSave();
    if (save) await downloadSave(save);
  };
  if (!fault) return null;
  return (
    <>
      <Notice>{playText().saveFaults[fault]}</Notice>
      <button class="key" onClick={exportSave}>
        <Icon path={DOWNLOAD_ICON} />
        {commonText().exportRun}
      </button>
    </>
  );
}

export function ReplayButton({ run }: { run: RunController }): JSX.Element | null {
  const [missing, setMissing] = useState(false);
  const { client, game, opened } = run.options;
  const save = async (): Promise<void> => {
    const file = await client.exportReplay().catch(() => null);
    if (file === null) setMissing(true);
    else await downloadReplay(file, { game, seed: opened.seed });
  };
  if (run.snapshot.runsWhileAway || run.options.shared?.hosts === false) return null;
  if (missing) return <Notice>{playText().noReplay}</Notice>;
  return (
    <button class="key" onClick={save}>
      <Icon path={DOWNLOAD_ICON} />
      {commonText().saveReplay}
    </button>
  );
}
