import { expect, test } from 'vitest';
import { credit, startAway } from '../../src/engine/away.ts';

const HOUR_MS = 3_600_000;
const CAP_SECONDS = 30 * 24 * 3600;

/** The hours owed after the clock has shown each of these hours in turn. */
function hoursOwed(...hours) {
  const away = hours.reduce((before, hour) => credit(before, hour * HOUR_MS, CAP_SECONDS), startAway(0));
  return away.owedSeconds / 3600;
}

test('time away is credited once', () => expect(hoursOwed(1, 1, 3)).toBe(3));

test('a clock that moves back takes nothing away', () => expect(hoursOwed(5, 2)).toBe(5));

test('time goes on counting after the clock has moved back', () => expect(hoursOwed(5, -100, -99)).toBe(6));

test('a clock that returns to where it was pays nothing twice', () => expect(hoursOwed(5, -100, 6)).toBe(6));

test('a jump of a year is cut to the cap', () => expect(hoursOwed(365 * 24)).toBe(30 * 24));
