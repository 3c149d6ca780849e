import fc from 'fast-check';
import { Readable } from 'node:stream';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../src/node/faults.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import { readAnyFile } from '../../src/storage/formats/any-file.ts';
import { BACKUP_FILE, SAVE_FILE } from '../../src/storage/formats/backup-file.ts';
import { writeBackupFile } from '../../src/storage/formats/backup-writer.ts';
import { readRows } from '../../src/storage/formats/json.ts';

const check = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns: 150 });

const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
const name = fc.string({ minLength: 1, unit: 'grapheme' });
const rows = fc.array(fc.tuple(fc.nat(), fc.oneof(json, fc.uint8Array())), { maxLength: 3 });
const backups = fc.record({
  madeAt: fc.nat(),
  saves: fc.array(
    fc.record({ id: name, game: name, slot: name, head: json, batches: rows, keyframes: rows }),
    { maxLength: 3 },
  ),
  records: fc.array(fc.record({ id: name, game: name, more: json }), { maxLength: 3 }),
  golds: fc.array(fc.record({ id: name, game: name, day: fc.nat(), score: fc.nat(), attempt: fc.nat() }), {
    maxLength: 3,
  }),
  preferences: fc.dictionary(
    fc.string().map((key) => `holdout.${key}`),
    fc.string({ unit: 'binary' }),
  ),
});

const BACKUP = {
  madeAt: 1e12,
  saves: [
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
  golds: [],
  preferences: { 'holdout.settings': '{}' },
};
const FILE = (await writeBackupFile(BACKUP_FILE, BACKUP)).text;

const contentsOf = ({ backup: { madeAt, saves, records, golds, preferences } }) => ({
  madeAt,
  saves,
  records,
  golds,
  preferences,
});
const emptyLists = (count) => '[],'.repeat(count).slice(0, -1);

const holding = (data) =>
  JSON.stringify({ kind: 'holdout-backup', format: 1, data: deflateSync(data).toString('base64') });

test.each([
  ['backup', BACKUP_FILE],
  ['save', SAVE_FILE],
])('any %s is read back as it was written', (kind, format) =>
  check(backups, async (backup) => {
    const read = await readAnyFile((await writeBackupFile(format, backup)).text);
    expect([read.kind, contentsOf(read)]).toEqual([kind, backup]);
  }),
);

test.each([
  ['wrapped and quoted by a mail', `Hi,\r\n${FILE.replace(/.{1,60}/g, '> $&\r\n')}Bye`],
  ['in a code fence', `\`\`\`\n${FILE}\`\`\``],
  ['with a byte-order mark', Buffer.from(`\uFEFF${FILE}`)],
  ['in UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le')],
  ['laid out by a formatter', JSON.stringify(JSON.parse(FILE), null, 2)],
])('a backup %s reads the same', async (_, file) => {
  expect(contentsOf(await readAnyFile(file))).toEqual(BACKUP);
});

test('replays that do not fit are left out, and hold back no save or record', async () => {
  const replay = (id, bytes) => ({
    ...BACKUP.saves[0],
    id,
    slot: null,
    keyframes: [[0, new Uint8Array(bytes)]],
  });
  const small = { ...BACKUP_FILE, mostBytes: 1.5e6 };
  const { text, leftOut } = await writeBackupFile(small, BACKUP, [
    replay('c', 9),
    replay('huge', 1e6),
    replay('d', 9),
  ]);
  const read = await readAnyFile(text);
  expect([leftOut, read.backup.replayIds, contentsOf(read)]).toEqual([1, ['c', 'd'], BACKUP]);
});

test('rows are read alike wherever the pieces of the text are cut', async () => {
  const rows = ['a\\', '"],', { b: [[], '\\"'] }];
  const text = JSON.stringify({ first: { a: [1] }, rows, none: [] }, null, 1);
  for (let length = 1; length < 9; length++) {
    const read = [];
    const pieces = Readable.from(text.match(new RegExp(`[^]{1,${length}}`, 'g')));
    for await (const { list, value } of readRows(pieces, ['rows', 'none'])) read.push([list, value]);
    expect(read).toEqual([
      ...rows.map((row) => ['rows', row]),
      [null, { first: { a: [1] }, rows: [], none: [] }],
    ]);
  }
});

describe('refusals', () => {
  test.each([
    ['empty', () => ' \n', /empty/],
    ['foreign', () => '{"name":"holdout"}', /not a Holdout file/],
    ['newer', () => FILE.replace('"format":2', '"format":3'), /newer Holdout/],
    ['damaged', () => FILE.slice(0, -40), /backup is cut short/],
    ['damaged', () => `${FILE.slice(0, -43)}"}`, /cut short/],
    ['damaged', () => holding('{"madeAt":1e999}'), /Infinity/],
    ['too-large', () => holding(`{"runs":${'['.repeat(1e5)}`), /nested/],
    ['too-large', () => holding(`{"runs":[${' '.repeat(170e6)}`), /unpacks to more than 160 MB/],
    ['too-large', () => holding(Buffer.alloc(170e6, 32)), /outside its lists/],
    ['damaged', () => holding(`{"runs":[${emptyLists(15e6)}]}`), /a run/],
    ['damaged', () => holding(`[${emptyLists(15e6)}]`), /list "" is unknown/],
    [
      'damaged',
      () => holding(`{${'"runs":[],'.repeat(1e6)}"madeAt":1}`),
      /"runs" is unknown, or given twice/,
    ],
    ['damaged', () => holding(`{"junk":[${emptyLists(15e6)}]}`), /"junk" is unknown/],
    ['too-large', () => holding(`{"runs":[{"head":[${emptyLists(15e6)}]}]}`), /8 million values/],
    ['too-large', () => `{"kind":"holdout-backup","junk":[${emptyLists(15e6)}]}`, /8 million values/],
    [
      'too-large',
      () => holding(`{"records":[${'{"id":"a","game":"g"},'.repeat(3e5)}]}`),
      /200,000 runs and records/,
    ],
  ])('%s (%#)', async (fault, file, cause) => {
    const refusal = await readAnyFile(file()).catch((error) => error);
    expect(refusal.fault).toBe(fault);
    expect(inEnglish(refusal.reason)).toMatch(cause);
  });

  test('a file with any bytes changed is refused, or still reads the same', () =>
    check(fc.nat(FILE.length), fc.nat(4), fc.string({ maxLength: 4 }), async (place, cut, put) => {
      const read = await readAnyFile(FILE.slice(0, place) + put + FILE.slice(place + cut)).catch(
        (error) => error,
      );
      if (!(read instanceof Refusal)) expect(contentsOf(read)).toEqual(BACKUP);
    }));
});
