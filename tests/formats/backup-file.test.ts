import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/sim/refusal.ts';
import { readAnyFile } from '../../src/storage/formats/any-file.ts';
import { BACKUP_FILE, SAVE_FILE, writeBackupFile } from '../../src/storage/formats/backup-file.ts';

const check = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns: 150 });

const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
const name = fc.string({ minLength: 1, unit: 'grapheme' });
const rows = fc.array(fc.tuple(fc.nat(), fc.oneof(json, fc.uint8Array())), { maxLength: 3 });
const backups = fc.record({
  madeAt: fc.nat(),
  runs: fc.array(
    fc.record({ id: name, game: name, slot: fc.option(name), head: json, batches: rows, keyframes: rows }),
    { maxLength: 3 },
  ),
  records: fc.array(fc.record({ id: name, game: name, more: json }), { maxLength: 3 }),
  preferences: fc.dictionary(
    fc.string().map((key) => `holdout.${key}`),
    fc.string({ unit: 'binary' }),
  ),
});

const BACKUP = {
  madeAt: 1e12,
  runs: [
    {
      id: 'a',
      game: 'g',
      slot: 'main',
      head: { name: '<b>용사 😀' },
      batches: [],
      keyframes: [[0, Uint8Array.of(1, 2)]],
    },
  ],
  records: [{ id: 'b', game: 'g' }],
  preferences: { 'holdout.settings': '{}' },
};
const FILE = await writeBackupFile(BACKUP_FILE, BACKUP);

const holding = (data) =>
  JSON.stringify({ kind: 'holdout-backup', format: 1, data: deflateSync(data).toString('base64') });

test.each([
  ['backup', BACKUP_FILE],
  ['save', SAVE_FILE],
])('any %s is read back as it was written', (kind, format) =>
  check(backups, async (backup) => {
    expect(await readAnyFile(await writeBackupFile(format, backup))).toEqual({ kind, backup });
  }),
);

test.each([
  ['wrapped and quoted by a mail', `Hi,\r\n${FILE.replace(/.{1,60}/g, '> $&\r\n')}Bye`],
  ['in a code fence', `\`\`\`\n${FILE}\`\`\``],
  ['with a byte-order mark', Buffer.from(`\uFEFF${FILE}`)],
  ['in UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le')],
  ['laid out by a formatter', JSON.stringify(JSON.parse(FILE), null, 2)],
])('a backup %s reads the same', async (_, file) => {
  expect((await readAnyFile(file)).backup).toEqual(BACKUP);
});

describe('refusals', () => {
  test.each([
    ['empty', () => ' \n', /empty/],
    ['foreign', () => '{"name":"holdout"}', /not a Holdout file/],
    ['newer', () => FILE.replace('"format":1', '"format":2'), /newer Holdout/],
    ['damaged', () => FILE.slice(0, -40), /backup is cut short/],
    ['damaged', () => `${FILE.slice(0, -43)}"}`, /cut short/],
    ['damaged', () => holding('{"madeAt":1e999}'), /Infinity/],
    ['too-large', () => holding('['.repeat(1e5)), /nested/],
    ['too-large', () => holding(Buffer.alloc(170e6, 32)), /unpacks to more than 160 MB/],
  ])('%s (%#)', async (fault, file, cause) => {
    await expect(readAnyFile(file())).rejects.toMatchObject({ fault, message: expect.stringMatching(cause) });
  });

  test('a file with any bytes changed is refused, or still reads the same', () =>
    check(fc.nat(FILE.length), fc.nat(4), fc.string({ maxLength: 4 }), async (place, cut, put) => {
      const read = await readAnyFile(FILE.slice(0, place) + put + FILE.slice(place + cut)).catch(
        (error) => error,
      );
      if (!(read instanceof Refusal)) expect(read.backup).toEqual(BACKUP);
    }));
});
