/** The importer: reads whichever of Holdout's files it is given. */
import type { Replay } from '../../engine/replay.ts';
import { BACKUP_FILE, backupIn, SAVE_FILE, type Backup } from './backup-file.ts';
import { readEnvelope } from './envelope.ts';
import { REPLAY_FILE, replayIn } from './replay-file.ts';

export type Contents = { kind: 'backup' | 'save'; backup: Backup } | { kind: 'replay'; replay: Replay };

export const MOST_FILE_BYTES = BACKUP_FILE.mostBytes;

export async function readAnyFile(file: Uint8Array | string): Promise<Contents> {
  const envelope = readEnvelope({ ...BACKUP_FILE, name: 'file' }, file, [
    BACKUP_FILE,
    SAVE_FILE,
    REPLAY_FILE,
  ]);
  if (envelope.kind === REPLAY_FILE.kind) return { kind: 'replay', replay: replayIn(envelope) };
  return { kind: envelope.kind === SAVE_FILE.kind ? 'save' : 'backup', backup: await backupIn(envelope) };
}
