/** Requests that `fetch` cannot make: from another loopback address, with a test's certificate, or half sent. */
import { once } from 'node:events';
import http from 'node:http';
import https, { type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { keyOf } from './server.ts';

/** Sends the headers. The caller writes the body, and ends it. */
export function begin(url: URL, { as = '', ...options }: RequestOptions & { as?: string } = {}) {
  const headers = { ...(as && { Authorization: `Bearer ${keyOf(as)}` }), ...options.headers };
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    agent: false,
    ...options,
    headers,
  });
  const answer = once(request, 'response').then(async ([response]) => {
    const body = await text(response);
    const isJson = response.headers['content-type']?.includes('json');
    return { status: response.statusCode, headers: response.headers, body: isJson ? JSON.parse(body) : body };
  });
  // A server that has refused may close before the rest is written.
  request.on('error', () => undefined).flushHeaders();
  return { request, answer };
}

export function whole(url: URL, options: Parameters<typeof begin>[1] = {}, body?: object) {
  const { request, answer } = begin(url, options);
  request.end(body && JSON.stringify(body));
  return answer;
}

/** Settles once the server has the request in hand, and waits for its body. */
export async function held(url: URL, options: Parameters<typeof begin>[1]) {
  const begun = begin(url, { ...options, headers: { ...options.headers, Expect: '100-continue' } });
  await once(begun.request, 'continue');
  return begun;
}
