import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { formatClock, formatNumber, formatDate } from '../../kit/i18n.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { readReplay } from '../../storage/library.ts';
import { DOWNLOAD_ICON } from '../icons.ts';
import { aidsOf } from '../ranking.ts';
import { downloadReplay } from '../download.ts';
import { text as shared } from '../text.ts';
import './records.css';
import { text } from './text.ts';

interface ListProps {
  game: About;
  records: readonly RunRecord[];
  /** A ranking is numbered and of one mode. Any other list names each run's mode. */
  ranked: boolean;
}

function notesOn(game: About, record: RunRecord, withMode: boolean): string {
  const mode = withMode && game.modes.length > 1 && game.modes.find(({ id }) => id === record.mode)?.name();
  const date = formatDate(record.endedAt);
  const ending = record.outcome === 'running' && shared().gaveUp;
  return [mode, date, formatClock(record.seconds), ending, ...aidsOf(game, record)]
    .filter(Boolean)
    .join(' · ');
}

function Row(props: { game: About; record: RunRecord; place: number | null }): JSX.Element {
  const { game, record, place } = props;
  const [replayGone, setReplayGone] = useState(false);
  const score = formatNumber(record.summary.score);
  const save = async (): Promise<void> => {
    const file = await readReplay(record.id).catch(() => null);
    if (file === null) setReplayGone(true);
    else downloadReplay(file, record);
  };
  return (
    <li>
      {place !== null && <span class="records-place">{place}</span>}
      <div>
        <p class="records-line">
          <b>{score}</b> <span>{game.reach(record.summary.marks)}</span>
        </p>
        <small>{notesOn(game, record, place === null)}</small>
        {replayGone && <small role="alert">{text().replayGone}</small>}
      </div>
      <button
        class="key"
        aria-label={`${shared().saveReplay}: ${score}`}
        title={shared().saveReplay}
        onClick={save}
      >
        <Icon path={DOWNLOAD_ICON} />
      </button>
    </li>
  );
}

export function RecordList({ game, records, ranked }: ListProps): JSX.Element {
  if (records.length === 0) return <p class="plate page-quiet">{text().empty}</p>;
  return (
    <ol class="plate records">
      {records.map((record, index) => (
        <Row key={record.id} game={game} record={record} place={ranked ? index + 1 : null} />
      ))}
    </ol>
  );
}
