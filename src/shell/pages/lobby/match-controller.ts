/** Puts each of a lobby's matches on the screen, and keeps it in step with the host. */
import { effect, signal } from '@preact/signals';
import type { MatchStatus } from '../../../engine/party/match-session.ts';
import { explain } from '../../../kit/explain.ts';
import { attachBrowserEvents } from '../../run/browser-events.ts';
import { RunController, type RunOptions } from '../../run/run-controller.ts';
import { loadScreen } from '../../screen/load-screen.ts';
import { ScreenHost } from '../../screen/screen-host.ts';
import { readProfile, remember } from '../../state/party-profile.ts';
import { faultOf, type LobbyConnection } from './lobby-connection.ts';
import { keepWayBack } from './way-back.ts';

/** Why play stands still for a player who is at the controls. */
export type Hold = 'loading' | 'paused' | 'silent';

export function holdOf({ lobby, you, inTouch, match }: MatchStatus): Hold | null {
  if (!lobby || !match || match.ended) return null;
  if (!inTouch || lobby.players.some(({ id, presence }) => id === you && presence === 'lost'))
    return 'silent';
  return lobby.phase === 'loading' || lobby.phase === 'paused' ? lobby.phase : null;
}

export class MatchController {
  /** Null while the lobby shows. */
  readonly run = signal<RunController | 'loading' | null>(null);
  /** The run and the seat last put on the screen. */
  private shown: string | null = null;
  private hasEnded = false;
  readonly host: ScreenHost;
  private readonly stopFollowing: () => void;
  private readonly noteLeaving: () => void;

  constructor(
    readonly connection: LobbyConnection,
    container: HTMLElement,
  ) {
    this.host = new ScreenHost(
      container,
      () => loadScreen(connection.game),
      (error) => connection.fail(faultOf(error)),
    );
    // Loaded while the players gather, so that the match starts at once.
    void loadScreen(connection.game);
    this.noteLeaving = keepWayBack(connection);
    this.stopFollowing = effect(() => {
      const [state, run] = [connection.state.value, this.run.value];
      if (state) this.follow(state, run);
    });
  }

  backToLobby(): void {
    this.host.clear();
    this.run.value = null;
  }

  leave(): void {
    this.stopFollowing();
    this.noteLeaving();
    this.host.clear();
    this.connection.close(this.host.stored);
  }

  private follow(state: MatchStatus, run: RunController | 'loading' | null): void {
    const { match } = state;
    const place = match && `${match.runId}/${match.seat}`;
    // A server that could not save the end, and has restarted, plays up to it again.
    const isRewound = this.hasEnded && match?.ended === null;
    this.hasEnded = Boolean(match?.ended);
    if (place !== this.shown || isRewound) {
      this.shown = place;
      // One who missed a match's end is shown it, and one who has seen it goes straight to the lobby.
      if (match && (!match.ended || match.runId !== readProfile().seenRunId)) this.open();
      else this.backToLobby();
      return;
    }
    if (!(run instanceof RunController)) return;
    if (match && run.isIn('over')) remember({ seenRunId: match.runId });
    run.hold(holdOf(state) !== null);
    // An end that play will not come to by itself: the host gave up, or this player is in a menu.
    if (match?.ended === 'running') run.pause();
    if (match?.ended) run.giveUp();
  }

  private open(): void {
    this.run.value = 'loading';
    void this.host.show(
      () => this.openMatch(),
      (screen, options) => {
        const run = new RunController(screen, options);
        run.begin();
        this.run.value = run;
        attachBrowserEvents(run);
      },
    );
  }

  private async openMatch(): Promise<RunOptions | null> {
    const { game, worker: client, hosts } = this.connection;
    const opened = await client.open();
    if (!opened.ok) {
      this.connection.fail({ name: opened.failure, detail: explain(opened.reason) });
      return null;
    }
    const onTaken = (): void => this.connection.fail({ name: 'taken' });
    return { game: game.id, client, opened, watching: false, restored: false, shared: { hosts }, onTaken };
  }
}
