import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { backupsText } from '../../locales/generated/shell/backups.ts';
import './fields.css';

/** Takes a chosen file, or its pasted text. */
export function FilePicker({ onGiven }: { onGiven(file: Blob): void }): JSX.Element {
  const pasted = useRef<HTMLTextAreaElement>(null);
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onGiven(file);
    input.value = '';
  };
  return (
    <>
      <div class="keys">
        <label class="key on file-key">
          {backupsText().chooseFile}
          <input
            class="spoken"
            type="file"
            autofocus
            onChange={({ currentTarget }) => choose(currentTarget)}
          />
        </label>
      </div>
      <label class="text-field">
        {backupsText().paste}
        <textarea ref={pasted} rows={3} spellcheck={false} autocomplete="off" />
      </label>
      <button class="key" onClick={() => onGiven(new Blob([pasted.current?.value ?? '']))}>
        {backupsText().read}
      </button>
    </>
  );
}
