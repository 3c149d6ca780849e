/** The service worker. It holds the whole app, and takes over from an older one only when a page asks it to. */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

/** The part of a service worker's scope that is used here. Its full types cannot be loaded beside the page's. */
interface Scope {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ focus(): Promise<unknown> }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Lasting) => void): void;
  addEventListener(type: 'message', listener: (event: Lasting & MessageEvent) => void): void;
  addEventListener(type: 'notificationclick', listener: (event: Lasting & Tap) => void): void;
  addEventListener(type: 'fetch', listener: (event: Lasting & Fetch) => void): void;
}
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Tap {
  notification: Notification;
}
interface Fetch {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: Scope;

const { scope } = self.registration;
const PAGE = `${scope}index.html`;
const ASSETS = `${scope}assets/`;
const CURRENT = `holdout ${scope}`;
/** Files of earlier builds. A tab that has not reloaded since an update still asks for them. */
const RETIRED = `holdout retired ${scope}`;

const precache = new PrecacheController({ cacheName: CURRENT });
precache.addToCacheList(self.__WB_MANIFEST);

async function retireOldFiles(): Promise<void> {
  const [current, retired] = await Promise.all([caches.open(CURRENT), caches.open(RETIRED)]);
  for (const request of await current.keys()) {
    if (!request.url.startsWith(ASSETS) || precache.getCacheKeyForURL(request.url)) continue;
    const response = await current.match(request);
    if (response) await retired.put(request, response);
  }
}

async function activate(event: Lasting): Promise<void> {
  // A full disk costs old tabs their files, and must not stop the update.
  await retireOldFiles().catch(() => undefined);
  await precache.activate(event);
  await self.clients.claim();
}

/** Run as a page opens: with no other page or worker left, nothing can ask for a retired file. */
async function forgetRetiredFiles(): Promise<void> {
  if ((await self.clients.matchAll()).length === 0) await caches.delete(RETIRED);
}

async function respond(request: Request, address: string): Promise<Response> {
  const key = precache.getCacheKeyForURL(address);
  const cacheName = key ? CURRENT : RETIRED;
  const cached = await caches.match(key ?? address, { cacheName, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

/** The host may have moved on to a newer build, whose page must not be mixed with this one's scripts. */
function isThisBuild(page: string): boolean {
  return page.match(/assets\/[\w.-]+/g)?.every((file) => precache.getCacheKeyForURL(scope + file)) ?? false;
}

/** Fetches again whatever has gone from the cache, and says whether the copy is then whole. */
async function mend(): Promise<boolean> {
  const cache = await caches.open(CURRENT);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const lost = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
  for (const [address, key] of lost) {
    const response = await fetch(address, { cache: 'no-cache' });
    const body = await response.blob();
    if (!response.ok || (address === PAGE && !isThisBuild(await body.text()))) return false;
    // A fresh response, because a browser refuses to open a page from one that was redirected.
    await cache.put(key, new Response(body, { headers: { 'Content-Type': body.type } }));
  }
  return true;
}

self.addEventListener('install', (event) => event.waitUntil(precache.install(event)));
self.addEventListener('activate', (event) => event.waitUntil(activate(event)));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === scope ? PAGE : origin + pathname;
  if (request.method !== 'GET' || !(address.startsWith(ASSETS) || precache.getCacheKeyForURL(address)))
    return;
  if (request.mode === 'navigate') event.waitUntil(forgetRetiredFiles());
  event.respondWith(respond(request, address));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll().then(([page]) => page?.focus()));
});

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type === 'IS_WHOLE') {
    const answer = (whole: boolean): void => event.ports[0]?.postMessage(whole);
    event.waitUntil(mend().then(answer, () => answer(false)));
  }
});
