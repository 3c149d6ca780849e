/** Fills the offline copy with this build's files, and with nothing else that a host may answer with a 200. */

export interface BuiltFile {
  url: string;
  revision: string | null;
  /** In Base64. */
  sha256: string;
  /** Only the page has these: its scripts and styles. Hosts add to a page, so it is known by them, not by its hash. */
  names?: string[];
}

type KeyedFile = BuiltFile & { key: string };

export interface Copy {
  cache: Cache;
  files: KeyedFile[];
}

/** Few enough to leave the page room for its own requests. */
const FETCHES_AT_ONCE = 4;
/** A browser refuses these under any other type, whatever their bytes. */
const TYPES: Record<string, string> = { js: 'text/javascript', css: 'text/css', html: 'text/html' };

export function assetsNamedIn(page: string): string[] {
  return page.match(/(?<=\.\/)assets\/[\w.-]+-[\w-]{8}\.(js|css)\b/g) ?? [];
}

export function isPage(response: Response): boolean {
  return response.headers.get('Content-Type')?.includes('html') ?? false;
}

export async function holds(response: Response, { sha256, names }: BuiltFile): Promise<boolean> {
  if (!response.ok) return false;
  if (names) {
    const page = await response.text();
    return /\bid=["']?app\b/.test(page) && names.every((name) => page.includes(name));
  }
  const digest = await crypto.subtle.digest('SHA-256', await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === sha256;
}

async function fetchInto(cache: Cache, file: KeyedFile, mode: RequestCache): Promise<boolean> {
  const response = await fetch(file.url, { cache: mode });
  if (!(await holds(response.clone(), file))) return false;
  const headers = new Headers(response.headers);
  const type = TYPES[file.url.split('.').at(-1) ?? ''];
  if (type) headers.set('Content-Type', `${type}; charset=utf-8`);
  // A fresh response, because a browser refuses to open a page from one that was redirected.
  await cache.put(file.key, new Response(await response.blob(), { headers }));
  return true;
}

async function mendFile(cache: Cache, file: KeyedFile): Promise<boolean> {
  const cached = await cache.match(file.key, { ignoreVary: true });
  if (cached && (await holds(cached, file))) return true;
  if (cached) await cache.delete(file.key, { ignoreVary: true });
  // The browser's own cache spares a download, but may have kept a wrong answer, or another build's page.
  const isNamedByContent = file.revision === null;
  return (isNamedByContent && (await fetchInto(cache, file, 'default'))) || fetchInto(cache, file, 'reload');
}

/** Fetches whatever is missing or wrong, and says whether the copy is then whole. */
export async function mend({ cache, files }: Copy): Promise<boolean> {
  let whole = true;
  const mendEach = async (queue: Iterable<KeyedFile>): Promise<void> => {
    for (const file of queue) if (!(await mendFile(cache, file).catch(() => false))) whole = false;
  };
  const queue = files.filter(({ names }) => !names).values();
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, () => mendEach(queue)));
  // The page comes last, so that an install that fails leaves none without its scripts.
  if (whole) await mendEach(files.filter(({ names }) => names));
  return whole;
}
