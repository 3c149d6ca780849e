import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fillToned } from '../../src/locales/message.ts';
import { unpack } from '../../src/locales/unpack.ts';
import { project } from './project.ts';

const pair = (en: string | object, ko: string | object) => ({
  'locales/en/area.json': en,
  'locales/ko/area.json': ko,
});

test.each([
  ['a missing key', pair({ a: 'A', b: 'B' }, { a: '가' }), 'ko/area.json: "b" is missing'],
  ['a key of its own', pair({ a: 'A' }, { a: '가', b: '나' }), 'ko/area.json: "b" is not in the English'],
  ['a missing file', { 'locales/en/area.json': { a: 'A' } }, 'ko/area.json: the file is missing'],
  ['a file with no English', { 'locales/ko/area.json': { a: '가' } }, 'en/area.json: the file is missing'],
  ['a misspelt placeholder', pair({ a: '{day}' }, { a: '{dya}' }), '"a" has {dya}, which the English lacks'],
  ['a lost placeholder', pair({ a: 'Day {day}' }, { a: '일차' }), 'ko/area.json: "a" lacks {day}'],
  ['one lost in a branch', pair({ a: '{n, plural, other {{who}}}' }, { a: '{n}' }), '"a" lacks {who}'],
  ['counting what may be text', pair({ a: '{n}' }, { a: '{n, number}' }), 'the English must say {n, number}'],
  ['an open brace', pair({ a: '{n}' }, { a: '{n' }), 'ko/area.json: "a": '],
  ['no "other" branch', pair({ a: '{n, plural, one {1}}' }, { a: '{n}' }), '{n} has no "other" branch'],
  ['an unknown formatter', pair({ a: '{n, nubmer}' }, { a: '{n}' }), '"nubmer" is none of'],
  ['an unknown particle', pair({ a: '{n}' }, { a: '{n, josa, 가/이}' }), 'josa takes one of 이/가'],
  ['an empty message', pair({ a: 'A' }, { a: '' }), 'ko/area.json: "a": is not text'],
  ['a nested object', pair({ a: { b: 'B' } }, { 'a.b': '나' }), 'en/area.json: "a": is not text'],
  ['a key twice', pair('{ "a": "A", "a": "B" }', { a: '가' }), 'en/area.json: "a" stands twice'],
  ['a message that is a group', pair({ a: 'A', 'a.b': 'B' }, {}), '"a" is both a message and a group'],
  ['a gap in a list', pair({ 'a.0': 'A', 'a.2': 'C' }, {}), '"a.2" follows no "a.1"'],
  ['broken JSON', pair({ a: 'A' }, '{ "a": '), 'ko/area.json: '],
  ['a language with no line', { 'locales/ja/area.json': {} }, 'ja: the language has no line in languages.ts'],
])('%s is refused, with its place', (_, files, fault) => {
  expect(project(files).compile).toThrow(fault);
});

async function compiled(language: string, messages: object) {
  const { locales, compile } = project({
    'locales/en/area.json': messages,
    [`locales/${language}/area.json`]: messages,
  });
  compile([...new Set(['en', language])]);
  const module = await import(join(locales, `generated/area.${language}.js`));
  const { shape } = await import(join(locales, 'generated/area.shape.js'));
  return unpack(shape, module, language) as never;
}

test('keys become groups and lists, and only a message with placeholders is a function', async () => {
  const words = await compiled('en', { 'a.b-c': 'It’s # one', 'hit.0': 'Ow', 'hit.1': '{x}{y}' });
  expect(words).toEqual({ a: { 'b-c': 'It’s # one' }, hit: ['Ow', expect.any(Function)] });
});

test('a translation may have its keys in another order, and a plain message loses its escapes', async () => {
  const { locales, compile } = project(
    pair({ z: 'Z', 'at.9': '{n}', 'at.2': 'two' }, { 'at.2': "'{'둘'}' ''", z: '끝', 'at.9': '{n}개' }),
  );
  compile();
  const { shape } = await import(join(locales, 'generated/area.shape.js'));
  const { z, at } = unpack(shape, await import(join(locales, 'generated/area.ko.js')), 'ko') as never;
  expect([z, at[2], at[9]({ n: 3 })]).toEqual(['끝', "{둘} '", '3개']);
});

test.each([
  ['en', '{x}{y}', { x: 1234, y: 0.1 * 3 }, '1,2340.3'],
  ['en', '{x} and {y}', { x: '{y}', y: '<b>' }, '{y} and <b>'],
  ['en', '{n, plural, one {# mine} other {# mines}}', { n: 1 }, '1 mine'],
  ['en', '{n, plural, one {# mine} other {# mines}}', { n: 1200 }, '1,200 mines'],
  ['en', '{n, number, percent} in {s, number, ::.#} s', { n: 0.255, s: 1.26 }, '26% in 1.3 s'],
  ['en', '{won, select, true {Won} other {Lost}}', { won: false }, 'Lost'],
  ['ko', '{n, josa, 을/를} {foe, josa, 이/가}', { n: 1003, foe: '탱커' }, '1,003을 탱커가'],
  ['de', '{n}', { n: 1234.5 }, '1.234,5'],
  ['zh-Hans', '{n, plural, one {a} other {# b}}', { n: 1 }, '1 b'],
])('in %s, %s is filled', async (language, message, values, expected) => {
  const words: { a(values: object): string } = await compiled(language, { a: message });
  expect(words.a(values)).toBe(expected);
});

test('a value keeps its tone, and its particle takes none', async () => {
  const { a } = await compiled('ko', { a: '{foe, josa, 이/가} 왔다' });
  const foe = { text: '빅원', tone: 'red' };
  expect(fillToned(a, { foe })).toEqual([foe, { text: '이' }, { text: ' 왔다' }]);
});

test('a deleted area leaves no module to import', () => {
  const { locales, compile } = project(pair({ a: 'A' }, { a: '가' }));
  compile();
  expect(existsSync(join(locales, 'generated/area.ts'))).toBe(true);
  for (const language of ['en', 'ko']) rmSync(join(locales, language, 'area.json'));
  compile();
  expect(existsSync(join(locales, 'generated/area.ts'))).toBe(false);
});
