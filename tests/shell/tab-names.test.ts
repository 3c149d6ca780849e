import { expect, test } from 'vitest';
import { games } from '../../src/games/about.ts';
import { loadWords } from '../../src/kit/load-words.ts';
import { changeSettings } from '../../src/kit/settings.ts';
import { hallText } from '../../src/locales/generated/shell/hall.ts';
import { LANGUAGE_IDS } from '../../src/locales/languages.ts';

test.each(LANGUAGE_IDS)(
  'in %s no two tabs, modes or actions that stand together have one name',
  async (language) => {
    changeSettings({ language });
    await loadWords();
    const lists = games.flatMap(({ modes, keys, pad = [] }) => [modes, keys, pad]);
    for (const names of [
      Object.values(hallText().tabs),
      ...lists.map((list) => list.map(({ name }) => name())),
    ])
      expect(names).toEqual([...new Set(names)]);
  },
);
