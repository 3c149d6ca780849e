import { expect, test } from 'vitest';
import { dungeons } from '../../../../src/games/ascii-never-die/content/dungeons.ts';
import { monsters } from '../../../../src/games/ascii-never-die/content/monsters.ts';
import { lookOf } from '../../../../src/games/ascii-never-die/screen/art/cast.ts';
import { MONSTER_ART } from '../../../../src/games/ascii-never-die/screen/art/monsters/index.ts';
import { glow, oval, type Drawing } from '../../../../src/games/ascii-never-die/screen/ascii/shapes.ts';
import { typeset } from '../../../../src/games/ascii-never-die/screen/ascii/typeset.ts';
import { idsOf } from '../../../../src/sim/ids.ts';

/** Two of a family differ in at least this share of the cells that either fills. */
const LEAST_DIFFERENCE = 0.25;

function cellsOf(drawing: Drawing) {
  return [...typeset(drawing).rows].flatMap(([row, cells]) =>
    [...cells].map(([column, { glyph }]) => ({ row, column, glyph })),
  );
}

/** Which cells are inked. Neither the colour nor the glyph counts: on a phone, a glyph is too small to read. */
function stencil(cells: ReturnType<typeof cellsOf>): Set<number> {
  return new Set(cells.filter(({ glyph }) => glyph !== ' ').map(({ row, column }) => row * 1000 + column));
}

function difference(a: Set<number>, b: Set<number>): number {
  const shared = [...a].filter((cell) => b.has(cell)).length;
  return 1 - shared / (a.size + b.size - shared);
}

const cast = [
  ...idsOf(monsters).map((id) => [id, 'common'] as const),
  ...Object.values(dungeons).map(({ keeper }) => [keeper, 'keeper'] as const),
].map(([id, rank]) => {
  const frames = [0, 1].map((sway) => cellsOf(lookOf(id, rank).draw(sway)));
  return { name: `${id} (${rank})`, family: monsters[id].family, frames, stencils: frames.map(stencil) };
});

test('a new colour, or a small badge, does not count as a difference', () => {
  const [draw] = MONSTER_ART.heisenbug;
  const from = (other: Drawing) => difference(stencil(cellsOf(draw('#ff0000', 0))), stencil(cellsOf(other)));
  expect(from(draw('#0000ff', 0))).toBe(0);
  expect(from([draw('#ff0000', 0), glow('#ffffff', oval(-15, 48, 5))])).toBeLessThan(LEAST_DIFFERENCE);
});

test('without colour, every monster and keeper differs from the rest of its family, in either frame', () => {
  const alike = cast.flatMap((one, at) =>
    cast
      .slice(at + 1)
      .filter(({ family }) => family === one.family)
      .map((other) => ({
        pair: `${one.name}, ${other.name}`,
        by: Math.min(...one.stencils.flatMap((a) => other.stencils.map((b) => difference(a, b)))),
      }))
      .filter(({ by }) => by < LEAST_DIFFERENCE),
  );
  expect(cast).toHaveLength(90);
  expect(alike).toEqual([]);
});

test('every monster and keeper moves, is printable ASCII, and fits its side of the stage', () => {
  for (const { name, frames } of cast) {
    expect(JSON.stringify(frames[0]), name).not.toBe(JSON.stringify(frames[1]));
    const strays = frames
      .flat()
      .filter(({ row, column, glyph }) => row > 30 || column < -24 || column > 22 || !/[ -~]/.test(glyph));
    expect(strays, name).toEqual([]);
  }
});
