/** The page's end of a backup worker. */
import { proxy, wrap, type Remote } from 'comlink';
import type { WholeRun } from '../../../engine/whole-run.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { Refusal } from '../../../sim/refusal.ts';
import type { Answer, BackupService } from '../../../storage/backup-service.ts';
import type { Preferences } from '../../../storage/formats/backup-file.ts';
import type { OnProgress } from '../../../storage/formats/backup-reader.ts';
import type { Preview } from '../../../storage/import-preview.ts';
import type { Choices } from '../../../storage/import.ts';
import { ExplainedError } from '../../ui/use-task.tsx';

export class BackupWorker {
  private readonly worker = new Worker(new URL('../../../../workers/backup.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly remote: Remote<BackupService> = wrap(this.worker);
  /** Comlink would wait for ever on a worker that did not load. */
  private readonly failure = new Promise<never>((_, reject) => {
    this.worker.onerror = () => reject(new ExplainedError(commonText().notLoadedCause));
  });

  writeBackup(preferences: Preferences, onProgress: OnProgress): Promise<{ file: Blob; leftOut: number }> {
    return this.settle(this.remote.writeBackup(preferences, proxy(onProgress)));
  }

  writeSave(run: WholeRun): Promise<Blob> {
    return this.settle(this.remote.writeSave(run));
  }

  read(file: Blob, onProgress: OnProgress): Promise<Preview> {
    return this.settle(this.remote.read(file, proxy(onProgress)));
  }

  merge(choices: Choices, onProgress: OnProgress): Promise<number> {
    return this.settle(this.remote.merge(choices, proxy(onProgress)));
  }

  end(): void {
    this.worker.terminate();
  }

  private async settle<Value>(asked: Promise<Answer<Value>>): Promise<Value> {
    const answer = await Promise.race([asked, this.failure]);
    if ('refusal' in answer) throw new Refusal(answer.refusal.reason, answer.refusal.fault);
    return answer.value;
  }
}
