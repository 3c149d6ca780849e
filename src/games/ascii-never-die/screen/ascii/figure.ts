/** Letters a sheet in the terminal's typeface, once, as a picture that is then only stamped. */
import type { Pen } from '../../../../kit/canvas/pen.ts';
import { Shelf, type Bounds } from '../../../../kit/canvas/sprite.ts';
import { runsOf, type GlyphRun, type Sheet } from './typeset.ts';
import './typeface.css';

/** A cell's size before the picture is scaled. */
export const CELL_PIXELS = { width: 10, height: 18 };

/** At this size the face advances 10 px a glyph. */
const FONT = '700 16.61px Terminal, monospace';
const BASELINE_PIXELS = 14;

/** Something to draw, in unscaled pixels from its origin, with y running down. */
export interface Figure {
  bounds: Bounds;
  draw(pen: Pen): void;
}

/** By name. Enough for a region's backdrops and foes, and the hero's poses. */
export const keptFigures = new Shelf<string, Figure>(64);

/** Settles once both weights can be lettered. A font that fails leaves the fallback. */
export function loadTypeface(): Promise<unknown> {
  return Promise.allSettled([FONT, '400 1rem Terminal'].map((font) => document.fonts.load(font)));
}

function letterRun(pen: Pen, { column, row, glyphs, ink, paper }: GlyphRun): void {
  const { width, height } = CELL_PIXELS;
  const [left, top] = [column * width, -(row + 1) * height];
  if (paper) {
    pen.fillStyle = paper;
    pen.fillRect(left, top, glyphs.length * width, height);
  }
  pen.fillStyle = ink;
  // A wider fallback is squeezed into the run's cells, so that no font can push a row out of line.
  pen.fillText(glyphs, left, top + BASELINE_PIXELS, glyphs.length * width + 1);
}

export function figureOf(sheet: Sheet): Figure {
  const runs = runsOf(sheet).sort((a, b) => b.row - a.row);
  const rows = [...sheet.rows.keys()];
  const [bottom, top] = [Math.min(...rows), Math.max(...rows) + 1];
  const left = Math.min(...runs.map(({ column }) => column));
  const right = Math.max(...runs.map(({ column, glyphs }) => column + glyphs.length));
  const { width, height } = CELL_PIXELS;
  return {
    bounds: {
      left: left * width,
      top: -top * height,
      width: (right - left) * width,
      height: (top - bottom) * height,
    },
    draw(pen) {
      pen.font = FONT;
      pen.textRendering = 'geometricPrecision';
      for (const run of runs) letterRun(pen, run);
    },
  };
}
