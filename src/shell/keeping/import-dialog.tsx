/** Takes a file or pasted text, shows what importing it would do, and then does it. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { games } from '../../games/about.ts';
import { formatDate } from '../../kit/i18n.ts';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { Refusal } from '../../sim/refusal.ts';
import { MOST_FILE_BYTES, readAnyFile } from '../../storage/formats/any-file.ts';
import { importBackup, previewImport, type Import, type Plan } from '../../storage/import.ts';
import { text as shared } from '../text.ts';
import { useErrand } from './errand.tsx';
import { adoptPreferences, newPreferences } from './files.ts';
import './keeping.css';
import { text } from './text.ts';

const slotsOf = (id: string): readonly string[] => games.find((game) => game.id === id)?.slots ?? [];

function changesOf(file: Import, { added, advanced, records }: Plan): string[] {
  const saves = added.filter(({ slot }) => slot !== null).length;
  return [
    saves > 0 && text().newSaves(saves),
    advanced.length > 0 && text().advanced(advanced.length),
    records.length > 0 && text().newRecords(records.length),
    newPreferences(file.backup).length > 0 && text().settings,
  ].filter((line) => line !== false);
}

function Preview({ file, plan }: { file: Import; plan: Plan }): JSX.Element {
  const changes = changesOf(file, plan);
  if (changes.length === 0) return <p role="status">{text().nothingNew}</p>;
  return (
    <div class="keeping-preview" role="status">
      <p class="eyebrow">{text().madeOn(formatDate(file.backup.madeAt))}</p>
      <ul>
        {changes.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {plan.known > 0 && <p>{text().known(plan.known)}</p>}
      <p>{file.kind === 'save' ? text().copiesAreMarked : text().merges}</p>
    </div>
  );
}

export function Source(props: {
  mostBytes: number;
  onGiven(read: () => Promise<Uint8Array | string>): void;
}): JSX.Element {
  const { mostBytes, onGiven } = props;
  const pasted = useRef<HTMLTextAreaElement>(null);
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // One byte past the limit is enough to refuse a huge file.
    if (file) onGiven(async () => new Uint8Array(await file.slice(0, mostBytes + 1).arrayBuffer()));
    input.value = '';
  };
  return (
    <>
      <div class="keys">
        <label class="key on keeping-file">
          {text().chooseFile}
          <input
            class="spoken"
            type="file"
            autofocus
            onChange={({ currentTarget }) => choose(currentTarget)}
          />
        </label>
      </div>
      <label class="keeping-field">
        {text().paste}
        <textarea ref={pasted} rows={3} spellcheck={false} autocomplete="off" />
      </label>
      <button class="key" onClick={() => onGiven(async () => pasted.current?.value ?? '')}>
        {text().read}
      </button>
    </>
  );
}

export function ImportDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [found, setFound] = useState<{ file: Import; plan: Plan } | null>(null);
  const [imported, setImported] = useState(false);
  const errand = useErrand();

  const preview = async (read: () => Promise<Uint8Array | string>): Promise<void> => {
    const file = await readAnyFile(await read());
    if (file.kind === 'replay') throw new Refusal('this is a replay: open it in the Hall of Fame', 'foreign');
    setFound({ file, plan: await previewImport(file) });
  };
  const merge = async (file: Import): Promise<void> => {
    await importBackup(file, slotsOf);
    adoptPreferences(file.backup);
    setImported(true);
  };

  const offer = found && !imported && changesOf(found.file, found.plan).length > 0 ? found.file : null;
  return (
    <Dialog title={text().import} onCancel={onClose}>
      {!found && <Source mostBytes={MOST_FILE_BYTES} onGiven={(read) => errand.run(() => preview(read))} />}
      {found && (imported ? <p role="status">{text().imported}</p> : <Preview {...found} />)}
      {errand.busy && !found && <p role="status">{text().reading}</p>}
      {errand.notice}
      <div class="keys">
        {offer && (
          <button class="key on" disabled={errand.busy} onClick={() => errand.run(() => merge(offer))}>
            {text().import}
          </button>
        )}
        <button class="key back" onClick={onClose}>
          {found && !offer ? shared().done : shared().cancel}
        </button>
      </div>
    </Dialog>
  );
}
