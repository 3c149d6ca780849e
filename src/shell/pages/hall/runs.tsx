/** A game's runs: the best of a mode, its chart, the lifetime figures and the whole history. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import type { Statistic } from '../../../kit/honours.ts';
import { formatClock, formatNumber } from '../../../kit/i18n.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { secondsPlayed } from '../../../storage/lifetime.ts';
import { RecordList } from '../../features/records/record-list.tsx';
import { useKept } from '../../features/records/use-kept.ts';
import { modesInOrder } from '../../state/choices.ts';
import { library } from '../../state/library-cache.ts';
import { earlierRanking, hasLevels, isEarlier, ranking } from '../../state/ranking.ts';
import { Section } from '../../ui/section.tsx';
import { Chart } from './chart.tsx';

const BEST_SHOWN = 5;
const ROWS_A_PAGE = 10;

interface Props {
  game: About;
  /** Newest first. */
  records: readonly RunRecord[];
}

function Best({ game, records }: Props): JSX.Element {
  const played = useMemo(() => new Set(records.map(({ mode }) => mode)), [records]);
  const modes = modesInOrder(game)
    .filter(({ id, ranked, hasLevels }) => ranked && !hasLevels && played.has(id))
    .map(({ id, name }) => ({ id, label: name() }));
  const [only] = modes.length === 1 ? modes : [];
  const [mode, setMode] = useState(
    records.find((record) => record.ranked && !hasLevels(game, record))?.mode ??
      modes[0]?.id ??
      modesInOrder(game)[0].id,
  );
  const [best, earlier, inOrder] = useMemo(
    () => [
      ranking(records, game, mode),
      earlierRanking(records, game, mode),
      records.filter((record) => record.ranked && record.mode === mode && !isEarlier(game, record)),
    ],
    [records, mode],
  );
  return (
    <>
      <Section
        title={
          only && game.modes.length > 1 ? `${hallText().bestScores} · ${only.label}` : hallText().bestScores
        }
      >
        {modes.length > 1 && (
          <Choice name={hallText().mode} alternatives={modes} value={mode} onChange={setMode} />
        )}
        <RecordList game={game} records={best.slice(0, BEST_SHOWN)} ranked />
        <Chart records={inOrder} />
      </Section>
      {earlier.length > 0 && (
        <Section title={hallText().earlierScores}>
          <RecordList game={game} records={earlier.slice(0, BEST_SHOWN)} ranked />
        </Section>
      )}
    </>
  );
}

function History({ game, records }: Props): JSX.Element {
  const [first, setFirst] = useState(0);
  const end = Math.min(records.length, first + ROWS_A_PAGE);
  return (
    <Section title={hallText().history}>
      <RecordList game={game} records={records.slice(first, end)} ranked={false} />
      {records.length > ROWS_A_PAGE && (
        <div class="hall-pages">
          <button class="key" disabled={first === 0} onClick={() => setFirst(first - ROWS_A_PAGE)}>
            {hallText().newer}
          </button>
          <span role="status">{`${first + 1}–${end} / ${formatNumber(records.length)}`}</span>
          <button class="key" disabled={end === records.length} onClick={() => setFirst(end)}>
            {hallText().older}
          </button>
        </div>
      )}
    </Section>
  );
}

export function Runs({
  game,
  records,
  statistics,
}: Props & { statistics: readonly Statistic[] }): JSX.Element {
  const kept = useKept(game.id);
  const pinned = records.filter(({ id }) => kept?.get(id)?.pinned);
  const { saves = [], bin = [] } = library.value ?? {};
  const unended = [...saves, ...bin].filter((save) => save.game === game.id);
  const played = secondsPlayed([...records, ...unended]);
  const figures = [
    [hallText().runsEnded, formatNumber(records.length)],
    game.movesMade ? [game.movesMade(), formatNumber(played)] : [hallText().timePlayed, formatClock(played)],
    ...statistics.map(({ name, value }) => [name, formatNumber(value)]),
  ];
  return (
    <div class="hall-columns">
      <div class="page-section">
        <Best game={game} records={records} />
        {pinned.length > 0 && (
          <Section title={hallText().pinned}>
            <RecordList game={game} records={pinned} ranked={false} />
          </Section>
        )}
      </div>
      <div class="page-section">
        <Section title={hallText().lifetime}>
          <dl class="hall-figures">
            {figures.map(([name, value]) => (
              <div key={name} class="plate">
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Section>
        {records.length > 0 && <History game={game} records={records} />}
      </div>
    </div>
  );
}
