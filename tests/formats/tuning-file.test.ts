import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/sim/refusal.ts';
import { readTuningFile } from '../../src/storage/formats/tuning-file.ts';
import { refusalFrom } from '../refusals.ts';

const file = '{\n  "zombies": {\n    "walker": { "hp": 3.5 }\n  }\n}\n';

test.each([
  ['as it is', file],
  ['with a byte-order mark', Buffer.from(`\uFEFF${file}`)],
  ['as UTF-16 with no mark', Buffer.from(file, 'utf16le')],
  ['as Windows PowerShell saves it', Buffer.from(`\uFEFF${file.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with comments', `// ${'['.repeat(40)} tougher\n${file.replace('3.5', '3.5 /* was "2 */')}`],
  ['in a chat’s code block', `\`\`\`json\n${file}\`\`\``],
  ['with trailing commas', file.replace('3.5 }', '3.5, },')],
  ['indented with no-break spaces', file.replaceAll(' ', '\u00a0')],
])('a tuning reads the same %s', (_, typed) => {
  expect(readTuningFile(typed)).toStrictEqual({ zombies: { walker: { hp: 3.5 } } });
});

test.each([
  ['nothing', '', /empty/],
  ['a list', '[1]', /one JSON object/],
  ['a decimal comma', file.replace('3.5', '3,5'), /not valid JSON.*line 3/],
  ['a key without quotes', file.replace('"walker"', 'walker'), /line 3, at walker/],
  ['half a file', file.slice(0, 30), /not valid JSON/],
  ['two objects', file + file, /not valid JSON.*line 6/],
  ['a key given twice', file.replace('3.5', '3.5, "hp": 4'), /zombies\.walker\.hp is given twice/],
  ['an endless number', file.replace('3.5', '1e999'), /zombies\.walker\.hp should be a finite number/],
  ['deep nesting behind a comment', `/* " */ ${'['.repeat(1e5)}`, /nested more than 32/],
  ['a huge file', file.padEnd(1e6 + 1), /larger than 1 MB/],
])('%s is refused, with the cause', (_, typed, cause) => {
  expect(refusalFrom(() => readTuningFile(typed))).toMatch(cause);
});

test('any tuning is read back, however it is laid out', () => {
  const figure = fc.oneof(
    fc.integer().map((steps) => steps / 100),
    fc.boolean(),
    fc.array(fc.nat()),
  );
  const tunings = fc.dictionary(fc.string(), fc.dictionary(fc.string({ unit: 'grapheme' }), figure));
  const roundTrip = fc.property(tunings, fc.nat(4), (tuning, indent) => {
    expect(readTuningFile(JSON.stringify(tuning, null, indent))).toEqual(tuning);
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('no damage gives any error but a refusal of one line', () => {
  const property = fc.property(fc.nat(file.length), fc.nat(8), fc.string(), (at, lost, noise) => {
    try {
      readTuningFile(file.slice(0, at) + noise + file.slice(at + lost));
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(String(error)).not.toContain('\n');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a key named __proto__ stays an ordinary key', () => {
  const tuning = readTuningFile('{ "__proto__": { "hp": 1 } }');
  expect(Object.keys(tuning)).toEqual(['__proto__']);
  expect(tuning.hp).toBeUndefined();
});
