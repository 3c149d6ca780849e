/** Carries the game's notices outside the page, for a player who has asked: a system notification and a badge. */
import { gameOption } from '../../../kit/settings.ts';
import { about } from '../about.ts';
import type { View } from '../protocol.ts';
import { narratePlainly } from '../text/narration.ts';

async function notify(title: string, body: string): Promise<void> {
  // One tag, so that a newer notice takes the place of the last.
  const options = { body, tag: about.id };
  // Android shows a notification only through a service worker.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (!worker?.active) return void new Notification(title, options);
  // iOS ignores the tag.
  for (const earlier of await worker.getNotifications()) earlier.close();
  await worker.showNotification(title, options);
}

export class Herald {
  private told: number | null = null;
  private badge = 0;

  get wanted(): boolean {
    return gameOption(about, 'notify') === true && globalThis.Notification?.permission === 'granted';
  }

  follow({ notices, hero }: View): void {
    const fresh = notices.filter(({ n }) => n > (this.told ?? Infinity));
    this.told = notices.at(-1)?.n ?? -1;
    this.setBadge(this.wanted ? notices.filter(({ read }) => !read).length : 0);
    if (!this.wanted || fresh.length === 0 || (!document.hidden && document.hasFocus())) return;
    // A device that refuses loses nothing: the notice is in the game too.
    notify(hero.name, fresh.map(({ entry, n }) => narratePlainly(entry, hero.name, n)).join('\n')).catch(
      () => undefined,
    );
  }

  setBadge(count: number): void {
    if (count !== this.badge) navigator.setAppBadge?.(count).catch(() => undefined);
    this.badge = count;
  }
}
