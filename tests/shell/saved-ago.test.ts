import { expect, test } from 'vitest';
import { savedAgo } from '../../src/shell/features/saves/saved-ago.ts';

const march = (day: number, hour: number) => new Date(2027, 2, day, hour).getTime();

test('a save’s age goes by the calendar, and is not told for today, a later day or no date', () => {
  const ages = [march(14, 23), march(8, 12), march(15, 0), march(16, 0), 0].map((savedAt) =>
    savedAgo({ savedAt }, march(15, 1)),
  );
  expect(ages).toEqual(['yesterday', '7 days ago', null, null, null]);
});
