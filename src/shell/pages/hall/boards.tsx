/** A game's boards on the server: one for each day, and one for each mode. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { chosenServer } from '../../../kit/server.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { dateOf, readDate } from '../../../sim/daily.ts';
import { modesInOrder } from '../../state/choices.ts';
import { formatDay, isPlayable, loadDailyRun, today } from '../../state/daily.ts';
import { hasBoard } from '../../state/ranking.ts';
import { boardAddress } from '../../state/route.ts';
import { BACK_ICON } from '../../ui/icons.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { Board } from './board.tsx';
import './boards.css';

const DAILY = 'daily';

function DayStepper({ day, onChange }: { day: number; onChange(day: number): void }): JSX.Element {
  const step = (to: number, name: string): JSX.Element => (
    <button class="key" aria-label={name} disabled={!isPlayable(to)} onClick={() => onChange(to)}>
      <Icon path={BACK_ICON} />
    </button>
  );
  return (
    <div class="board-days">
      {step(day - 1, boardsText().dayBefore)}
      <b role="status">{formatDay(day, { weekday: 'short', month: 'long', day: 'numeric' })}</b>
      {step(day + 1, boardsText().dayAfter)}
    </div>
  );
}

/** `first` is the board that the address names: a mode or a date. */
export function Boards({ game, first }: { game: About; first: string | undefined }): JSX.Element | null {
  const [wanted, setWanted] = useState(first ?? '');
  const { answer: hasDaily, error } = useAnswer(
    async () => hasBoard(game, String((await loadDailyRun(game, today())).setup.mode)),
    [],
  );
  if (hasDaily === undefined && !error) return null;
  const modes = modesInOrder(game).filter(({ id }) => hasBoard(game, id));
  const mode = modes.find(({ id }) => id === wanted) ?? (hasDaily ? undefined : modes[0]);
  const day = readDate(wanted) ?? today();
  const board = mode?.id ?? dateOf(day);
  const show = (to: string): void => {
    history.replaceState(null, '', boardAddress(game.id, to));
    setWanted(to);
  };
  const alternatives = [
    ...(hasDaily ? [{ id: DAILY, label: boardsText().daily }] : []),
    ...modes.map(({ id, name }) => ({ id, label: name() })),
  ];
  return (
    <div class="page-section">
      {alternatives.length > 1 && (
        <Choice
          name={boardsText().board}
          alternatives={alternatives}
          value={mode?.id ?? DAILY}
          onChange={(id) => show(id === DAILY ? dateOf(today()) : id)}
        />
      )}
      {mode ? (
        <h2 class="eyebrow">{boardsText().allTime({ mode: mode.name() })}</h2>
      ) : (
        <DayStepper day={day} onChange={(to) => show(dateOf(to))} />
      )}
      <Board key={board} game={game} board={board} server={chosenServer()} />
    </div>
  );
}
