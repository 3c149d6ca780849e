/** Whether the app can be put on the home screen, and how. */
import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own prompt, which can be shown once. Safari and Firefox have none. */
const offer = signal<InstallPrompt | null>(null);

export const installed = signal(matchMedia('(display-mode: standalone)').matches);

function isInstallPrompt(event: Event): event is InstallPrompt {
  return 'prompt' in event;
}

export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    if (isInstallPrompt(event)) offer.value = event;
  });
  addEventListener('appinstalled', () => (installed.value = true));
}

/** Returns false where the browser has no prompt to show, and the player needs the steps instead. */
export function promptInstall(): boolean {
  const prompt = offer.value;
  offer.value = null;
  prompt?.prompt().catch(() => undefined);
  return prompt !== null;
}
