import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PressGuard } from '../../src/kit/widgets/press-guard.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Which of the presses count, by their milliseconds since the cards appeared. */
function admitted(presses: number[]) {
  const guard = new PressGuard();
  const start = Date.now();
  guard.wait();
  return presses.filter((ms) => {
    vi.advanceTimersByTime(start + ms - Date.now());
    return guard.admit();
  });
}

test('a thumb that was busy with the game takes no card', () => {
  expect(admitted([0, 200, 450, 600])).toEqual([600]);
});

test.each([0, 20, 300, 450])(
  'two taps %i ms apart are one pick, even if the cards have not changed yet',
  (gap) => {
    expect(admitted([2000, 2000 + gap, 3000])).toEqual([2000, 3000]);
  },
);
