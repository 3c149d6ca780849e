/** An enemy, a gun or a tower is its row, its words and its look: other code reads traits, and never asks which it is. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../src/games/gladiator/content/fighters.ts';
import { OPPONENT_IDS } from '../../src/games/gladiator/content/opponents.ts';
import { PERK_IDS } from '../../src/games/gladiator/content/perks.ts';
import { SLOT_BUILDING_IDS, TOWER_SHOTS } from '../../src/games/northbound/content/buildings.ts';
import { ENEMY_IDS } from '../../src/games/northbound/content/tables.ts';
import { WEAPON_IDS, ZOMBIE_IDS } from '../../src/games/zombie-world/content/tables.ts';
import { bosses } from '../../src/games/zombie-world/content/bosses.ts';
import { BOSS_TYPE, waves } from '../../src/games/zombie-world/content/waves.ts';

/** An id in a comparison or a `case`, or one row picked out of a table. A lesson, a hint or an effect may share a thing's id. */
function singlesOut(ids: string[]) {
  const id = `(${ids.join('|')})`;
  const table = '(buildings|enemies|guns|weapons|zombies)';
  return new RegExp(
    `((?<!(\\.effect|lesson\\?\\.id|hint\\.peek\\(\\)) )[!=]==|case) '${id}'|\\b${table}(\\.${id}\\b|\\['${id}'\\])`,
  );
}

test.each([
  ["weapon === 'bow'", true],
  ["case 'bow':", true],
  ['state.guns.bow.ammo', true],
  ["tables.weapons['bow']", true],
  ['tables.enemies.bow', true],
  ['tables.weapons[weapon]', false],
])('the search for ids judges %s', (code, found) => {
  expect(singlesOut(['bow']).test(code)).toBe(found);
});

test.each([
  ['zombie-world', [...WEAPON_IDS, ...ZOMBIE_IDS]],
  ['northbound', [...ENEMY_IDS, ...SLOT_BUILDING_IDS, ...TOWER_SHOTS]],
  ['gladiator', [...FIGHTER_IDS, ...OPPONENT_IDS, ...PERK_IDS]],
])('the rules, bots and screen of %s single out no row', (game, ids) => {
  const folder = join(import.meta.dirname, '../../src/games', game);
  const pattern = singlesOut(ids);
  const lines = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    // A cover is a picture of chosen figures.
    .filter((file) => /^(rules|bots|screen).*\.tsx?$/.test(file) && !file.endsWith('covers.ts'))
    .flatMap((file) =>
      readFileSync(join(folder, file), 'utf8')
        .split('\n')
        .map((line, index) => `${file}:${index + 1} ${line}`),
    );
  expect(lines.length).toBeGreaterThan(1000);
  expect(lines.filter((line) => pattern.test(line))).toEqual([]);
});

test('some wave or night brings each zombie', () => {
  const brought = new Set([
    BOSS_TYPE,
    ...Object.keys(bosses),
    ...Object.values(waves).flatMap(({ mix }) => Object.keys(mix)),
  ]);
  expect([...brought].sort()).toEqual([...ZOMBIE_IDS].sort());
});
