/** Korean's `{name, josa, 이/가}`: the value, and the form of the particle that fits it. */
import { josa as hangul } from 'es-hangul';
import type { Value } from './message.ts';

type Particle = Parameters<typeof hangul.pick>[1];

export const PARTICLES: readonly Particle[] = [
  '이/가',
  '을/를',
  '은/는',
  '와/과',
  '으로/로',
  '이나/나',
  '이라/라',
  '이랑/랑',
  '이에요/예요',
];

/** A final 0 is read 영, 십, 백, 천 or 만, which all take the same forms. */
const DIGIT_READINGS = '영일이삼사오육칠팔구';

/** The last syllable as it is read aloud. es-hangul alone would take a digit or a bracket for a vowel. */
function lastSyllable(word: string): string | undefined {
  const last = word
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}%]+$/u, '')
    .slice(-1);
  if (last === '%') return '트';
  if (/\d/.test(last)) return DIGIT_READINGS[Number(last)];
  return /[가-힣]/.test(last) ? last : undefined;
}

/** "이(가)" or "(으)로", for a name whose spelling does not tell how it is read. */
function bothForms(particle: Particle): string {
  const [afterConsonant, afterVowel] = [hangul.pick('각', particle), hangul.pick('가', particle)];
  return afterConsonant.endsWith(afterVowel)
    ? `(${afterConsonant.slice(0, -afterVowel.length)})${afterVowel}`
    : `${afterConsonant}(${afterVowel})`;
}

export function josa(value: Value, language: string, particle: Particle): [Value, string] {
  const syllable = lastSyllable(typeof value === 'object' ? value.text : value.toLocaleString(language));
  return [value, syllable ? hangul.pick(syllable, particle) : bothForms(particle)];
}
