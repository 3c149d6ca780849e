/** Puts each of a gathering's matches on the screen, and keeps it in step with the host. */
import { effect, signal } from '@preact/signals';
import type { MatchStatus } from '../../engine/party/match-session.ts';
import { explain } from '../../kit/explain.ts';
import { Refusal } from '../../sim/refusal.ts';
import { Run } from '../play/run.ts';
import { attachSurroundings } from '../play/surroundings.ts';
import { loadScreen } from '../play/visit.ts';
import { reportStatusOf } from '../status.ts';
import { faultOf, type Gathering } from './gathering.ts';

/** Why play stands still for a player who is at the controls. */
export type Hold = 'loading' | 'paused' | 'silent';

export function holdOf({ lobby, you, inTouch, match }: MatchStatus): Hold | null {
  if (!lobby || !match || match.ended) return null;
  if (!inTouch || lobby.players.some(({ id, presence }) => id === you && presence === 'lost'))
    return 'silent';
  return lobby.phase === 'loading' || lobby.phase === 'paused' ? lobby.phase : null;
}

export class SharedStage {
  /** Null while the lobby shows. */
  readonly run = signal<Run | 'loading' | null>(null);
  private shownRound = 0;
  private showing = new AbortController();
  private stored: Promise<unknown> = Promise.resolve();
  private readonly stopFollowing: () => void;

  constructor(
    readonly gathering: Gathering,
    private readonly theatre: HTMLElement,
  ) {
    // Loaded while the players gather, so that the match starts at once.
    void loadScreen(gathering.game);
    this.stopFollowing = effect(() => {
      const [state, run] = [gathering.state.value, this.run.value];
      if (state) this.follow(state, run);
    });
  }

  backToLobby(): void {
    this.showing.abort();
    this.run.value = null;
  }

  leave(): void {
    this.stopFollowing();
    this.showing.abort();
    this.gathering.close(this.stored);
  }

  private follow(state: MatchStatus, run: Run | 'loading' | null): void {
    const { match } = state;
    if (match && match.number !== this.shownRound) return this.open(match.number);
    if (!(run instanceof Run)) return;
    run.hold(holdOf(state) !== null);
    // An end that play will not come to by itself: the host gave up, or this player is in a menu.
    if (match?.ended === 'running') run.pause();
    if (match?.ended) run.giveUp();
  }

  private open(number: number): void {
    this.shownRound = number;
    this.showing.abort();
    this.showing = new AbortController();
    this.run.value = 'loading';
    this.mount(this.showing.signal).catch((error: unknown) => {
      this.gathering.fail(
        error instanceof Refusal ? { name: 'unsupported', detail: explain(error.reason) } : faultOf(error),
      );
    });
  }

  private async mount(signal: AbortSignal): Promise<void> {
    const { gathering } = this;
    const { game, worker, hosts } = gathering;
    const [module, opened] = await Promise.all([loadScreen(game), worker.open()]);
    if (signal.aborted) return;
    if (!module) return gathering.fail({ name: 'not-loaded' });
    if (!opened.ok) return gathering.fail({ name: opened.failure, detail: explain(opened.reason) });
    const root = this.theatre.appendChild(document.createElement('div'));
    root.className = 'stage action';
    signal.addEventListener('abort', () => root.remove());
    const run = await Run.mount({
      game: game.id,
      link: worker,
      opened,
      module,
      root,
      watching: false,
      speedPercent: null,
      shared: { hosts },
      onTaken: () => gathering.fail({ name: 'taken' }),
      onFault: (error) => gathering.fail(faultOf(error)),
    });
    if (signal.aborted) return run.close();
    signal.addEventListener('abort', () => {
      reportStatusOf(null);
      this.stored = run.close();
    });
    reportStatusOf(run);
    run.begin(false);
    this.run.value = run;
    attachSurroundings(run, signal);
  }
}
