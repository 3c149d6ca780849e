/** The runs that still wait, and the latest that the server has refused. */
import type { JSX } from 'preact';
import { games } from '../../../games/about.ts';
import { formatDate, formatNumber } from '../../../kit/i18n.ts';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { isWaiting } from '../../../storage/outbox-rows.ts';
import './boards.css';
import { explainStored, whyNotPlaced } from './news.ts';
import { outbox, sendNow } from './publishing.ts';

const REFUSALS_SHOWN = 3;

/** With a `game`, only its runs. */
export function OutboxNews({ game }: { game?: string }): JSX.Element {
  const rows = outbox.value?.rows.filter((row) => row.game === (game ?? row.game)) ?? [];
  const count = rows.filter(isWaiting).length;
  const fault = outbox.value?.publishing?.fault;
  const refusals = rows.flatMap(({ state, ...row }) => (state.kind === 'refused' ? { ...row, state } : []));
  return (
    <div class="boards-news" role="status">
      {count > 0 && (
        <div class="boards-row">
          <p>
            {boardsText().waiting({ count })} {fault && <small>{explainStored(fault)}</small>}
          </p>
          {fault && (
            <button class="key" onClick={sendNow}>
              {boardsText().sendNow}
            </button>
          )}
        </div>
      )}
      {refusals.slice(0, REFUSALS_SHOWN).map((row) => {
        const title = games.find(({ id }) => id === row.game)?.title() ?? row.game;
        return (
          <p key={row.id}>
            {[title, formatNumber(row.score), formatDate(row.endedAt)].join(' · ')}{' '}
            <small>{whyNotPlaced(row.state)}</small>
          </p>
        );
      })}
    </div>
  );
}
