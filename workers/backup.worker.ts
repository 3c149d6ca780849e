/** Writes and reads backups off the page's thread. One worker does one export, or one import. */
import { expose } from 'comlink';
import { createBackupService } from '../src/storage/backup-service.ts';

expose(createBackupService());
