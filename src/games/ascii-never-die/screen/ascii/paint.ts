/** Letters a sheet on a canvas, for the shell's pictures. */
import type { Pen } from '../../../../kit/canvas/pen.ts';
import { CELL_HEIGHT, type Cell, type Sheet } from './typeset.ts';

/** In pixels: where the sheet's origin goes, and how high a row is. */
export interface Placing {
  x: number;
  y: number;
  rowHeight: number;
}

export function paintSheet(
  context: Pen,
  sheet: Sheet,
  { x, y, rowHeight }: Placing,
  tint = (cell: Cell): Cell => cell,
): void {
  const cellWidth = rowHeight / CELL_HEIGHT;
  context.font = `bold ${cellWidth / 0.602}px 'DejaVu Sans Mono', Menlo, Consolas, monospace`;
  context.textAlign = 'center';
  for (const [row, cells] of sheet.rows) {
    for (const [column, cell] of cells) {
      const { glyph, ink, paper } = tint(cell);
      const [left, top] = [x + column * cellWidth, y - (row + 1) * rowHeight];
      context.fillStyle = paper ?? '#0000';
      context.fillRect(left, top, cellWidth + 0.3, rowHeight + 0.3);
      context.fillStyle = ink;
      context.fillText(glyph, left + cellWidth / 2, top + rowHeight * 0.82);
    }
  }
}
