/** One stay in the online Arena: what the server last said, and what is being asked of it. */
import { signal } from '@preact/signals';
import { faultIn, type ServerFault } from '../../../../net/http.ts';
import { readPage, type Page } from './client.ts';
import { lastLookMs, noteLook } from './last-look.ts';

const REFRESH_MS = 60_000;

export class Visit {
  readonly page = signal<Page | null>(null);
  /** Why the page is missing, or stale. */
  readonly fault = signal<ServerFault | null>(null);
  readonly loading = signal(false);
  /** Duels after this are news, for the whole stay. */
  readonly sinceMs: number;
  private changes = 0;

  constructor(readonly server: URL) {
    this.sinceMs = lastLookMs(server);
  }

  /** Answers a function that ends the stay. */
  begin(): () => void {
    const refresh = (): void => void (document.hidden || this.refresh());
    const timer = setInterval(() => this.fault.value !== 'no-server' && refresh(), REFRESH_MS);
    const listening = new AbortController();
    addEventListener('online', refresh, listening);
    document.addEventListener('visibilitychange', refresh, listening);
    void this.refresh();
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }

  async refresh(): Promise<void> {
    if (this.loading.peek()) return;
    const { changes } = this;
    this.loading.value = true;
    try {
      const page = await readPage(this.server);
      // It may be older than the answer to a change.
      if (changes === this.changes) this.show(page);
    } catch (error) {
      this.fault.value = faultIn(error);
    }
    this.loading.value = false;
  }

  async change(request: Promise<Page>): Promise<void> {
    const page = await request;
    this.changes++;
    this.show(page);
  }

  private show(page: Page): void {
    this.page.value = page;
    this.fault.value = null;
    noteLook(this.server, page);
  }
}
