/** The importer: reads whichever of Holdout's files it is given. */
import type { Replay } from '../../engine/replay.ts';
import { BACKUP_FILE, SAVE_FILE } from './backup-file.ts';
import { readBackup, type OnProgress, type ReadBackup } from './backup-reader.ts';
import { readEnvelope } from './envelope.ts';
import { REPLAY_FILE, replayIn } from './replay-file.ts';

export type Contents = { kind: 'backup' | 'save'; backup: ReadBackup } | { kind: 'replay'; replay: Replay };

export const MOST_FILE_BYTES = BACKUP_FILE.mostBytes;

export async function readAnyFile(
  file: Uint8Array | string,
  onProgress: OnProgress = () => undefined,
): Promise<Contents> {
  const envelope = readEnvelope({ ...BACKUP_FILE, subject: 'file' }, file, [
    BACKUP_FILE,
    SAVE_FILE,
    REPLAY_FILE,
  ]);
  if (envelope.kind === REPLAY_FILE.kind) return { kind: 'replay', replay: replayIn(envelope) };
  return {
    kind: envelope.kind === SAVE_FILE.kind ? 'save' : 'backup',
    backup: await readBackup(envelope, onProgress),
  };
}
