/** The checks of code against the catalogues: the compiler's, and the search for unused messages. */
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { unusedMessages } from '../../src/node/words/unused.ts';
import { project } from './project.ts';

const compilerOptions = {
  strict: true,
  noEmit: true,
  module: 'esnext',
  moduleResolution: 'bundler',
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  lib: ['es2020'],
  types: [],
};

function reader(messages: object, code: string) {
  const made = project({
    'tsconfig.json': { compilerOptions, exclude: ['locales/josa.ts', 'node_modules'] },
    'kit/load-words.ts':
      'export declare function defineArea<Words>(name: string, loaders: unknown): () => Words;',
    'locales/en/area.json': messages,
    'reader.ts': `import { areaText } from './locales/generated/area.ts';
      import { fill, fillCoded, fillFromRow } from './locales/message.ts';
      ${code}`,
  });
  made.compile(['en']);
  return made;
}

test('the compiler refuses a missing key, a wrong value, and a row whose words are missing or do not fit', () => {
  const good = [
    `areaText().day({ day: 1 });`,
    `areaText().foes['imp' as 'imp' | 'hulk'].effect;`,
    `fill(areaText().foes.hulk.effect, { hp: 1, more: 2 });`,
    `fillFromRow(areaText().foes, { imp: {}, hulk: { hp: 1 } }, 'imp' as 'imp' | 'hulk', 'effect');`,
    `fillCoded<{ day: { day: number } }, object>(areaText(), { code: 'day', day: 1 }, {});`,
  ];
  const bad = [
    `areaText().night;`,
    `areaText().day({});`,
    `areaText().day({ dya: 1 });`,
    `areaText().day({ day: 'one' });`,
    `areaText().foes['imp' as 'imp' | 'ghost'].effect;`,
    `fill(areaText().foes.hulk.effect, { more: 2 });`,
    `fillFromRow(areaText().foes, { imp: { hp: 1 }, hulk: { mp: 1 } }, 'imp' as 'imp' | 'hulk', 'effect');`,
    `fillFromRow(areaText().foes, { imp: {}, ghost: {} }, 'imp' as 'imp' | 'ghost', 'effect');`,
    `fillCoded<{ day: { day: number }; night: object }, object>(areaText(), { code: 'day', day: 1 }, {});`,
    `fillCoded<{ day: { day: string } }, object>(areaText(), { code: 'day', day: 'one' }, {});`,
    `fillCoded<{ day: { date: number } }, object>(areaText(), { code: 'day', date: 1 }, {});`,
  ];
  const messages = { day: 'Day {day, number}', 'foes.imp.effect': 'Small', 'foes.hulk.effect': '{hp} HP' };
  const { root } = reader(messages, [...good, ...bad].join('\n'));
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, root);
  const program = ts.createProgram([join(root, 'reader.ts')], options);
  const file = program.getSourceFile(join(root, 'reader.ts'));
  const refused = program
    .getSemanticDiagnostics(file)
    .map(({ start = 0 }) => file?.text.split('\n')[file.getLineAndCharacterOfPosition(start).line].trim());
  expect([...new Set(refused)]).toEqual(bad);
});

test('a message is unused unless code reads it by name or by id, or hands it to a type that asks for it', () => {
  const used = [
    'title',
    'taken',
    'foes.imp.name',
    'foes.hulk.name',
    'goals.first',
    'modes.solo',
    'hit.0',
    'any.a',
  ];
  const unused = [
    'forgotten',
    'foes.imp.blurb',
    'foes.ghost.name',
    'goals.deleted',
    'modes.gone',
    'kept.name',
  ];
  const { root, locales } = reader(
    Object.fromEntries([...used, ...unused].map((key) => [key, 'Words'])),
    `declare const foe: 'imp' | 'hulk';
    declare function list<Id extends string>(rows: Record<Id, number>, words: Record<NoInfer<Id>, string>): void;
    declare function mode<Id extends string>(text: () => { modes: Record<NoInfer<Id>, string> }, id: Id): void;
    const text = areaText();
    const { taken, kept } = text;
    text.title + text.foes[foe].name + text.hit[0] + Object.values(text.any);
    list({ first: 1 }, text.goals);
    mode(areaText, 'solo');`,
  );
  expect(unusedMessages(join(root, 'tsconfig.json'), locales).sort()).toEqual(
    unused.map((key) => `en/area.json: "${key}"`).sort(),
  );
});
