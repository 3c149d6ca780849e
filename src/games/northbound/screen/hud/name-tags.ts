import type { Point } from '../../../../sim/maths.ts';

/** In CSS pixels. The letter is a wide one, since no tag is measured. A syllable is any sign beyond ASCII. */
const TAG = { letter: 10, syllable: 15, line: 18 };

function widthOf(tag = ''): number {
  let width = 0;
  for (const sign of tag) width += sign > '~' ? TAG.syllable : TAG.letter;
  return width;
}

/** Moves each tag down until it covers none that came before it. A hero out of sight has no pin. */
export function stacked(pins: readonly (Point | null)[], tags: readonly string[]): (Point | null)[] {
  const placed: (Point & { reach: number })[] = [];
  return pins.map((pin, seat) => {
    if (!pin) return null;
    const tag = { ...pin, reach: widthOf(tags[seat]) / 2 };
    for (const { x, y, reach } of placed.sort((one, other) => one.y - other.y)) {
      if (Math.abs(tag.x - x) < tag.reach + reach && Math.abs(tag.y - y) < TAG.line) tag.y = y + TAG.line;
    }
    placed.push(tag);
    return tag;
  });
}
