import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playHeadless } from '../../src/engine/headless.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { hash } from '../../src/sim/hash.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import {
  readChallengeLink,
  writeChallengeCode,
  writeChallengeLink,
} from '../../src/storage/formats/challenge-link.ts';

const SITE = 'https://some-long-user-name.example.org/holdout/';
const CHALLENGE = {
  game: 'some-game',
  rulesVersion: 3,
  seed: 4294967295,
  score: 1234567,
  seconds: 3599,
  pace: { stepSeconds: 320, scores: [0, 150, 900, 850, 4000, 21_000, 300_000, 900_000] },
  name: '<b>용사 🧟',
  setup: { mode: 'classic', weapon: null, easy: false },
};
const LINK = writeChallengeLink(SITE, CHALLENGE);
const wrapped = LINK.replace(/.{40}/g, '$&\r\n');
const signed = (letters) => `2-${hash(Buffer.from(letters)).slice(0, 8)}${letters}Q`;

test('any challenge that fits is read back as written, from at most 300 characters that no chat marks up', () => {
  const json = fc.json({ maxDepth: 1 }).map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
  const challenges = fc.record({
    game: fc.string({ maxLength: 6 }),
    rulesVersion: fc.nat(),
    seed: fc.nat(0xffffffff),
    score: fc.maxSafeNat(),
    seconds: fc.nat(),
    pace: fc.record({
      stepSeconds: fc.integer({ min: 1, max: 9999 }),
      scores: fc.array(fc.nat(99_999), { minLength: 1, maxLength: 8 }),
    }),
    name: fc.string({ unit: 'binary', maxLength: 8 }),
    setup: fc.dictionary(fc.string({ maxLength: 4 }), json, { maxKeys: 2 }),
  });
  let whole = 0;
  const roundTrip = fc.property(challenges, (challenge) => {
    const link = writeChallengeLink(SITE, challenge);
    if (link === null) return;
    expect(link.length).toBeLessThanOrEqual(300);
    expect(link.slice(SITE.length)).toMatch(/^#\/challenge\/[A-Za-z0-9-]+$/);
    const read = readChallengeLink(link);
    expect({ ...read, name: challenge.name, pace: challenge.pace }).toEqual(challenge);
    if (!link.endsWith(writeChallengeCode(challenge))) return;
    whole++;
    expect(read).toEqual(challenge);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 500 });
  expect(whole).toBeGreaterThan(200);
});

test.each(GAME_IDS)('a run of %s fits with at least 4 checkpoints, each of them exact', async (id) => {
  const { setup } = playHeadless(await loadGame(id), { bot: 'expert', seed: 1, seconds: 0 }).world;
  const pace = { stepSeconds: 80, scores: Array.from({ length: 32 }, (_, step) => (step + 1) * 80 * 401) };
  const read = readChallengeLink(writeChallengeLink(SITE, { ...CHALLENGE, game: id, setup, pace }));
  expect(read.setup).toEqual(setup);
  expect(read.pace.scores.length).toBeGreaterThanOrEqual(4);
  expect(read.pace.scores).toEqual(
    read.pace.scores.map((_, step) => (step + 1) * read.pace.stepSeconds * 401),
  );
});

test('checkpoints give way down to 4, then the name, then the rest; a setup that cannot fit gives no link', () => {
  const spare = 300 - LINK.length - 'DpadA'.length;
  const kept = Array.from({ length: 120 }, (_, more) => {
    const setup = { ...CHALLENGE.setup, pad: 'x'.repeat(spare + more) };
    const link = writeChallengeLink(SITE, { ...CHALLENGE, setup });
    const read = link && readChallengeLink(link);
    return read && `${read.pace.scores.length}${read.name && ' named'}`;
  });
  expect([...new Set(kept)]).toEqual(['8 named', '4 named', '8', '4', '2', '1', '0', null]);
});

test('a real link of format 1 still reads, without the pace that it estimated', () => {
  const link =
    '#/challenge/1-e4274b38ILzombie-worldLK1K5K387866K900D1q4p6k8lcjf9jrm4pxssxrBLKEmodeAclassicBplayersC1HJQ';
  expect(readChallengeLink(link)).toMatchObject({
    game: 'zombie-world',
    seed: 5,
    score: 387866,
    seconds: 900,
    pace: { scores: [] },
  });
});

test.each([
  ['as its code alone', writeChallengeCode(CHALLENGE)],
  ['wrapped', wrapped],
  ['quoted in a mail', wrapped.replace(/^/gm, '> > ')],
  ['between a greeting and a signature', `Beat this:\n<${LINK}>.\n-- \nQuentin`],
  ['with a byte-order mark and invisible breaks', `\uFEFF${LINK.replace(/.{20}/g, '$&\u200b')}`],
  ['as an address bar escapes those', encodeURI(wrapped.replaceAll('\r', ' \u200b'))],
  ['escaped whole', encodeURIComponent(LINK)],
  ['with a tracker after it', `${LINK}?utm_source=chat`],
])('it reads the same %s', (_, reshaped) => {
  expect(readChallengeLink(reshaped)).toEqual(CHALLENGE);
});

test.each([
  ['empty', 'nothing', `${SITE}#/challenge/`],
  ['foreign', 'another address', 'https://example.org/cats'],
  ['damaged', 'half a link', LINK.slice(0, -30)],
  ['damaged', 'a raised score', LINK.replace('1234567', '9234567')],
  ['damaged', 'an endless score', signed('ILgLK1K1K1e999K1KIJDLKGHJ')],
  ['damaged', 'checkpoints with no time between them', signed('ILgLK1K1K1K1KI0K5JDLKGHJ')],
  ['newer', 'format 3', LINK.replace('challenge/2-', 'challenge/3-')],
  ['too-large', 'a long code', signed('x'.repeat(400))],
  ['too-large', 'a megabyte', LINK.repeat(5000)],
  ['too-large', 'deep nesting', signed('I'.repeat(200))],
])('it is refused as %s: %s', (fault, _, link) => {
  expect(() => readChallengeLink(link)).toThrow(expect.objectContaining({ fault }));
});

function readOrRefusal(link) {
  try {
    return readChallengeLink(link);
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return null;
  }
}

const mutations = (text, noise) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(5), noise)
    .map(([at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost));

test('a changed link is refused, or still reads the same', () => {
  const property = fc.property(mutations(LINK, fc.string()), (link) => {
    expect(readOrRefusal(link) ?? CHALLENGE).toEqual(CHALLENGE);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a changed link with a mended checksum is refused, or is a challenge that can be written again', () => {
  const letters = writeChallengeCode(CHALLENGE).slice(10, -1);
  const property = fc.property(mutations(letters, fc.stringMatching(/^[A-PZa-z0-9]{0,4}$/)), (changed) => {
    const read = readOrRefusal(signed(changed));
    if (read) expect(readChallengeLink(writeChallengeCode(read))).toEqual(read);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
