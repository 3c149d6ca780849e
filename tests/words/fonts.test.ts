import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lettersByFace } from '../../src/node/build/cut-fonts.ts';
import { LOCALES } from '../../src/node/words/compile.ts';

test('a language’s face keeps the letters of its catalogues, its name, its particles and its dates', async () => {
  const letters = await lettersByFace(join(LOCALES, '..'));
  expect([...'좀비한국어을를년월일오전후'].filter((letter) => !letters.get('ko')?.includes(letter))).toEqual(
    [],
  );
  expect(letters.get('ko')).not.toMatch(/[a-z’]/);
  expect(letters.get('latin-600')).toMatch(/a.*×.*’/);
  expect(letters.get('latin-600')).not.toMatch(/\p{Script=Hangul}/u);
});
