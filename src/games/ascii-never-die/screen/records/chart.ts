/** A chart in glyphs. */

export interface Reading {
  seconds: number;
  value: number;
}

/** A cell's glyph, by how full it is. */
const FILLS = ' _.o#';

/** Rows of glyphs, top first. Each column shows the last reading up to its time, as a share of the highest. */
export function plot(readings: readonly Reading[], columns: number, rows: number): string[] {
  const end = readings.at(-1)?.seconds ?? 0;
  const top = Math.max(1, ...readings.map(({ value }) => value));
  const heights = Array.from({ length: columns }, (_, column) => {
    const reading = readings.findLast(({ seconds }) => seconds <= (end * (column + 1)) / columns);
    return ((reading?.value ?? 0) / top) * rows;
  });
  return Array.from({ length: rows }, (_, row) =>
    heights
      .map((height) => Math.min(1, Math.max(0, height - (rows - 1 - row))))
      .map((fill) => FILLS.charAt(Math.ceil(fill * (FILLS.length - 1))))
      .join(''),
  );
}
