/** Whatever is refused, a Korean player reads why in Korean. */
import { beforeEach, expect, test } from 'vitest';
import { findBot } from '../../src/engine/drivers.ts';
import { playHeadless } from '../../src/engine/headless.ts';
import { replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { Run } from '../../src/engine/run.ts';
import { games } from '../../src/games/about.ts';
import { CLASS_IDS, RACE_IDS } from '../../src/games/ascii-never-die/content/tables.ts';
import { writeHeroCode } from '../../src/games/ascii-never-die/protocol-link.ts';
import { readChallenge } from '../../src/games/ascii-never-die/screen/arena/challenge.ts';
import { loadGame } from '../../src/games/rules.ts';
import { explain } from '../../src/kit/explain.ts';
import { loadWords } from '../../src/kit/load-words.ts';
import { changeSettings } from '../../src/kit/settings.ts';
import { readRequest } from '../../src/shell/state/play-request.ts';
import { decode } from '../../src/sim/encoding.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import { readChallengeLink } from '../../src/storage/formats/challenge-link.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { readTuningFile } from '../../src/storage/formats/tuning-file.ts';
import { readImport } from '../../src/storage/import.ts';

const [zombies, northbound] = await Promise.all(['zombie-world', 'northbound'].map(loadGame));
const replay = replayOf(playHeadless(zombies, { bot: 'idle', seed: 1, setup: {}, seconds: 1 }));
const file = writeReplayFile(replay);

const started = (setup) => () => Run.start(northbound, setup, 1);
const tuned = (text) => () => Run.start(northbound, { tuning: readTuningFile(text) }, 1);
const changed = (from, to) => () => readReplayFile(file.replace(from, to));
const imported = (text) => () => readImport(text);
const linked = (text) => () => readChallengeLink(text);
const addressed = (query) => () => readRequest(games[0], new URLSearchParams(query));

/** The values that repeat the input, or the keys and ids that could be typed in its place. */
const TYPED = ['path', 'known', 'choices', 'near', 'kind', 'game', 'bot', 'mode', 'slot', 'seed'];
/** JSON's own spellings: a string, a number, a switch or nothing. */
const JSON_VALUE = /"[^"]*"|\d+e-?\d+|\b(true|false|null|Infinity)\b/g;

function englishIn(line: string, reason = {}) {
  const typed = TYPED.map((name) => reason[name]).filter((value) => typeof value === 'string');
  const rest = typed.reduce((text, value) => text.replace(value, ''), line.replace(reason.choices, ''));
  return rest.replace(JSON_VALUE, '').match(/\b(?!Holdout|JSON|MB)[a-z]+/gi) ?? [];
}

beforeEach(async () => {
  changeSettings({ language: 'ko' });
  await loadWords();
});

test.each([
  ['empty', imported(' ')],
  ['notOurs', imported('hello')],
  ['isReplay', imported(file)],
  ['cutShort', imported('{"kind":"holdout-backup","format":2,"da')],
  ['newerFormat', imported('{"kind":"holdout-save","format":99}')],
  ['dataCutShort', imported('{"kind":"holdout-backup","format":2,"data":"AAAA"}')],
  ['tooLarge', () => readTuningFile(' '.repeat(2e6))],
  ['otherKind', changed('holdout-replay', 'holdout-backup')],
  ['noFormat', changed('"format":1,', '')],
  ['missing', changed('"seed"', '"sead"')],
  ['wrongType', changed('"seed":1', '"seed":{}')],
  ['wrongType', changed(/"hash":"\w+"/, '"hash":"?"')],
  ['cutShort', () => decode(new Uint8Array())],
  ['noChallenge', linked('')],
  ['notOurs', linked('hello')],
  ['newerFormat', linked('99-00000000Q')],
  ['cutShort', linked('1-00000000abc')],
  ['tooLong', linked('1'.repeat(1e6))],
  ['badSeed', addressed('seed=many')],
  ['unknownMode', addressed('mode=easy')],
  ['unknownSlot', addressed('slot=attic')],
  ['unknownGame', () => loadGame('chess')],
  ['unknownBot', () => findBot(zombies, 'genius')],
  ['unknownKey', started({ playres: 2 })],
  ['notOneOf', started({ difficulty: 'cruel' })],
  ['outOfBound', started({ players: 5 })],
  ['wrongType', started({ players: [] })],
  ['wrongLength', started({ seats: [{ name: 'x'.repeat(17) }] })],
  ['notShortList', started({ seats: [{}, {}] })],
  ['shutsTheWay', started({ mode: 'expedition', tuning: { map: { widthMetres: 18 } } })],
  ['badJson', tuned('{ hero: 1 }')],
  ['badJson', tuned('{ "hero": {')],
  ['notOneObject', tuned('[]')],
  ['tooDeep', tuned('['.repeat(99))],
  ['givenTwice', tuned('{ "hero": {}, "hero": {} }')],
  ['wrongType', tuned('{ "hero": 1e999 }')],
  ['wrongType', tuned('{ "hero": true }')],
  ['unknownKeyAmong', tuned('{ "enemies": { "dragon": {} } }')],
  ['outOfRange', tuned('{ "enemies": { "tank": { "hp": "lots" } } }')],
  ['outOfRange', tuned('{ "enemies": { "tank": { "hp": 0 } } }')],
  ['nearZero', tuned('{ "enemies": { "tank": { "hp": 1e-99 } } }')],
  ['outOfBound', tuned('{ "sites": { "p2": { "northMetres": 50 } } }')],
])('%s (%#)', async (code, work) => {
  const refusal = await Promise.resolve()
    .then(work)
    .catch((error) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  // As it would come from a worker.
  const reason = structuredClone(refusal.reason);
  expect(reason.code).toBe(code);
  expect(explain(reason)).toMatch(/[가-힣]/);
  expect(englishIn(explain(reason), reason)).toEqual([]);
});

test('a figure is given as it must be typed, with its path', () => {
  const range = { code: 'outOfRange', whole: true, least: '1', most: '5000', found: '1e-99' } as const;
  expect(explain({ ...range, subject: 'tuning', path: 'waves.most' })).toBe(
    '조정 파일의 waves.most 값은 1부터 5000까지의 정수여야 합니다. 받은 값: 1e-99',
  );
});

test('so is the verdict on a replay that boasts', () => {
  const { cause } = verifyReplay(zombies, { ...replay, result: { ...replay.result, score: 999 } });
  expect(explain(cause)).toBe(`기록된 점수는 999인데, 재생해 보면 ${replay.result.score}입니다.`);
});

test('and a game’s own refusal, with the names of its things', async () => {
  const rolls = { str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9 };
  const hero = {
    name: '용사',
    race: RACE_IDS[0],
    class: CLASS_IDS[0],
    rolls,
    level: 1,
    title: null,
    achievements: 0,
    choices: {},
  };
  const rules = [{ skill: 'heat-death', when: 'always', percent: 0, rank: 1 }];
  const { refusal } = await readChallenge(await writeHeroCode({ ...hero, gear: [], rules }));
  expect(refusal()).toContain('배울 수 없었을 스킬');
  expect(englishIn(refusal())).toEqual([]);
});
