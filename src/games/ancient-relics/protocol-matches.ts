/** Finds matches. These are the bots' hottest loops. */
import { CELLS, COLUMNS, columnOf, ROWS } from './protocol-cells.ts';
import { BOMB, COLUMN_BLAST, kindAt, ROW_BLAST, SUN, SUN_DISC, type Board } from './protocol-board.ts';

export interface MatchRules {
  readonly squares: boolean;
  readonly foursMakeBombs: boolean;
}

/** Lines and squares of one kind that share cells. */
export interface Group {
  kind: number;
  cells: number[];
  /** Its longest line each way; 0 for none. */
  across: number;
  upright: number;
}

/** How many of the cell's kind lie in a line with it, itself included. */
export function acrossAt({ kinds }: Board, cell: number): number {
  const kind = kinds[cell];
  const first = cell - columnOf(cell);
  let left = cell;
  let right = cell;
  while (left > first && kinds[left - 1] === kind) left--;
  while (right < first + COLUMNS - 1 && kinds[right + 1] === kind) right++;
  return right - left + 1;
}

export function uprightAt({ kinds }: Board, cell: number): number {
  const kind = kinds[cell];
  let length = 1;
  for (let above = cell - COLUMNS; above >= 0 && kinds[above] === kind; above -= COLUMNS) length++;
  for (let below = cell + COLUMNS; below < CELLS && kinds[below] === kind; below += COLUMNS) length++;
  return length;
}

/** Whether the cell is the top left of a square of one kind. */
function startsSquare({ kinds }: Board, cell: number): boolean {
  if (cell < 0 || cell >= CELLS - COLUMNS || columnOf(cell) === COLUMNS - 1) return false;
  const kind = kinds[cell];
  return kinds[cell + 1] === kind && kinds[cell + COLUMNS] === kind && kinds[cell + COLUMNS + 1] === kind;
}

export function isMatched(board: Board, cell: number, { squares }: MatchRules): boolean {
  if (kindAt(board, cell) >= SUN) return false;
  if (acrossAt(board, cell) >= 3 || uprightAt(board, cell) >= 3) return true;
  return (
    squares &&
    (startsSquare(board, cell) ||
      startsSquare(board, cell - 1) ||
      startsSquare(board, cell - COLUMNS) ||
      startsSquare(board, cell - COLUMNS - 1))
  );
}

/** Adds a group, and takes into it all that it overlaps. */
function join(groups: Group[], group: Group): void {
  for (let place = groups.length - 1; place >= 0; place--) {
    const other = groups[place];
    if (other?.kind !== group.kind || !other.cells.some((cell) => group.cells.includes(cell))) continue;
    for (const cell of other.cells) if (!group.cells.includes(cell)) group.cells.push(cell);
    group.across = Math.max(group.across, other.across);
    group.upright = Math.max(group.upright, other.upright);
    groups.splice(place, 1);
  }
  groups.push(group);
}

function lineFrom(cell: number, length: number, stride: number): number[] {
  const cells = [];
  for (let place = 0; place < length; place++) cells.push(cell + place * stride);
  return cells;
}

export function findGroups(board: Board, { squares }: MatchRules): Group[] {
  const { kinds } = board;
  const groups: Group[] = [];
  const [columns, rows, sun] = [COLUMNS, ROWS, SUN];
  for (let row = 0, cell = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, cell++) {
      const kind = kinds[cell] ?? sun;
      if (kind >= sun) continue;
      const startsAcross = column < columns - 2 && kinds[cell + 1] === kind && kinds[cell + 2] === kind;
      if (startsAcross && (column === 0 || kinds[cell - 1] !== kind)) {
        const across = acrossAt(board, cell);
        join(groups, { kind, cells: lineFrom(cell, across, 1), across, upright: 0 });
      }
      if (row === rows - 1 || kinds[cell + columns] !== kind) continue;
      const startsUpright = row < rows - 2 && kinds[cell + 2 * columns] === kind;
      if (startsUpright && (row === 0 || kinds[cell - columns] !== kind)) {
        const upright = uprightAt(board, cell);
        join(groups, { kind, cells: lineFrom(cell, upright, columns), across: 0, upright });
      }
      if (squares && startsSquare(board, cell)) {
        const cells = [cell, cell + 1, cell + columns, cell + columns + 1];
        join(groups, { kind, cells, across: 0, upright: 0 });
      }
    }
  return groups;
}

/** The special that a group makes, or 0. */
export function specialFrom({ cells, across, upright }: Group, { foursMakeBombs }: MatchRules): number {
  if (across >= 5 || upright >= 5) return SUN_DISC;
  if (across > 0 && upright > 0) return BOMB;
  if (cells.length < 4) return 0;
  if (foursMakeBombs) return BOMB;
  return upright > 0 ? COLUMN_BLAST : ROW_BLAST;
}
