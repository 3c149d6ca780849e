/** One stay on the play page: it opens a run, and another after a result, a failure or a take-over. */
import { signal } from '@preact/signals';
import type { OpenFailure } from '../../engine/session.ts';
import { screens } from '../../games/screens.ts';
import type { About } from '../../kit/about.ts';
import type { ScreenModule } from '../../kit/screen.ts';
import { playAddress } from '../route.ts';
import { readLifetime, readShelf } from '../shelf.ts';
import { reportStatusOf } from '../status.ts';
import { differsFrom, openOrder, setupOf } from './opening.ts';
import { randomSeed, readOrder, type Order } from './order.ts';
import { takePlacedOrder } from './placed-order.ts';
import { Run } from './run.ts';
import { attachSurroundings } from './surroundings.ts';
import { WorkerFailure, WorkerLink } from './worker-link.ts';

export type Trouble =
  | Exclude<OpenFailure, 'no-save'>
  /** The address asks for another run than the saved one. */
  | 'other-run'
  | 'taken'
  | 'crashed'
  | 'not-loaded'
  /** This device cannot show the game. */
  | 'unsupported';

export type Scene =
  { name: 'opening' } | { name: 'run'; run: Run } | { name: 'trouble'; trouble: Trouble; detail: string };

/** Settles when the last worker has stored its run and gone. The next one must not find the slot still held. */
let vacated: Promise<unknown> = Promise.resolve();

export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === 'Refusal';
}

export function loadScreen(game: About): Promise<ScreenModule | null> {
  const loading = screens[game.id]?.() ?? Promise.reject(new Error(`${game.id} has no screen`));
  return loading.then(
    ({ screen }) => screen,
    (error: unknown) => {
      console.error(error);
      return null;
    },
  );
}

export class Visit {
  readonly scene = signal<Scene>({ name: 'opening' });
  private order: Order | null = null;
  private attempt = new AbortController();

  constructor(
    readonly game: About,
    private readonly theatre: HTMLElement,
  ) {}

  arrive(query: URLSearchParams): void {
    try {
      this.open(takePlacedOrder() ?? readOrder(this.game, query), false);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.stop('refused', error.message);
    }
  }

  /** Asks for the same again, taking the slot from whoever holds it. */
  retry(): void {
    if (this.order) this.open(this.order, true);
  }

  keepSave(): void {
    if (this.order?.kind === 'continue') this.open({ ...this.order, seed: null, setup: {} }, true);
  }

  replaceSave(): void {
    if (this.order?.kind !== 'continue') return;
    this.open({ ...this.order, kind: 'new', seed: this.order.seed ?? randomSeed() }, true);
  }

  playAgain(run: Run): void {
    if (this.order?.kind !== 'continue') return this.retry();
    const { order } = this;
    const { module, opened } = run.parts;
    const setup = setupOf(opened);
    readLifetime(this.game.id).then(
      // Not `new`: another tab may have started a run in this slot while the results were showing.
      (lifetime) => this.open({ ...order, setup: module.nextSetup?.({ setup, lifetime }) ?? setup }, false),
      (error: unknown) => this.fail(error),
    );
  }

  leave(): void {
    this.attempt.abort();
    void vacated.then(readShelf);
  }

  private stop(trouble: Trouble, detail = ''): void {
    this.attempt.abort();
    this.scene.value = { name: 'trouble', trouble, detail };
  }

  private fail(error: unknown): void {
    if (isRefusal(error)) return this.stop('unsupported', error.message);
    if (!(error instanceof WorkerFailure)) reportError(error);
    this.stop('crashed', error instanceof Error ? error.message : String(error));
  }

  private open(order: Order, takeOver: boolean): void {
    this.attempt.abort();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    this.order = order;
    this.scene.value = { name: 'opening' };
    this.start(order, takeOver, signal).catch((error: unknown) => {
      if (!signal.aborted) this.fail(error);
    });
  }

  private async start(order: Order, takeOver: boolean, signal: AbortSignal): Promise<void> {
    await vacated;
    if (signal.aborted) return;
    const link = new WorkerLink();
    // Each run gets a fresh element, so that nothing a screen leaves behind reaches the next.
    const root = this.theatre.appendChild(document.createElement('div'));
    root.className = 'stage';
    let run: Run | null = null;
    signal.addEventListener('abort', () => {
      reportStatusOf(null);
      vacated = Promise.allSettled([run?.close()]).then(() => link.end());
      root.remove();
    });

    const [module, { result, restored }] = await Promise.all([
      loadScreen(this.game),
      openOrder(link, this.game, order, takeOver),
    ]);
    if (signal.aborted) return;
    if (!result.ok)
      return this.stop(result.failure === 'no-save' ? 'refused' : result.failure, result.detail);
    if (restored && differsFrom(order, result)) return this.stop('other-run');
    if (order.kind !== 'watch') this.settleIn(order.slot);
    if (!module) return this.stop('not-loaded');

    root.classList.toggle('action', module.frameGapMs === 0);
    run = await Run.mount({
      game: this.game.id,
      link,
      opened: result,
      module,
      root,
      watching: order.kind === 'watch',
      speedPercent: restored ? null : 100,
      onTaken: () => this.stop('taken'),
      onFault: (error) => this.fail(error),
    });
    if (signal.aborted) return run.close();
    this.scene.value = { name: 'run', run };
    reportStatusOf(run);
    run.begin(restored);
    if (!signal.aborted) attachSurroundings(run, signal);
  }

  /** From here on, a reload or a recovery means this slot's run, whatever was asked for at first. */
  private settleIn(slot: string): void {
    this.order = { kind: 'continue', slot, seed: null, setup: {} };
    history.replaceState(history.state, '', playAddress(this.game, slot));
    navigator.storage?.persist?.().catch(() => false);
  }
}
