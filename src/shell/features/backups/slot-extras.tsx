/** On a game's start page: its deleted saves, and the way to import one. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { DAY_MS } from '../../../sim/daily.ts';
import { restoreSave } from '../../../storage/bin.ts';
import type { DeletedSave, SaveInfo } from '../../../storage/library.ts';
import { BIN_MS } from '../../../storage/slot-names.ts';
import { library } from '../../state/library-cache.ts';
import { Section } from '../../ui/section.tsx';
import { useTask } from '../../ui/use-task.tsx';
import './backups.css';
import { ImportDialog } from './import-dialog.tsx';

function daysLeft({ deletedAt }: DeletedSave): number {
  return Math.max(1, Math.ceil((deletedAt + BIN_MS - Date.now()) / DAY_MS));
}

export function Bin(props: { game: About; describe(save: SaveInfo): JSX.Element }): JSX.Element | null {
  const { game, describe } = props;
  const task = useTask();
  const saves = library.value?.bin.filter((save) => save.game === game.id) ?? [];
  if (saves.length === 0) return null;
  const restore = ({ runId, mode }: SaveInfo): void => {
    const ownSlot = game.modes.find(({ id }) => id === mode)?.slot;
    task.run(() => restoreSave(runId, ownSlot ? [ownSlot] : game.slots));
  };
  return (
    <Section title={backupsText().bin}>
      {saves.map((save) => (
        <p key={save.runId} class="backups-row backups-deleted">
          <span>
            {describe(save)} <small>{backupsText().daysLeft({ days: daysLeft(save) })}</small>
          </span>
          <button class="key" onClick={() => restore(save)}>
            {backupsText().restore}
          </button>
        </p>
      ))}
      {task.notice}
    </Section>
  );
}

export function ImportSave(): JSX.Element {
  const [importing, setImporting] = useState(false);
  return (
    <>
      <button class="backups-link" onClick={() => setImporting(true)}>
        {backupsText().importSave}
      </button>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
