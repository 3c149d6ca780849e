/** Players' names: no two at a table read alike. */
import { LONGEST_NAME } from './limits.ts';

export function tidyName(name: string): string {
  return name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
}

/** All that tells one name from another at a glance. */
function lookOf(name: string): string {
  return tidyName(name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '')).toLowerCase();
}

export function isSameName(one: string, other: string): boolean {
  return lookOf(one) === lookOf(other);
}

/** A name that is blank or taken gets a number. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = tidyName(wanted);
  const stem = name.slice(0, LONGEST_NAME - 2);
  for (let number = 2; ['', ...taken].some((other) => isSameName(other, name)); number++)
    name = tidyName(`${stem} ${number}`);
  return name;
}
