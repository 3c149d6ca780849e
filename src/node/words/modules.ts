/** The source of the modules that an area compiles to. */
import { posix } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { parse } from '@messageformat/parser';
import { SOURCE_LANGUAGE } from '../../locales/languages.ts';
import type { Area, Catalogue } from './catalogues.ts';
import { placeholdersOf, type Kind } from './placeholders.ts';

interface Tree {
  [name: string]: Tree | string;
}

const HEAD = '// @ts-nocheck\n// Compiled from the catalogues by `npm run words`. Edit those.\n';
const TYPES: Record<Kind, string> = { value: 'Value', number: 'number', choice: 'string | boolean' };

function treeOf(catalogue: Catalogue): Tree {
  const root: Tree = Object.create(null);
  for (const [key, { text }] of catalogue) {
    const names = key.split('.');
    let group = root;
    for (const [depth, name] of names.entries()) {
      const inner: Tree | string = (group[name] ??= depth === names.length - 1 ? text : Object.create(null));
      if (typeof inner !== 'string') group = inner;
    }
  }
  return root;
}

function typeOf(part: Tree | string, indent = ''): string {
  if (typeof part === 'string') {
    const values = [...placeholdersOf(part)].map(([name, kind]) => `${name}: ${TYPES[kind]}`);
    return values.length > 0 ? `Message<{ ${values.join('; ')} }>` : 'string';
  }
  const deeper = `${indent}  `;
  const isList = '0' in part;
  const lines = Object.entries(part).map(([name, inner]) => {
    // An editor shows the English where the message is used.
    const comment = typeof inner === 'string' ? `/** ${inner.replaceAll('*/', '* /')} */\n${deeper}` : '';
    return `${deeper}${comment}${isList ? '' : `readonly '${name}': `}${typeOf(inner, deeper)},\n`;
  });
  return isList ? `readonly [\n${lines.join('')}${indent}]` : `{\n${lines.join('')}${indent}}`;
}

/** The keys in the order in which `unpack` meets them. */
function keysOf(tree: Tree): string[] {
  return Object.entries(tree).flatMap(([name, part]) =>
    typeof part === 'string' ? name : keysOf(part).map((key) => `${name}.${key}`),
  );
}

/** What a message says, if it has no placeholders. */
function plainText(message: string): string {
  const tokens = parse(message);
  return tokens.every((token) => token.type === 'content') ? tokens.map(({ value }) => value).join('') : '';
}

function languageModule(language: string, messages: string[], locales: string): string {
  const compiler = new MessageFormat(language, {
    // In pieces, so that a value keeps its tone and a number is written in the language's way.
    returnType: 'values',
    // A copy of the English is then a valid start for a language that has no singular.
    strictPluralKeys: false,
    // The compiled module imports the formatter by its `id`, so the one given here is never called.
    customFormatters: { josa: { formatter: String, id: 'josa', module: `${locales}josa.ts` } },
  });
  const texts = messages.map(plainText);
  const others = Object.fromEntries([...messages.entries()].filter(([place]) => !texts[place]));
  return `${HEAD}${compileModule(compiler, others)}\nexport const texts = ${JSON.stringify(texts)};\n`;
}

/** Each module's source, by its path in the generated folder. */
export function modulesOf({ name, source, byLanguage }: Area): Map<string, string> {
  const base = posix.basename(name);
  const stem = base.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const type = `${stem.replace(/^./, (letter) => letter.toUpperCase())}Text`;
  const locales = '../'.repeat(name.split('/').length);
  const modules = new Map<string, string>();

  const tree = treeOf(source);
  const keys = keysOf(tree);
  const shape = JSON.stringify(tree, (_, part: Tree | string) => (typeof part === 'string' ? 0 : part));

  const loaders = [...byLanguage].map(([language, catalogue]) => {
    const messages = keys.map((key) => catalogue.get(key)?.text ?? '');
    modules.set(`${name}.${language}.js`, languageModule(language, messages, locales));
    return `  '${language}': async () => unpack(shape, await import('./${base}.${language}.js'), '${language}'),\n`;
  });

  modules.set(`${name}.shape.js`, `${HEAD}export const shape = ${shape};\n`);
  modules.set(
    `${name}.ts`,
    `${HEAD}import { defineArea } from '${locales}../kit/load-words.ts';
import type { Message, Value } from '${locales}message.ts';
import { unpack } from '${locales}unpack.ts';
import { shape } from './${base}.shape.js';

export type ${type} = ${typeOf(tree)};

export const ${stem}Text = defineArea<${type}>('${name}', {
${loaders.join('')}});
`,
  );
  modules.set(
    `${name}.english.ts`,
    `${HEAD}import { unpack } from '${locales}unpack.ts';
import * as compiled from './${base}.${SOURCE_LANGUAGE}.js';
import { shape } from './${base}.shape.js';
import type { ${type} } from './${base}.ts';

export const ${stem}English: ${type} = unpack(shape, compiled, '${SOURCE_LANGUAGE}');
`,
  );
  return modules;
}
