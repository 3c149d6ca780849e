/** The service worker. It holds the whole app, and takes over from an older one only when a page asks it to. */
import { PrecacheController } from 'workbox-precaching';
import { isPage, mend, type BuiltFile, type Copy } from './offline/mend.ts';
import { stateOfEarlierCopy } from './offline/earlier-copy.ts';

/** The part of a service worker's scope that is used here. Its full types cannot be loaded beside the page's. */
interface Scope {
  __WB_MANIFEST: BuiltFile[];
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<Tab[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: Lasting) => void): void;
  addEventListener(type: 'message', listener: (event: Lasting & MessageEvent) => void): void;
  addEventListener(type: 'notificationclick', listener: (event: Lasting & Tap) => void): void;
  addEventListener(type: 'fetch', listener: (event: Lasting & Fetch) => void): void;
}
interface Tab {
  url: string;
  focus(): Promise<unknown>;
  navigate(address: string): Promise<unknown>;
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
const files = self.__WB_MANIFEST;
precache.addToCacheList(files);

async function openCopy(): Promise<Copy> {
  const keyed = files.map((file) => {
    const url = scope + file.url;
    return { ...file, url, key: precache.getCacheKeyForURL(url) ?? url };
  });
  return { cache: await caches.open(CURRENT), files: keyed };
}

async function install(): Promise<void> {
  const copy = await openCopy();
  if (!(await mend(copy))) throw new Error('The host did not send every file of this build.');
  // A spoiled copy may never get as far as offering the update.
  if ((await stateOfEarlierCopy(copy, PAGE)) !== 'whole') await self.skipWaiting();
}

/** Tabs that were blank open again, unless a run, which holds a lock, is in play in one. */
async function reopenTabs(): Promise<void> {
  if ((await navigator.locks.query()).held?.length) return;
  for (const tab of await self.clients.matchAll()) {
    // To the same address with a fragment, a tab would only scroll.
    const address = new URL(tab.url);
    address.searchParams.set('reopened', String(Date.now()));
    // Not awaited: its request waits for the activation to end.
    void tab.navigate(address.href);
  }
}

async function retireOldFiles(): Promise<void> {
  const [current, retired] = await Promise.all([caches.open(CURRENT), caches.open(RETIRED)]);
  for (const request of await current.keys()) {
    if (!request.url.startsWith(ASSETS) || precache.getCacheKeyForURL(request.url)) continue;
    const response = await current.match(request);
    if (response && !isPage(response)) await retired.put(request, response);
  }
}

async function activate(event: Lasting): Promise<void> {
  const earlier = await stateOfEarlierCopy(await openCopy(), PAGE);
  // A full disk costs old tabs their files, and must not stop the update.
  await retireOldFiles().catch(() => undefined);
  await precache.activate(event);
  await self.clients.claim();
  if (earlier === 'cannot-start') await reopenTabs();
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

self.addEventListener('install', (event) => event.waitUntil(install()));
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
  if (event.data?.type === 'MEND_COPY') {
    const answer = (whole: boolean): void => event.ports[0]?.postMessage(whole);
    event.waitUntil(
      openCopy()
        .then(mend)
        .then(answer, () => answer(false)),
    );
  }
});
