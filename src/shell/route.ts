/** The app's addresses. They live in the fragment, so any static host serves them. */
import { signal } from '@preact/signals';
import { games } from '../games/about.ts';
import type { About } from '../kit/about.ts';

export type Route =
  | { page: 'home' | 'hall' | 'settings' | 'backups' | 'missing' }
  | { page: 'start'; game: About; link?: string }
  | { page: 'play'; game: About; query: URLSearchParams };

export const HOME_ADDRESS = '#/';
export const HALL_ADDRESS = '#/hall';
export const BACKUPS_ADDRESS = '#/backups';
export const SETTINGS_ADDRESS = '#/settings';

export function startAddress(game: About): string {
  return `#/${game.id}`;
}

export function playAddress(game: About, slot: string): string {
  return `#/${game.id}/play${slot === game.slots[0] ? '' : `?${new URLSearchParams({ slot })}`}`;
}

function parseRoute(hash: string): Route {
  const [path = '', ...queryParts] = hash.slice(1).split('?');
  const [first, ...rest] = path.split('/').filter(Boolean);
  const below = rest.join('/');
  if (first === undefined) return { page: 'home' };
  if ((first === 'hall' || first === 'settings' || first === 'backups') && below === '')
    return { page: first };
  const game = games.find(({ id }) => id === first);
  if (game && below === '') return { page: 'start', game };
  if (game && below === 'play')
    return { page: 'play', game, query: new URLSearchParams(queryParts.join('?')) };
  const linked = games.find(({ links }) => links?.includes(first));
  return linked ? { page: 'start', game: linked, link: hash } : { page: 'missing' };
}

/** `arrival` counts navigations, so that a page starts afresh even when the route reads the same. */
export const route = signal({ ...parseRoute(location.hash), arrival: 0 });

addEventListener('hashchange', () => {
  route.value = { ...parseRoute(location.hash), arrival: route.value.arrival + 1 };
});
