/** How the app and a server name an online room. */

/** No letter or digit that looks like another, and no vowel, so that a code spells no word. */
export const ROOM_CODE_SIGNS = 'BCDFGHJKMNPQRTVWXY346789';
export const ROOM_CODE_LENGTH = 6;
export const ROOM_CODE = `[${ROOM_CODE_SIGNS}]{${ROOM_CODE_LENGTH}}`;

/** The one type of Colyseus message: a packet, as WebRTC would carry it. */
export const PACKET = 0;

/** A POST here opens a room, or with a code reserves a place in one. */
export function roomPath(game: string, code: string | null): string {
  return `rooms/${game}${code === null ? '' : `/${code}`}`;
}

/** Finds the code in what was typed or pasted, be it the code or a link. */
export function readRoomCode(text: string): string | null {
  const last = text.split('?')[0]?.split('/').findLast(Boolean) ?? '';
  const code = last.replace(/[\s-]/g, '').toUpperCase();
  return new RegExp(`^${ROOM_CODE}$`).test(code) ? code : null;
}

/** A server's address as a player would type it. With no scheme, it has that of the `page`. Null if it is none. */
export function readServer(text: string, page: string): URL | null {
  const typed = text.trim().replace(/^ws(s?):/, 'http$1:');
  try {
    if (typed === '') return new URL('.', page);
    const url = new URL(typed.includes('://') ? typed : `${new URL(page).protocol}//${typed}`);
    if (!/^https?:$/.test(url.protocol)) return null;
    return new URL(url.origin + url.pathname.replace(/\/?$/, '/'));
  } catch {
    return null;
  }
}
