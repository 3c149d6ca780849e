import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { pinReplay } from '../../../storage/stored-replay.ts';
import { useTask } from '../../ui/use-task.tsx';

const PIN_ICON = 'M152 32h208v56l-36 20v116l84 64v48H284l-28 160-28-160H104v-48l84-64V108l-36-20Z';

/** The task refreshes the library, and whoever gave `pinned` follows that. */
export function PinButton({ runId, pinned }: { runId: string; pinned: boolean }): JSX.Element {
  const task = useTask();
  return (
    <>
      <button
        class="key replay-pin"
        aria-pressed={pinned}
        onClick={() => task.run(() => pinReplay(runId, !pinned))}
      >
        <Icon path={PIN_ICON} />
        <span>{replayText().pin}</span>
      </button>
      {task.notice}
    </>
  );
}
