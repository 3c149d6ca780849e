/** Starts the app: the first page, and then all that can follow it. */
import { effect } from '@preact/signals';
import { render } from 'preact';
import { language, loadWords } from '../kit/i18n.ts';
import { settings } from '../kit/settings.ts';
import { BIN_MS } from '../storage/slot-names.ts';
import { App } from './app.tsx';
import { watchInstallOffer } from './offline/install-offer.ts';
import { keepOfflineCopy } from './offline/offline-copy.ts';
import { route } from './route.ts';
import { readShelf } from './shelf.ts';
import { startMenuSounds } from './sound.ts';
import { publishStatus } from './status.ts';

/** The first page waits this long for the saves, so that "Continue" does not push the games from under a thumb. */
const SHELF_PATIENCE_MS = 400;

function followSettings(): void {
  const root = document.documentElement;
  root.lang = language.value;
  root.classList.toggle('high-contrast', settings.value.highContrast);
  root.classList.toggle('reduced-motion', settings.value.reducedMotion);
}

/** Another tab may have played in the meantime. */
function refreshMenus(): void {
  if (!document.hidden && route.value.page !== 'play') void readShelf();
}

async function emptyBin(): Promise<void> {
  if (!(await readShelf()).bin.some(({ deletedAt }) => Date.now() - deletedAt >= BIN_MS)) return;
  await (await import('../storage/bin.ts')).emptyBin(Date.now());
  await readShelf();
}

export async function launch(root: HTMLElement): Promise<void> {
  publishStatus();
  watchInstallOffer();
  effect(followSettings);
  const patience = new Promise((resolve) => setTimeout(resolve, SHELF_PATIENCE_MS));
  await Promise.all([loadWords(), Promise.race([readShelf(), patience])]);
  render(<App />, root);
  document.addEventListener('visibilitychange', refreshMenus);
  addEventListener('hashchange', refreshMenus);
  const menuPad = import('../kit/input/menu-pad.ts').then(({ startMenuPad }) => startMenuPad());
  // None of these is needed to play, and each is tried again at the next launch.
  await Promise.allSettled([menuPad, startMenuSounds(), keepOfflineCopy(), emptyBin()]);
}
