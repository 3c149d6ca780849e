/**
 * A setup as a link carries it. A dozen ids would fill a link, so a list of the career's ids becomes
 * `{ ids }`, with three characters for each. They come from the id alone, so that adding another changes none.
 */
import type { Career } from '../../../sim/career.ts';
import type { Json, JsonObject } from '../../../sim/game.ts';
import { hash } from '../../../sim/hash.ts';
import { isObject } from '../../../sim/schemas.ts';

const CODE_LENGTH = 3;
const RADIX = 36;

type Named = Pick<Career, 'feats' | 'twists'>;

export function codeOf(id: string): string {
  const number = parseInt(hash(new TextEncoder().encode(id)).slice(0, 8), 16);
  return number.toString(RADIX).padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH);
}

/** The twists, and each unlock with and without its kind: `relic:anvil` and `anvil`. */
export function idsIn({ feats, twists }: Named): string[] {
  const unlocks = Object.keys(feats).flatMap((id) => [id, id.slice(id.indexOf(':') + 1)]);
  return [...new Set([...Object.keys(twists), ...unlocks])];
}

function mapValues(setup: JsonObject, change: (value: Json) => Json): JsonObject {
  return Object.fromEntries(Object.entries(setup).map(([key, value]) => [key, change(value)]));
}

export function shortenSetup(career: Named | undefined, setup: JsonObject): JsonObject {
  const known = career ? idsIn(career) : [];
  return mapValues(setup, (value) =>
    Array.isArray(value) && value.length > 0 && value.every((id) => known.includes(id))
      ? { ids: value.map(codeOf).join('') }
      : value,
  );
}

/** The names at the table stay on this device. */
export function linkSetup(career: Named | undefined, setup: JsonObject): JsonObject {
  return shortenSetup(career, Object.fromEntries(Object.entries(setup).filter(([key]) => key !== 'seats')));
}

/** An unknown code stays as it is, for the game's rules to refuse. */
export function expandSetup(career: Named | undefined, setup: JsonObject): JsonObject {
  if (!career) return setup;
  const byCode = new Map(idsIn(career).map((id) => [codeOf(id), id]));
  return mapValues(setup, (value) => {
    if (!isObject(value) || typeof value.ids !== 'string') return value;
    const codes = value.ids.match(new RegExp(`.{1,${CODE_LENGTH}}`, 'g')) ?? [];
    return codes.map((code) => byCode.get(code) ?? code);
  });
}
