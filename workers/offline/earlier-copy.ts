/** Version 0.1.0 stored whatever a host answered. Its hashes are not known, but the usual wrong answers show. */
import { assetsNamedIn, holds, isPage, type Copy } from './mend.ts';

type State = 'whole' | 'spoiled' | 'cannot-start';

async function stateOfPage(page: Response, address: string, { cache, files }: Copy): Promise<State> {
  // This build's own page, stored by an earlier build's worker, which holds none of its scripts.
  const own = files.find(({ names }) => names);
  if (own && (await holds(page.clone(), own))) return 'spoiled';
  const first = await Promise.all(
    assetsNamedIn(await page.text()).map((name) => cache.match(new URL(name, address), { ignoreVary: true })),
  );
  return first.length > 0 && first.every((file) => file && !isPage(file)) ? 'whole' : 'cannot-start';
}

/** Judges what the cache holds beside this build's files. With nothing there, it is whole. */
export async function stateOfEarlierCopy(copy: Copy, pageAddress: string): Promise<State> {
  const own = new Set(copy.files.map(({ key }) => key));
  let state: State = 'whole';
  for (const request of await copy.cache.keys()) {
    const response = own.has(request.url) ? undefined : await copy.cache.match(request);
    if (!response) continue;
    const ofPage = request.url.startsWith(pageAddress) && (await stateOfPage(response, pageAddress, copy));
    if (ofPage === 'cannot-start') return ofPage;
    if (ofPage ? ofPage === 'spoiled' : isPage(response)) state = 'spoiled';
  }
  return state;
}
