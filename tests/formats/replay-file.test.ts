import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seal } from '../../src/engine/keyframe.ts';
import type { Replay } from '../../src/engine/replay.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { refusalFrom } from '../refusals.ts';

function replayBy(hero: string, state: unknown = { gold: 3 }): Replay {
  const moment = { rulesVersion: 2, seed: 7, tick: 90, entries: 2, bots: [null], setup: { hero }, state };
  return {
    game: 'some-game',
    seed: 7,
    result: { outcome: 'lost', tick: 120, score: 45.5, hash: '0123456789abcdef' },
    segments: [
      {
        rulesVersion: 1,
        start: { setup: { hero } },
        entries: [
          [0, 0, { type: 'join', bot: null }],
          [30, 0, { type: 'aim', at: -12 }],
        ],
      },
      {
        rulesVersion: 2,
        start: { keyframe: seal({ ...moment, speedPercent: 100, slowestPercent: 100 }) },
        entries: [],
      },
    ],
  };
}

const replay = replayBy('Sir “Bob” > <b>용사</b> 🧟 `],[1,{"');
const file = writeReplayFile(replay);
const wrapped = file.replace(/.{60}/g, '$&\n');

test('a replay is written as printable ASCII, and is plain JSON', () => {
  expect(file).toMatch(/^[!-~\n]+$/);
  expect(JSON.parse(file)).toMatchObject({ kind: 'holdout-replay', format: 1, seed: 7 });
});

test("any player's text comes back as typed", () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (hero) => {
      expect(readReplayFile(writeReplayFile(replayBy(hero)))).toEqual(replayBy(hero));
    }),
    { seed: 1 },
  );
});

test('any commands and any keyframe come back as written', () => {
  const json = fc.json({ maxDepth: 3 }).map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
  const entries = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.dictionary(fc.string(), json)), { maxLength: 5 });
  const roundTrip = fc.property(fc.nat(0xffffffff), entries, json, (seed, entries, state) => {
    const { segments, ...rest } = replayBy('Bob', state);
    const any = { ...rest, seed, segments: segments.map((segment) => ({ ...segment, entries })) };
    expect(readReplayFile(writeReplayFile(any))).toEqual(any);
  });
  fc.assert(roundTrip, { seed: 1 });
});

test.each([
  ['as bytes', Buffer.from(file)],
  ['with a byte-order mark', Buffer.from(`\uFEFF${file}`)],
  ['as UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le')],
  ['as UTF-16 with no mark', Buffer.from(file, 'utf16le')],
  ['as big-endian UTF-16 with no mark', Buffer.from(file, 'utf16le').swap16()],
  ['as big-endian UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le').swap16()],
  ['with Windows line ends', file.replaceAll('\n', '\r\n')],
  ['wrapped', wrapped],
  ['wrapped, and joined again with spaces', wrapped.replaceAll('\n', ' ')],
  ['quoted in a mail', wrapped.replace(/^/gm, '> > ')],
  ['in a chat’s code block', `\`\`\`json\n${file}\`\`\``],
  ['between a greeting and a signature', `Beat "this":\n\n${file}\n-- \nSent from my phone`],
  ['with curly quotes', file.replaceAll('"', '”')],
  ['with invisible breaks', file.replace(/.{20}/g, '$&\u200b')],
  ['laid out by a JSON formatter', JSON.stringify(JSON.parse(file), null, 2)],
])('it reads the same %s', (_, reshaped) => {
  expect(readReplayFile(reshaped)).toEqual(replay);
});

test.each([
  ['nothing', ' \n', /empty/],
  ['half a file', file.slice(0, file.length / 2), /cut short or damaged/],
  ['its second half', file.slice(file.length / 2), /not a Holdout replay/],
  ['two in one file', file + file, /cut short or damaged/],
  ['a picture', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff), /not a Holdout replay/],
  ["another app's JSON", '{"name": "left-pad"}', /not a Holdout replay/],
  ['another kind', file.replace('holdout-replay', 'holdout-backup'), /"holdout-backup" file/],
  ['a newer format', file.replace('"format":1', '"format":2'), /format 2, from a newer Holdout/],
  ['no format', file.replace('"format":1,', ''), /no valid format version/],
  ['an endless score', file.replace('45.5', '1e999'), /result\.score/],
  ['an endless figure in a command', file.replace('-12', '1e999'), /segments\.0\.entries\.1\.2/],
  ['a run of a trillion ticks', file.replace('"tick":120', '"tick":1e12'), /result\.tick/],
  ['a damaged keyframe', file.replace('"bytes":"', '"bytes":"!'), /segments\.1\.start/],
  ['deep nesting', file.replace('-12', '['.repeat(1e5) + ']'.repeat(1e5)), /nested more than 32/],
  ['a huge file', new Uint8Array(32e6 + 1), /larger than 32 MB/],
])('%s is refused, with the cause', (_, damaged, cause) => {
  expect(refusalFrom(() => readReplayFile(damaged))).toMatch(cause);
});

test('no damage gives any error but a refusal of one line', () => {
  fc.assert(
    fc.property(fc.nat(file.length), fc.nat(20), fc.string(), (at, lost, noise) => {
      try {
        readReplayFile(file.slice(0, at) + noise + file.slice(at + lost));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(String(error)).not.toContain('\n');
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a keyframe of several megabytes is read', () => {
  const large = file.replace(/"bytes":"[^"]*"/, `"bytes":"${'AAAA'.repeat(2e6)}"`);
  const { start } = readReplayFile(large).segments[1];
  expect('keyframe' in start && start.keyframe.bytes.length).toBe(6e6);
});

test('a replay too large to be read back is not written', () => {
  const start = { setup: { hero: 'x'.repeat(32e6) } };
  const huge = { ...replay, segments: [{ rulesVersion: 1, start, entries: [] }] };
  expect(refusalFrom(() => writeReplayFile(huge))).toMatch(/larger than 32 MB/);
});

test('a real file of format 1 still reads, and is written back the same', () => {
  const stored = readFileSync('tests/fixtures/replay-format-1.json', 'utf8');
  const read = readReplayFile(stored);
  expect(read).toMatchObject({ game: 'zombie-world', seed: 1, result: { tick: 480, score: 515 } });
  expect(JSON.parse(writeReplayFile(read)).segments).toEqual(JSON.parse(stored).segments);
});
