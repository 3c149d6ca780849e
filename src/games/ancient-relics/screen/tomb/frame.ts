/** Paints the board's cells, whatever their shape, inside a carved frame. */
import { darker, INK, lighter, withAlpha } from '../../../../kit/canvas/colour.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Depth } from './depths.ts';
import type { Layout } from './layout.ts';

const GOLDS = ['#ffe488', '#e8a22c', '#ffd25a', '#c07a20'];
const DARK_CELLS = ['#17131f', '#0b0910'] as const;
/** Up, right, down and left: a quarter turn apart. */
const WAYS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** Along the top of a cell whose middle is the origin. */
function inlay(pen: Pen, { cell, frame }: Layout, { paint, stone }: Depth): void {
  const [y, half] = [-cell / 2 - frame * 0.62, frame * 0.21];
  const bar = box(-cell * 0.27, y - half, cell * 0.54, half * 2, half);
  stroke(pen, bar, darker(stone, 0.65), frame * 0.16);
  fill(pen, bar, paint);
  stroke(pen, `M${-cell * 0.22} ${y - half * 0.35}H${cell * 0.05}`, lighter(paint, 0.6), half * 0.5);
  for (const x of [-0.4, 0.4]) fill(pen, oval(cell * x, y, half * 0.7), darker(stone, 0.45));
}

/** On the top right corner of that cell. */
function stud(pen: Pen, { cell, frame }: Layout, { paint }: Depth): void {
  const [at, radius] = [cell / 2 + frame * 0.3, frame * 0.78];
  stroke(pen, oval(at, -at, radius), INK, 2.5);
  fill(pen, oval(at, -at, radius), ramp(pen, at - radius, -at - radius, at + radius, radius - at, GOLDS));
  stroke(pen, oval(at, -at, radius * 0.48), '#7a4a18', 1.5);
  fill(pen, oval(at, -at, radius * 0.48), paint);
  fill(pen, oval(at, -at, radius * 0.17), lighter(paint, 0.8));
}

export function paintFrame(
  pen: Pen,
  layout: Layout,
  isOpen: readonly boolean[],
  depth: Depth,
  isBold: boolean,
): void {
  const { board, cell, frame, columns } = layout;
  const cells = isOpen.flatMap((open, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return open ? [{ column, row, x: board.left + column * cell, y: board.top + row * cell }] : [];
  });
  const has = (column: number, row: number): boolean =>
    column >= 0 && column < columns && isOpen[row * columns + column] === true;
  const grown = (by: number, down = 0): string =>
    cells.map(({ x, y }) => box(x - by, y - by + down, cell + by * 2, cell + by * 2, by)).join('');
  const face = lighter(depth.stone, 0.3);

  fill(pen, grown(frame + 4, 5), withAlpha(INK, 0.35));
  fill(pen, grown(frame + 1.5, 1.5) + grown(frame + 1.5), INK);
  fill(pen, grown(frame, 1.5), darker(face, 0.45));
  fill(pen, grown(frame), lighter(face, 0.55));
  fill(pen, grown(frame - 1, 0.5), face);
  fill(pen, grown(frame * 0.36), darker(face, 0.6));
  fill(
    pen,
    grown(frame * 0.28),
    ramp(pen, board.left, board.top, board.left + board.width, board.top + board.height, GOLDS),
  );
  fill(pen, grown(1), INK);

  const shades = isBold ? DARK_CELLS : depth.cells;
  for (const { column, row, x, y } of cells) {
    const shade = shades[(column + row) % 2 ? 1 : 0];
    fill(pen, box(x, y, cell, cell), darker(shade, 0.4));
    fill(pen, box(x + 0.75, y + 0.75, cell - 1.5, cell - 1.5, cell * 0.11), lighter(shade, 0.09));
    fill(pen, box(x + 0.75, y + 2, cell - 1.5, cell - 2.75, cell * 0.11), shade);
    if (has(column, row - 1)) continue;
    const shadow = ramp(pen, 0, y, 0, y + cell * 0.3, [withAlpha(INK, 0.6), withAlpha(INK, 0)]);
    clipped(pen, box(x, y, cell, cell), () => fill(pen, box(x, y, cell, cell * 0.3), shadow));
  }
  for (const { column, row, x, y } of cells) {
    WAYS.forEach(([across, down], quarter) => {
      if (has(column + across, row + down)) return;
      placed(pen, { x: x + cell / 2, y: y + cell / 2, turn: (quarter * Math.PI) / 2 }, () => {
        inlay(pen, layout, depth);
        const isCorner =
          !has(column - down, row + across) && !has(column + across - down, row + down + across);
        if (isCorner) stud(pen, layout, depth);
      });
    });
  }
}
