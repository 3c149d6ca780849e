/** How safe the stored data is, with the buttons that make it safer. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../../kit/i18n.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { DOWNLOAD_ICON } from '../icons.ts';
import { Notice, Page, StorageNotice } from '../page.tsx';
import { ProgressBar } from '../progress-bar.tsx';
import { Section } from '../section.tsx';
import { shelf } from '../shelf.ts';
import { text as shared } from '../text.ts';
import { useErrand } from './errand.tsx';
import { downloadBackup } from './files.ts';
import { ImportDialog } from './import-dialog.tsx';
import './keeping.css';
import { isBackupDue, lastBackupAt } from './last-backup.ts';
import { text } from './text.ts';

interface Room {
  usedBytes: number | undefined;
  persistent: boolean;
}

/** Null where the browser does not tell, as on a plain HTTP address. */
async function measureRoom(): Promise<Room | null> {
  try {
    const [estimate, persistent] = await Promise.all([
      // Safari tells from 17.
      navigator.storage.estimate?.(),
      navigator.storage.persisted(),
    ]);
    return { usedBytes: estimate?.usage, persistent };
  } catch {
    return null;
  }
}

function Facts({ room }: { room: Room | null }): JSX.Element {
  const facts = [
    [text().lastBackup, lastBackupAt.value > 0 ? formatDate(lastBackupAt.value) : text().never],
    [
      text().used,
      room?.usedBytes === undefined ? text().unknown : `${formatNumber(room.usedBytes / 1e6)} MB`,
    ],
    [text().kept, room ? text()[room.persistent ? 'yes' : 'no'] : text().unknown],
  ];
  return (
    <dl class="keeping-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Backups(): JSX.Element {
  const [room, setRoom] = useState<Room | null>(null);
  const [importing, setImporting] = useState(false);
  const [share, setShare] = useState<number | null>(null);
  const [leftOut, setLeftOut] = useState<number | null>(null);
  const errand = useErrand();
  const save = async (): Promise<void> => {
    setShare(0);
    setLeftOut(await downloadBackup(setShare).finally(() => setShare(null)));
  };
  useEffect(() => void measureRoom().then(setRoom), [shelf.value]);
  return (
    <div class="plate keeping-panel">
      {shelf.value && isBackupDue(shelf.value) && <Notice>{shared().backupDue}</Notice>}
      <p>{text().why}</p>
      <Facts room={room} />
      {room?.persistent === false && <p>{text().notKept}</p>}
      {share !== null && <ProgressBar label={text().exporting} share={share} />}
      {leftOut !== null && leftOut > 0 && <Notice>{text().replaysLeftOut(leftOut)}</Notice>}
      {errand.notice}
      <div class="keys">
        <button class="key on" disabled={errand.busy} onClick={() => errand.run(save)}>
          <Icon path={DOWNLOAD_ICON} />
          {text().export}
        </button>
        <button class="key" onClick={() => setImporting(true)}>
          {text().import}
        </button>
        {room?.persistent === false && (
          <button class="key" onClick={() => errand.run(() => navigator.storage.persist())}>
            {text().protect}
          </button>
        )}
      </div>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </div>
  );
}

export function BackupsSection(): JSX.Element {
  return (
    <Section title={text().backups}>
      <Backups />
    </Section>
  );
}

export function BackupsPage(): JSX.Element {
  return (
    <Page title={text().backups}>
      <StorageNotice />
      <Backups />
    </Page>
  );
}
