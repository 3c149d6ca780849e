/** The play page's state: it opens a run, and another after a result, a failure or a take-over. */
import { signal } from '@preact/signals';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { explain } from '../../../kit/explain.ts';
import { Refusal } from '../../../sim/refusal.ts';
import { CHALLENGE_SLOT, DAILY_SLOT } from '../../../storage/slot-names.ts';
import { unfinishedNote } from '../../features/daily/unfinished-note.ts';
import { challengeOf, rivalOf } from '../../features/records/rivals.ts';
import { attachBrowserEvents } from '../../run/browser-events.ts';
import { detourLabel } from '../../run/detour.ts';
import { RunController, type RunOptions } from '../../run/run-controller.ts';
import { troubleOf, type Trouble } from '../../run/trouble.ts';
import { loadScreen } from '../../screen/load-screen.ts';
import { ScreenHost } from '../../screen/screen-host.ts';
import { leaveFor } from '../../state/back-gesture.ts';
import { chooseMode, keepChoices, modeOf, setupFor } from '../../state/choices.ts';
import { dayToPlay } from '../../state/daily.ts';
import { entryNotes, noteOnEntry } from '../../state/history-entry.ts';
import { readLifetime, recordsOf, refreshLibrary } from '../../state/library-cache.ts';
import { takePendingRequest } from '../../state/pending-request.ts';
import { challengeRequest, readRequest, setupOf, type PlayRequest } from '../../state/play-request.ts';
import { playAddress, startAddress } from '../../state/route.ts';
import { WorkerFailure } from '../../worker/connection.ts';
import { SoloClient } from '../../worker/solo-client.ts';
import { differsFrom, openRequested } from './opening.ts';

export type PlayState =
  | { name: 'opening' }
  | { name: 'run'; run: RunController }
  | { name: 'trouble'; trouble: Trouble; detail: string };

/** Settles when the last worker has stored its run and gone. The next one must not find the slot still held. */
let lastWorkerEnded: Promise<unknown> = Promise.resolve();

function savedRunIn(slot: string): PlayRequest {
  return { kind: 'resume', slot, seed: null, setup: {} };
}

export class PlayController {
  readonly state = signal<PlayState>({ name: 'opening' });
  private request: PlayRequest | null = null;
  readonly host: ScreenHost;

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
      const request = takePendingRequest() ?? readRequest(this.game, query);
      const { played, mode } = entryNotes();
      if (mode) chooseMode(this.game, mode);
      noteOnEntry({ played: true });
      this.open(played && request.kind === 'continue' ? { ...request, kind: 'resume' } : request, false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.stop('refused', explain(error.reason));
    }
  }

  /** The day whose run `replaceSave` would start in the daily slot. */
  askedDay(): number {
    return dayToPlay(this.game, this.request?.seed ?? null);
  }

  /** Asks for the same again, taking the slot from whoever holds it. */
  retry(): void {
    if (this.request) this.open(this.request, true);
  }

  keepSave(): void {
    if (this.request && this.request.kind !== 'watch') this.open(savedRunIn(this.request.slot), true);
  }

  replaceSave(): void {
    if (this.request && this.request.kind !== 'watch') this.open({ ...this.request, kind: 'new' }, true);
  }

  playAgain(run: RunController, record: RunRecord): void {
    if (!this.request || this.request.kind === 'watch') return this.retry();
    const { slot } = this.request;
    const { opened } = run.options;
    const challenge = slot === CHALLENGE_SLOT && challengeOf(opened);
    // Not `new`: another tab may have started a run in this slot while the results were showing.
    if (challenge) return this.open(challengeRequest(challenge), false);
    // Another try at the same day, even if midnight has passed.
    if (slot === DAILY_SLOT)
      return this.open({ kind: 'continue', slot, seed: opened.seed, setup: {} }, false);
    const last = setupOf(opened);
    const { module } = run.screen;
    const next = readLifetime(this.game.id).then((lifetime) =>
      setupFor(
        modeOf(this.game, last),
        module.nextSetup?.({ setup: last, record, lifetime }) ?? last,
        opened.setup.twists,
      ),
    );
    if (!detourLabel(run, record))
      return this.open(
        next.then((setup): PlayRequest => ({ kind: 'continue', slot, seed: null, setup })),
        false,
      );
    next.then(
      (setup) => {
        keepChoices(this.game, setup);
        module.detour?.take();
        leaveFor(startAddress(this.game));
      },
      (error) => this.fail(error),
    );
  }

  /** The same setup on a new seed, for the player to send back. */
  rematch({ options: { opened } }: RunController): void {
    this.open({ kind: 'continue', slot: CHALLENGE_SLOT, seed: null, setup: setupOf(opened) }, false);
  }

  /** A run in the challenge slot that answers none is a rematch, for the friend whose challenge was played last. */
  rematchWith({ options: { opened } }: RunController): string | undefined {
    const inSlot = this.request?.kind !== 'watch' && this.request?.slot === CHALLENGE_SLOT;
    if (!inSlot || opened.challenge !== null) return undefined;
    const answer = recordsOf(this.game.id).find(rivalOf);
    return answer && rivalOf(answer)?.name;
  }

  leave(): void {
    this.host.clear();
    void lastWorkerEnded.then(refreshLibrary);
  }

  private stop(trouble: Trouble, detail = ''): void {
    this.host.clear();
    this.state.value = { name: 'trouble', trouble, detail };
  }

  private askAboutSave(request: PlayRequest, seed: number): void {
    const isOtherDay = request.kind !== 'watch' && request.slot === DAILY_SLOT && request.seed !== seed;
    if (isOtherDay) this.stop('other-daily', unfinishedNote({ game: this.game.id, seed }));
    else this.stop('other-run');
  }

  private fail(error: unknown): void {
    const { name, detail } = troubleOf(error);
    if (name === 'crashed' && !(error instanceof WorkerFailure)) reportError(error);
    this.stop(name, detail);
  }

  private open(request: PlayRequest | Promise<PlayRequest>, takeOver: boolean): void {
    this.state.value = { name: 'opening' };
    void this.host.show(
      (signal) => this.openRun(request, takeOver, signal),
      (screen, options) => {
        const run = new RunController(screen, options);
        this.state.value = { name: 'run', run };
        run.begin();
        attachBrowserEvents(run);
      },
    );
  }

  /** Null where there is no run to show: the page has then said why, or has been left. */
  private async openRun(
    asked: PlayRequest | Promise<PlayRequest>,
    takeOver: boolean,
    signal: AbortSignal,
  ): Promise<RunOptions | null> {
    const [request] = await Promise.all([asked, lastWorkerEnded]);
    if (signal.aborted) return null;
    this.request = request;
    const client = new SoloClient();
    signal.addEventListener('abort', () => (lastWorkerEnded = this.host.stored.then(() => client.end())));
    const { result, restored } = await openRequested(client, this.game, request, takeOver);
    if (signal.aborted) return null;
    if (!result.ok) {
      if (result.failure === 'no-save') leaveFor(startAddress(this.game));
      else this.stop(result.failure, explain(result.reason));
      return null;
    }
    if (restored && differsFrom(request, result)) {
      this.askAboutSave(request, result.seed);
      return null;
    }
    if (request.kind !== 'watch') this.settleIn(request.slot, result.setup.mode);
    const watching = request.kind === 'watch';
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
    this.request = savedRunIn(slot);
    noteOnEntry({ mode }, playAddress(this.game, slot));
    chooseMode(this.game, mode);
    navigator.storage?.persist?.().catch(() => false);
  }
}
