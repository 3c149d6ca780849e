import { afterAll, expect, test } from 'vitest';
import {
  cardBlurb,
  cardName,
  changeLine,
  dangerText,
  heroWords,
} from '../../../../src/games/last-wave/text/cards.ts';
import { loadWords } from '../../../../src/kit/load-words.ts';
import { changeSettings } from '../../../../src/kit/settings.ts';
import { contentText } from '../../../../src/locales/generated/last-wave/content.ts';
import { game, Scene } from './scene.ts';

const { tables } = game;
const IDS = [...Object.keys(tables.cards), ...Object.keys(tables.evolutions), 'feast', 'purse'];

afterAll(() => changeSettings({ language: 'auto' }));

test.each([
  ['en', /^[^가-힣]+$/],
  ['ko', /[가-힣]/],
  ['ja', /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u],
  ['zh-Hans', /\p{Script=Han}/u],
])('in %s, every card, hero and danger level has its own words', async (language, script) => {
  changeSettings({ language });
  await loadWords();
  const texts = [
    ...IDS.flatMap((id) => [cardName({ id }), cardBlurb({ id }, tables)]),
    ...Object.keys(tables.heroes).flatMap((id) => Object.values(heroWords(id, tables))),
    ...[0, 1, 2, 3, 4, 5].map((level) => dangerText(level, tables).rule),
  ];
  expect(new Set(texts).size).toBe(texts.length);
  for (const text of texts) expect(text).toMatch(script);
});

test('the Korean names are the given ones', async () => {
  changeSettings({ language: 'ko' });
  await loadWords();
  expect(contentText().enemies).toMatchObject({
    sandrunner: { name: '모래잡이' },
    ironwall: { name: '철벽' },
    centurion: { name: '백부장' },
    'horn-king': { name: '뿔왕' },
  });
  expect(
    Object.keys(tables.waves)
      .map((id) => contentText().waves[id])
      .join(),
  ).toBe('입성의 함성,창의 숲,광기의 모래,철벽 전진,빗발치는 볼트,맹수의 우리,군중의 갈증,뿔왕의 입성');
});

test('a card’s text follows a tuning, and tells a weapon’s damage from the stat', async () => {
  changeSettings({ language: 'en' });
  await loadWords();
  const { world } = new Scene({ tuning: { arts: { net: { exposure: 0.75 } }, body: { stealHp: 3 } } });
  expect(cardBlurb({ id: 'net' }, world.tables)).toContain('75%');
  expect(cardBlurb({ id: 'life-steal' }, world.tables)).toContain('3 HP');
  const change = { figure: 'damage', before: 1, after: 2 };
  expect(changeLine({ ...change, of: 'hero' })).toEqual({ label: 'Damage', before: '100%', after: '200%' });
  expect(changeLine({ ...change, of: 'weapon' })).toEqual({ label: 'Damage', before: '1', after: '2' });
});
