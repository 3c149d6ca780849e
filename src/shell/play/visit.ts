/** One stay on the play page: it opens a run, and another after a result, a failure or a take-over. */
import { signal } from '@preact/signals';
import type { OpenFailure, RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { explain } from '../../kit/explain.ts';
import { Refusal } from '../../sim/refusal.ts';
import { CHALLENGE_SLOT, DAILY_SLOT } from '../../storage/slot-names.ts';
import { challengeOf } from '../challenge/rivals.ts';
import { earlierDailyNote } from '../daily/daily-card.tsx';
import { entryNotes, noteOnEntry } from '../history-entry.ts';
import { playAddress, startAddress } from '../route.ts';
import { loadScreen } from '../screen/load-screen.ts';
import { ScreenHost, ScreenNotLoaded } from '../screen/screen-host.ts';
import { readLifetime, readShelf } from '../shelf.ts';
import { chooseMode, modeOf, setupFor } from '../start/choices.ts';
import { leaveFor } from './back-gesture.ts';
import { differsFrom, openOrder, setupOf } from './opening.ts';
import { challengeOrder, readOrder, type Order } from './order.ts';
import { takePlacedOrder } from './placed-order.ts';
import { Run, type RunParts } from './run.ts';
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

function savedRunIn(slot: string): Order {
  return { kind: 'resume', slot, seed: null, setup: {} };
}

export class Visit {
  readonly scene = signal<Scene>({ name: 'opening' });
  private order: Order | null = null;
  private readonly host: ScreenHost;

  constructor(
    readonly game: About,
    container: HTMLElement,
  ) {
    this.host = new ScreenHost(
      container,
      () => loadScreen(game),
      (error) => this.fail(error),
    );
  }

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
    const { opened } = run.parts;
    const challenge = slot === CHALLENGE_SLOT && challengeOf(opened);
    // Not `new`: another tab may have started a run in this slot while the results were showing.
    if (challenge) return this.open(challengeOrder(challenge), false);
    const last = setupOf(opened);
    const order = readLifetime(this.game.id).then((lifetime): Order => {
      const setup = setupFor(
        modeOf(this.game, last),
        run.screen.module.nextSetup?.({ setup: last, record, lifetime }) ?? last,
      );
      return { kind: 'continue', slot, seed: null, setup };
    });
    this.open(order, false);
  }

  leave(): void {
    this.host.clear();
    void vacated.then(readShelf);
  }

  private stop(trouble: Trouble, detail = ''): void {
    this.host.clear();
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
    if (error instanceof WorkerNotLoaded || error instanceof ScreenNotLoaded) return this.stop('not-loaded');
    if (!(error instanceof WorkerFailure)) reportError(error);
    this.stop('crashed', error instanceof Error ? error.message : String(error));
  }

  private open(order: Order | Promise<Order>, takeOver: boolean): void {
    this.scene.value = { name: 'opening' };
    void this.host.show(
      (signal) => this.openRun(order, takeOver, signal),
      (screen, parts) => {
        const run = new Run(screen, parts);
        this.scene.value = { name: 'run', run };
        run.begin();
        attachSurroundings(run);
      },
    );
  }

  /** Null where there is no run to show: the page has then said why, or has been left. */
  private async openRun(
    asked: Order | Promise<Order>,
    takeOver: boolean,
    signal: AbortSignal,
  ): Promise<RunParts | null> {
    const [order] = await Promise.all([asked, vacated]);
    if (signal.aborted) return null;
    this.order = order;
    const client = new SoloClient();
    signal.addEventListener('abort', () => (vacated = this.host.stored.then(() => client.end())));
    const { result, restored } = await openOrder(client, this.game, order, takeOver);
    if (signal.aborted) return null;
    if (!result.ok) {
      if (result.failure === 'no-save') leaveFor(startAddress(this.game));
      else this.stop(result.failure, explain(result.reason));
      return null;
    }
    if (restored && differsFrom(order, result)) {
      this.askAboutSave(order, result.seed);
      return null;
    }
    if (order.kind !== 'watch') this.settleIn(order.slot, result.setup.mode);
    const watching = order.kind === 'watch';
    return {
      game: this.game.id,
      client,
      opened: result,
      watching,
      restored,
      onTaken: () => this.stop('taken'),
    };
  }

  /** From here on, a reload or a recovery means this slot's run, whatever was asked for at first. */
  private settleIn(slot: string, mode: string): void {
    this.order = savedRunIn(slot);
    noteOnEntry({ mode }, playAddress(this.game, slot));
    chooseMode(this.game, mode);
    navigator.storage?.persist?.().catch(() => false);
  }
}
