import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FLAT_VARYING = /\bflat\s+(varying|in|out)\s+(\w+p\s+)?(float|u?int|[iu]?vec\d|mat\d)/;

test('no shader has a flat varying, which Apple’s GPUs emulate slowly', () => {
  const source = new URL('../../src/', import.meta.url);
  const shaders = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({ file, text: readFileSync(new URL(file, source), 'utf8') }))
    .filter(({ text }) => /\bvarying\b|\bgl_\w/.test(text));
  expect(shaders.length).toBeGreaterThan(5);
  expect(shaders.filter(({ text }) => FLAT_VARYING.test(text)).map(({ file }) => file)).toEqual([]);
});
