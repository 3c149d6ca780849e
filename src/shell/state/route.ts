/** The app's addresses. They live in the fragment, so any static host serves them. */
import { signal } from '@preact/signals';
import { games } from '../../games/about.ts';
import type { About, Party } from '../../kit/about.ts';
import { serverIn } from '../../net/room-address.ts';
import { dailySeed, dateOf, readDate } from '../../sim/daily.ts';
import { plainText } from '../../storage/formats/pasted-code.ts';
import { DAILY_SLOT, SHARED_SLOT } from '../../storage/slot-names.ts';
import { isPlayable, today } from './daily.ts';
import { noteOnEntry } from './history-entry.ts';

export type Route =
  | { page: 'home' | 'settings' | 'backups' | 'missing' }
  | { page: 'hall'; place: string[] }
  | { page: 'replay'; runId: string }
  | { page: 'published'; run: string }
  | { page: 'gold'; game: About; day: number }
  | { page: 'calendar'; game: About; day: number | null }
  | { page: 'challenge'; code: string }
  | { page: 'start'; game: About; link?: string }
  | { page: 'join'; game: About; party: Party; invitation: { code: string; server: string | null } | null }
  | { page: 'play'; game: About; query: URLSearchParams };

export const HOME_ADDRESS = '#/';
export const HALL_ADDRESS = '#/hall';
export const REPLAY_ADDRESS = '#/replay';
export const CHALLENGE_ADDRESS = '#/challenge';
export const BACKUPS_ADDRESS = '#/backups';
export const SETTINGS_ADDRESS = '#/settings';

export function startAddress(game: About): string {
  return `#/${game.id}`;
}

export function joinAddress(game: About): string {
  return `#/join/${game.id}`;
}

export function replayAddress(runId: string): string {
  return `${REPLAY_ADDRESS}/${runId}`;
}

/** `board` is a mode or a date. */
export function boardAddress(game: string, board: string): string {
  return `${HALL_ADDRESS}/${game}/boards/${board}`;
}

/** The replay of an entry on the server's boards. */
export function publishedAddress(run: string): string {
  return `${REPLAY_ADDRESS}/board/${run}`;
}

function dayAddress(game: About, place: string, day?: number): string {
  return `#/${game.id}/${place}${day === undefined ? '' : `/${dateOf(day)}`}`;
}

export const dailyAddress = (game: About, day?: number): string => dayAddress(game, 'daily', day);
export const calendarAddress = (game: About, day?: number): string => dayAddress(game, 'calendar', day);
export const goldAddress = (game: About, day: number): string => dayAddress(game, 'gold', day);

export function playAddress(game: About, slot: string): string {
  if (slot === SHARED_SLOT) return joinAddress(game);
  return `#/${game.id}/play${slot === game.slots[0] ? '' : `?${new URLSearchParams({ slot })}`}`;
}

/** `#/join/<game>/<room code>`. Without a game it is the first that has a lobby, and without a code, the ways in. */
function parseJoin(parts: string[], hash: string): Route {
  const named = games.find(({ id }) => id === parts[0]);
  const game = named ?? games.find(({ party }) => party);
  const [code] = parts.slice(named ? 1 : 0);
  if (!game?.party) return { page: 'missing' };
  const invitation = code === undefined ? null : { code, server: serverIn(hash) };
  return { page: 'join', game, party: game.party, invitation };
}

/** `#/<game>/<place>/<date>`, where no date means today. A day that cannot be played leads to the calendar. */
function parseDay(game: About, [place, date, ...more]: string[]): Route | null {
  const day = date === undefined ? today() : readDate(date);
  if (day === null || more.length > 0) return null;
  if (place === 'gold') return { page: 'gold', game, day };
  if (place === 'daily' && isPlayable(day)) {
    const query = new URLSearchParams({ slot: DAILY_SLOT, seed: String(dailySeed(game.id, day)) });
    return { page: 'play', game, query };
  }
  if (place !== 'daily' && place !== 'calendar') return null;
  return { page: 'calendar', game, day: date === undefined ? null : day };
}

function parseRoute(hash: string): Route {
  const [sentPath = '', ...queryParts] = hash.slice(1).split('?');
  const [path = ''] = plainText(sentPath).split('?');
  const [first, ...rest] = path.split('/').filter(Boolean);
  const below = rest.join('/');
  if (first === undefined) return { page: 'home' };
  if ((first === 'settings' || first === 'backups') && below === '') return { page: first };
  if (first === 'join') return parseJoin(rest, hash);
  if (first === 'hall') return { page: 'hall', place: rest };
  const published = first === 'replay' && /^board\/([0-9a-f]+)$/.exec(below)?.[1];
  if (published) return { page: 'published', run: published };
  if (first === 'replay') return { page: 'replay', runId: below };
  if (first === 'challenge') return { page: 'challenge', code: below };
  const game = games.find(({ id }) => id === first);
  const ofDay = game && parseDay(game, rest);
  if (ofDay) return ofDay;
  if (game && below === '') return { page: 'start', game };
  if (game && below === 'play')
    return { page: 'play', game, query: new URLSearchParams(queryParts.join('?')) };
  const linked = games.find(({ links }) => links?.includes(first));
  return linked ? { page: 'start', game: linked, link: hash } : { page: 'missing' };
}

/** `arrival` counts navigations, so that a page starts afresh even when the route reads the same. */
export const route = signal({ ...parseRoute(location.hash), arrival: 0 });

// With a note on it, the first entry is not taken for a new one when the player comes back to it.
noteOnEntry({});

addEventListener('hashchange', ({ oldURL, newURL }) => {
  const isNewEntry = history.state === null && newURL === location.href;
  if (isNewEntry) noteOnEntry({ from: new URL(oldURL).hash || HOME_ADDRESS });
  route.value = { ...parseRoute(location.hash), arrival: route.value.arrival + 1 };
});
