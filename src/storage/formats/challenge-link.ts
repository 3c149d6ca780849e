/** A challenge as the end of a link: `#/challenge/<format>-<checksum><JSON in letters>Q`. */
import * as v from 'valibot';
import { EMPTY_TRACK, thinTrack, type ScoreTrack } from '../../engine/score-track.ts';
import type { JsonObject } from '../../sim/game.ts';
import { hash } from '../../sim/hash.ts';
import { parse, Refusal } from '../../sim/refusal.ts';
import { count, jsonObject, real, seed } from '../../sim/schemas.ts';
import { parseJson } from './json.ts';
import { afterRoute, readingsOf } from './pasted-code.ts';

const LONGEST_LINK = 300;
export const LONGEST_NAME = 16;
const FORMAT = 2;
/** The sender's name gives way rather than leave fewer checkpoints than this. */
const FEWEST_BESIDE_NAME = 4;
const ROUTE = '#/challenge/';
/** A link with a whole mail around it is still read. */
const LONGEST_PASTE = 5000;

export interface Challenge {
  game: string;
  rulesVersion: number;
  seed: number;
  score: number;
  seconds: number;
  /** The sender's exact scores at as many checkpoints as the link had room for. */
  pace: ScoreTrack;
  /** The sender's, or empty. */
  name: string;
  setup: JsonObject;
}

/** The seconds between two checkpoints, then the points gained up to each. Empty for no pace. */
const paceSchema = v.pipe(
  v.union([v.strictTuple([]), v.tupleWithRest([v.pipe(count, v.minValue(1)), real], real)]),
  v.transform(([stepSeconds, ...gains]): ScoreTrack => {
    let score = 0;
    return stepSeconds ? { stepSeconds, scores: gains.map((gain) => (score += gain)) } : EMPTY_TRACK;
  }),
);

/** Format 1 held estimates, made between keyframes. No true lead follows from them. */
const estimatedPaceSchema = v.pipe(
  v.string(),
  v.regex(/^([0-9a-z]{22})?$/),
  v.transform(() => EMPTY_TRACK),
);

const fieldsSchema = v.strictTuple([
  v.string(),
  count,
  seed,
  count,
  count,
  v.union([paceSchema, estimatedPaceSchema]),
  v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  jsonObject,
]);

/**
 * Ids are in small letters, so the capitals from A stand for JSON's own tokens: that is shorter than Base64,
 * even deflated, and no chat takes it for markup. Any other character is Z and four hex digits.
 */
const TOKENS = ['":"', '","', '":', ',"', '{"', '"}', '{', '}', '[', ']', ',', '"', 'null', 'false'];
const SPELLED = /":"|","|":|,"|\{"|"\}|null|false|[^a-z0-9-]/g;
const CAPITAL_A = 65;

function spell(json: string): string {
  return json.replace(SPELLED, (token) =>
    TOKENS.includes(token)
      ? String.fromCharCode(CAPITAL_A + TOKENS.indexOf(token))
      : `Z${token.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function unspell(letters: string): string {
  return letters.replace(/Z([0-9a-f]{4})|[A-Y]/g, (capital, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (TOKENS[capital.charCodeAt(0) - CAPITAL_A] ?? capital),
  );
}

const checksumOf = (letters: string): string => hash(new TextEncoder().encode(letters)).slice(0, 8);

export function writeChallengeCode(challenge: Challenge): string {
  const { game, rulesVersion, seed, score, seconds, name, setup } = challenge;
  const { stepSeconds, scores } = challenge.pace;
  const gains = scores.map((reached, place) => reached - (scores[place - 1] ?? 0));
  const pace = gains.length > 0 ? [stepSeconds, ...gains] : [];
  const letters = spell(JSON.stringify([game, rulesVersion, seed, score, seconds, pace, name, setup]));
  return `${FORMAT}-${checksumOf(letters)}${letters}Q`;
}

/** A pace, then half of its checkpoints, and so on down to none. */
function thinningsOf(pace: ScoreTrack): ScoreTrack[] {
  return pace.scores.length > 0 ? [pace, ...thinningsOf(thinTrack(pace))] : [EMPTY_TRACK];
}

/** Checkpoints and the name give way to the limit. Null if the setup alone is too long for it. */
export function writeChallengeLink(site: string, challenge: Challenge): string | null {
  const paces = thinningsOf(challenge.pace);
  const besideName = paces.filter(({ scores }, place) => place === 0 || scores.length >= FEWEST_BESIDE_NAME);
  const versions = [
    ...besideName.map((pace) => ({ ...challenge, pace })),
    ...paces.map((pace) => ({ ...challenge, pace, name: '' })),
  ];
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
  const oversized = new Refusal({ code: 'tooLong', subject: 'link', characters: LONGEST_LINK }, 'too-large');
  if (text.length > LONGEST_PASTE) throw oversized;
  const code = codeIn(text);
  if (code === '') throw new Refusal({ code: 'noChallenge' }, 'empty');
  const [, format, checksum, letters = '', end] = /^(\d{1,4})-([0-9a-f]{8})?([^Q]*)(Q)?/.exec(code) ?? [];
  if (format === undefined) throw new Refusal({ code: 'notOurs', subject: 'challenge' }, 'foreign');
  if (Number(format) > FORMAT)
    throw new Refusal(
      { code: 'newerFormat', subject: 'link', format: Number(format), known: FORMAT },
      'newer',
    );
  if (letters.length > LONGEST_LINK) throw oversized;
  if (!end || Number(format) < 1 || checksum !== checksumOf(letters))
    throw new Refusal({ code: 'cutShort', subject: 'link' });

  const fields = parse(fieldsSchema, parseJson(unspell(letters)), 'link');
  const [game, rulesVersion, seed, score, seconds, pace, name, setup] = fields;
  return { game, rulesVersion, seed, score, seconds, pace, name, setup };
}
