/** An enemy or a weapon is its row, its words and its look. */
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { ARM_IDS, ENEMY_IDS } from '../../../src/games/last-wave/content/tables.ts';
import { weaponOf } from '../../../src/games/last-wave/content/weapons.ts';
import { ARM_LOOKS } from '../../../src/games/last-wave/screen/looks/arms.ts';
import { Scene } from './rules/scene.ts';

const GAME = fileURLToPath(new URL('../../../src/games/last-wave', import.meta.url));
const ID = `(${[...ENEMY_IDS, ...ARM_IDS].join('|')})`;
/** An id in quotes, or one row picked out of a table. `arts` holds a trait's figures under its first weapon's id. */
const NAMES_AN_ID = new RegExp(
  `(?<!arts\\[)['"]${ID}['"]|\\b(cards|enemies|evolutions|figures|weapons)\\.${ID}\\b`,
);

test.each([
  ["enemy.kind === 'lion'", true],
  ['<EnemyLikeness id="lion" />', true],
  ['build.figures.net.damage', true],
  ["tables.evolutions['hawk-bow']", true],
  ["tables.arts['hawk-bow']", false],
  ['build.figures[weapon.id]', false],
])('the search for ids judges %s', (code, names) => {
  expect(NAMES_AN_ID.test(code)).toBe(names);
});

test.each(['rules', 'bots', 'screen'])(
  'outside the looks, %s/ names no enemy and no weapon: it reads a rank, a role or a trait',
  (folder) => {
    const files = readdirSync(`${GAME}/${folder}`, { recursive: true }).filter(
      (file) => /\.tsx?$/.test(file) && !file.startsWith('looks'),
    );
    const lines = files.flatMap((file) =>
      readFileSync(`${GAME}/${folder}/${file}`, 'utf8')
        .split('\n')
        .map((line, index) => `${file}:${index + 1} ${line}`),
    );
    expect(lines.length).toBeGreaterThan(100);
    expect(lines.filter((line) => NAMES_AN_ID.test(line))).toEqual([]);
  },
);

test.each(ARM_IDS)('%s has a look for just what it makes', (arm) => {
  const scene = new Scene({ hero: 'knight', weapons: [weaponOf(arm)] });
  if (arm !== weaponOf(arm)) scene.give('evolution', arm);
  for (const metres of [2.4, 5]) scene.dummy(metres);
  const made = { sound: false, shot: false, zone: false, blast: false };
  scene.play(8, () => {
    for (const list of ['shot', 'zone']) made[list] ||= scene.seen(list).length > 0;
  });
  made.sound = scene.events('attacked').length > 0;
  made.blast = scene.events('blast').length > 0;
  expect(Object.fromEntries(Object.keys(made).map((part) => [part, ARM_LOOKS[arm][part] !== null]))).toEqual(
    made,
  );
});
