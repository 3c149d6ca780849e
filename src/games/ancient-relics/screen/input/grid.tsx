/** The board as a real grid, which lies unseen over its picture. Each cell says what it holds and how it can be swapped. */
import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { formatList, language } from '../../../../kit/i18n.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { spokenText as text } from '../../../../locales/generated/ancient-relics/spoken.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import type { Tables } from '../../content/tables.ts';
import { cellAt, COLUMNS, ROWS, type Cell } from '../../protocol-cells.ts';
import { legalSwaps, previewOf } from '../../protocol-moves.ts';
import type { Cleared } from '../../protocol-script.ts';
import { cellWords, placeWords, relicsIn } from '../../text/board.ts';
import { laidWords } from '../../text/content.ts';
import { boxOf } from '../hud/boxes.ts';
import type { Readings } from '../hud/readings.ts';
import type { Hand } from './hand.ts';
import type { Touch } from './touch.ts';
import { neighbourOf, WAYS } from './ways.ts';

/** A sighted player sees at a glance what a swap would take and make. */
function outcomeOf({ gone, made }: Cleared): string {
  const specials = made.flatMap(({ piece }) => (piece.special ? laidWords(piece.special).name : []));
  const relics = relicsIn(gone);
  return specials.length > 0 ? text().makes({ relics, specials: formatList(specials) }) : relics;
}

function labelsOf(cells: readonly Cell[], { board }: Tables): string[] {
  const swaps = legalSwaps(cells, board);
  return cells.map((held, cell) => {
    const ways = idsOf(WAYS).flatMap((way) => {
      const other = neighbourOf(cell, way) ?? cell;
      const stands = swaps.some(
        ({ from, to }) => from === Math.min(cell, other) && to === Math.max(cell, other),
      );
      const wave = stands && previewOf(cells, board, cell, other);
      return wave ? text().swap({ way: text().ways[way], outcome: outcomeOf(wave) }) : [];
    });
    return [placeWords(cell), ...ways].reduce(
      (said, more) => text().andThen({ said, more }),
      cellWords(held),
    );
  });
}

function helpWords(): string {
  const [select, next, power, guide] = [
    keyCap(about, 'select'),
    keyCap(about, 'next-swap'),
    keyCap(about, 'power'),
    keyCap(about, 'guide'),
  ];
  return text().help({ select, next, power, guide });
}

function Cells({ readings, hand, touch }: Props): JSX.Element {
  const { cells } = readings.view.value;
  const labels = useMemo(() => labelsOf(cells, readings.stage.tables), [cells, language.value]);
  const [cursor, selected] = [hand.cursor.value, hand.selected.value];
  const enter = (cell: number, element: HTMLElement): void => {
    if (inputDevice.peek() !== 'touch' && element.matches(':focus-visible')) hand.pointAt(cell);
    else hand.cursor.value = cell;
  };
  return (
    <>
      {Array.from({ length: ROWS }, (_, row) => (
        <div key={row} role="row">
          {Array.from({ length: COLUMNS }, (_, column) => cellAt(column, row)).map((cell) => (
            <div
              key={cell}
              role="gridcell"
              tabIndex={cell === cursor ? 0 : -1}
              aria-label={labels[cell]}
              aria-selected={cell === selected}
              onFocus={({ currentTarget }) => enter(cell, currentTarget)}
              onClick={() => touch.click(cell)}
            />
          ))}
        </div>
      ))}
    </>
  );
}

interface Props {
  readings: Readings;
  hand: Hand;
  touch: Touch;
}

export function Grid(props: Props): JSX.Element {
  const { readings, hand } = props;
  const help = useId();
  return (
    <>
      <p id={help} hidden>
        {helpWords()}
      </p>
      <div
        class="relic-grid"
        role="grid"
        style={boxOf(hand.board.layout.value.board)}
        aria-label={text().board}
        aria-describedby={help}
        aria-busy={!readings.isSettled.value}
        inert={readings.view.value.phase !== 'move'}
      >
        <Cells {...props} />
      </div>
    </>
  );
}
