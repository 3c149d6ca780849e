/** How the app and a server name an online room. */
import { afterRoute, plainText, readingsOf } from '../storage/formats/pasted-code.ts';

/** No letter or digit that looks like another, and no vowel, so that a code spells no word. */
export const ROOM_CODE_SIGNS = 'BCDFGHJKMNPQRTVWXY346789';
export const ROOM_CODE_LENGTH = 6;
export const ROOM_CODE = `[${ROOM_CODE_SIGNS}]{${ROOM_CODE_LENGTH}}`;

/** The one type of Colyseus message: a packet, as WebRTC would carry it. */
export const PACKET = 0;

/** Why a server gives no place in a room, with the HTTP status. From 429 on, it may give one later. */
export const ROOM_FAULTS = {
  'no-room': 404,
  version: 404,
  full: 409,
  'outdated-room': 410,
  'too-many': 429,
  busy: 503,
} as const;

export type RoomFault = keyof typeof ROOM_FAULTS;

/** A POST here opens a room, or with a code reserves a place in one. */
export function roomPath(game: string, code: string | null): string {
  return `rooms/${game}${code === null ? '' : `/${code}`}`;
}

const ROUTE = '#/join/';
const OPENING = new RegExp(`^[${ROOM_CODE_SIGNS}]`, 'i');
const WHOLE_CODE = new RegExp(`^${ROOM_CODE}$`, 'i');

/** Finds the code in what was typed or pasted, be it the code or a link. */
export function readRoomCode(text: string): string | null {
  const plain = afterRoute(text, ROUTE)
    .replace(/[?&]server=\S*/, '')
    .replace(/[_-]/g, ' ');
  const codes = readingsOf(plain, OPENING, ROOM_CODE_LENGTH).filter((code) => WHOLE_CODE.test(code));
  // Words beside a code can look like one, as "rhythm" does, but are seldom in capitals.
  return codes.find((code) => code === code.toUpperCase()) ?? codes[0]?.toUpperCase() ?? null;
}

/** The server that a room's link names, if it names one. */
export function serverIn(link: string): string | null {
  return /[?&]server=([\p{L}\w.:/~[\]-]*[a-z0-9/])/iu.exec(plainText(link))?.[1] ?? null;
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
