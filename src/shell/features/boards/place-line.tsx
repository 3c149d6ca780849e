/** On a result screen: where the run stands on the server's boards, or why it is on none. */
import podium from 'game-icon:podium';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import { chosenServer } from '../../../kit/server.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { readDate } from '../../../sim/daily.ts';
import type { OutboxState } from '../../../storage/outbox-rows.ts';
import { leaveFor } from '../../state/back-gesture.ts';
import { boardAddress } from '../../state/route.ts';
import './boards.css';
import { explainStored, whyNotPlaced } from './news.ts';
import { fitsBoard, isPublishingTo, outbox, sendNow } from './publishing.ts';

function News({ game, state }: { game: string; state: OutboxState }): JSX.Element {
  const fault = outbox.value?.publishing?.fault;
  if (state.kind === 'waiting')
    return <p>{fault ? boardsText().waits({ cause: explainStored(fault) }) : boardsText().proving}</p>;
  if (state.kind !== 'placed') return <p>{whyNotPlaced(state)}</p>;
  return (
    <>
      {state.boards.toReversed().map(({ board, rank, isBest }) => (
        <button key={board} class="key" onClick={() => leaveFor(boardAddress(game, board))}>
          <Icon path={podium} />
          <span>
            {boardsText().place({ rank, daily: readDate(board) !== null })}{' '}
            {!isBest && <small>{boardsText().byYourBest}</small>}
          </span>
        </button>
      ))}
    </>
  );
}

export function PlaceLine({ record }: { record: RunRecord }): JSX.Element | null {
  useEffect(sendNow, [record]);
  if (!isPublishingTo(chosenServer()) || !fitsBoard(record)) return null;
  const state = outbox.value?.rows.find(({ id }) => id === record.id)?.state;
  return (
    <div class="boards-place" role="status">
      {state && <News game={record.game} state={state} />}
    </div>
  );
}
