/** Puts each of a gathering's matches on the screen, and keeps it in step with the host. */
import { effect, signal } from '@preact/signals';
import type { MatchStatus } from '../../engine/party/match-session.ts';
import { explain } from '../../kit/explain.ts';
import { Refusal } from '../../sim/refusal.ts';
import { Run, type RunParts } from '../play/run.ts';
import { attachSurroundings } from '../play/surroundings.ts';
import { loadScreen } from '../screen/load-screen.ts';
import { ScreenHost } from '../screen/screen-host.ts';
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
  private readonly host: ScreenHost;
  private readonly stopFollowing: () => void;

  constructor(
    readonly gathering: Gathering,
    container: HTMLElement,
  ) {
    this.host = new ScreenHost(
      container,
      () => loadScreen(gathering.game),
      (error) => this.fail(error),
    );
    // Loaded while the players gather, so that the match starts at once.
    void loadScreen(gathering.game);
    this.stopFollowing = effect(() => {
      const [state, run] = [gathering.state.value, this.run.value];
      if (state) this.follow(state, run);
    });
  }

  backToLobby(): void {
    this.host.clear();
    this.run.value = null;
  }

  leave(): void {
    this.stopFollowing();
    this.host.clear();
    this.gathering.close(this.host.stored);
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
    this.run.value = 'loading';
    void this.host.show(
      () => this.openMatch(),
      (screen, parts) => {
        const run = new Run(screen, parts);
        run.begin();
        this.run.value = run;
        attachSurroundings(run);
      },
    );
  }

  private async openMatch(): Promise<RunParts | null> {
    const { game, worker: client, hosts } = this.gathering;
    const opened = await client.open();
    if (!opened.ok) {
      this.gathering.fail({ name: opened.failure, detail: explain(opened.reason) });
      return null;
    }
    const onTaken = (): void => this.gathering.fail({ name: 'taken' });
    return { game: game.id, client, opened, watching: false, restored: false, shared: { hosts }, onTaken };
  }

  private fail(error: unknown): void {
    this.gathering.fail(
      error instanceof Refusal ? { name: 'unsupported', detail: explain(error.reason) } : faultOf(error),
    );
  }
}
