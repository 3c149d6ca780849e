import { afterEach, expect, test } from 'vitest';
import { startBots } from '../../../../src/engine/headless.ts';
import { about } from '../../../../src/games/ascii-never-die/about.ts';
import { achievements } from '../../../../src/games/ascii-never-die/content/honours.ts';
import { tables } from '../../../../src/games/ascii-never-die/content/tables.ts';
import { game } from '../../../../src/games/ascii-never-die/game.ts';
import { readChallenge } from '../../../../src/games/ascii-never-die/screen/arena/challenge.ts';
import {
  describeBehaviour,
  describeFigure,
} from '../../../../src/games/ascii-never-die/text/descriptions.ts';
import { duration } from '../../../../src/games/ascii-never-die/text/duration.ts';
import { bonusList, brief, goalOf, itemName } from '../../../../src/games/ascii-never-die/text/names.ts';
import { narrateDuel, narratePlainly } from '../../../../src/games/ascii-never-die/text/narration.ts';
import { loadWords } from '../../../../src/kit/load-words.ts';
import { changeSettings } from '../../../../src/kit/settings.ts';
import { pagesText } from '../../../../src/locales/generated/ascii-never-die/pages.ts';
import { LANGUAGE_IDS } from '../../../../src/locales/languages.ts';

afterEach(() => changeSettings({ language: 'en' }));

async function speak(language) {
  changeSettings({ language });
  await loadWords();
}

test('no Korean message fixes a particle after a placeholder, where it would have to fit the word', () => {
  const catalogues = import.meta.glob('../../../../src/locales/ko/ascii-never-die/*.json', {
    eager: true,
    import: 'default',
  });
  const messages = Object.values(catalogues).flatMap(Object.values);
  expect(messages.length).toBeGreaterThan(1000);
  expect(messages.filter((message) => /\}(이|가|을|를|은|는|과|와|으로|로)(\s|$)/.test(message))).toEqual([]);
});

test('no message asks for a tap, which a mouse, a keyboard and a pad cannot give', () => {
  const catalogues = import.meta.glob('../../../../src/locales/*/ascii-never-die/*.json', {
    eager: true,
    import: 'default',
  });
  const messages = Object.values(catalogues).flatMap(Object.values);
  expect(messages.length).toBeGreaterThan(4000);
  expect(messages.filter((message) => /\btap\b|タップ|터치|탭하|轻点|轻触/i.test(message))).toEqual([]);
});

test('a particle fits the name or the number before it', async () => {
  await speak('ko');
  const hurt = (damage) =>
    narratePlainly({ type: 'hurt', foe: 'cache-slime', move: null, result: 'hit', damage }, '', 2);
  expect(hurt(3)).toBe('HP 3을 저장도 못 하고 날렸다.');
  expect(hurt(12)).toBe('HP 12를 저장도 못 하고 날렸다.');
  const { closed } = pagesText().journey;
  expect(closed({ boss: '커널' })).toBe('커널을 쓰러뜨리면 열립니다.');
  expect(closed({ boss: '재귀' })).toBe('재귀를 쓰러뜨리면 열립니다.');
});

test('no Korean particle varies with a fighter’s name, which may be Latin and would get both forms', () => {
  const catalogues = import.meta.glob('../../../../src/locales/ko/ascii-never-die/*.json', {
    eager: true,
    import: 'default',
  });
  const messages = Object.values(catalogues).flatMap(Object.values);
  expect(messages.length).toBeGreaterThan(1000);
  expect(messages.filter((message) => /\{(hero|foe|who), josa/.test(message))).toEqual([]);
});

test('a duel that pays nothing names no prize', () => {
  const won = (gold) => narratePlainly({ type: 'duel', rival: 'Bo', won: true, gold }, '', 0);
  expect([won(0), won(40)]).toEqual(['You beat Bo in the Arena.', 'You beat Bo in the Arena. $40.']);
});

test('a time attack’s reach leaves the time to the clock beside it', () => {
  const marks = { mode: 'time-attack', task: 'done', name: 'Ada', level: 21, seconds: 1960 };
  expect(about.reach(marks)).toBe('Ada, Lv 21');
});

test('the refusal of a link follows a change of language', async () => {
  const challenge = await readChallenge('nonsense');
  const refusal = () => 'refusal' in challenge && challenge.refusal();
  expect(refusal()).toMatch(/damaged/);
  await speak('ko');
  expect(refusal()).toMatch(/링크/);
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

test('a name that looks like a placeholder stays as it was typed', () => {
  expect(narratePlainly({ type: 'death', foe: 'burn-in' }, '{foe}', 0)).toBe('{foe} has stopped working.');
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

test('in each language, everything that a hero’s log holds becomes a whole sentence', async () => {
  const lines = [0.001, 0.01, 0.1, 0.5, 1].flatMap((days) => {
    const view = startBots(game, { bot: 'reckless', seed: 1, seconds: days * 86_400 }).run.view(0);
    return [...view.log, ...view.notices];
  });
  expect(lines.length).toBeGreaterThan(100);
  for (const language of LANGUAGE_IDS) {
    await speak(language);
    const sentences = lines.map(({ entry, n }) => narratePlainly(entry, 'Ada', n));
    expect(sentences.filter((sentence) => /undefined|NaN|[{}]|\s\s|^[\s.]| \./.test(sentence))).toEqual([]);
  }
});

test.each([
  ['en', '99999 123K 1.23M'],
  ['ko', '99999 12.3만 123만'],
  ['ja', '99999 12.3万 123万'],
  ['zh-Hans', '99999 12.3万 123万'],
])('in %s, a bar’s large figures take the language’s own units', async (language, written) => {
  await speak(language);
  expect([99_999, 123_456, 1_234_567].map(brief).join(' ')).toBe(written);
});

test('a description gives the figure that the tables hold', () => {
  const tuned = { ...tables, combat: { ...tables.combat, blockShare: 0.3 } };
  expect([tables, tuned].map((each) => describeFigure('block', each))).toEqual([
    'The chance to stop 50% of a blow.',
    'The chance to stop 30% of a blow.',
  ]);
  expect(describeBehaviour('healer', tables)).toBe('Repairs itself every 3 turns.');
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
