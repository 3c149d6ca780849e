/** English and Korean. Texts are typed objects, so a missing translation does not compile. */
import { computed } from '@preact/signals';
import { settings } from './settings.ts';

export type Language = 'en' | 'ko';

function browserLanguage(): Language {
  const first = globalThis.navigator?.languages.find((tag) => /^(en|ko)\b/i.test(tag));
  return first?.toLowerCase().startsWith('ko') ? 'ko' : 'en';
}

export const language = computed<Language>(() =>
  settings.value.language === 'auto' ? browserLanguage() : settings.value.language,
);

/** Returns a getter for the texts in the player's language. A component that calls it follows a change. */
export function translated<Texts>(en: Texts, ko: NoInfer<Texts>): () => Texts {
  return () => (language.value === 'ko' ? ko : en);
}

// Both languages group digits by three, with commas.
const grouped = new Intl.NumberFormat('en', { maximumFractionDigits: 1 });

export function formatNumber(value: number): string {
  return grouped.format(value);
}

/** A share from 0 to 1, to the nearest whole percent. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "4:07", or "1:04:07" from an hour up. */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  const pad = (part: number): string => String(part).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(whole % 60)}`;
}

export function formatDate(ms: number, timeStyle?: 'short' | 'medium'): string {
  return new Date(ms).toLocaleString(language.value, { dateStyle: 'medium', timeStyle });
}

/** English: "1 day", "3 days". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

const FIRST_SYLLABLE = 0xac00;
const LAST_SYLLABLE = 0xd7a3;
const FINALS_PER_VOWEL = 28;
const FINAL_RIEUL = 8;
/** The final consonant of each digit's Korean reading, from 영 to 구. */
const DIGIT_FINALS = [21, 8, 0, 16, 0, 0, 1, 8, 8, 0];

/** 0 for a word that ends in a vowel, and null where the spelling does not tell. */
function finalConsonant(word: string): number | null {
  const last = word
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}]+$/u, '')
    .slice(-1);
  if (/\d/.test(last)) return DIGIT_FINALS[Number(last)] ?? null;
  const code = last.charCodeAt(0);
  return code >= FIRST_SYLLABLE && code <= LAST_SYLLABLE ? (code - FIRST_SYLLABLE) % FINALS_PER_VOWEL : null;
}

/** Korean: the word with the form of the particle that fits it, such as "탱커가" or "빅원이". */
export function withParticle(
  word: string,
  particle: '이/가' | '을/를' | '은/는' | '과/와' | '으로/로',
): string {
  const [afterConsonant = '', afterVowel = ''] = particle.split('/');
  const final = finalConsonant(word);
  if (final === null)
    return particle === '으로/로' ? `${word}(으)로` : `${word}${afterConsonant}(${afterVowel})`;
  const takesVowelForm = final === 0 || (particle === '으로/로' && final === FINAL_RIEUL);
  return word + (takesVowelForm ? afterVowel : afterConsonant);
}
