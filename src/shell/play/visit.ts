/** One stay on the play page: it opens a run, and another after a result, a failure or a take-over. */
import { signal } from '@preact/signals';
import type { OpenFailure, RunRecord } from '../../engine/session.ts';
import { screens } from '../../games/screens.ts';
import type { About } from '../../kit/about.ts';
import { explain } from '../../kit/explain.ts';
import type { ScreenModule } from '../../kit/screen.ts';
import { Refusal } from '../../sim/refusal.ts';
import { CHALLENGE_SLOT, DAILY_SLOT } from '../../storage/slot-names.ts';
import { challengeOf } from '../challenge/rivals.ts';
import { earlierDailyNote } from '../daily/daily-card.tsx';
import { entryNotes, noteOnEntry } from '../history-entry.ts';
import { playAddress, startAddress } from '../route.ts';
import { readLifetime, readShelf } from '../shelf.ts';
import { chooseMode, modeOf, setupFor } from '../start/choices.ts';
import { reportStatusOf } from '../status.ts';
import { leaveFor } from './back-gesture.ts';
import { differsFrom, openOrder, setupOf } from './opening.ts';
import { challengeOrder, readOrder, type Order } from './order.ts';
import { takePlacedOrder } from './placed-order.ts';
import { Run } from './run.ts';
import { attachSurroundings } from './surroundings.ts';
import { WorkerFailure, WorkerNotLoaded } from '../worker/connection.ts';
import { SoloClient } from '../worker/solo-client.ts';

export type Trouble =
  | Exclude<OpenFailure, 'no-save'>
  /** The address asks for another run than the saved one. */
  | 'other-run'
  /** It asks for today's daily run, and an earlier day's is saved. */
  | 'earlier-daily'
  | 'taken'
  | 'crashed'
  | 'not-loaded'
  /** This device cannot show the game. */
  | 'unsupported';

export type Scene =
  { name: 'opening' } | { name: 'run'; run: Run } | { name: 'trouble'; trouble: Trouble; detail: string };

/** Settles when the last worker has stored its run and gone. The next one must not find the slot still held. */
let vacated: Promise<unknown> = Promise.resolve();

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

function savedRunIn(slot: string): Order {
  return { kind: 'resume', slot, seed: null, setup: {} };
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
      const order = takePlacedOrder() ?? readOrder(this.game, query);
      const { played, mode } = entryNotes();
      if (mode) chooseMode(this.game, mode);
      noteOnEntry({ played: true });
      this.open(played && order.kind === 'continue' ? { ...order, kind: 'resume' } : order, false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.stop('refused', explain(error.reason));
    }
  }

  /** Asks for the same again, taking the slot from whoever holds it. */
  retry(): void {
    if (this.order) this.open(this.order, true);
  }

  keepSave(): void {
    if (this.order && this.order.kind !== 'watch') this.open(savedRunIn(this.order.slot), true);
  }

  replaceSave(): void {
    if (this.order && this.order.kind !== 'watch') this.open({ ...this.order, kind: 'new' }, true);
  }

  playAgain(run: Run, record: RunRecord): void {
    if (!this.order || this.order.kind === 'watch') return this.retry();
    const { slot } = this.order;
    const { module, opened } = run.parts;
    const challenge = slot === CHALLENGE_SLOT && challengeOf(opened);
    // Not `new`: another tab may have started a run in this slot while the results were showing.
    if (challenge) return this.open(challengeOrder(challenge), false);
    const last = setupOf(opened);
    const order = readLifetime(this.game.id).then((lifetime): Order => {
      const setup = setupFor(
        modeOf(this.game, last),
        module.nextSetup?.({ setup: last, record, lifetime }) ?? last,
      );
      return { kind: 'continue', slot, seed: null, setup };
    });
    this.open(order, false);
  }

  leave(): void {
    this.attempt.abort();
    void vacated.then(readShelf);
  }

  private stop(trouble: Trouble, detail = ''): void {
    this.attempt.abort();
    this.scene.value = { name: 'trouble', trouble, detail };
  }

  private askAboutSave(order: Order, seed: number): void {
    const isDaily = order.kind !== 'watch' && order.slot === DAILY_SLOT;
    const note = isDaily && earlierDailyNote({ game: this.game.id, seed }, Date.now());
    if (note) this.stop('earlier-daily', note);
    else this.stop('other-run');
  }

  private fail(error: unknown): void {
    if (error instanceof Refusal) return this.stop('unsupported', explain(error.reason));
    if (error instanceof WorkerNotLoaded) return this.stop('not-loaded');
    if (!(error instanceof WorkerFailure)) reportError(error);
    this.stop('crashed', error instanceof Error ? error.message : String(error));
  }

  private open(order: Order | Promise<Order>, takeOver: boolean): void {
    this.attempt.abort();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    this.scene.value = { name: 'opening' };
    this.start(order, takeOver, signal).catch((error: unknown) => {
      if (!signal.aborted) this.fail(error);
    });
  }

  private async start(asked: Order | Promise<Order>, takeOver: boolean, signal: AbortSignal): Promise<void> {
    const [order] = await Promise.all([asked, vacated]);
    if (signal.aborted) return;
    this.order = order;
    const link = new SoloClient();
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
      return result.failure === 'no-save'
        ? leaveFor(startAddress(this.game))
        : this.stop(result.failure, explain(result.reason));
    if (restored && differsFrom(order, result)) return this.askAboutSave(order, result.seed);
    if (order.kind !== 'watch') this.settleIn(order.slot, result.setup.mode);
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
  private settleIn(slot: string, mode: string): void {
    this.order = savedRunIn(slot);
    noteOnEntry({ mode }, playAddress(this.game, slot));
    chooseMode(this.game, mode);
    navigator.storage?.persist?.().catch(() => false);
  }
}
