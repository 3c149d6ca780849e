/** The page's side of the service worker: whether the offline copy is whole, and updates that wait to be accepted. */
import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';
import { route } from '../route.ts';

const CHECK_EVERY_MS = 60 * 60 * 1000;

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

/** A copy counts once a worker answers this page's requests, and has every file. */
async function checkCopy(): Promise<void> {
  const { messageSW } = await import('workbox-window');
  const worker = registration?.active;
  if (!worker) return;
  const whole: unknown = await messageSW(worker, { type: 'IS_WHOLE' });
  offlineCopy.value = whole === true ? 'ready' : 'missing';
}

/** Workbox stops listening after the first update that it did not start itself, so each is followed here. */
function followInstall(): void {
  const worker = registration?.installing;
  worker?.addEventListener('statechange', () => {
    if (worker.state === 'installed' && registration?.active) updateReady.value = true;
    if (worker.state === 'activated') void checkCopy();
    if (worker.state === 'redundant' && !registration?.active) offlineCopy.value = 'missing';
  });
}

async function register(workbox: Workbox): Promise<void> {
  registration = await workbox.register();
  registration?.addEventListener('updatefound', followInstall);
  followInstall();
  if (registration?.waiting && registration.active) updateReady.value = true;
  registration?.waiting?.addEventListener('statechange', checkCopy);
  await checkCopy();
}

export async function keepOfflineCopy(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) {
    offlineCopy.value = isSecureContext ? 'missing' : 'insecure';
    return;
  }
  const attempt = async (): Promise<void> => {
    try {
      // A first install that failed leaves no registration to update.
      if (registration?.active) await Promise.all([checkCopy(), registration.update()]);
      else await register(new (await import('workbox-window')).Workbox('sw.js'));
    } catch {
      if (!registration?.active) offlineCopy.value = 'missing';
    }
  };
  // An installed app can stay open for weeks, with no navigation to make the browser look.
  const lookAgain = (): void => {
    if (!document.hidden) void attempt();
  };
  document.addEventListener('visibilitychange', lookAgain);
  addEventListener('online', lookAgain);
  setInterval(lookAgain, CHECK_EVERY_MS);
  await attempt();
}
