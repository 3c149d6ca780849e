/** The page's end of a sound worker. If the worker does not load, the page does the work. */
import { releaseProxy, wrap, type Remote } from 'comlink';
import type { Receiver, Synthesiser } from './sample-bank.ts';
import { synthesise, type SampleSpec } from './synthesis.ts';

export class SoundWorker implements Synthesiser {
  private started = false;
  private running: { worker: Worker; remote: Remote<typeof synthesise> } | null = null;
  /** Comlink would wait for ever on a worker that did not load. */
  private readonly unanswered = new Map<Receiver, SampleSpec>();

  get isIdle(): boolean {
    return this.running !== null && this.unanswered.size === 0;
  }

  /** Only the first call counts. */
  start(): void {
    if (this.started) return;
    this.started = true;
    try {
      const worker = new Worker(new URL('../../../workers/sound.worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.onerror = () => {
        for (const [receive, spec] of this.unanswered) receive(synthesise(spec));
        this.end();
      };
      this.running = { worker, remote: wrap(worker) };
    } catch {
      // A browser may refuse a worker outright.
    }
  }

  synthesise(spec: SampleSpec, receive: Receiver): void {
    if (!this.running) return receive(synthesise(spec));
    this.unanswered.set(receive, spec);
    void this.running.remote(spec).then((samples) => {
      if (this.unanswered.delete(receive)) receive(samples);
    });
  }

  end(): void {
    this.running?.remote[releaseProxy]();
    this.running?.worker.terminate();
    this.running = null;
    this.started = true;
    this.unanswered.clear();
  }
}
