/** On a game's start page: its deleted saves, and the way to import one. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../kit/about.ts';
import { backupsText } from '../../locales/generated/shell/backups.ts';
import { restoreSave } from '../../storage/bin.ts';
import type { DeletedSave, SaveInfo } from '../../storage/library.ts';
import { BIN_MS } from '../../storage/slot-names.ts';
import { DAY_MS } from '../daily/daily.ts';
import { Section } from '../section.tsx';
import { shelf } from '../shelf.ts';
import { useErrand } from './errand.tsx';
import { ImportDialog } from './import-dialog.tsx';
import './keeping.css';

function daysLeft({ deletedAt }: DeletedSave): number {
  return Math.max(1, Math.ceil((deletedAt + BIN_MS - Date.now()) / DAY_MS));
}

export function Bin(props: { game: About; describe(save: SaveInfo): JSX.Element }): JSX.Element | null {
  const { game, describe } = props;
  const errand = useErrand();
  const saves = shelf.value?.bin.filter((save) => save.game === game.id) ?? [];
  if (saves.length === 0) return null;
  const restore = ({ runId, mode }: SaveInfo): void => {
    const ownSlot = game.modes.find(({ id }) => id === mode)?.slot;
    errand.run(() => restoreSave(runId, ownSlot ? [ownSlot] : game.slots));
  };
  return (
    <Section title={backupsText().bin}>
      {saves.map((save) => (
        <p key={save.runId} class="keeping-row keeping-deleted">
          <span>
            {describe(save)} <small>{backupsText().daysLeft({ days: daysLeft(save) })}</small>
          </span>
          <button class="key" onClick={() => restore(save)}>
            {backupsText().restore}
          </button>
        </p>
      ))}
      {errand.notice}
    </Section>
  );
}

export function ImportSave(): JSX.Element {
  const [importing, setImporting] = useState(false);
  return (
    <>
      <button class="keeping-link" onClick={() => setImporting(true)}>
        {backupsText().importSave}
      </button>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
