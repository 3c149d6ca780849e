/** Sets a drawing in type: each cell gets the glyph that best fits what covers it, on tinted paper. */
import { mix } from '../../../../kit/canvas/colour.ts';
import { Shelf } from '../../../../kit/canvas/sprite.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import { partsOf, type Drawing, type Finish, type Part, type Shape } from './shapes.ts';

/** A cell's height, in cell widths. */
export const CELL_HEIGHT = 1.8;
export const NIGHT = '#06070a';

export interface Cell {
  glyph: string;
  ink: string;
  paper: string | null;
}

/** Cells by row and column. Row 0 stands on the ground and rows count upward; column 0 starts at the middle. */
export class Sheet {
  readonly rows = new Map<number, Map<number, Cell>>();

  at(column: number, row: number): Cell | undefined {
    return this.rows.get(row)?.get(column);
  }

  put(column: number, row: number, cell: Cell): void {
    const cells = this.rows.get(row);
    if (cells) cells.set(column, cell);
    else this.rows.set(row, new Map([[column, cell]]));
  }
}

/** A cell is sampled at this many points each way. */
const SAMPLES = 4;
const FULL_CELL = 0xffff;
/** The samples of each quarter: upper left, upper right, lower left, lower right. */
const QUARTERS = [0x3300, 0xcc00, 0x0033, 0x00cc];
/** Indexed by the quarters that are covered, read as four bits in that order. */
const EDGE_GLYPHS = ' ,.o`|/d\'\\|b"YP#';

/** The samples that a shape covers, by `cellKey`. */
type Coverage = Map<number, number>;

/** No sheet reaches this many columns from the middle. */
const MOST_COLUMNS = 2048;
const cellKey = (column: number, row: number): number => (row * 2 + 1) * MOST_COLUMNS + column;

/** A tie goes outward on both sides of the middle, so that a mirrored shape is lettered alike. */
function nearestSample(x: number): number {
  return Math.sign(x) * Math.round(Math.abs(x) * SAMPLES + 1e-6);
}

/** Where the outline crosses the height, as samples from left to right. */
function crossings(outline: readonly Point[], y: number): number[] {
  const found: number[] = [];
  let from = itemAt(outline, outline.length - 1);
  for (const to of outline) {
    if (from.y > y !== to.y > y)
      found.push(nearestSample(lerp(from.x, to.x, (y - from.y) / (to.y - from.y))));
    from = to;
  }
  // Nearly every outline is crossed twice, and sorting so few is most of the cost.
  if (found.length === 2) return itemAt(found, 0) > itemAt(found, 1) ? found.reverse() : found;
  return found.sort((a, b) => a - b);
}

/** Marks one line of samples, up to but not including `end`. It goes a cell at a time: this is most of typesetting. */
function markLine(coverage: Coverage, up: number, start: number, end: number): void {
  const row = Math.floor(up / SAMPLES);
  for (let column = Math.floor(start / SAMPLES); column * SAMPLES < end; column++) {
    const first = Math.max(0, start - column * SAMPLES);
    const last = Math.min(SAMPLES, end - column * SAMPLES);
    const line = ((1 << last) - (1 << first)) << ((up - row * SAMPLES) * SAMPLES);
    const key = cellKey(column, row);
    coverage.set(key, (coverage.get(key) ?? 0) | line);
  }
}

function cover(shape: Shape): Coverage {
  const coverage: Coverage = new Map();
  for (const outline of shape) {
    const heights = outline.map(({ y }) => (y / CELL_HEIGHT) * SAMPLES);
    const top = Math.max(...heights);
    for (let up = Math.floor(Math.min(...heights)); up < top; up++) {
      const xs = crossings(outline, ((up + 0.5) / SAMPLES) * CELL_HEIGHT);
      for (let pair = 0; pair + 1 < xs.length; pair += 2)
        markLine(coverage, up, itemAt(xs, pair), itemAt(xs, pair + 1));
    }
  }
  return coverage;
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

function edgeGlyph(samples: number): string {
  if (samples === FULL_CELL) return '#';
  const index = QUARTERS.reduce((bits, quarter) => bits * 2 + Number(countBits(samples & quarter) >= 2), 0);
  return EDGE_GLYPHS.charAt(index);
}

/** A drawing has few colours and few shades of each, and mixing one anew for every cell showed in the profile. */
const shades = new Shelf<string, Shelf<number, string>>(256);

function shaded(colour: string, share: number): string {
  return shades.get(colour, () => new Shelf()).get(share, () => mix(colour, NIGHT, share));
}

const glows = new Shelf<string, Cell>(64);

function glowing(colour: string): Cell {
  return glows.get(colour, () => ({
    glyph: '@',
    ink: mix(colour, '#ffffff', 0.78),
    paper: shaded(colour, 0.18),
  }));
}

function tinted(glyph: string, colour: string, inkShade: number, paperShade: number): Cell {
  return { glyph, ink: shaded(colour, inkShade), paper: shaded(colour, paperShade) };
}

function pattern(glyphs: string, index: number): string {
  return glyphs.charAt(Math.abs(index) % glyphs.length);
}

interface Place {
  column: number;
  row: number;
  /** 0 in the light, which falls from the upper left, and up to 2 on the far side. */
  shadow: number;
}

const LETTERING: Record<Finish, (colour: string, place: Place) => Cell> = {
  solid: (colour, { shadow }) => tinted(pattern('#%:', shadow), colour, shadow * 0.17, 0.6 + shadow * 0.11),
  glow: glowing,
  hole: (colour) => ({ glyph: ' ', ink: colour, paper: colour }),
  weave: (colour, { column, row }) => tinted(pattern(':;', column + row), colour, 0.5, 0.86),
  mist: (colour, { column, row }) => tinted(pattern('.:. .', column * 3 + row * 7), colour, 0.4, 0.92),
  bits: (colour, { column, row }) => tinted(pattern('0110100', column * column + row * 3), colour, 0, 0.78),
  slats: (colour, { row }) => tinted(pattern('=-', row), colour, 0.1, 0.78),
  bricks: (colour, { column, row }) => tinted(pattern('___|', column + row * 2), colour, 0.1, 0.8),
  waves: (colour, { column, row }) => tinted(pattern('~~=~-', column + row * 2), colour, 0, 0.68),
};

/** These have no soft edge: a cell is in or out. */
const CRISP: readonly Finish[] = ['glow', 'hole', 'bits', 'mist'];

function setArea(sheet: Sheet, shape: Shape, colour: string, finish: Finish): void {
  const coverage = cover(shape);
  const isOutside = (column: number, row: number): boolean =>
    countBits(coverage.get(cellKey(column, row)) ?? 0) < 6;
  const crisp = CRISP.includes(finish);
  coverage.forEach((samples, key) => {
    const row = Math.floor(key / (2 * MOST_COLUMNS));
    const column = key - cellKey(0, row);
    const edge = edgeGlyph(samples);
    if (crisp ? countBits(samples) >= 7 : edge === '#') {
      const thick = !isOutside(column - 4, row);
      const deep = thick && !isOutside(column - 11, row + 1) && isOutside(column + 2, row - 1);
      const shadow = Number(thick && isOutside(column + 3, row - 1)) + Number(deep);
      sheet.put(column, row, LETTERING[finish](colour, { column, row, shadow }));
    } else if (!crisp && edge !== ' ') {
      sheet.put(column, row, tinted(edge, colour, finish === 'solid' ? 0 : 0.2, 0.84));
    }
  });
}

function stamp(sheet: Sheet, column: number, row: number, glyph: string, ink: string): void {
  const under = sheet.at(column, row)?.paper;
  sheet.put(column, row, { glyph, ink, paper: under ? shaded(under, 0.35) : null });
}

function setStroke(sheet: Sheet, from: Point, to: Point, colour: string): void {
  const [across, up] = [to.x - from.x, (to.y - from.y) / CELL_HEIGHT];
  const steps = Math.max(1, Math.round(Math.max(Math.abs(across), Math.abs(up))));
  const slope = Math.abs(up / across);
  for (let step = 0; step <= steps; step++) {
    const height = lerp(from.y, to.y, step / steps) / CELL_HEIGHT;
    const row = Math.floor(height);
    const flat = slope === 0 ? '-' : "_.-'".charAt(Math.floor((height - row) * 4));
    const steep = slope > 2.5 ? '|' : across * up > 0 ? '/' : '\\';
    stamp(sheet, Math.floor(lerp(from.x, to.x, step / steps)), row, slope < 0.6 ? flat : steep, colour);
  }
}

function setPart(sheet: Sheet, part: Part): void {
  if (part.kind === 'area') return setArea(sheet, part.shape, part.colour, part.finish);
  for (const points of part.shape) {
    if (part.kind === 'wire') {
      points.slice(1).forEach((to, index) => setStroke(sheet, itemAt(points, index), to, part.colour));
      continue;
    }
    const { x, y } = itemAt(points, 0);
    const isProse = /[a-z]{3}/i.test(part.text) && /[a-z][:,]? [a-z\d]/i.test(part.text);
    [...part.text].forEach((glyph, index) => {
      const column = Math.round(x - part.text.length / 2) + index;
      if (glyph !== ' ' || isProse) stamp(sheet, column, Math.floor(y / CELL_HEIGHT), glyph, part.colour);
    });
  }
}

export function typeset(drawing: Drawing, sheet = new Sheet()): Sheet {
  for (const part of partsOf(drawing)) setPart(sheet, part);
  return sheet;
}

export interface GlyphRun extends Omit<Cell, 'glyph'> {
  column: number;
  row: number;
  glyphs: string;
}

/** Neighbouring cells of one ink and paper, joined. */
export function runsOf(sheet: Sheet): GlyphRun[] {
  const runs: GlyphRun[] = [];
  for (const [row, cells] of sheet.rows) {
    for (const column of Int32Array.from(cells.keys()).sort()) {
      const cell = cells.get(column);
      if (!cell) continue;
      const { glyph, ink, paper } = cell;
      const last = runs.at(-1);
      const gap = last?.row === row ? column - last.column - last.glyphs.length : Infinity;
      // With no paper to paint, a run can bridge a gap with spaces.
      const joins = last?.ink === ink && last.paper === paper && gap <= (paper ? 0 : 12);
      if (joins) last.glyphs += ' '.repeat(gap) + glyph;
      else runs.push({ column, row, glyphs: glyph, ink, paper });
    }
  }
  return runs;
}
