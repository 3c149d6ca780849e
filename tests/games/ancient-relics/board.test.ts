import { describe, expect, test } from 'vitest';
import { swapPieces } from '../../../src/games/ancient-relics/protocol-board.ts';
import { hintOf, legalSwaps, previewOf } from '../../../src/games/ancient-relics/protocol-moves.ts';
import { all, at, cellsWhere, draw, first, goneIn, pass, send, start, swap, usePower } from './staging.ts';

const daily = (rows: string[], top = 0, setup = {}) => draw(start({ mode: 'daily', ...setup }), rows, top);
const passing = (rows: string[], top = 0) => daily(rows, top, { twists: ['free-hand'] });
const pieces = (run, kind: string) => run.view(0).cells.filter(({ piece }) => piece?.kind === kind);

describe('a swap', () => {
  test.each([
    ['matches nothing', at(5, 5), at(6, 5)],
    ['is not of neighbours', at(4, 0), at(2, 0)],
    ['wraps round the edge', at(6, 1), at(0, 2)],
    ['moves a chained relic', at(2, 1), at(2, 0)],
  ])('that %s costs nothing', (_, from, to) => {
    const run = daily(['RR..R..', '..c...R', '.RR....']);
    const before = run.hash();
    expect(swap(run, from, to)).toEqual([]);
    expect(run.hash()).toBe(before);
  });

  test('of three takes them, scores 10 each, and is one move', () => {
    const run = daily(['RR.R']);
    const beats = swap(run, at(3, 0), at(2, 0));
    expect(first(beats, 'cleared')).toMatchObject({ points: 30, made: [] });
    expect(goneIn(beats)).toEqual([0, 1, 2]);
    expect(run.view(0)).toMatchObject({ moves: 1, movesLeft: 29 });
  });

  test.each([
    ['four across', ['RR.R', '..R'], at(2, 1), at(2, 0), 'row', 'ruby'],
    ['four upright', ['R', 'R', '.R', 'R'], at(1, 2), at(0, 2), 'column', 'ruby'],
    ['an L', ['.R', '.R', 'R.RR'], at(0, 2), at(1, 2), 'bomb', 'ruby'],
    ['a T', ['.R', 'R.R', '.R', '.R'], at(1, 0), at(1, 1), 'bomb', 'ruby'],
    ['five', ['RR.RR', '..R'], at(2, 1), at(2, 0), 'sun', 'sun'],
  ])('of %s makes its special where it ends', (_, rows, from, to, special, kind) => {
    expect(first(swap(daily(rows), from, to), 'cleared').made).toMatchObject([
      { cell: to, piece: { special, kind } },
    ]);
  });

  test('the hint is the swap that does most, and a preview is the wave that then comes', () => {
    const run = daily(['RR.R', '', '', '', 'RR.RR', '..R']);
    const { cells } = run.view(0);
    const { board } = run.world.tables;
    expect(legalSwaps(cells, board)).toContainEqual({ from: 2, to: 3 });
    expect(hintOf(cells, board)).toEqual({ from: at(2, 4), to: at(2, 5) });
    const preview = previewOf(cells, board, 2, 3);
    expect(first(swap(run, 2, 3), 'cleared')).toEqual({ ...preview, points: 30 });
  });
});

describe('specials', () => {
  const away = (column: number, row: number) => Math.abs(column - 3) + Math.abs(row - 4);

  test.each([
    ['-', cellsWhere((_, row) => row === 4)],
    ['|', cellsWhere((column, row) => column === 3 || (row === 4 && away(column, row) === 1))],
    ['*', cellsWhere((column, row) => away(column, row) <= 2)],
  ])('%s goes off when it is matched', (special, cells) => {
    expect(goneIn(swap(daily([`.R.${special}R`], 4), at(1, 4), at(2, 4)))).toEqual(cells);
  });

  test('a sun takes the kind that it is swapped with', () => {
    expect(goneIn(swap(daily(['@R....R', '', 'R']), 0, 1))).toEqual([0, 1, 6, 14]);
  });

  test('one blast sets off the next, and a sun then takes the commonest kind', () => {
    const { blasts } = first(swap(daily(['R.-R..|', '', '......@']), 0, 1), 'cleared');
    expect(blasts.map(({ blast, by }) => [blast, by])).toEqual([
      ['row', -1],
      ['column', 0],
      ['sun', 1],
    ]);
    expect(blasts[2].cells.length).toBeGreaterThan(15);
  });

  test.each([
    ['cross', '-|', cellsWhere((column, row) => column === 3 || row === 4)],
    ['wide-cross', '*-', cellsWhere((column, row) => Math.abs(column - 3) <= 1 || Math.abs(row - 4) <= 1)],
    ['great-bomb', '**', cellsWhere((column, row) => away(column, row) <= 4)],
    ['eclipse', '@@', cellsWhere(() => true)],
  ])('the pair %s', (blast, pair, cells) => {
    const run = daily([`..${pair}`], 4);
    const beats = swap(run, at(2, 4), at(3, 4));
    expect(first(beats, 'cleared').blasts).toMatchObject([{ blast, cell: at(3, 4) }]);
    expect(goneIn(beats)).toEqual(cells);
    expect(run.progress().counts).toMatchObject({ pairs: 1, [`pair:${blast}`]: 1 });
  });

  test.each([
    ['sun-lines', '-', ['row', 'column', 'row']],
    ['sun-bombs', '*', ['bomb', 'bomb', 'bomb']],
  ])('the pair %s makes a special of each relic of the kind', (blast, special, following) => {
    const run = daily(['R....R', '', '', '', `..@${special}`]);
    const { blasts } = first(swap(run, at(2, 4), at(3, 4)), 'cleared');
    expect(blasts.map((one) => one.blast)).toEqual([blast, ...following]);
    expect(blasts.slice(1).map(({ cell }) => cell)).toEqual([0, 5, at(2, 4)]);
  });
});

describe('obstacles', () => {
  test('sand loses a layer, and the relic on it scores nothing', () => {
    const run = daily(['sS.R']);
    const { worn, points } = first(swap(run, 3, 2), 'cleared');
    expect(worn.map(({ cell, now }) => [cell, now.sand]).sort()).toEqual([
      [0, 0],
      [1, 1],
    ]);
    expect(points).toBe(10 + 2 * 20);
  });

  test('a match breaks one layer of each rock beside it, and pieces fall past what is left', () => {
    const beats = swap(daily(['.31', 'RR.R'], 3), at(3, 4), at(2, 4));
    expect(first(beats, 'cleared').worn).toMatchObject([{ cell: at(1, 3), now: { piece: { layers: 2 } } }]);
    expect(goneIn(beats)).toContain(at(2, 3));
    expect(first(beats, 'fell').falls).toContainEqual({ id: 1000 + at(1, 2), from: at(1, 2), to: at(1, 4) });
  });

  test('a match breaks a chain, and leaves its relic', () => {
    const beats = swap(daily(['cR.R']), 3, 2);
    expect(goneIn(beats)).toEqual([1, 2]);
    expect(first(beats, 'cleared').worn).toMatchObject([
      { cell: 0, now: { chained: false, piece: { id: 1000 } } },
    ]);
  });

  test('only a blast opens a chest, which falls', () => {
    const matched = swap(daily(['h', 'RR.R']), at(3, 1), at(2, 1));
    expect(goneIn(matched)).not.toContain(0);
    expect(first(matched, 'fell').falls).toContainEqual({ id: 1000, from: 0, to: 7 });
    expect(goneIn(swap(daily(['-R.R..h']), 3, 2))).toContain(6);
  });

  test('a curse counts down, and takes 300 points unless its relic is cleared', () => {
    const run = daily(['RR.RR', '..R', '......x'], 5, { tuning: { board: { freeSwaps: true } } });
    run.world.state.players[0].score = 1000;
    expect(first(pass(run), 'changed')).toMatchObject({ cause: 'countdown' });
    expect(first(pass(run), 'forfeited')).toMatchObject({ what: 'points', amount: 300 });
    expect(all(swap(daily(['xR.R']), 3, 2), 'changed')).toEqual([]);
  });

  test('vines spread after a move that cuts none', () => {
    const run = passing(['RR.R', 'v.....v'], 6);
    expect(all(swap(run, at(3, 6), at(2, 6)), 'changed')).toEqual([]);
    expect(pieces(run, 'vine')).toHaveLength(1);
    pass(run, 2);
    expect(pieces(run, 'vine')).toHaveLength(3);
  });

  test('an idol survives a blast, and leaves by the foot of its column', () => {
    const beats = swap(daily(['i', '-R.R..i', '_'], 5), at(3, 6), at(2, 6));
    expect(goneIn(beats)).not.toContain(at(6, 6));
    expect(all(beats, 'cleared')[1].gone).toContainEqual(
      expect.objectContaining({ cell: at(0, 6), piece: expect.objectContaining({ kind: 'idol' }) }),
    );
  });

  test('a board with no move is shuffled, with the same pieces', () => {
    const run = passing([]);
    const ids = () =>
      run
        .view(0)
        .cells.map(({ piece }) => piece.id)
        .sort();
    const before = ids();
    // The swap puts the stripes, which have no move, back in order.
    swapPieces(run.world.state.board, 0, 7);
    expect(first(swap(run, 0, 7), 'shuffled').cause).toBe('stuck');
    expect(ids()).toEqual(before);
  });

  test('a board with no room for a move is given one', () => {
    const run = passing([
      '3333333',
      '3333333',
      '33R.333',
      '3333333',
      '3333333',
      '3333333',
      '3333333',
      '3333333',
    ]);
    swap(run, at(2, 2), at(3, 2));
    expect(legalSwaps(run.view(0).cells, run.world.tables.board)).not.toEqual([]);
  });
});

describe('heroes', () => {
  test.each([
    ['raider', 'O', 'B'],
    ['knight', 'B', 'O'],
  ])('the %s charges from some relics only', (hero, own, other) => {
    const charged = (letter: string) =>
      first(swap(daily([`${letter}${letter}.${letter}`], 0, { hero }), 3, 2), 'standing').standing.players[0]
        .charge;
    expect([charged(own), charged(other)]).toEqual([3, 0]);
  });

  test('a power needs its charge, and uses it up', () => {
    const run = daily([]);
    expect(send(run, { type: 'power', cell: 0 })).toEqual([]);
    usePower(run, 0);
    expect(run.view(0)).toMatchObject({ movesLeft: 29, players: [{ charge: 0 }] });
  });

  test.each(['3', 'c', 'h', 'i', 'v'])('the pick digs out %s at once', (mark) => {
    expect(goneIn(usePower(daily([mark]), 0))).toEqual([0]);
  });

  test('a relic that the pick digs out counts five times', () => {
    expect(first(usePower(daily([]), 0), 'cleared').points).toBe(50);
  });

  test('the sweep clears a row', () => {
    expect(goneIn(usePower(daily([], 0, { hero: 'knight' }), at(2, 5)))).toEqual(
      cellsWhere((_, row) => row === 5),
    );
  });
});
