/** Why a run did not open or cannot go on, and the ways forward. */
import type { JSX } from 'preact';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { playText } from '../../../locales/generated/shell/play.ts';
import type { Trouble } from '../../run/trouble.ts';
import { leaveFor } from '../../state/back-gesture.ts';
import { formatDay, today } from '../../state/daily.ts';
import { reloadNewest } from '../../state/offline-copy.ts';
import { startAddress } from '../../state/route.ts';
import type { PlayController } from './play-controller.ts';

type Remedy = [label: string, act: () => void];

/** The first is the one to recommend. */
function remediesFor(trouble: Trouble, controller: PlayController): Remedy[] {
  const retry = (): void => controller.retry();
  const replace: Remedy = [playText().replaceSave, () => controller.replaceSave()];
  const day = controller.askedDay();
  const remedies: Record<Trouble, Remedy[]> = {
    elsewhere: [[playText().playHere, retry]],
    taken: [[playText().playHere, retry]],
    crashed: [[playText().recover, retry]],
    unsupported: [[playText().retry, retry]],
    unreadable: [[playText().retry, retry], replace],
    'other-run': [[playText().keepSave, () => controller.keepSave()], replace],
    'other-daily': [
      [playText().keepSave, () => controller.keepSave()],
      [
        day === today() ? playText().playToday : playText().playDay({ date: formatDay(day) }),
        () => controller.replaceSave(),
      ],
    ],
    newer: [[commonText().update, reloadNewest]],
    // A browser remembers a module that failed to load, so only a reload asks for it again.
    'not-loaded': [[commonText().reload, reloadNewest]],
    refused: [],
  };
  return remedies[trouble];
}

export function TroubleDialog(props: {
  controller: PlayController;
  trouble: Trouble;
  detail: string;
}): JSX.Element {
  const { controller, trouble, detail } = props;
  const { title, cause } = playText().troubles[trouble];
  const leave = (): void => leaveFor(startAddress(controller.game));
  return (
    <Dialog title={title} eyebrow={controller.game.title()} onCancel={leave}>
      <p>{cause}</p>
      {detail && trouble !== 'elsewhere' && <p class="play-detail">{detail}</p>}
      <div class="keys">
        {remediesFor(trouble, controller).map(([label, act], place) => (
          <button key={label} class={place === 0 ? 'key on' : 'key risky'} onClick={act}>
            {label}
          </button>
        ))}
        <button class="key back" onClick={leave}>
          {playText().gameMenu}
        </button>
      </div>
    </Dialog>
  );
}
