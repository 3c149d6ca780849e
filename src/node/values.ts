/** Parsers for the values of flags. `Number` alone would take "", "0x10" and "1e3" too. */
import { InvalidArgumentError } from 'commander';
import { readDate } from '../sim/daily.ts';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It should be a whole number from ${least} to ${most}.`);
  };
}

export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It should be a number of seconds, such as 90 or 2.5.');
}

/** As days since 1970. */
export function date(text: string): number {
  const day = readDate(text);
  if (day !== null) return day;
  throw new InvalidArgumentError('It should be a real date from 1970 on, written as 2027-03-14.');
}

/** Catches an unset shell variable, and a flag whose value was left out before the next flag. */
export function name(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It should not be empty.');
  if (text.startsWith('--')) throw new InvalidArgumentError('A value should come before the next flag.');
  return text;
}
