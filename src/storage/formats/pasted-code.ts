/** Finds a code in a link or a message, however a chat or a mail has reshaped it. Every kind of code is read by this. */

/** A mail that is full of near misses is not searched for ever. */
const MOST_READINGS = 200;

/** `decodeURIComponent` would throw on a character that was cut in two. */
function unescaped(escapes: string): string {
  return new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => parseInt(hex, 16)));
}

/** Undoes percent escapes, a chat's backslashes and typeset dashes. Whatever may stand at a line's break is a space. */
export function plainText(text: string): string {
  return text
    .replace(/%(25)+(?=[0-9a-f]{2})/gi, '%')
    .replace(/(%[0-9a-f]{2})+/gi, unescaped)
    .replaceAll('\\', '')
    .replaceAll('—', ' -- ')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[\s<>`\p{Cf}]+/gu, ' ');
}

/** What follows the last `route`, such as `#/arena/`, in plain text. All of it, if the code came with no link. */
export function afterRoute(text: string, route: string): string {
  const perhapsWrapped = new RegExp([...route].join(' ?'));
  return plainText(text).split(perhapsWrapped).at(-1)?.trim() ?? '';
}

/**
 * The ways to read a code out of plain text, the likeliest first. A space may be a wrapped line or the code's end,
 * and a `_` may be the code's or a chat's italics, so only the code's own check can tell which reading is right.
 */
export function readingsOf(plain: string, opening: RegExp, longest = Infinity): string[] {
  const readings: string[] = [];
  for (const stretch of plain.match(/[\w -]+/g) ?? []) {
    const parts = stretch.match(/[a-z0-9]+|[_-]/gi) ?? [];
    for (let first = 0; first < parts.length && readings.length < MOST_READINGS; first++) {
      if (!opening.test(parts.slice(first).join(''))) continue;
      let reading = '';
      const growing = parts.slice(first).map((part) => (reading += part));
      readings.push(...growing.filter(({ length }) => length <= longest).reverse());
    }
  }
  return readings.slice(0, MOST_READINGS);
}
