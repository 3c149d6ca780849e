/** One replay on show: a worker that plays it, and the game's own screen. */
import { computed, signal } from '@preact/signals';
import type { OpenedReplay, Scan } from '../../../engine/replay-session.ts';
import type { Snapshot } from '../../../engine/session.ts';
import { BORROWED, copyId } from '../../../engine/whole-run.ts';
import type { About } from '../../../kit/about.ts';
import { explain } from '../../../kit/explain.ts';
import type { Honours } from '../../../kit/honours.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { Refusal } from '../../../sim/refusal.ts';
import { keepSpare } from '../../../storage/slots.ts';
import type { StoredReplay } from '../../../storage/stored-replay.ts';
import { loadScreen } from '../../screen/load-screen.ts';
import type { MountedScreen } from '../../screen/mounted-screen.ts';
import { ScreenHost, ScreenNotLoaded } from '../../screen/screen-host.ts';
import type { Status } from '../../state/status.ts';
import { ExplainedError } from '../../ui/use-task.tsx';
import { ReplayClient } from '../../worker/replay-client.ts';
import { marksOf } from './marks.ts';

/** Taking over at the very end starts this long before it. */
const RUN_UP_SECONDS = 15;

export interface LoadedReplay extends StoredReplay {
  game: About;
  /** Null for a file. */
  runId: string | null;
}

/** A screen's fault is the device's, so the advice about files does not fit. */
function explained(error: unknown): unknown {
  if (error instanceof ScreenNotLoaded) return new ExplainedError(commonText().notLoadedCause);
  return error instanceof Refusal ? new ExplainedError(explain(error.reason)) : error;
}

export class ReplayController {
  readonly opened = signal<OpenedReplay | null>(null);
  readonly tick = signal(0);
  readonly playing = signal(true);
  readonly seeking = signal(false);
  readonly rate = signal(1);
  private readonly chapters = signal<{ moments: Scan['changes']; honours?: Honours | undefined }>({
    moments: [],
  });
  /** Computed, so that their names follow the language. */
  readonly marks = computed(() => marksOf(this.chapters.value.moments, this.chapters.value.honours));
  readonly scan = signal<Omit<Scan, 'changes'>>({ share: 0, verdict: null });
  private readonly client = new ReplayClient(() => this.rate.value);
  readonly host: ScreenHost;
  private screen: MountedScreen | null = null;
  private wantedTick: number | null = null;
  private seeksDone: Promise<void> = Promise.resolve();
  private ended = false;
  private closed = false;

  constructor(
    readonly loaded: LoadedReplay,
    container: HTMLElement,
    private readonly onFault: (fault: unknown) => void,
  ) {
    this.host = new ScreenHost(
      container,
      () => loadScreen(loaded.game),
      (error) => this.fail(explained(error)),
    );
    this.open().catch((error: unknown) => this.fail(error));
  }

  status(): Status {
    const { score = 0, commands = 0 } = this.screen?.latest ?? {};
    const tick = this.tick.value;
    const seconds = tick / (this.opened.value?.ticksPerSecond ?? 1);
    const paused = this.screen?.still ?? true;
    return { game: this.loaded.game.id, tick, seconds, paused, score, commands };
  }

  setPlaying(playing: boolean): void {
    this.playing.value = playing;
    if (playing && this.ended) void this.seek(0);
    else this.playOrPause();
  }

  /** Of seeks that come faster than they land, only the last is made. */
  seek(tick: number): Promise<void> {
    const first = this.opened.value?.firstTick ?? 0;
    this.tick.value = this.wantedTick = Math.max(first, Math.min(tick, this.loaded.replay.result.tick));
    if (!this.seeking.value) this.seeksDone = this.runSeeks().catch((error: unknown) => this.fail(error));
    return this.seeksDone;
  }

  redraw(): void {
    this.screen?.redraw();
  }

  /** Stores the moment on show as an unranked save, and answers with its slot. */
  async takeOver(): Promise<string> {
    this.setPlaying(false);
    await this.seeksDone;
    const runUp = RUN_UP_SECONDS * (this.opened.value?.ticksPerSecond ?? 0);
    if (this.screen?.latest.outcome !== 'running') await this.seek(this.tick.value - runUp);
    const parent = this.loaded.runId ?? BORROWED;
    const id = copyId(parent, crypto.getRandomValues(new Uint32Array(2)).join('-'));
    return keepSpare(await this.client.copy(id));
  }

  close(): void {
    this.closed = true;
    this.host.clear();
    this.client.end();
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.close();
    this.onFault(error);
  }

  private async open(): Promise<void> {
    const { game, replay, keyframes } = this.loaded;
    const [opened, honours] = await Promise.all([
      this.client.open(replay, keyframes),
      game.honours?.(),
      loadScreen(game),
    ]);
    if (!opened.ok)
      throw opened.otherRules ? new ExplainedError(replayText().otherRules) : new Refusal(opened.reason);
    this.opened.value = opened;
    void this.seek(0);
    await this.playThrough(honours);
  }

  /** Ahead of the scan, the marks are the rougher ones of the stored keyframes. */
  private async playThrough(honours: Honours | undefined): Promise<void> {
    const { moments, replay } = this.loaded;
    const found: Scan['changes'] = [];
    for (let shownPercent = -1; !this.scan.value.verdict;) {
      const { changes, ...scan } = await this.client.scan();
      found.push(...changes);
      const percent = Math.floor(scan.share * 100);
      if (percent === shownPercent && !scan.verdict) continue;
      shownPercent = percent;
      const ahead = moments.filter(({ tick }) => tick > scan.share * replay.result.tick);
      this.chapters.value = { moments: [...found, ...ahead], honours };
      this.scan.value = scan;
    }
  }

  private async runSeeks(): Promise<void> {
    this.seeking.value = true;
    this.playOrPause();
    for (let tick = this.wantedTick; tick !== null; tick = this.wantedTick) {
      const wanted = tick;
      const snapshot = await this.client.seek(wanted);
      if (!snapshot || this.wantedTick !== wanted) continue;
      await this.show(snapshot);
      if (this.wantedTick === wanted) this.wantedTick = null;
    }
    this.ended = this.tick.value >= this.loaded.replay.result.tick;
    if (this.ended) this.playing.value = false;
    this.seeking.value = false;
    this.playOrPause();
  }

  private async show(snapshot: Snapshot): Promise<void> {
    const opened = this.opened.value;
    if (this.closed || !opened || this.screen?.jump(snapshot)) return;
    await this.host.show(
      async () => ({ client: this.client, opened: { ...opened, snapshot }, watching: true }),
      (screen) => {
        this.screen = screen;
        screen.start({ onSnapshot: (next) => this.follow(next), onPauseAsked: () => this.setPlaying(false) });
      },
    );
  }

  private follow({ tick }: Snapshot): void {
    if (this.seeking.value) return;
    this.tick.value = tick;
    this.ended = this.client.reachedEnd;
    if (!this.ended) return;
    this.playing.value = false;
    void this.screen
      ?.showEnding()
      .then(() => setTimeout(() => this.playOrPause(), this.screen?.module.endingMs));
  }

  private playOrPause(): void {
    if (this.playing.value && !this.seeking.value) this.screen?.play();
    else void this.screen?.pause();
  }
}
