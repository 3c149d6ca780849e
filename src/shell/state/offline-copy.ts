/** The page's side of the service worker: whether the offline copy is whole, and updates that wait to be accepted. */
import { signal } from '@preact/signals';
import { route } from './route.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const FIRST_RETRY_MS = 5000;

export const offlineCopy = signal<'preparing' | 'ready' | 'missing' | 'insecure'>('preparing');
export const updateReady = signal(false);

let registration: ServiceWorkerRegistration | undefined;

/** Reloads into the newest version that has arrived. Only ever called by the player's own tap. */
export function reloadNewest(): void {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  const { arrival } = route.value;
  waiting.addEventListener('statechange', () => {
    // A player who has moved on in the meantime may be in a run by now.
    if (waiting.state === 'activated' && route.value.arrival === arrival) location.reload();
  });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

let retry: ReturnType<typeof setTimeout> | undefined;
let retryMs = FIRST_RETRY_MS;

/** A host is most often broken for the length of a deployment, so a missing copy is tried again, ever less often. */
function report(whole: boolean): void {
  offlineCopy.value = whole ? 'ready' : 'missing';
  clearTimeout(retry);
  if (!whole) retry = setTimeout(lookAgain, retryMs);
  retryMs = whole ? FIRST_RETRY_MS : Math.min(retryMs * 2, CHECK_EVERY_MS);
}

/** A copy counts once a worker answers this page's requests, and has checked the bytes of every file. */
function checkCopy(): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    port1.close();
    report(data === true);
  };
  registration?.active?.postMessage({ type: 'MEND_COPY' }, [port2]);
}

function followInstall(): void {
  const worker = registration?.installing;
  worker?.addEventListener('statechange', () => {
    if (worker.state === 'installed' && registration?.active) updateReady.value = true;
    if (worker.state === 'activated') checkCopy();
    if (worker.state === 'redundant' && !registration?.active) report(false);
  });
}

async function register(): Promise<void> {
  registration = await navigator.serviceWorker.register('sw.js');
  registration?.addEventListener('updatefound', followInstall);
  followInstall();
  if (registration?.waiting && registration.active) updateReady.value = true;
  registration?.waiting?.addEventListener('statechange', checkCopy);
}

async function attempt(): Promise<void> {
  try {
    // A first install that failed leaves no registration to update.
    if (!registration?.active) await register();
    checkCopy();
    if (registration?.active) await registration.update();
  } catch {
    if (!registration?.active) report(false);
  }
}

function lookAgain(): void {
  if (!document.hidden) void attempt();
}

export async function keepOfflineCopy(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) {
    offlineCopy.value = isSecureContext ? 'missing' : 'insecure';
    return;
  }
  // An installed app can stay open for weeks, with no navigation to make the browser look.
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  setInterval(lookAgain, CHECK_EVERY_MS);
  await attempt();
}
