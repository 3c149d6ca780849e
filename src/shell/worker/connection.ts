/** The page's end of one simulation worker. Comlink waits for ever on a dead worker, so every call is watched. */
import { releaseProxy, wrap, type ProxyMarked } from 'comlink';
import type { GoldApi } from '../../engine/gold-api.ts';
import type { ReplayApi } from '../../engine/replay-api.ts';
import type { SoloApi } from '../../engine/session.ts';
import type { MatchApi } from '../../net/worker-end.ts';

/** The mark lets Comlink's types reach a role's calls through its name. */
interface Roles {
  solo: SoloApi & ProxyMarked;
  match: MatchApi & ProxyMarked;
  replay: ReplayApi & ProxyMarked;
  gold: GoldApi & ProxyMarked;
}

export class WorkerFailure extends Error {
  override readonly name = 'WorkerFailure';
}

/** The worker could not fetch a script that it needs. */
export class WorkerNotLoaded extends WorkerFailure {}

function failureOf(error: unknown): WorkerFailure {
  // Only an error's name and message cross from a worker.
  const isMissingScript = error instanceof Error && error.name === 'NotLoaded';
  return isMissingScript ? new WorkerNotLoaded(error.message) : new WorkerFailure(String(error));
}

export const FRAME_TIMEOUT_SECONDS = 10;
/** For calls that wait on the network or on storage. */
const LONG_TIMEOUT_SECONDS = 30;

interface Call {
  timeoutSeconds: number;
  reject(failure: WorkerFailure): void;
}

export class WorkerConnection {
  private readonly worker = new Worker(new URL('../../../workers/sim.worker.ts', import.meta.url), {
    type: 'module',
  });
  /** Call it only inside `call`. */
  readonly remote = wrap<Roles>(this.worker);
  private readonly life = new AbortController();
  private readonly calls = new Set<Call>();
  // Seconds are counted, not read from a clock: a device that slept has not kept anyone waiting.
  private watch: ReturnType<typeof setInterval> | undefined;
  private failure: WorkerFailure | null = null;

  constructor() {
    this.worker.onerror = (event) => this.end(event.message || 'The worker did not load.');
    this.worker.onmessageerror = () => this.end('The worker sent something unreadable.');
    addEventListener('pagehide', (event) => this.leave(event), { signal: this.life.signal });
  }

  /** Stops the worker at once. Calls still waiting, and all later ones, fail with this reason. */
  end(reason = 'The run was closed.'): void {
    if (this.failure) return;
    this.failure = new WorkerFailure(reason);
    clearInterval(this.watch);
    this.life.abort();
    this.remote[releaseProxy]();
    // Comlink holds the worker while any role's proxy can be reached, and these would reach them all.
    this.worker.onerror = this.worker.onmessageerror = null;
    this.worker.terminate();
    for (const call of this.calls) call.reject(this.failure);
    this.calls.clear();
  }

  /** Ends the worker if the answer takes longer than this, while the page is in sight. */
  call<Answer>(send: () => Promise<Answer>, timeoutSeconds = LONG_TIMEOUT_SECONDS): Promise<Answer> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const call = { timeoutSeconds, reject };
      this.calls.add(call);
      this.watch ??= setInterval(() => this.countSecond(), 1000);
      send()
        .then(resolve, (error: unknown) => reject(failureOf(error)))
        .finally(() => this.calls.delete(call));
    });
  }

  /**
   * WebKit freezes a page that it keeps for Back, and its worker with it, even in the middle of a write. The next
   * visit would then find the slot locked and the database blocked. A reload goes on from the save.
   */
  private leave({ persisted }: PageTransitionEvent): void {
    if (!persisted) return;
    this.end('The page was left.');
    addEventListener('pageshow', () => location.reload(), { once: true });
  }

  private countSecond(): void {
    if (this.calls.size === 0) {
      // The next call starts it again, so a paused run leaves no timer.
      clearInterval(this.watch);
      this.watch = undefined;
    }
    if (document.hidden) return;
    for (const call of this.calls) {
      call.timeoutSeconds -= 1;
      if (call.timeoutSeconds < 0) this.end('The worker stopped answering.');
    }
  }
}
