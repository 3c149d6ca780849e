/** An open run as the page sees it: playing, paused, counting down or over. */
import { signal } from '@preact/signals';
import type {
  OpenResult,
  PlayerInput,
  RunRecord,
  Saving,
  Snapshot,
  SpeedCommand,
} from '../../engine/session.ts';
import type { Screen, ScreenModule } from '../../kit/screen.ts';
import { settings } from '../../kit/settings.ts';
import type { Protocol } from '../../sim/game.ts';
import type { Standing } from '../challenge/pace.ts';
import { sound } from '../sound.ts';
import type { Status } from '../status.ts';
import { FrameLoop } from './frame-loop.ts';
import type { LiveClient } from '../worker/live-client.ts';

const COUNT_FROM = 3;
const COUNT_MS = 600;
/** A hidden run whose screen keeps watch sleeps this long, and then plays for this long. */
const WATCH_MS = { asleep: 60_000, awake: 2000 };

export type Phase =
  | { name: 'paused' | 'playing' | 'ending' | 'closed' }
  /** Out of sight, in a game that plays on meanwhile. */
  | { name: 'away' }
  | { name: 'counting'; count: number }
  | { name: 'over'; record: RunRecord };

export interface RunParts {
  game: string;
  link: Pick<LiveClient, 'frame' | 'resume' | 'pause' | 'finish' | 'exportSave' | 'exportReplay'>;
  opened: Extract<OpenResult, { ok: true }>;
  module: ScreenModule;
  root: HTMLElement;
  watching: boolean;
  /** The speed that the run is known to have: null for a restored one. */
  speedPercent: number | null;
  /** Set in a shared match. */
  shared?: { hosts: boolean };
  /** Another tab has taken the run over. */
  onTaken(): void;
  onFault(error: unknown): void;
}

export class Run {
  readonly phase = signal<Phase>({ name: 'paused' });
  readonly saving = signal<Saving>('saved');
  /** From 0 to 1 while owed time is being played. */
  readonly catchUpShare = signal<number | null>(null);
  /** How a run that answers a challenge stands. */
  readonly standing = signal<Standing | null>(null);
  private readonly loop: FrameLoop;
  private speedPercent: number | null;
  private held = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  static async mount(parts: RunParts): Promise<Run> {
    const { root, watching, opened } = parts;
    const outbox: PlayerInput[] = [];
    let run: Run | null = null;
    const screen = await parts.module.mount({
      root,
      setup: opened.setup,
      tables: opened.tables,
      ticksPerSecond: opened.ticksPerSecond,
      seats: opened.seats,
      seat: opened.seats[0],
      isCopy: opened.isCopy,
      watching,
      send(command, seat = opened.seats[0]) {
        if (watching) return;
        outbox.push({ seat, command });
        run?.loop.hurry();
      },
      pause: () => run?.pause(),
    });
    run = new Run(parts, screen, outbox);
    return run;
  }

  private constructor(
    readonly parts: RunParts,
    private readonly screen: Screen<Protocol>,
    private readonly outbox: PlayerInput[],
  ) {
    this.speedPercent = parts.speedPercent;
    const loopParts = {
      link: parts.link,
      screen,
      gapMs: parts.module.frameGapMs,
      outbox,
      onSnapshot: (snapshot: Snapshot) => this.follow(snapshot),
      onFault: (error: unknown) => this.fail(error),
    };
    this.loop = new FrameLoop(loopParts, parts.opened.snapshot);
  }

  get snapshot(): Snapshot {
    return this.loop.latest;
  }

  status(): Status {
    const { tick, score, commands } = this.snapshot;
    const seconds = tick / this.parts.opened.ticksPerSecond;
    return { game: this.parts.game, tick, seconds, paused: this.loop.still, score, commands };
  }

  /** A restored run waits for the player, unless it is one that plays by itself. */
  begin(restored: boolean): void {
    this.loop.open();
    if (this.isIn('paused') && (!restored || this.snapshot.runsWhileAway)) this.play();
  }

  isIn(...names: Phase['name'][]): boolean {
    return names.includes(this.phase.value.name);
  }

  pause(): void {
    if (this.isIn('playing', 'counting', 'away')) this.rest({ name: 'paused' });
  }

  resume(): void {
    if (!this.isIn('paused')) return;
    const { waiting, runsWhileAway } = this.snapshot;
    if (waiting || runsWhileAway || this.parts.watching) this.play();
    else this.countDown(COUNT_FROM);
  }

  /** The page has gone out of sight. */
  hide(): void {
    if (this.snapshot.runsWhileAway && this.isIn('playing')) this.rest({ name: 'away' });
    else if (!this.isIn('away')) this.pause();
    if (this.isIn('away') && this.screen.keepsWatch?.()) this.wakeLater();
  }

  show(): void {
    if (this.isIn('away')) this.play();
    else this.redraw();
  }

  /** The page is in sight, but the keys go elsewhere. */
  blur(): void {
    if (!this.snapshot.runsWhileAway && !this.parts.watching && !this.parts.shared) this.pause();
  }

  /** A shared match stands still, though this player has not paused it: the controls let go meanwhile. */
  hold(held: boolean): void {
    if (held !== this.held && this.isIn('playing')) this.screen.setPaused(held);
    this.held = held;
  }

  redraw(): void {
    this.loop.redraw();
  }

  giveUp(): void {
    if (this.isIn('paused')) this.finish(0);
  }

  /** Frees the screen at once, and settles when the worker has stored all that it will. */
  async close(): Promise<void> {
    if (this.isIn('closed')) return;
    this.enter({ name: 'closed' });
    this.loop.shift('closed');
    // A worker that has failed has nothing left to store.
    const stored = Promise.allSettled([this.parts.link.pause()]);
    try {
      this.screen.dispose();
    } finally {
      await stored;
    }
  }

  private enter(phase: Phase): void {
    clearTimeout(this.timer);
    this.phase.value = phase;
  }

  private wakeLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.play();
      this.timer = setTimeout(() => document.hidden && this.hide(), WATCH_MS.awake);
    }, WATCH_MS.asleep);
  }

  private countDown(count: number): void {
    sound(count > 0 ? 'count' : 'go');
    if (count === 0) return this.play();
    this.enter({ name: 'counting', count });
    this.timer = setTimeout(() => this.countDown(count - 1), COUNT_MS);
  }

  private play(): void {
    this.sendSpeed();
    this.enter({ name: 'playing' });
    this.parts.link.resume().catch((error: unknown) => this.fail(error));
    this.screen.setPaused(this.held);
    this.loop.shift('playing');
  }

  private sendSpeed(): void {
    const percent = settings.value.speedPercent;
    const { watching, shared } = this.parts;
    if (watching || shared || this.snapshot.runsWhileAway || percent === this.speedPercent) return;
    this.speedPercent = percent;
    const command: SpeedCommand = { type: 'speed', percent };
    this.outbox.push({ seat: this.parts.opened.seats[0], command });
  }

  private rest(phase: Phase): void {
    const wasPlaying = this.isIn('playing');
    this.enter(phase);
    if (!wasPlaying) return;
    this.loop.shift('stopped');
    this.screen.setPaused(true);
    this.store().catch((error: unknown) => this.fail(error));
  }

  private async store(): Promise<void> {
    // Asked before anything is awaited: a page that is closing may get no further turn.
    const [saving, sentMore] = await Promise.all([this.parts.link.pause(), this.loop.flush()]);
    const again = sentMore && this.isIn('paused', 'away');
    this.noteSaving(again ? await this.parts.link.pause() : saving);
  }

  private follow({ catchUp, saving, outcome, tick, score, track }: Snapshot): void {
    if (track) this.standing.value = { score, track, seconds: tick / this.parts.opened.ticksPerSecond };
    this.catchUpShare.value = catchUp && catchUp.doneSeconds / catchUp.totalSeconds;
    this.noteSaving(saving);
    if (outcome !== 'running' && !this.isIn('ending', 'over', 'closed'))
      this.finish(this.parts.module.endingMs);
  }

  private noteSaving(saving: Saving): void {
    this.saving.value = saving;
    if (saving === 'taken' && !this.isIn('closed')) this.parts.onTaken();
  }

  /** The record is stored at once, while the screen still shows the end. */
  private finish(endingMs: number): void {
    this.enter({ name: 'ending' });
    if (endingMs > 0) this.loop.shift('drawing');
    const finishing = this.parts.link.finish();
    const shown = new Promise((resolve) => (this.timer = setTimeout(resolve, endingMs)));
    Promise.all([finishing, shown])
      .then(([{ record, saving }]) => {
        this.noteSaving(saving);
        if (!this.isIn('ending')) return;
        this.loop.shift('stopped');
        this.screen.setPaused(true);
        this.enter({ name: 'over', record });
      })
      .catch((error: unknown) => this.fail(error));
  }

  private fail(error: unknown): void {
    if (!this.isIn('closed')) this.parts.onFault(error);
  }
}
