import { afterAll, describe, expect, test } from 'vitest';
import { about } from '../../../src/games/last-wave/about.ts';
import { faces } from '../../../src/games/last-wave/career-faces.ts';
import { RELIC_IDS, tables } from '../../../src/games/last-wave/content/tables.ts';
import { honours } from '../../../src/games/last-wave/honours.ts';
import { adviceFor } from '../../../src/games/last-wave/text/advice.ts';
import { relicWords } from '../../../src/games/last-wave/text/perks.ts';
import { isEarned } from '../../../src/kit/honours.ts';
import { loadWords } from '../../../src/kit/load-words.ts';
import { changeSettings } from '../../../src/kit/settings.ts';

afterAll(() => changeSettings({ language: 'auto' }));

test.each([
  ['ko', /[가-힣]/],
  ['ja', /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u],
  ['zh-Hans', /\p{Script=Han}/u],
  ['en', /^[^가-힣]+$/],
])(
  'in %s, every relic has a boon and a price, every twist a rule and every feat a deed',
  async (language, script) => {
    changeSettings({ language });
    await loadWords();
    const relics = RELIC_IDS.map((id) => relicWords(id, tables));
    const [unlocks, twists] = [faces.unlocks(), faces.twists()];
    expect(Object.keys(unlocks).sort()).toEqual(Object.keys(tables.feats).sort());
    const texts = [
      ...relics.flatMap(({ name, boon, price }) => [name, boon, price]),
      ...Object.values(twists).flatMap(({ name, blurb }) => [name, blurb]),
      ...Object.values(unlocks).map(({ deed }) => deed),
    ];
    for (const text of texts) expect(text).toMatch(script);
    expect(texts.join()).not.toMatch(/NaN|undefined/);
    expect(new Set(relics.map(({ blurb }) => blurb)).size).toBe(relics.length);
  },
);

describe('a relic’s words', () => {
  const wordsOf = (row: object, charms = {}) => {
    const tuned = {
      ...tables,
      relics: { ...tables.relics, lodestone: row },
      charms: { ...tables.charms, ...charms },
    };
    const { boon, price } = relicWords('lodestone', tuned);
    return [boon, price].map((line) => line.replaceAll('\u00a0', ' '));
  };

  test('follow its row, and put each figure on the side that it helps', () => {
    expect(wordsOf({ add: { armour: 3 }, scale: { 'dodge-cooldown': 0.5, taken: 1.2, dodge: 0 } })).toEqual([
      'Armour +3 · Dodge Cooldown −50%',
      'Damage taken +20% · No dodge',
    ]);
  });

  test('follow the figures of its trait', () => {
    expect(wordsOf({ traits: ['slaying'] }, { slaying: { eliteFactor: 4, otherFactor: 0.5 } })).toEqual([
      'Damage ×4 to elites and bosses',
      'Damage ×0.5 to all others',
    ]);
  });
});

test.each([
  [{ goldLeft: 300 }, 'fell with 300 gold'],
  [{ goldLeft: 300, hero: 'tomb-raider' }, 'Try another hero'],
  [{ goldLeft: 300, relics: ['misers-purse'] }, 'Try another hero'],
  [{ demandsMissed: 5 }, 'missed 5 demands'],
  [{ wave: 1, fierceGates: 0 }, 'surround you'],
  [{ wave: 2, fierceGates: 0 }, 'surround you'],
  [{ fierceGates: 4 }, 'Take a mild one'],
  [{ fierceGates: 0 }, 'no fierce gate'],
  [{ evolutions: [] }, 'No weapon evolved'],
  [{}, 'Try another hero'],
])('a loss with %o is told “%s”', (fault, advice) => {
  const sound = {
    hero: 'knight',
    relics: ['war-drum'],
    wave: 6,
    goldLeft: 20,
    demandsMet: 4,
    demandsMissed: 1,
    fierceGates: 2,
    evolutions: ['sunblade'],
  };
  expect(adviceFor({ ...sound, ...fault }, tables)).toContain(advice);
});

test('the first three heroes and the first eleven enemies still earn their achievements', () => {
  const slain =
    'sandrunner spearman berserker ironwall crossbowman hound lion retiarius dimachaerus centurion horn-king';
  const counters = [
    'wins',
    'wins:knight',
    'wins:mage',
    'wins:ranger',
    ...slain.split(' ').map((id) => `kills:${id}`),
  ];
  const counts = Object.fromEntries(counters.map((counter) => [counter, 1]));
  const earned = honours.achievements({ counts, bests: {}, unlocks: [] }).filter(isEarned);
  expect(earned.map(({ id }) => id)).toEqual(['regicide', 'three-crowns', 'know-your-enemy']);
});

test('a win names its boss, and a champion’s or a boss’s wave is marked in a replay', () => {
  expect(about.ending('won', { hero: 'mage' }).title).toBe('The Horn King has fallen');
  expect(about.ending('won', { hero: 'mage', boss: 'gorgon' }).title).toBe('The Gorgon has fallen');
  const marked = ['king', 'whip', 'bronze', 'pyre', 'roar'].map(
    (waveId) => honours.chapter({ wave: 4, waveId }).boss,
  );
  expect(marked).toEqual([true, true, true, false, false]);
});
