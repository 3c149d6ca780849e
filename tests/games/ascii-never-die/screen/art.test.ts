import { expect, test } from 'vitest';
import { CLASS_IDS, BOSS_IDS } from '../../../../src/games/ascii-never-die/content/tables.ts';
import { lookOf, outfitOf } from '../../../../src/games/ascii-never-die/screen/art/cast.ts';
import { DAEMON_ART } from '../../../../src/games/ascii-never-die/screen/art/daemons.ts';
import { drawHero } from '../../../../src/games/ascii-never-die/screen/art/hero.ts';
import { skylineOf } from '../../../../src/games/ascii-never-die/screen/art/landscape.ts';
import { LANDS, PROCESS_TABLE, THE_STACK } from '../../../../src/games/ascii-never-die/screen/art/lands.ts';
import { box, poly, solid, text, wire } from '../../../../src/games/ascii-never-die/screen/ascii/shapes.ts';
import { runsOf, typeset } from '../../../../src/games/ascii-never-die/screen/ascii/typeset.ts';
import { plot } from '../../../../src/games/ascii-never-die/screen/records/chart.ts';
import { HERO_COLUMN } from '../../../../src/games/ascii-never-die/screen/scene/players.ts';
import { STAGE_COLUMNS } from '../../../../src/games/ascii-never-die/screen/scene/theatre.tsx';

/** The glyphs alone, as lines of text from the top. */
function printed(sheet) {
  const runs = runsOf(sheet);
  const left = Math.min(...runs.map(({ column }) => column));
  const lines = new Map();
  for (const { row, column, glyphs } of runs)
    lines.set(row, (lines.get(row) ?? '').padEnd(column - left) + glyphs);
  return [...lines]
    .sort(([a], [b]) => b - a)
    .map(([, line]) => line)
    .join('\n');
}
const print = (drawing) => printed(typeset(drawing));

const creatures = [
  ...Object.values(DAEMON_ART).map(
    ([draw, colour]) =>
      (sway) =>
        draw(colour, sway),
  ),
  ...BOSS_IDS.map((boss) => lookOf(boss, 'boss').draw),
];

test('full cells are dense, and edges take the glyph of their slope', () => {
  expect(print(solid('#ffffff', box(0, 0, 4, 2.7)))).toBe('oooo\n####');
  expect(print(solid('#ffffff', poly('-2,0 0,3.6 2,0')))).toBe(' db\nd##b');
  expect(print(wire('#ffffff', '0.5,0.9 2.5,4.5'))).toBe('  /\n /\n/');
});

test('every Daemon and boss has a shape of its own, and a second frame that differs', () => {
  const frames = creatures.flatMap((draw) => [print(draw(0)), print(draw(1))]);
  expect(new Set(frames).size).toBe(2 * (10 + 10));
});

test('every class and every place looks different without its colours', () => {
  const heroes = CLASS_IDS.map((id) => print(drawHero(outfitOf({ race: 'end-user', class: id }), 'stand')));
  expect(new Set(heroes).size).toBe(10);
  const lands = [...Object.values(LANDS), PROCESS_TABLE, THE_STACK];
  expect(new Set(lands.map((land) => printed(skylineOf(land)))).size).toBe(12);
});

test('the art is printable ASCII, which every font sets one cell wide, and fits the stage', () => {
  for (const picture of creatures.map((draw) => print(draw(0)))) {
    expect(picture).toMatch(/^[ -~\n]+$/);
    expect(Math.max(...picture.split('\n').map((line) => line.length))).toBeLessThanOrEqual(78);
    expect(picture.split('\n').length).toBeLessThanOrEqual(46);
  }
});

test('a chart’s columns follow time, however unevenly it was sampled', () => {
  const readings = [
    { seconds: 0, value: 0 },
    { seconds: 50, value: 5 },
    { seconds: 100, value: 10 },
  ];
  expect(plot(readings, 4, 2)).toEqual(['   #', ' ###']);
  expect(plot([{ seconds: 0, value: 0 }], 2, 1)).toEqual(['  ']);
});

test('no class’s weapon leaves the stage, walking or standing', () => {
  for (const id of CLASS_IDS) {
    for (const pose of ['stand', 'stride', 'pass', 'cheer', 'sit'] as const) {
      const runs = runsOf(typeset(drawHero(outfitOf({ race: 'end-user', class: id }), pose)));
      const left = HERO_COLUMN + Math.min(...runs.map(({ column }) => column));
      expect(left, `${id}, ${pose}`).toBeGreaterThanOrEqual(-STAGE_COLUMNS / 2);
    }
  }
});

test('a line of words has clear spaces, and other glyphs let what is behind show through', () => {
  const over = (glyphs) => print([solid('#ffffff', box(0, 0, 4, 1.8)), text('#ffffff', 0, 0, glyphs)]);
  expect(over('x  x')).toBe('x##x');
  expect(print([solid('#ffffff', box(0, 0, 6, 1.8)), text('#ffffff', 0, 0, 'It was')])).toBe('It was');
  expect(print([solid('#ffffff', box(0, 0, 6, 1.8)), text('#ffffff', 0, 0, 'who: I')])).toBe('who: I');
});
