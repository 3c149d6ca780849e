import { expect, test } from 'vitest';
import { EMPTY_TRACK } from '../../src/engine/score-track.ts';
import { isOwnLink, rivalriesOf } from '../../src/shell/features/records/rivalries.ts';
import { writeChallengeCode } from '../../src/storage/formats/challenge-link.ts';

const RUN = { game: 'mine', rulesVersion: 1, seconds: 60 };
const claim = (name: string, seed: number, score: number) => ({
  ...RUN,
  pace: EMPTY_TRACK,
  setup: { mode: 'deep' },
  name,
  seed,
  score,
});
const sent = (name: string, seed: number, score: number) => ({
  code: writeChallengeCode(claim(name, seed, score)),
  at: seed,
});
const played = (seed: number, score: number, more = {}) => ({
  ...{ ...RUN, mode: 'deep', ranked: true, isCopy: false, challenge: null, endedAt: seed },
  ...{ seed, summary: { score }, ...more },
});
const answered = (name: string, seed: number, theirs: number, own: number, more = {}) =>
  played(seed, own, { challenge: sent(name, seed, theirs).code, ...more });
const standings = (received, records) =>
  rivalriesOf(received, records).map(({ name, contests, tally }) => [
    name,
    contests.length,
    tally.ahead,
    tally.level,
    tally.behind,
  ]);

test('records alone give the standing with each friend, the last met first', () => {
  const records = [
    answered('ana ', 1, 50, 60),
    answered('Bo', 2, 50, 50),
    answered('Ana', 3, 50, 40),
    answered('Ana', 4, 50, 51),
  ];
  expect(standings([], records)).toEqual([
    ['Ana', 3, 2, 0, 1],
    ['Bo', 1, 0, 1, 0],
  ]);
});

test('one run is one contest, between each side’s best try', () => {
  const tries = [answered('Ana', 1, 50, 10), answered('Ana', 1, 50, 60), answered('Ana', 1, 50, 20)];
  expect(standings([sent('Ana', 1, 50)], tries)).toEqual([['Ana', 1, 1, 0, 0]]);
  expect(standings([sent('Ana', 1, 50), sent('Ana', 1, 70)], tries)).toEqual([['Ana', 1, 0, 0, 1]]);
});

test('a friend’s reply is judged against the run that was sent, and an unplayed challenge waits', () => {
  expect(standings([sent('Ana', 1, 50), sent('Ana', 2, 50)], [played(1, 60)])).toEqual([['Ana', 2, 1, 0, 0]]);
});

test.each([{ isCopy: true }, { ranked: false }, { mode: 'quarry' }, { game: 'other' }, { rulesVersion: 2 }])(
  'a run on the same seed with %o is no answer',
  (difference) => {
    expect(standings([sent('Ana', 1, 50)], [played(1, 60, difference)])).toEqual([['Ana', 1, 0, 0, 0]]);
  },
);

test('an answer to a tuned challenge counts, and a copy’s does not', () => {
  expect(standings([], [answered('Ana', 1, 50, 60, { ranked: false })])).toEqual([['Ana', 1, 1, 0, 0]]);
  expect(standings([], [answered('Ana', 1, 50, 60, { isCopy: true })])).toEqual([]);
});

test('any name is a name, and a code that cannot be read is passed over', () => {
  const received = [sent('__proto__', 2, 1), sent('', 1, 1), { code: '9-garbled', at: 3 }];
  expect(rivalriesOf(received, []).map(({ name }) => name)).toEqual(['__proto__', '']);
});

test('the player’s own link is told from a friend’s tie', () => {
  const isOwn = (name: string, score: number) => isOwnLink(claim(name, 1, score), [played(1, 50)], 'Me');
  expect([isOwn('Me', 50), isOwn('', 50), isOwn('Ana', 50), isOwn('', 51)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
