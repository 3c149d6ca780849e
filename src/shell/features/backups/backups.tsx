/** How safe the stored data is, with the buttons that make it safer. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate, formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { library } from '../../state/library-cache.ts';
import { DOWNLOAD_ICON } from '../../ui/icons.ts';
import { Notice } from '../../ui/page.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { Section } from '../../ui/section.tsx';
import { useTask } from '../../ui/use-task.tsx';
import './backups.css';
import { downloadBackup } from './files.ts';
import { ImportDialog } from './import-dialog.tsx';
import { isBackupDue, lastBackupAt } from './last-backup.ts';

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
    [backupsText().lastBackup, lastBackupAt.value > 0 ? formatDate(lastBackupAt.value) : backupsText().never],
    [
      backupsText().used,
      room?.usedBytes === undefined ? backupsText().unknown : `${formatNumber(room.usedBytes / 1e6)} MB`,
    ],
    [backupsText().kept, room ? backupsText()[room.persistent ? 'yes' : 'no'] : backupsText().unknown],
  ];
  return (
    <dl class="backups-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Backups(): JSX.Element {
  const [room, setRoom] = useState<Room | null>(null);
  const [importing, setImporting] = useState(false);
  const [share, setShare] = useState<number | null>(null);
  const [leftOut, setLeftOut] = useState<number | null>(null);
  const task = useTask();
  const save = async (): Promise<void> => {
    setShare(0);
    setLeftOut(await downloadBackup(setShare).finally(() => setShare(null)));
  };
  useEffect(() => void measureRoom().then(setRoom), [library.value]);
  return (
    <div class="plate backups-panel">
      {library.value && isBackupDue(library.value) && <Notice>{commonText().backupDue}</Notice>}
      <p>{backupsText().why}</p>
      <Facts room={room} />
      {room?.persistent === false && <p>{backupsText().notKept}</p>}
      {share !== null && <ProgressBar label={backupsText().exporting} share={share} />}
      {leftOut !== null && leftOut > 0 && <Notice>{backupsText().replaysLeftOut({ count: leftOut })}</Notice>}
      {task.notice}
      <div class="keys">
        <button class="key on" disabled={task.busy} onClick={() => task.run(save)}>
          <Icon path={DOWNLOAD_ICON} />
          {backupsText().export}
        </button>
        <button class="key" onClick={() => setImporting(true)}>
          {backupsText().import}
        </button>
        {room?.persistent === false && (
          <button class="key" onClick={() => task.run(() => navigator.storage.persist())}>
            {backupsText().protect}
          </button>
        )}
      </div>
      {importing && <ImportDialog onClose={() => setImporting(false)} />}
    </div>
  );
}

export function BackupsSection(): JSX.Element {
  return (
    <Section title={backupsText().backups}>
      <Backups />
    </Section>
  );
}
