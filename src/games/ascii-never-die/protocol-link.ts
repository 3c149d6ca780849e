/** An Arena card as text that fits in a link: `#/arena/<code>`. */
import * as v from 'valibot';
import type { Reason } from '../../sim/reasons.ts';
import { parse, Refusal } from '../../sim/refusal.ts';
import { fromLetters, toLetters } from '../../storage/formats/code-letters.ts';
import { deflateText, inflateText } from '../../storage/formats/deflate.ts';
import { afterRoute, readingsOf } from '../../storage/formats/pasted-code.ts';
import { tables } from './content/tables.ts';
import { cardSchema, flawOf, type Card, type Flaw } from './protocol-card.ts';

const KIND = 'holdout-hero-card';
const FORMAT = 1;
export const ARENA_ROUTE = '#/arena/';
/** A code opens with this. One that opens with `eJ`, zlib's header in Base64, is of the first spelling. */
const MARK = 'HA2';
const OPENING = new RegExp(`^(${MARK}|eJ)`);
/** The fullest card is about 1,000 letters of code and 3,000 of JSON. */
const LONGEST_LINK = 4000;
const LONGEST_JSON = 10_000;

export type LinkFault = 'empty' | 'oversized' | 'damaged' | 'newer' | 'impossible';

export type LinkReading =
  | { ok: true; card: Card }
  /** `fault` picks the player's message, and the rest names the cause. */
  | { ok: false; fault: LinkFault; reason: Reason }
  | { ok: false; fault: 'impossible'; flaw: Flaw };

const envelopeSchema = v.object({ kind: v.literal(KIND), format: v.number(), card: v.unknown() });

const refused = (fault: LinkFault, reason: Reason): LinkReading => ({ ok: false, fault, reason });
const NO_HERO = refused('damaged', { code: 'damaged', subject: 'link' });

export async function writeHeroCode(card: Card): Promise<string> {
  return MARK + toLetters(await deflateText(JSON.stringify({ kind: KIND, format: FORMAT, card })));
}

async function unpack(code: string): Promise<v.InferOutput<typeof envelopeSchema>> {
  const bytes = code.startsWith(MARK) ? fromLetters(code.slice(MARK.length), 2) : fromLetters(code, 1);
  const json = await inflateText(Uint8Array.from(bytes), LONGEST_JSON);
  return parse(envelopeSchema, JSON.parse(json), 'link');
}

function judge(input: unknown): LinkReading {
  try {
    const card = parse(cardSchema, input, 'hero');
    const flaw = flawOf(card, tables);
    return flaw ? { ok: false, fault: 'impossible', flaw } : { ok: true, card };
  } catch (error) {
    if (error instanceof Refusal) return refused('impossible', error.reason);
    throw error;
  }
}

async function readCode(code: string): Promise<LinkReading> {
  try {
    const { format, card } = await unpack(code);
    if (format > FORMAT)
      return refused('newer', { code: 'newerFormat', subject: 'link', format, known: FORMAT });
    return judge(card);
  } catch (error) {
    if (error instanceof SyntaxError) return NO_HERO;
    if (!(error instanceof Refusal)) throw error;
    return refused(error.fault === 'too-large' ? 'oversized' : 'damaged', error.reason);
  }
}

/** Takes a whole link or its code alone, however a chat has reshaped it. */
export async function readHeroLink(text: string): Promise<LinkReading> {
  if (text.length > LONGEST_LINK)
    return refused('oversized', { code: 'tooLong', subject: 'link', characters: LONGEST_LINK });
  const plain = afterRoute(text, ARENA_ROUTE);
  if (plain === '') return refused('empty', { code: 'empty', subject: 'link' });
  let likeliest: LinkReading | undefined;
  for (const code of readingsOf(plain, OPENING)) {
    const reading = await readCode(code);
    if (reading.ok || reading.fault !== 'damaged') return reading;
    likeliest ??= reading;
  }
  return likeliest ?? NO_HERO;
}
