/** On a game's start page: the last deleted save, with Undo, and the way to import one. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { About } from '../../kit/about.ts';
import { deletedSave, type SaveInfo } from '../../storage/library.ts';
import { moveSave } from '../../storage/slots.ts';
import { shelf } from '../shelf.ts';
import { useErrand } from './errand.tsx';
import { ImportDialog } from './import-dialog.tsx';
import './keeping.css';
import { text } from './text.ts';

export function DeletedSave(props: { game: About; standingOf(save: SaveInfo): string }): JSX.Element | null {
  const { game, standingOf } = props;
  const [save, setSave] = useState<SaveInfo | undefined>(undefined);
  const errand = useErrand();
  useEffect(() => void deletedSave(game.id).then(setSave), [shelf.value]);
  if (!save) return null;
  const ownSlot = game.modes.find(({ id }) => id === save.mode)?.slot;
  return (
    <>
      <p class="keeping-row keeping-deleted">
        <span>
          <small>{text().deleted}</small> <b>{standingOf(save)}</b>
        </span>
        <button
          class="key"
          onClick={() => errand.run(() => moveSave(save, ownSlot ? [ownSlot] : game.slots))}
        >
          {text().undo}
        </button>
      </p>
      {errand.notice}
    </>
  );
}

export function ImportSave(): JSX.Element {
  const [importing, setImporting] = useState(false);
  return (
    <>
      <button class="keeping-link" onClick={() => setImporting(true)}>
        {text().importSave}
      </button>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </>
  );
}
