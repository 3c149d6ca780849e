import swords from 'game-icon:crossed-swords';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import type { BoardEntry } from '../../../net/api.ts';
import { CHALLENGE_SLOT } from '../../../storage/slot-names.ts';
import { worded } from '../../features/boards/news.ts';
import { setPendingRequest } from '../../state/pending-request.ts';
import { challengeRequest } from '../../state/play-request.ts';
import { playAddress, publishedAddress } from '../../state/route.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { ExplainedError, useTask } from '../../ui/use-task.tsx';
import { challengeFrom } from './race.ts';

interface Props {
  game: About;
  server: URL;
  /** The player's own run. */
  own: string | undefined;
}

function Row({ game, server, own, entry }: Props & { entry: BoardEntry }): JSX.Element {
  const { rank, name, score, run } = entry;
  const task = useTask();
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  const race = async (): Promise<void> => {
    const challenge = await worded(() => challengeFrom(server, game, entry));
    if (life.signal.aborted) return;
    if (!challenge) throw new ExplainedError(boardsText().noRace);
    setPendingRequest(challengeRequest(challenge));
    location.hash = playAddress(game, CHALLENGE_SLOT);
  };
  const words = boardsText();
  return (
    <li aria-current={run === own || undefined}>
      <span class="board-rank" data-rank={rank}>
        {formatNumber(rank)}
      </span>{' '}
      <span class="board-who">
        <bdi>{name}</bdi> <b>{formatNumber(score)}</b> {run === own && <small>{words.you}</small>}
      </span>
      <a class="key" href={publishedAddress(run)} aria-label={`${words.watch}: ${name}`}>
        <Icon path={PLAY_ICON} />
        {words.watch}
      </a>
      <button
        class="key"
        aria-label={`${words.race}: ${name}`}
        disabled={task.busy}
        onClick={() => task.run(race)}
      >
        <Icon path={swords} />
        {words.race}
      </button>
      {task.notice}
    </li>
  );
}

export function BoardRows({ entries, ...props }: Props & { entries: readonly BoardEntry[] }): JSX.Element {
  return (
    <ol class="plate board">
      {entries.map((entry) => (
        <Row key={entry.run} entry={entry} {...props} />
      ))}
    </ol>
  );
}
