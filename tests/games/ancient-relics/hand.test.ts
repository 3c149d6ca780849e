/** What a player's hand sends, and what it turns away. */
import { describe, expect, test, vi } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { COLUMNS } from '../../../src/games/ancient-relics/protocol-cells.ts';
import { canSwap, legalSwaps } from '../../../src/games/ancient-relics/protocol-moves.ts';
import { Hand } from '../../../src/games/ancient-relics/screen/input/hand.ts';

function table(setup = {}, seats = [0]) {
  const run = Run.start(game, setup, 1);
  const { tables } = run.world;
  const [send, say] = [vi.fn(), vi.fn()];
  const board = { point: vi.fn(), swap: vi.fn(), refuse: vi.fn(), isAtRest: vi.fn(() => true) };
  const view = run.view(0);
  const listener = { say, moved: vi.fn(), showsTurnOf: vi.fn(() => true) };
  const hand = new Hand({ tables, seats, send } as never, board as never, view, listener);
  hand.listen(true);
  const swaps = legalSwaps(view.cells, tables.board);
  return { run, view, tables, hand, board, send, say, listener, swaps, swap: swaps[0] };
}

describe('two taps', () => {
  test('on neighbours that match send their swap', () => {
    const { hand, send, swap } = table();
    hand.press(swap.to);
    hand.press(swap.from);
    expect(send.mock.calls).toEqual([[{ type: 'swap', from: swap.to, to: swap.from }, 0]]);
    expect(hand.selected.value).toBeNull();
  });

  test('on neighbours that match nothing send nothing, and say so', () => {
    const { hand, send, say, board, view, tables } = table();
    const from = view.cells.findIndex((_, cell) => !canSwap(view.cells, tables.board, cell, cell + COLUMNS));
    hand.press(from);
    hand.press(from + COLUMNS);
    expect(send).not.toHaveBeenCalled();
    expect(board.refuse).toHaveBeenCalledWith(from, from + COLUMNS);
    expect(say).toHaveBeenLastCalledWith('That swap matches nothing.');
  });

  test('far apart, or round the edge, pick up the second, and on one cell put it down', () => {
    const { hand, board } = table();
    hand.press(COLUMNS - 1);
    hand.press(COLUMNS);
    expect(hand.selected.value).toBe(COLUMNS);
    hand.press(COLUMNS);
    expect(hand.selected.value).toBeNull();
    expect(board.refuse).not.toHaveBeenCalled();
  });
});

test('a second move waits for the answer to the first', () => {
  const { hand, send, run, swaps, tables } = table();
  for (const { from, to } of swaps) hand.swap(from, to);
  expect(send).toHaveBeenCalledOnce();
  run.submit(0, send.mock.calls[0][0]);
  run.step();
  hand.follow(run.view(0));
  const [next] = legalSwaps(run.view(0).cells, tables.board);
  hand.swap(next.from, next.to);
  expect(send).toHaveBeenCalledTimes(2);
});

test.each([
  [0.3, 1],
  [0.6, 0],
])('a swap of pieces that land %s s later is made %s times', (seconds, times) => {
  const { hand, send, board, swap } = table();
  board.isAtRest.mockReturnValue(false);
  hand.swapSoon(swap.from, swap.to);
  hand.advance(seconds);
  expect(send).not.toHaveBeenCalled();
  board.isAtRest.mockReturnValue(true);
  hand.advance(0);
  expect(send).toHaveBeenCalledTimes(times);
});

test('a pause lets go of the piece, and of a swap that waits', () => {
  const { hand, send, board, swap } = table();
  board.isAtRest.mockReturnValue(false);
  hand.press(swap.from);
  hand.press(swap.to);
  hand.listen(false);
  hand.listen(true);
  board.isAtRest.mockReturnValue(true);
  hand.advance(0);
  expect([hand.selected.value, send.mock.calls]).toEqual([null, []]);
});

test('in a duo it moves for the seat whose turn is shown, if this device holds it', () => {
  for (const [seats, isShown, sent] of [
    [[0, 1], true, [1]],
    [[0, 1], false, []],
    [[0], true, []],
  ] as const) {
    const { hand, send, view, swap, listener } = table({ mode: 'duo' }, [...seats]);
    listener.showsTurnOf.mockReturnValue(isShown);
    hand.follow({ ...view, turn: 1 });
    hand.swap(swap.from, swap.to);
    expect(send.mock.calls.map(([, seat]) => seat)).toEqual(sent);
  }
});

test('a power is armed only when charged, shows its row, and goes off at the next press', () => {
  const { hand, send, view, board, tables } = table({ hero: 'knight' });
  hand.togglePower();
  expect(hand.isArmed.value).toBe(false);
  hand.follow({ ...view, players: [{ ...view.players[0], charge: tables.heroes.knight.charge }] });
  hand.togglePower();
  hand.pointAt(9);
  expect(board.point).toHaveBeenLastCalledWith({ aim: [7, 8, 9, 10, 11, 12, 13] });
  hand.press(9);
  expect(send.mock.calls).toEqual([[{ type: 'power', cell: 9 }, 0]]);
  expect(board.point).toHaveBeenLastCalledWith({ aim: null });
});

test('the cursor can be taken round every possible swap', () => {
  const { hand, swaps } = table();
  const visited = swaps.map(() => {
    hand.findSwap();
    return hand.cursor.value;
  });
  expect(new Set(visited)).toEqual(new Set(swaps.map(({ from }) => from)));
});
