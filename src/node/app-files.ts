import { readFile } from 'node:fs/promises';
import type { RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** Where `npm run build` puts the app, in a checkout and in an installed package alike. */
export const APP_FOLDER = join(import.meta.dirname, '../../dist');

/** A thread's code must be plain JavaScript, so a checkout too runs the built one. */
export const PROVER_FILE = join(import.meta.dirname, '../../build/cli/prover.js');

/** Vite puts a hash in the name of everything here, so a name's content never changes. */
const HASHED_FOLDER = '/assets/';

/** Null for an address that no file of the app can have: malformed, hidden, or outside its folder. */
function plainPath(url: string): string | null {
  try {
    const path = decodeURIComponent(url.replace(/[?#].*/s, ''));
    return /\/\.|[\\:\0]/.test(path) ? null : path;
  } catch {
    return null;
  }
}

function setHeaders(response: ServerResponse, path: string): void {
  // The page, the manifest and the service worker are checked each time, or an update would go unnoticed.
  const caching = path.startsWith(HASHED_FOLDER) ? 'public, max-age=31536000, immutable' : 'no-cache';
  response.setHeader('Cache-Control', caching);
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

function refuse(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-store' });
  response.end(`${text}\n`);
}

/** A person is shown the app's own page for this, which leads back to it. */
async function showNotFound(response: ServerResponse, folder: string): Promise<void> {
  const page = await readFile(join(folder, '404.html')).catch(() => null);
  if (page) refuse(response, 404, page.toString(), 'text/html');
  else refuse(response, 404, 'Not found');
}

/** Answers requests with the built app in `folder`, and with nothing else. */
export function appFiles(folder: string): RequestListener {
  // `dev` looks at the disk for each request, so a rebuild under a running server is served whole.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  return (request, response) => {
    const notFound = (): void =>
      request.headers.accept?.includes('text/html')
        ? void showNotFound(response, folder)
        : refuse(response, 404, 'Not found');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      refuse(response, 405, 'Method not allowed');
    } else if (plainPath(request.url ?? '/') === null) {
      notFound();
    } else {
      // Every file is small enough to send whole, and sirv throws on a range that runs backwards.
      delete request.headers.range;
      files(request, response, notFound);
    }
  };
}
