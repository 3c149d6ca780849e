/** One board: its top, the places around the player's, and more on request. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { explainFault, labelOf } from '../../../kit/server.ts';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { boardSchema, DAYS_TO_SEND, type BoardEntry, type BoardPage } from '../../../net/api.ts';
import { ask, faultIn, ServerError, type ServerFault } from '../../../net/http.ts';
import { identityAt } from '../../../net/identity.ts';
import { readDate } from '../../../sim/daily.ts';
import { worded } from '../../features/boards/news.ts';
import { OutboxNews } from '../../features/boards/outbox-news.tsx';
import { isPublishingTo, outbox } from '../../features/boards/publishing.ts';
import { today } from '../../state/daily.ts';
import { SETTINGS_ADDRESS } from '../../state/route.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useTask } from '../../ui/use-task.tsx';
import { BoardRows } from './board-rows.tsx';
import { PublishButton } from './publish-button.tsx';

const TOP_SHOWN = 10;

interface Props {
  game: About;
  /** A mode or a date. */
  board: string;
  server: URL;
}

function fetchPage({ game, board, server }: Props, page: number): Promise<BoardPage> {
  const path = `boards/${game.id}/${board}?page=${page}`;
  return ask(server, path, boardSchema, { identity: identityAt(server) });
}

/** The board may have moved between two answers. */
function without(entries: readonly BoardEntry[], shown: readonly BoardEntry[]): BoardEntry[] {
  const runs = new Set(shown.map(({ run }) => run));
  return entries.filter(({ run }) => !runs.has(run));
}

/** How long a day's board is kept is the server's choice, but it is never cleared while it takes runs. */
function whyEmpty(board: string): string {
  const day = readDate(board) ?? today();
  return day + DAYS_TO_SEND < today() ? boardsText().emptyOrCleared : boardsText().empty;
}

function Places(props: Props & { first: BoardPage }): JSX.Element {
  const { game, server, first } = props;
  /** Null while only the top shows. */
  const [opened, setOpened] = useState<BoardPage | null>(null);
  useEffect(() => setOpened(null), [first]);
  const task = useTask();
  const top = opened?.entries ?? first.entries.slice(0, TOP_SHOWN);
  const around = without(first.own?.around ?? [], top);
  const showMore = async (): Promise<void> => {
    if (!opened) return setOpened(first);
    const next = await worded(() => fetchPage(props, opened.page + 1));
    setOpened({ ...next, entries: [...top, ...without(next.entries, top)] });
  };
  const followsTop = around.length < (first.own?.around.length ?? 0) || around[0]?.rank === top.length + 1;
  const [upper, lower] = followsTop ? [[...top, ...around], []] : [top, around];
  const hasMore = opened ? opened.page < opened.pages : first.total > upper.length;
  const ownRank = first.own?.around.find(({ run }) => run === first.own?.run)?.rank;
  if (top.length === 0) return <p class="plate page-quiet">{whyEmpty(props.board)}</p>;
  return (
    <>
      {ownRank && <p class="board-own">{boardsText().yourPlace({ rank: ownRank, count: first.total })}</p>}
      <BoardRows {...{ game, server }} entries={upper} own={first.own?.run} />
      {task.notice}
      {hasMore && (
        <button class="key" disabled={task.busy} onClick={() => task.run(showMore)}>
          {boardsText().more}
        </button>
      )}
      {lower.length > 0 && (
        <>
          <h3 class="eyebrow">{boardsText().aroundYou}</h3>
          <BoardRows {...{ game, server }} entries={lower} own={first.own?.run} />
        </>
      )}
      <p class="page-quiet">{boardsText().proven({ count: first.total, server: labelOf(server) })}</p>
    </>
  );
}

function NoBoard({ fault, onRetry }: { fault: ServerFault; onRetry(): void }): JSX.Element {
  const hasNoServer = ['no-server', 'no-database', 'bad-address'].includes(fault);
  return (
    <div class={hasNoServer ? 'plate board-absent no-server' : 'plate board-absent'}>
      <p role="status">
        <b>{explainFault(fault)}</b> {hasNoServer ? boardsText().needsServer : boardsText().comesBack}
      </p>
      <div class="keys">
        {!hasNoServer && (
          <button class="key" onClick={onRetry}>
            {boardsText().tryAgain}
          </button>
        )}
        {fault !== 'offline' && (
          <a class="key" href={SETTINGS_ADDRESS}>
            {commonText().settings}
          </a>
        )}
      </div>
    </div>
  );
}

export function Board({ game, board, server }: Omit<Props, 'server'> & { server: URL | null }): JSX.Element {
  const [tries, setTries] = useState(0);
  const retry = (): void => setTries((before) => before + 1);
  const placed = outbox.value?.rows.filter((row) => row.game === game.id && row.state.kind === 'placed');
  const { answer, error } = useAnswer(async () => {
    if (!server) throw new ServerError('bad-address');
    return fetchPage({ game, board, server }, 1);
  }, [tries, server?.href, placed?.map(({ id }) => id).join()]);
  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, []);
  const isOn = isPublishingTo(server);
  return (
    <>
      {isOn && <OutboxNews game={game.id} />}
      {server && answer && outbox.value && !isOn && <PublishButton server={server} />}
      {server && answer && <Places {...{ game, board, server }} first={answer} />}
      {error && <NoBoard key={tries} fault={faultIn(error)} onRetry={retry} />}
      {!answer && !error && (
        <p class="plate page-quiet" role="status">
          {commonText().loading}
        </p>
      )}
    </>
  );
}
