import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { formatNumber, formatDate } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { playText } from '../../../locales/generated/shell/play.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { aidsOf, hasScore, keepsReplays, rankNote } from '../../state/ranking.ts';
import { replayAddress } from '../../state/route.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { TwistChips } from '../../ui/twists.tsx';
import { dailyNote } from './daily-note.ts';
import './records.css';
import { verdictNote } from './rival.tsx';
import { RunDialog } from './run-dialog.tsx';
import { clockOf } from './run-facts.tsx';
import { useKept } from './use-kept.ts';

interface ListProps {
  game: About;
  records: readonly RunRecord[];
  /** A ranking is numbered and of one mode. Any other list names each run's mode. */
  ranked: boolean;
}

function notesOn(game: About, record: RunRecord, withMode: boolean): string {
  const mode = withMode && game.modes.length > 1 && game.modes.find(({ id }) => id === record.mode)?.name();
  const notes = [
    dailyNote(record) ?? mode,
    formatDate(record.endedAt),
    clockOf(game, record),
    record.outcome === 'running' && (record.expired ? playText().deleted : commonText().gaveUp),
    rankNote(record),
    verdictNote(record),
    ...aidsOf(game, record),
  ];
  return notes.filter(Boolean).join(' · ');
}

export function RecordList({ game, records, ranked }: ListProps): JSX.Element {
  const kept = useKept(game.id);
  const [open, setOpen] = useState<RunRecord | null>(null);
  if (records.length === 0) return <p class="plate page-quiet">{hallText().empty}</p>;
  const row = (record: RunRecord, index: number): JSX.Element => {
    const { score, marks, twists } = record.summary;
    const watch = `${replayText().watch}: ${formatNumber(score)}`;
    return (
      <li key={record.id}>
        {ranked && <span class="records-place">{index + 1}</span>}
        <button class="records-run" onClick={() => setOpen(record)}>
          <span class="records-line">
            {hasScore(game, record) && <b>{formatNumber(score)}</b>} <span>{game.reach(marks)}</span>
          </span>{' '}
          <small>{notesOn(game, record, !ranked)}</small> <TwistChips game={game} ids={twists} />
        </button>
        {keepsReplays(game, record.mode) && kept?.has(record.id) && (
          <a class="key" href={replayAddress(record.id)} aria-label={watch} title={watch}>
            <Icon path={PLAY_ICON} />
          </a>
        )}
      </li>
    );
  };
  return (
    <>
      <ol class="plate records">{records.map(row)}</ol>
      {open && (
        <RunDialog game={game} record={open} kept={kept?.get(open.id)} onClose={() => setOpen(null)} />
      )}
    </>
  );
}
