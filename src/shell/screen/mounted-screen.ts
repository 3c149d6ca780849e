/** A game's screen and its source, joined by a frame loop. Once it is closed, every call does nothing. */
import type { OpenedRun, PlayerInput, Saving, Snapshot } from '../../engine/session.ts';
import type { Screen, ScreenModule, Stage } from '../../kit/screen.ts';
import type { Protocol } from '../../sim/game.ts';
import type { SnapshotSource } from '../worker/snapshot-source.ts';
import { FrameLoop } from './frame-loop.ts';

export interface OpenedSource {
  client: SnapshotSource;
  opened: OpenedRun;
  /** True when a bot or a replay plays: the screen's commands are dropped. */
  watching: boolean;
}

export interface ScreenListener {
  /** Follows the screen's own `receive`. */
  onSnapshot(snapshot: Snapshot): void;
  /** The screen's own pause button. */
  onPauseAsked(): void;
}

interface Placement {
  module: ScreenModule;
  root: HTMLElement;
  /** Aborts when the screen is taken off. */
  signal: AbortSignal;
  progress: Stage<Protocol>['progress'];
  onFault(error: unknown): void;
}

export class MountedScreen {
  private readonly loop: FrameLoop;
  private listener: ScreenListener | null = null;

  static async mount(placement: Placement, source: OpenedSource): Promise<MountedScreen> {
    const { setup, tables, seed, ticksPerSecond, seats, isCopy } = source.opened;
    const { watching } = source;
    const outbox: PlayerInput[] = [];
    let mounted: MountedScreen | null = null;
    const screen = await placement.module.mount({
      ...{ root: placement.root, setup, tables, ticksPerSecond, seats, seat: seats[0], isCopy, watching },
      seed,
      send(command, seat = seats[0]) {
        if (watching) return;
        outbox.push({ seat, command });
        mounted?.loop.hurry();
      },
      wake: () => mounted?.loop.wake(),
      pause: () => mounted?.listener?.onPauseAsked(),
      progress: placement.progress,
    });
    mounted = new MountedScreen(placement, source, screen, outbox);
    return mounted;
  }

  private constructor(
    private readonly placement: Placement,
    private readonly source: OpenedSource,
    private readonly screen: Screen<Protocol>,
    private readonly outbox: PlayerInput[],
  ) {
    const options = {
      source: source.client,
      screen,
      gapMs: placement.module.frameGapMs,
      outbox,
      onSnapshot: (snapshot: Snapshot) => this.listener?.onSnapshot(snapshot),
      onFault: placement.onFault,
    };
    this.loop = new FrameLoop(options, source.opened.snapshot);
    addEventListener('gamepadconnected', () => this.loop.wake(), { signal: placement.signal });
  }

  get module(): ScreenModule {
    return this.placement.module;
  }

  get root(): HTMLElement {
    return this.placement.root;
  }

  get signal(): AbortSignal {
    return this.placement.signal;
  }

  get latest(): Snapshot {
    return this.loop.latest;
  }

  /** True once the picture cannot change until `play` is called. */
  get still(): boolean {
    return this.loop.still;
  }

  /** Shows the opening snapshot, paused. */
  start(listener: ScreenListener): void {
    this.listener = listener;
    this.loop.show(this.latest);
  }

  /** Shows a distant moment of the same run, paused. False if it takes a fresh screen: see `Screen.jump`. */
  jump(snapshot: Snapshot): boolean {
    // A screen that has shown the ending remembers it.
    if (this.closed || !this.screen.jump || this.latest.outcome !== 'running') return false;
    this.guarded(() => this.screen.jump?.(snapshot));
    this.loop.show(snapshot);
    return true;
  }

  /** With `controlsPaused`, frames go on while the screen lets go of its controls. */
  play(controlsPaused = false): void {
    if (this.closed) return;
    this.source.client.resume().catch(this.placement.onFault);
    this.pauseControls(controlsPaused);
    this.loop.setMode('playing');
  }

  pauseControls(paused: boolean): void {
    this.guarded(() => this.screen.setPaused(paused));
  }

  /** Draws on, and asks the source for nothing more. Settles once the last move has been shown, and the ending begins. */
  showEnding(): Promise<void> {
    this.loop.setMode('drawing');
    return this.loop.shownOut();
  }

  /** Stops the frames, and tells the source nothing. */
  freeze(): void {
    this.loop.setMode('stopped');
    this.pauseControls(true);
  }

  /** Stops the frames and the source, and settles once what the screen let go of is stored too. Null on a fault. */
  async pause(): Promise<Saving | null> {
    this.freeze();
    if (this.closed) return null;
    const { client } = this.source;
    try {
      // Asked before anything is awaited: a page that is closing may get no further turn.
      const [saving, sentMore] = await Promise.all([client.pause(), this.loop.flush()]);
      return sentMore && this.loop.mode === 'stopped' ? await client.pause() : saving;
    } catch (error) {
      this.fail(error);
      return null;
    }
  }

  /** Queues a command of the shell's own, from the first seat. */
  send(command: unknown): void {
    this.outbox.push({ seat: this.source.opened.seats[0], command });
  }

  redraw(): void {
    this.loop.redraw();
    this.loop.wake();
  }

  keepsWatch(): boolean {
    return !this.closed && (this.screen.keepsWatch?.() ?? false);
  }

  /** Takes the screen off, and reports the fault. */
  fail(error: unknown): void {
    this.placement.onFault(error);
  }

  /** For the host. Frees the screen at once, and settles when the source has stored all that it will. */
  close(): Promise<unknown> {
    // A worker that has failed has nothing left to store.
    const stored = Promise.allSettled([this.source.client.pause()]);
    this.dispose();
    return stored;
  }

  /** For the host. Frees the screen, and leaves alone the source, which may by now feed another. */
  dispose(): void {
    this.listener = null;
    this.loop.setMode('closed');
    try {
      this.screen.dispose();
    } catch (error) {
      // The player is leaving, and the next screen has an element of its own.
      console.error(error);
    }
  }

  private get closed(): boolean {
    return this.loop.mode === 'closed';
  }

  private guarded(work: () => void): void {
    try {
      if (!this.closed) work();
    } catch (error) {
      this.fail(error);
    }
  }
}
