import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { newHead } from '../../src/engine/head.ts';
import { seal, unseal } from '../../src/engine/keyframe.ts';
import { newIdentity } from '../../src/engine/record.ts';
import { ReplayIndex } from '../../src/engine/replay-index.ts';
import { firstSegment, replayOf, verifyReplay } from '../../src/engine/replay.ts';
import { restore } from '../../src/engine/restore.ts';
import { Run } from '../../src/engine/run.ts';
import { stress } from '../../src/games/last-wave/content/stress.ts';
import { game } from '../../src/games/last-wave/game.ts';
import { encode } from '../../src/sim/encoding.ts';
import { hash } from '../../src/sim/hash.ts';
import { readReplayFile, writeReplayFile } from '../../src/storage/formats/replay-file.ts';

const run = playHeadless(game, { bot: 'idle', seed: 1, setup: stress.setup, seconds: 10 });
const keyframe = run.keyframe();
const plain = encode(unseal(keyframe));

const holding = (bytes: Uint8Array, format = 2) => ({ ...keyframe, format, bytes, checksum: hash(bytes) });
const refusal = (fault: string, code: string) =>
  expect.objectContaining({ name: 'Refusal', fault, reason: expect.objectContaining({ code }) });

/** A replay that starts at a keyframe, as it comes out of a file. */
function replayFrom(start) {
  const segment = { rulesVersion: game.rulesVersion, start: { keyframe: start } };
  return readReplayFile(writeReplayFile(replayOf(run, [segment])));
}

test('a horde is stored as raw deflate, in under a quarter of its size', () => {
  expect(game.census(run.world).enemies).toBeGreaterThan(1000);
  expect(keyframe.bytes.length).toBeLessThan(plain.length / 4);
  expect(hash(inflateRawSync(keyframe.bytes))).toBe(hash(plain));
});

test.each([
  [1, plain],
  [2, deflateRawSync(plain)],
])('a keyframe of format %i opens, and starts a replay file', (format, bytes) => {
  expect(Run.from(game, holding(bytes, format)).hash()).toBe(run.hash());
  expect(verifyReplay(game, replayFrom(holding(bytes, format))).kind).toBe('holds');
});

test('a state that shrinks as a bomb does is still stored, and opens', () => {
  const state = new Uint8Array(1e5);
  expect(unseal(seal({ ...unseal(keyframe), state })).state).toHaveLength(state.length);
});

test('a newer keyframe in a replay file is called newer', () => {
  const replay = replayFrom(holding(keyframe.bytes, 3));
  expect(() => verifyReplay(game, replay)).toThrow(refusal('newer', 'newerFormat'));
});

test('a keyframe that is cut short is damaged', () => {
  expect(() => unseal(holding(keyframe.bytes.slice(0, -100)))).toThrow(refusal('damaged', 'damaged'));
});

describe('a bomb', () => {
  // A reader that went on to the end would meet the junk there, and call it damaged.
  const zeros = deflateRawSync(new Uint8Array(2e7), { finishFlush: constants.Z_SYNC_FLUSH });
  const bomb = holding(Uint8Array.from([...zeros, 255, 255]));
  const tooLarge = refusal('too-large', 'unpacksTooLarge');

  test('in a replay file is refused before it is unpacked', () => {
    expect(() => verifyReplay(game, replayFrom(bomb))).toThrow(tooLarge);
  });

  test('ends the search for a keyframe that opens', () => {
    const start = { slot: 'main', segments: [firstSegment(run)], savedAt: 0 };
    const head = newHead(run, newIdentity('id', false), start);
    expect(restore(game, { head, batches: [], keyframes: [keyframe] }).run.hash()).toBe(run.hash());
    expect(() => restore(game, { head, batches: [], keyframes: [keyframe, bomb] })).toThrow(tooLarge);
    expect(() => new ReplayIndex(game, replayOf(run), [bomb]).runUpTo(run.tick)).toThrow(tooLarge);
  });
});
