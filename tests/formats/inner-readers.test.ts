/** Damage behind a mended checksum, and in the one link that a game reads for itself. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { unseal } from '../../src/engine/keyframe.ts';
import { Run } from '../../src/engine/run.ts';
import { readHeroLink, writeHeroCode } from '../../src/games/ascii-never-die/protocol-link.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { encode } from '../../src/sim/encoding.ts';
import { hash } from '../../src/sim/hash.ts';
import { Refusal } from '../../src/sim/refusal.ts';

test.each(GAME_IDS)('a keyframe of %s with a byte changed is refused, or opens', async (id) => {
  const game = await loadGame(id);
  const deflated = playHeadless(game, { bot: 'expert', seed: 1, seconds: 10 }).keyframe();
  for (const keyframe of [deflated, { ...deflated, format: 1, bytes: encode(unseal(deflated)) }]) {
    const changes = fc.tuple(fc.nat(keyframe.bytes.length - 1), fc.nat(255));
    let refused = 0;
    for (const [at, byte] of fc.sample(changes, { seed: 1, numRuns: 150 })) {
      const bytes = keyframe.bytes.with(at, byte);
      try {
        Run.from(game, { ...keyframe, bytes, checksum: hash(bytes) });
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(0);
  }
});

describe('a hero’s link', async () => {
  const run = playHeadless(await loadGame('ascii-never-die'), { bot: 'expert', seed: 1, seconds: 20_000 });
  run.submit(0, { type: 'enlist' });
  const { card } = run.view(0).arena;
  const code = await writeHeroCode(card);
  const check = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns: 150 });

  test('comes back with any name', () =>
    check(fc.stringMatching(/^[A-Za-z<>"&가-힣]{1,12}$/), async (name) => {
      const named = { ...card, name };
      expect(await readHeroLink(await writeHeroCode(named))).toEqual({ ok: true, card: named });
    }));

  test('with any letters changed is refused, or still reads the same', () =>
    check(fc.nat(code.length), fc.nat(4), fc.string({ maxLength: 4 }), async (at, lost, put) => {
      const read = await readHeroLink(code.slice(0, at) + put + code.slice(at + lost));
      expect(read).toMatchObject(read.ok ? { card } : { reason: { code: expect.any(String) } });
    }));
});
