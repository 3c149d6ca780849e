/** Why a run did not open or cannot go on, and the ways forward. */
import type { JSX } from 'preact';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { commonText } from '../../locales/generated/shell/common.ts';
import { playText } from '../../locales/generated/shell/play.ts';
import { reloadNewest } from '../offline/offline-copy.ts';
import { startAddress } from '../route.ts';
import { leaveFor } from './back-gesture.ts';
import type { Trouble, Visit } from './visit.ts';

type Remedy = [label: string, act: () => void];

/** The first is the one to recommend. */
function remediesFor(trouble: Trouble, visit: Visit): Remedy[] {
  const retry = (): void => visit.retry();
  const replace: Remedy = [playText().replaceSave, () => visit.replaceSave()];
  const remedies: Record<Trouble, Remedy[]> = {
    elsewhere: [[playText().playHere, retry]],
    taken: [[playText().playHere, retry]],
    crashed: [[playText().recover, retry]],
    unsupported: [[playText().retry, retry]],
    unreadable: [[playText().retry, retry], replace],
    'other-run': [[playText().keepSave, () => visit.keepSave()], replace],
    'earlier-daily': [
      [playText().finishEarlier, () => visit.keepSave()],
      [playText().playToday, () => visit.replaceSave()],
    ],
    newer: [[commonText().update, reloadNewest]],
    // A browser remembers a module that failed to load, so only a reload asks for it again.
    'not-loaded': [[commonText().reload, reloadNewest]],
    refused: [],
  };
  return remedies[trouble];
}

export function TroubleDialog(props: { visit: Visit; trouble: Trouble; detail: string }): JSX.Element {
  const { visit, trouble, detail } = props;
  const { title, cause } = playText().troubles[trouble];
  const leave = (): void => leaveFor(startAddress(visit.game));
  return (
    <Dialog title={title} eyebrow={visit.game.title()} onCancel={leave}>
      <p>{cause}</p>
      {detail && trouble !== 'elsewhere' && <p class="play-detail">{detail}</p>}
      <div class="keys">
        {remediesFor(trouble, visit).map(([label, act], place) => (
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
