/** Work that a button starts: one at a time, with its fault shown in the player's language. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../../kit/explain.ts';
import { joinSentences } from '../../kit/i18n.ts';
import { backupsText } from '../../locales/generated/shell/backups.ts';
import { commonText } from '../../locales/generated/shell/common.ts';
import { Refusal } from '../../sim/refusal.ts';
import { refreshLibrary } from '../state/library-cache.ts';
import { WorkerNotLoaded } from '../worker/connection.ts';
import { Notice } from './page.tsx';

/** A fault that is already in the player's words. */
export class ExplainedError extends Error {}

export function FaultNotice({ error }: { error: unknown }): JSX.Element {
  if (error instanceof ExplainedError) return <Notice>{error.message}</Notice>;
  if (error instanceof WorkerNotLoaded) return <Notice>{commonText().notLoadedCause}</Notice>;
  return (
    <Notice>
      {joinSentences([
        error instanceof Refusal ? backupsText().faults[error.fault] : backupsText().storageFault,
        backupsText().unchanged,
      ])}{' '}
      {error instanceof Refusal ? (
        <small>{explain(error.reason)}</small>
      ) : (
        <small lang="en">{error instanceof Error ? error.message : String(error)}</small>
      )}
    </Notice>
  );
}

export function useTask(): {
  busy: boolean;
  notice: JSX.Element | null;
  run(work: () => Promise<unknown>): void;
} {
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<JSX.Element | null>(null);
  return {
    busy,
    notice,
    run(work) {
      if (busy) return;
      setBusy(true);
      setNotice(null);
      void work()
        .catch((error: unknown) => setNotice(<FaultNotice error={error} />))
        .then(refreshLibrary)
        .finally(() => setBusy(false));
    },
  };
}
