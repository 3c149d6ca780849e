import { expect, test } from 'vitest';
import { earlierRanking, ranking, rankingOf } from '../../src/shell/state/ranking.ts';

const game = { id: 'counting', modes: [{ id: 'changed', rankedSince: 3 }, { id: 'same' }] };
const recordOf = ([mode, rulesVersion, score]) => ({
  game: game.id,
  ranked: true,
  mode,
  rulesVersion,
  summary: { score },
});
const records = [
  ['changed', 1, 900],
  ['changed', 2, 950],
  ['changed', 3, 100],
  ['changed', 4, 200],
  ['same', 1, 500],
  ['same', 4, 400],
].map(recordOf);
const scores = (list) => list.map(({ summary }) => summary.score);

test('scores made under figures that have since changed are listed apart', () => {
  expect(scores(ranking(records, game, 'changed'))).toEqual([200, 100]);
  expect(scores(earlierRanking(records, game, 'changed'))).toEqual([950, 900]);
  expect(scores(ranking(records, game))).toEqual([500, 400, 200, 100]);
});

test('a mode whose scores still compare has one list across versions', () => {
  expect(scores(ranking(records, game, 'same'))).toEqual([500, 400]);
  expect(earlierRanking(records, game, 'same')).toEqual([]);
});

test('a run is measured against those under like figures', () => {
  expect(scores(rankingOf(records[0], records, game))).toEqual([950, 900]);
  expect(scores(rankingOf(records[2], records, game))).toEqual([200, 100]);
});

test('a mode that is played level by level is on no list, and is never a game’s best', () => {
  const withLevels = { ...game, modes: [{ id: 'changed', hasLevels: true }, { id: 'same' }] };
  expect(ranking(records, withLevels, 'changed')).toEqual([]);
  expect(scores(ranking(records, withLevels))).toEqual([500, 400]);
});
