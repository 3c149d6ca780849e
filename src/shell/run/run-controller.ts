/** An open run as the page sees it: playing, paused, counting down or over. */
import { signal } from '@preact/signals';
import type { RunRecord, Saving, Snapshot, SpeedCommand } from '../../engine/session.ts';
import { settings } from '../../kit/settings.ts';
import type { Standing } from '../features/records/pace.ts';
import type { MountedScreen, OpenedSource } from '../screen/mounted-screen.ts';
import { sound } from '../state/sound.ts';
import type { Status } from '../state/status.ts';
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

export interface RunOptions extends OpenedSource {
  game: string;
  client: LiveClient;
  /** True for a run that comes from a save. */
  restored: boolean;
  /** Set in a shared match. */
  shared?: { hosts: boolean };
  /** Another tab has taken the run over. */
  onTaken(): void;
}

export class RunController {
  readonly phase = signal<Phase>({ name: 'paused' });
  readonly saving = signal<Saving>('saved');
  /** From 0 to 1 while owed time is being played. */
  readonly catchUpShare = signal<number | null>(null);
  /** How a run that answers a challenge stands. */
  readonly standing = signal<Standing | null>(null);
  /** The speed that the run is known to have: null for a restored one. */
  private speedPercent: number | null;
  private held = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly screen: MountedScreen,
    readonly options: RunOptions,
  ) {
    this.speedPercent = options.restored ? null : 100;
    screen.signal.addEventListener('abort', () => this.enter({ name: 'closed' }));
  }

  get snapshot(): Snapshot {
    return this.screen.latest;
  }

  status(): Status {
    const { tick, score, commands } = this.snapshot;
    const seconds = tick / this.options.opened.ticksPerSecond;
    return { game: this.options.game, tick, seconds, paused: this.screen.still, score, commands };
  }

  /** A restored run waits for the player, unless it is one that plays by itself. */
  begin(): void {
    this.screen.start({ onSnapshot: (snapshot) => this.follow(snapshot), onPauseAsked: () => this.pause() });
    if (this.isIn('paused') && (!this.options.restored || this.snapshot.runsWhileAway)) this.play();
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
    if (waiting || runsWhileAway || this.options.watching) this.play();
    else this.countDown(COUNT_FROM);
  }

  /** The page has gone out of sight. */
  hide(): void {
    if (this.snapshot.runsWhileAway && this.isIn('playing')) this.rest({ name: 'away' });
    else if (!this.isIn('away')) this.pause();
    if (this.isIn('away') && this.screen.keepsWatch()) this.wakeLater();
  }

  show(): void {
    if (this.isIn('away')) this.play();
    else this.screen.redraw();
  }

  /** The page is in sight, but the keys go elsewhere. */
  blur(): void {
    if (!this.snapshot.runsWhileAway && !this.options.watching && !this.options.shared) this.pause();
  }

  /** A shared match stands still, though this player has not paused it: the controls let go meanwhile. */
  hold(held: boolean): void {
    if (held !== this.held && this.isIn('playing')) this.screen.pauseControls(held);
    this.held = held;
  }

  giveUp(): void {
    if (this.isIn('paused')) this.finish(0);
  }

  private enter(phase: Phase): void {
    clearTimeout(this.timer);
    if (!this.isIn('closed')) this.phase.value = phase;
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
    this.screen.play(this.held);
  }

  private sendSpeed(): void {
    const percent = settings.value.speedPercent;
    const { watching, shared } = this.options;
    if (watching || shared || this.snapshot.runsWhileAway || percent === this.speedPercent) return;
    this.speedPercent = percent;
    this.screen.send({ type: 'speed', percent } satisfies SpeedCommand);
  }

  private rest(phase: Phase): void {
    const wasPlaying = this.isIn('playing');
    this.enter(phase);
    if (wasPlaying) void this.screen.pause().then((saving) => saving && this.noteSaving(saving));
  }

  private follow({ catchUp, saving, outcome, tick, score, track }: Snapshot): void {
    if (track) this.standing.value = { score, track, seconds: tick / this.options.opened.ticksPerSecond };
    this.catchUpShare.value = catchUp && catchUp.doneSeconds / catchUp.totalSeconds;
    this.noteSaving(saving);
    if (outcome !== 'running' && !this.isIn('ending', 'over', 'closed'))
      this.finish(this.screen.module.endingMs);
  }

  private noteSaving(saving: Saving): void {
    this.saving.value = saving;
    if (saving === 'taken' && !this.isIn('closed')) this.options.onTaken();
  }

  /** The record is stored at once, while the screen still shows the end. */
  private finish(endingMs: number): void {
    this.enter({ name: 'ending' });
    const begun = endingMs > 0 ? this.screen.showEnding() : Promise.resolve();
    const finishing = this.options.client.finish();
    const shown = begun.then(() => new Promise((resolve) => (this.timer = setTimeout(resolve, endingMs))));
    Promise.all([finishing, shown])
      .then(([{ record, saving }]) => {
        this.noteSaving(saving);
        if (!this.isIn('ending')) return;
        this.screen.freeze();
        this.enter({ name: 'over', record });
      })
      .catch((error: unknown) => this.screen.fail(error));
  }
}
