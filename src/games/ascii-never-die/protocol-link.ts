/** An Arena card as text that fits in a link: `#/arena/<code>`. */
import * as v from 'valibot';
import { parse, Refusal } from '../../sim/refusal.ts';
import { fromLetters, toLetters } from '../../storage/formats/code-letters.ts';
import { deflateText, inflateText } from '../../storage/formats/deflate.ts';
import { afterRoute, readingsOf } from '../../storage/formats/pasted-code.ts';
import { tables } from './content/tables.ts';
import { cardSchema, flawOf, type Card } from './protocol-card.ts';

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
  /** `fault` picks the player's message. `detail` is one line of English that names the cause. */
  | { ok: false; fault: LinkFault; detail: string };

const envelopeSchema = v.object({ kind: v.literal(KIND), format: v.number(), card: v.unknown() });

const refused = (fault: LinkFault, detail: string): LinkReading => ({ ok: false, fault, detail });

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
    return flaw ? refused('impossible', flaw) : { ok: true, card };
  } catch (error) {
    if (error instanceof Refusal) return refused('impossible', error.message);
    throw error;
  }
}

async function readCode(code: string): Promise<LinkReading> {
  try {
    const { format, card } = await unpack(code);
    if (format > FORMAT)
      return refused('newer', `the link has format ${format}, and this app reads ${FORMAT}`);
    return judge(card);
  } catch (error) {
    if (error instanceof SyntaxError) return refused('damaged', 'the link does not hold a hero');
    if (!(error instanceof Refusal)) throw error;
    return refused(error.fault === 'too-large' ? 'oversized' : 'damaged', error.message);
  }
}

/** Takes a whole link or its code alone, however a chat has reshaped it. */
export async function readHeroLink(text: string): Promise<LinkReading> {
  if (text.length > LONGEST_LINK)
    return refused('oversized', `the link is longer than ${LONGEST_LINK} letters`);
  const plain = afterRoute(text, ARENA_ROUTE);
  if (plain === '') return refused('empty', 'the link holds no hero');
  let likeliest: LinkReading | undefined;
  for (const code of readingsOf(plain, OPENING)) {
    const reading = await readCode(code);
    if (reading.ok || reading.fault !== 'damaged') return reading;
    likeliest ??= reading;
  }
  return likeliest ?? refused('damaged', 'the link does not hold a hero');
}
