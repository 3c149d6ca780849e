/** Hands a file to the system's share sheet, which opens only straight after a tap. */
import { render, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { shareFileText } from '../locales/generated/kit/share-file.ts';
import { Dialog } from './widgets/dialog.tsx';

async function openSheet(file: File): Promise<'shared' | 'declined' | 'failed'> {
  try {
    // Some sheets take only a few types. Plain text is always one, and our readers go by content, not by name.
    const isTaken = navigator.canShare({ files: [file] });
    const sent = isTaken ? file : new File([file], `${file.name}.txt`, { type: 'text/plain' });
    // With a title or a text, iOS would save that as a second file.
    await navigator.share({ files: [sent] });
    return 'shared';
  } catch (error) {
    return error instanceof Error && error.name === 'AbortError' ? 'declined' : 'failed';
  }
}

function SecondTap({ file, onDone }: { file: File; onDone(shared: boolean): void }): JSX.Element {
  const [failed, setFailed] = useState(false);
  const sheetIsOpen = useRef(false);
  const save = async (): Promise<void> => {
    if (sheetIsOpen.current) return;
    sheetIsOpen.current = true;
    const outcome = await openSheet(file);
    sheetIsOpen.current = false;
    if (outcome === 'failed') setFailed(true);
    else onDone(outcome === 'shared');
  };
  return (
    <Dialog title={shareFileText().ready} onCancel={() => onDone(false)}>
      <p role="status">{failed ? shareFileText().failed : shareFileText().how}</p>
      <p class="share-file-name" translate={false}>
        {file.name}
      </p>
      <div class="keys">
        <button class="key on" autofocus onClick={save}>
          {shareFileText().save}
        </button>
        <button class="key back" onClick={() => onDone(false)}>
          {shareFileText().cancel}
        </button>
      </div>
    </Dialog>
  );
}

/** True once the sheet has taken the file. If making the file outlasted the player's tap, it asks for another. */
export async function shareFile(file: File): Promise<boolean> {
  const outcome = await openSheet(file);
  if (outcome !== 'failed') return outcome === 'shared';
  const root = document.body.appendChild(document.createElement('div'));
  const shared = await new Promise<boolean>((done) => render(<SecondTap file={file} onDone={done} />, root));
  render(null, root);
  root.remove();
  return shared;
}
