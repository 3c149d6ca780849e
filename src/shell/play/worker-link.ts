/** The page's end of one simulation worker. Comlink waits for ever on a dead worker, so every call is watched. */
import { releaseProxy, transfer, wrap, type Remote } from 'comlink';
import type { PartyRequest } from '../../engine/party/party.ts';
import type { Projector } from '../../engine/projector.ts';
import type { OpenRequest, OpenResult, Saving, Simulation, Snapshot } from '../../engine/session.ts';
import type { Gatherer } from '../../net/worker-end.ts';
import { probe } from '../profiler/probe.ts';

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

const FRAME_PATIENCE_SECONDS = 10;
/** For calls that wait on the network or on storage. */
const LONG_PATIENCE_SECONDS = 30;

interface Call {
  patienceSeconds: number;
  reject(failure: WorkerFailure): void;
}

export class WorkerLink {
  private readonly worker = new Worker(new URL('../../../workers/sim.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly remote = wrap<Simulation & Gatherer & Projector>(this.worker);
  private readonly calls = new Set<Call>();
  // Seconds are counted, not read from a clock: a device that slept has not kept anyone waiting.
  private watch: ReturnType<typeof setInterval> | undefined;
  private failure: WorkerFailure | null = null;

  constructor() {
    this.worker.onerror = (event) => this.end(event.message || 'The worker did not load.');
    this.worker.onmessageerror = () => this.end('The worker sent something unreadable.');
  }

  open(request: OpenRequest): Promise<OpenResult> {
    return this.call<OpenResult>(LONG_PATIENCE_SECONDS, () => this.remote.open(request));
  }

  gather(request: PartyRequest, control: MessagePort): Promise<void> {
    return this.call(LONG_PATIENCE_SECONDS, () => this.remote.gather(request, transfer(control, [control])));
  }

  enter(): Promise<OpenResult> {
    return this.call<OpenResult>(LONG_PATIENCE_SECONDS, () => this.remote.enter());
  }

  frame(commands: readonly unknown[], spare: ArrayBuffer | null): Promise<Snapshot> {
    const { recorder } = probe;
    const send = (): Promise<Snapshot> =>
      this.remote.frame(commands, spare && transfer(spare, [spare]), recorder !== null);
    return this.call(FRAME_PATIENCE_SECONDS, () =>
      recorder ? recorder.exchange(commands.length, send) : send(),
    );
  }

  resume(): Promise<void> {
    return this.call(FRAME_PATIENCE_SECONDS, () => this.remote.resume());
  }

  pause(): Promise<Saving> {
    return this.call(LONG_PATIENCE_SECONDS, () => this.remote.pause());
  }

  finish(): ReturnType<Simulation['finish']> {
    return this.call(LONG_PATIENCE_SECONDS, () => this.remote.finish());
  }

  exportReplay(): Promise<string | null> {
    return this.call(LONG_PATIENCE_SECONDS, () => this.remote.exportReplay());
  }

  exportSave(): Promise<ReturnType<Simulation['exportSave']>> {
    return this.call(LONG_PATIENCE_SECONDS, () => this.remote.exportSave());
  }

  project<Answer>(ask: (projector: Remote<Projector>) => Promise<Answer>): Promise<Answer> {
    return this.call(LONG_PATIENCE_SECONDS, () => ask(this.remote));
  }

  /** Stops the worker at once. Calls still waiting, and all later ones, fail with this reason. */
  end(reason = 'The run was closed.'): void {
    if (this.failure) return;
    this.failure = new WorkerFailure(reason);
    clearInterval(this.watch);
    this.remote[releaseProxy]();
    this.worker.terminate();
    for (const call of this.calls) call.reject(this.failure);
    this.calls.clear();
  }

  private call<Answer>(patienceSeconds: number, send: () => Promise<Answer>): Promise<Answer> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const call = { patienceSeconds, reject };
      this.calls.add(call);
      this.watch ??= setInterval(() => this.countSecond(), 1000);
      send()
        .then(resolve, (error: unknown) => reject(failureOf(error)))
        .finally(() => this.calls.delete(call));
    });
  }

  private countSecond(): void {
    if (this.calls.size === 0) {
      // The next call starts it again, so a paused run leaves no timer.
      clearInterval(this.watch);
      this.watch = undefined;
    }
    if (document.hidden) return;
    for (const call of this.calls) {
      call.patienceSeconds -= 1;
      if (call.patienceSeconds < 0) this.end('The worker stopped answering.');
    }
  }
}
