import { expect, test } from 'vitest';
import { layOut } from '../../../src/games/ancient-relics/screen/tomb/layout.ts';

const insets = { top: 0, right: 0, bottom: 0, left: 0 };
const laidOut = (width: number, height: number) =>
  layOut({ width, height, insets, leftHanded: false, columns: 7, rows: 8 });

test('a short phone leaves the guardians room, and a cell stays as wide as a finger', () => {
  const { scene, cell } = laidOut(360, 640);
  expect(scene.height).toBeGreaterThanOrEqual(140);
  expect(cell).toBeGreaterThanOrEqual(44);
});

test('where there is no room for both, the cells come first', () => {
  expect(laidOut(360, 600).cell).toBe(44);
});

test('on a desktop the bar grows with the board, and on a phone it does not', () => {
  expect([laidOut(1440, 900).bar.height, laidOut(844, 390).bar.height]).toEqual([76, 56]);
});

test.each([
  [568, 320, 40],
  [640, 360, 44],
  [844, 390, 46],
])(
  'on its side, at %i by %i, the frame gives way to cells of %i, and all are in sight',
  (width, height, side) => {
    const { cell, board } = laidOut(width, height);
    expect(cell).toBe(side);
    expect(board.top).toBeGreaterThanOrEqual(0);
    expect(board.top + board.height).toBeLessThanOrEqual(height);
  },
);
