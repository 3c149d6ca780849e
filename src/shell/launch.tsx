/** Starts the app: the first page, and then all that can follow it. */
import { effect } from '@preact/signals';
import { render } from 'preact';
import { language } from '../kit/i18n.ts';
import { loadWords } from '../kit/load-words.ts';
import { settings } from '../kit/settings.ts';
import { hasChosenToPublish } from '../storage/library.ts';
import { BIN_MS } from '../storage/slot-names.ts';
import { App } from './app.tsx';
import { watchInstallOffer } from './features/offline/install-offer.ts';
import { refreshLibrary } from './state/library-cache.ts';
import { keepOfflineCopy } from './state/offline-copy.ts';
import { route } from './state/route.ts';
import { startMenuSounds } from './state/sound.ts';
import { publishStatus } from './state/status.ts';

/** The first page waits this long for the saves, so that "Continue" does not push the games from under a thumb. */
const LIBRARY_WAIT_MS = 400;

function followSettings(): void {
  const root = document.documentElement;
  root.lang = language.value;
  root.classList.toggle('high-contrast', settings.value.highContrast);
  root.classList.toggle('reduced-motion', settings.value.reducedMotion);
}

/** Another tab may have played in the meantime. */
function refreshMenus(): void {
  if (!document.hidden && route.value.page !== 'play') void refreshLibrary();
}

async function emptyBin(): Promise<void> {
  if (!(await refreshLibrary()).bin.some(({ deletedAt }) => Date.now() - deletedAt >= BIN_MS)) return;
  await (await import('../storage/bin.ts')).emptyBin(Date.now());
  await refreshLibrary();
}

/** Runs may be waiting from an earlier visit. */
async function resumePublishing(): Promise<void> {
  if (await hasChosenToPublish()) await import('./features/boards/publishing.ts');
}

export async function launch(root: HTMLElement): Promise<void> {
  publishStatus();
  watchInstallOffer();
  effect(followSettings);
  const timeout = new Promise((resolve) => setTimeout(resolve, LIBRARY_WAIT_MS));
  await Promise.all([loadWords(), Promise.race([refreshLibrary(), timeout])]);
  render(<App />, root);
  document.addEventListener('visibilitychange', refreshMenus);
  addEventListener('hashchange', refreshMenus);
  const menuPad = import('../kit/input/menu-pad.ts').then(({ startMenuPad }) => startMenuPad());
  // None of these is needed to play, and each is tried again at the next launch.
  await Promise.allSettled([menuPad, startMenuSounds(), keepOfflineCopy(), emptyBin(), resumePublishing()]);
}
