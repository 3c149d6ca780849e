import { expect, test } from 'vitest';
import { aimAt } from '../../../src/games/zombie-world/content/field.ts';
import { tables, WEAPON_IDS } from '../../../src/games/zombie-world/content/tables.ts';
import { Notices } from '../../../src/games/zombie-world/screen/field/notices.ts';
import { quarryOf } from '../../../src/games/zombie-world/screen/field/quarry.ts';
import { field } from './scene.ts';

test.each(WEAPON_IDS.filter((id) => id !== 'machine-gun'))('the brackets mark whom the %s hits', (weapon) => {
  for (let x = 200; x <= 380; x += 20) {
    const scene = field();
    const zombies = [scene.dummy(300, 200), scene.dummy(280, 400), scene.dummy(230, 230)];
    const at = { x, y: 200 };
    const marked = quarryOf(zombies, { aim: aimAt(at), landingPixels: 430 }, weapon, tables);
    scene.shoot(weapon, at, 430);
    expect(marked.map(({ id }) => id)).toEqual(scene.events('hit').map(({ id }) => id));
  }
});

test('blows on one victim add up to one number', () => {
  const notices = new Notices();
  for (const victim of ['tower', 'tower', 7, 'tower'])
    notices.addToll({ victim, damage: 2 }, { x: 270, y: 300 }, 20, '#fff');
  const written = [];
  const stock = { words: (words) => written.push(words) };
  notices.draw({ pen: { drawImage() {} }, stock, seconds: 0 } as never);
  expect(written).toEqual(['-2', '-6']);
});
