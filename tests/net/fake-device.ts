/** A device's `localStorage`, and servers that answer as they are told to. */
import { vi } from 'vitest';
import { reloadSettings } from '../../src/kit/settings.ts';

export const CLUB = new URL('https://club.test/');
export const SCHOOL = new URL('https://school.test/');

export function newLocalStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, value) => (storage[key] = value),
  });
  vi.stubGlobal('localStorage', storage);
  reloadSettings();
}

export const refusal = (status, fault, headers = {}) => Response.json({ fault }, { status, headers });

/** Gives the list that each request is added to. */
export function answerWith(answer) {
  const requests = [];
  vi.stubGlobal('fetch', async (url, { method, headers, body }) => {
    const key = headers.get('Authorization')?.replace('Bearer ', '');
    const request = { url: String(url), method, key, body: body && JSON.parse(body) };
    requests.push(request);
    return answer(request);
  });
  return requests;
}
