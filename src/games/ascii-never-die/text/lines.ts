/**
 * The game's words stand in pairs, English and then Korean. A line can have blanks: `{foe}`, or `{foe:이/가}`
 * for the word and the particle that fits it, or `{n:death}` for "1 death" and "2 deaths",
 * or `{n:boss/bosses}` where an s is not enough.
 */
import { formatNumber, language, plural, withParticle } from '../../../kit/i18n.ts';

export type Line = readonly [en: string, ko: string];
/** A name, and a sentence about it. */
export type Entry = readonly [en: string, ko: string, aboutEn: string, aboutKo: string];

/** Words with the colour, as a CSS class, that they take in the log. */
export interface Toned {
  text: string;
  tone?: string;
}
export type Blanks = Readonly<Record<string, string | number | Toned | undefined>>;

const PARTICLES = ['이/가', '을/를', '은/는', '과/와', '으로/로'] as const;

function fillBlank(blank: string, blanks: Blanks): Toned[] {
  const [name = '', form] = blank.split(':');
  const value = blanks[name] ?? '';
  const word =
    typeof value === 'object' ? value : { text: typeof value === 'number' ? formatNumber(value) : value };
  const particle = PARTICLES.find((candidate) => candidate === form);
  if (particle) return [word, { text: withParticle(word.text, particle).slice(word.text.length) }];
  const [one, many] = form?.split('/') ?? [];
  return [one && typeof value === 'number' ? { text: plural(value, one, many) } : word];
}

/** A line in the player's language, in pieces. What fills a blank is never read for blanks itself. */
export function compose(line: Line | Entry, blanks: Blanks = {}): Toned[] {
  return line[language.value === 'ko' ? 1 : 0]
    .split(/\{(.+?)\}/)
    .flatMap((piece, index) => (index % 2 === 0 ? [{ text: piece }] : fillBlank(piece, blanks)));
}

export function say(line: Line | Entry, blanks?: Blanks): string {
  return compose(line, blanks)
    .map(({ text }) => text)
    .join('');
}

export function explain([, , en, ko]: Entry, blanks?: Blanks): string {
  return say([en, ko], blanks);
}

const SPANS: readonly [seconds: number, line: Line][] = [
  [86_400, ['{n}d', '{n}일']],
  [3600, ['{n}h', '{n}시간']],
  [60, ['{n}m', '{n}분']],
  [1, ['{n}s', '{n}초']],
];

/** The two largest units: "3d 4h". */
export function duration(seconds: number): string {
  const first = SPANS.findIndex(([span]) => seconds >= span || span === 1);
  return SPANS.slice(first, first + 2)
    .map(([span, line], index) => ({
      line,
      n: Math.floor((index ? seconds % (SPANS[first]?.[0] ?? 1) : seconds) / span),
    }))
    .filter(({ n }, index) => index === 0 || n > 0)
    .map(({ line, n }) => say(line, { n }))
    .join(' ');
}
