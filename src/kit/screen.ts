/** The contract between a game's screen and the shell. The shell owns the worker, the loop and the menus. */
import type { ComponentChildren } from 'preact';
import type { RunRecord, Snapshot } from '../engine/session.ts';
import type { JsonObject, Progress, Protocol, Seats } from '../sim/game.ts';

export interface Stage<P extends Protocol> {
  /** Fills the window, or most of it in a replay. The screen owns what is inside, safe-area insets included. */
  readonly root: HTMLElement;
  readonly setup: P['setup'];
  readonly tables: P['tables'];
  /** For what the seed decides before the first view, and so has to be loaded. */
  readonly seed: number;
  readonly ticksPerSecond: number;
  /** The seats that this device holds: one, or several where its people share the screen. */
  readonly seats: Seats;
  /** The first of `seats`, whose view is a snapshot's `view`. The others' are its `otherViews`. */
  readonly seat: number;
  /** True for a run that was copied, restored from a copy, or taken over from a replay. */
  readonly isCopy: boolean;
  /** True when a bot or a replay plays: the screen shows what it does, and `send` does nothing. */
  readonly watching: boolean;
  /** Queues a command for the next frame, from the first seat unless another of `seats` is named. */
  send(command: P['command'], seat?: number): void;
  /** For a screen with `isBusy`: something other than a command or a snapshot has changed its picture. */
  wake(): void;
  /** Opens the pause menu. */
  pause(): void;
  /**
   * For a `mount` that takes long: fills the loading bar, from 0 to 1, and settles once the browser has had a turn.
   * It rejects if the player has left: free all that was made, and let the error pass.
   */
  progress(share: number): Promise<void>;
}

/** One frame this long lets the camera arrive, and all that lingers fade. */
export const SETTLING_SECONDS = 15;

export interface Screen<P extends Protocol> {
  /** Called once a frame before the queued commands leave: the moment to poll pads and held keys. */
  poll(elapsedSeconds: number): void;
  /** `view.entities` goes back to the worker after the next snapshot arrives: copy what must last longer. */
  receive(snapshot: Snapshot<P>): void;
  /** Follows the first `receive`. While paused it is called only when the picture has gone stale. */
  draw(elapsedSeconds: number): void;
  /**
   * For a game of turns: whether anything still moves. A busy screen is drawn, and a bot, a replay and the results
   * wait for it. Otherwise it is drawn once for each move and each `wake`, and polled only while a pad is connected.
   */
  isBusy?(): boolean;
  /** A screen starts paused. Pausing lets go of every held control; what that sends still arrives. */
  setPaused(paused: boolean): void;
  /** True if the player wants news while the page is hidden: a run that plays on is then woken now and then. */
  keepsWatch?(): boolean;
  /** Shows a distant moment of a replay. A screen without this is mounted afresh at each seek. */
  jump?(snapshot: Snapshot<P>): void;
  dispose(): void;
}

/** Where a run earns something to spend, "Play again" leads to the start page, with `nextSetup` as its choices. */
export interface Detour {
  /** What the button says then. Null for a run that is simply played again. */
  label(record: RunRecord): string | null;
  /** Called as the player leaves for the start page. */
  take(): void;
}

export interface SetupProps {
  setup: JsonObject;
  lifetime: Progress;
  change(setup: JsonObject): void;
}

export interface ScreenModule<P extends Protocol = Protocol> {
  /** 0 follows the display. A text game names a longer gap, and the shell uses a timer instead. */
  readonly frameGapMs: number;
  /** How long the screen shows the run's end before the results cover it. */
  readonly endingMs: number;
  /** Rejects with a `Refusal` if this device cannot show the game. */
  mount(stage: Stage<P>): Promise<Screen<P>>;
  /** The start page's choices beyond the mode, such as a hero. They become part of the setup. */
  setupPanel?(props: SetupProps): ComponentChildren;
  /** The setup for "Play again", where that is not the last run's. `lifetime` includes the run that has just ended. */
  nextSetup?(last: { setup: JsonObject; record: RunRecord; lifetime: Progress }): JsonObject;
  /** What "Play again" says instead, where `nextSetup` leads on to something new. */
  againLabel?(record: RunRecord): string | null;
  detour?: Detour;
  /** Stands first on the start page, when one of the game's `links` led there. `link` is the whole fragment. */
  linkPanel?(props: { link: string }): ComponentChildren;
  pausePanel?(props: { view: P['view']; tables: P['tables'] }): ComponentChildren;
  resultPanel?(props: { record: RunRecord }): ComponentChildren;
}
