import { afterEach, expect, test } from 'vitest';
import { startBots } from '../../../../src/engine/headless.ts';
import { achievements } from '../../../../src/games/ascii-never-die/content/honours.ts';
import { game } from '../../../../src/games/ascii-never-die/game.ts';
import { goalOf } from '../../../../src/games/ascii-never-die/text/honours.ts';
import { duration, say } from '../../../../src/games/ascii-never-die/text/lines.ts';
import { bonusList, itemName } from '../../../../src/games/ascii-never-die/text/names.ts';
import { narrateDuel, narratePlainly } from '../../../../src/games/ascii-never-die/text/narration.ts';
import { changeSettings } from '../../../../src/kit/settings.ts';

afterEach(() => changeSettings({ language: 'en' }));

/** Every English text in the tables, beside its Korean. */
function pairsIn(value) {
  if (typeof value !== 'object') return [];
  if (!Array.isArray(value) || typeof value[0] !== 'string') return Object.values(value).flatMap(pairsIn);
  return value.flatMap((en, index) => (index % 2 ? [] : [[en, value[index + 1]]]));
}
const pairs = pairsIn(import.meta.glob('../../../../src/games/ascii-never-die/text/*.ts', { eager: true }));
const blanksOf = (text) => [...text.matchAll(/\{(\w+)/g)].map(([, name]) => name).sort();

test('every line has the same blanks in both languages', () => {
  expect(pairs.length).toBeGreaterThan(1000);
  expect(pairs.filter(([en, ko]) => blanksOf(en).join() !== blanksOf(ko).join())).toEqual([]);
});

test('no Korean line fixes a particle after a blank, where it would have to fit the word', () => {
  expect(pairs.filter(([, ko]) => /\}(이|가|을|를|은|는|과|와|으로|로)(\s|$)/.test(ko))).toEqual([]);
});

test('a particle fits the name or the number before it', () => {
  changeSettings({ language: 'ko' });
  const hurt = (foe, damage) =>
    narratePlainly({ type: 'hurt', foe, move: null, result: 'hit', damage }, '', 1);
  expect(hurt('cache-slime', 3)).toBe('캐시 슬라임이 HP 3을 청구했다.');
  expect(hurt('ball-mouse', 12)).toBe('볼 마우스가 HP 12를 청구했다.');
});

test('English counts take their plural', () => {
  const sold = (items) => narratePlainly({ type: 'sold', items, gold: 1200 }, '', 0);
  expect([sold(1), sold(2)]).toEqual([
    'You sell 1 item, as is, for $1,200.',
    'You sell 2 items, as is, for $1,200.',
  ]);
});

test('an achievement says what to do', () => {
  const ids = ['hello-world', 'kilobyte', 'booted', 'half-patched', 'never-die'];
  expect(ids.map((id) => goalOf(achievements[id]))).toEqual([
    'Beat 1 foe',
    'Beat 1,024 foes',
    'Beat 1 boss',
    'Beat 5 bosses',
    'Reach level 100 without a death',
  ]);
});

test('a name that looks like a blank stays as it was typed', () => {
  expect(say(['{hero} meets {foe}', ''], { hero: '{foe}', foe: 'Grub' })).toBe('{foe} meets Grub');
});

test('a duel names both fighters, and gives a counter to the one who was struck', () => {
  const words = (entry) =>
    narrateDuel({ foe: 'burn-in', ...entry }, 'Ada', 'Bo')
      .map(({ text }) => text)
      .join('');
  expect(words({ type: 'attack', skill: null, result: 'hit', damage: 9 })).toBe('Ada hits for 9.');
  expect(words({ type: 'effect', who: 'foe', effect: 'burn', stacks: 1 })).toBe('Bo now has Burn.');
  expect(words({ type: 'trait', figure: 'counter', amount: 4 })).toBe('Bo returns 4 to sender.');
});

test.each(['en', 'ko'])('in %s, everything that a hero’s log holds becomes a whole sentence', (language) => {
  changeSettings({ language });
  const sentences = [0.001, 0.01, 0.1, 0.5, 1].flatMap((days) => {
    const view = startBots(game, { bot: 'reckless', seed: 1, seconds: days * 86_400 }).run.view(0);
    return [...view.log, ...view.notices].map(({ entry, n }) => narratePlainly(entry, 'Ada', n));
  });
  expect(sentences.length).toBeGreaterThan(100);
  expect(sentences.filter((sentence) => /undefined|NaN|[{}]|\s\s|^[\s.]| \./.test(sentence))).toEqual([]);
});

test('times are given in their two largest units', () => {
  expect([0, 59, 61, 3600, 90_000, 86_460].map(duration)).toEqual([
    '0s',
    '59s',
    '1m 1s',
    '1h',
    '1d 1h',
    '1d',
  ]);
});

test('points are shown as numbers, and shares and pools as percentages', () => {
  expect(bonusList({ str: 3, crit: 0.035, maxHp: -0.03 })).toBe('STR +3, Critical +3.5%, Max HP -3%');
});

test('an item is named by its plus, its first affix and its base', () => {
  expect(itemName({ base: 'hard-hat', rarity: 'rare', affixes: ['bold', 'smart'], plus: 2 })).toBe(
    '+2 Bold Hard Hat',
  );
});
