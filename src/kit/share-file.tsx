/** Hands a file to the system's share sheet, which opens only straight after a tap. */
import { render, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { translated } from './i18n.ts';
import { Dialog } from './widgets/dialog.tsx';

const text = translated(
  {
    ready: 'Your file is ready',
    how: 'Tap Save, then choose “Save to Files”, or an app to send it with.',
    failed: 'The share sheet did not open, so the file has not been saved.',
    save: 'Save',
    cancel: 'Cancel',
  },
  {
    ready: '파일이 준비되었습니다',
    how: '저장을 누른 뒤 “파일에 저장”이나 보낼 앱을 고르세요.',
    failed: '공유 시트가 열리지 않아 파일이 저장되지 않았습니다.',
    save: '저장',
    cancel: '취소',
  },
);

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
    <Dialog title={text().ready} onCancel={() => onDone(false)}>
      <p role="status">{failed ? text().failed : text().how}</p>
      <p class="share-file-name" translate={false}>
        {file.name}
      </p>
      <div class="keys">
        <button class="key on" autofocus onClick={save}>
          {text().save}
        </button>
        <button class="key back" onClick={() => onDone(false)}>
          {text().cancel}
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
