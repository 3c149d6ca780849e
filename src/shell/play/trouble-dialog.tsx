/** Why a run did not open or cannot go on, and the ways forward. */
import type { JSX } from 'preact';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { reloadNewest } from '../offline/offline-copy.ts';
import { startAddress } from '../route.ts';
import { text as shared } from '../text.ts';
import { leaveFor } from './back-gesture.ts';
import { text } from './text.ts';
import type { Trouble, Visit } from './visit.ts';

type Remedy = [label: string, act: () => void];

/** The first is the one to recommend. */
function remediesFor(trouble: Trouble, visit: Visit): Remedy[] {
  const retry = (): void => visit.retry();
  const replace: Remedy = [text().replaceSave, () => visit.replaceSave()];
  const remedies: Record<Trouble, Remedy[]> = {
    elsewhere: [[text().playHere, retry]],
    taken: [[text().playHere, retry]],
    crashed: [[text().recover, retry]],
    unsupported: [[text().retry, retry]],
    unreadable: [[text().retry, retry], replace],
    'other-run': [[text().keepSave, () => visit.keepSave()], replace],
    'earlier-daily': [
      [text().finishEarlier, () => visit.keepSave()],
      [text().playToday, () => visit.replaceSave()],
    ],
    newer: [[shared().update, reloadNewest]],
    // A browser remembers a module that failed to load, so only a reload asks for it again.
    'not-loaded': [[shared().reload, reloadNewest]],
    refused: [],
  };
  return remedies[trouble];
}

export function TroubleDialog(props: { visit: Visit; trouble: Trouble; detail: string }): JSX.Element {
  const { visit, trouble, detail } = props;
  const [title = '', cause] = text().troubles[trouble];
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
          {text().gameMenu}
        </button>
      </div>
    </Dialog>
  );
}
