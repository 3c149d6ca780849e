/** A challenge as the end of a link: `#/challenge/<format>-<checksum><JSON in letters>Q`. */
import * as v from 'valibot';
import type { JsonObject } from '../../sim/game.ts';
import { hash } from '../../sim/hash.ts';
import { parse, Refusal } from '../../sim/refusal.ts';
import { count, jsonObject, seed } from '../../sim/schemas.ts';
import { parseJson } from './envelope.ts';
import { afterRoute, readingsOf } from './pasted-code.ts';

export const LONGEST_LINK = 300;
export const LONGEST_NAME = 16;
/** The pace holds the score after each twelfth of the run but the last. */
export const PACE_STEPS = 12;
const FORMAT = 1;
const ROUTE = '#/challenge/';
/** A link with a whole mail around it is still read. */
const LONGEST_PASTE = 5000;
/** A share of the final score is two digits of base 36. */
const FULL_SHARE = 36 * 36 - 1;

export interface Challenge {
  game: string;
  rulesVersion: number;
  seed: number;
  score: number;
  seconds: number;
  /** Shares of the final score, from 0 to 1. Empty if the link had no room for them. */
  pace: number[];
  /** The sender's, or empty. */
  name: string;
  setup: JsonObject;
}

const fieldsSchema = v.strictTuple([
  v.string(),
  count,
  seed,
  count,
  count,
  v.pipe(v.string(), v.regex(new RegExp(`^([0-9a-z]{${(PACE_STEPS - 1) * 2}})?$`))),
  v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  jsonObject,
]);

/**
 * Ids are in small letters, so the capitals from A stand for JSON's own signs: that is shorter than Base64,
 * even deflated, and no chat takes it for markup. Any other sign is Z and four hex digits.
 */
const SIGNS = ['":"', '","', '":', ',"', '{"', '"}', '{', '}', '[', ']', ',', '"', 'null', 'false'];
const SPELLED = /":"|","|":|,"|\{"|"\}|null|false|[^a-z0-9-]/g;
const CAPITAL_A = 65;

function spell(json: string): string {
  return json.replace(SPELLED, (sign) =>
    SIGNS.includes(sign)
      ? String.fromCharCode(CAPITAL_A + SIGNS.indexOf(sign))
      : `Z${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function unspell(letters: string): string {
  return letters.replace(/Z([0-9a-f]{4})|[A-Y]/g, (capital, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (SIGNS[capital.charCodeAt(0) - CAPITAL_A] ?? capital),
  );
}

const checksumOf = (letters: string): string => hash(new TextEncoder().encode(letters)).slice(0, 8);

export function writeChallengeCode(challenge: Challenge): string {
  const { game, rulesVersion, seed, score, seconds, name, setup } = challenge;
  const pace = challenge.pace.map((share) =>
    Math.round(share * FULL_SHARE)
      .toString(36)
      .padStart(2, '0'),
  );
  const letters = spell(
    JSON.stringify([game, rulesVersion, seed, score, seconds, pace.join(''), name, setup]),
  );
  return `${FORMAT}-${checksumOf(letters)}${letters}Q`;
}

/** The name, and then the pace, give way to the limit. Null if the setup alone is too long for it. */
export function writeChallengeLink(site: string, challenge: Challenge): string | null {
  const versions = [challenge, { ...challenge, name: '' }, { ...challenge, name: '', pace: [] }];
  const links = versions.map((version) => site + ROUTE + writeChallengeCode(version));
  return links.find((link) => link.length <= LONGEST_LINK) ?? null;
}

/** The code and whatever is stuck to its end, or else the text that stands in its place. */
export function codeIn(text: string): string {
  const plain = afterRoute(text, ROUTE);
  const readings = readingsOf(plain, /^\d{1,4}-[0-9a-f]{8}/);
  return readings.find((code) => code.includes('Q')) ?? readings[0] ?? plain;
}

/** Takes a whole link or its code alone, however a chat or a mail has reshaped it. Throws a `Refusal`. */
export function readChallengeLink(text: string): Challenge {
  const oversized = new Refusal(`the link is longer than ${LONGEST_LINK} characters`, 'too-large');
  if (text.length > LONGEST_PASTE) throw oversized;
  const code = codeIn(text);
  if (code === '') throw new Refusal('the link holds no challenge', 'empty');
  const [, format, checksum, letters = '', end] = /^(\d{1,4})-([0-9a-f]{8})?([^Q]*)(Q)?/.exec(code) ?? [];
  if (format === undefined) throw new Refusal('this is not a Holdout challenge', 'foreign');
  if (Number(format) > FORMAT)
    throw new Refusal(`the link has format ${format}, and this app reads ${FORMAT}`, 'newer');
  if (letters.length > LONGEST_LINK) throw oversized;
  if (!end || Number(format) !== FORMAT || checksum !== checksumOf(letters))
    throw new Refusal('the link is cut short or damaged');

  const fields = parse(fieldsSchema, parseJson(unspell(letters)), 'link');
  const [game, rulesVersion, seed, score, seconds, shares, name, setup] = fields;
  const pace = (shares.match(/../g) ?? []).map((digits) => parseInt(digits, 36) / FULL_SHARE);
  return { game, rulesVersion, seed, score, seconds, pace, name, setup };
}
