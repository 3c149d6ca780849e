import type { JSX } from 'preact';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import { Backups } from '../../features/backups/backups.tsx';
import { Page, StorageNotice } from '../../ui/page.tsx';

export function BackupsPage(): JSX.Element {
  return (
    <Page title={backupsText().backups}>
      <StorageNotice />
      <Backups />
    </Page>
  );
}
