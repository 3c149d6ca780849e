/** One replay on show: a worker that plays it, and the game's own screen. */
import { signal } from '@preact/signals';
import type { OpenedReplay, Scan } from '../../engine/replay-session.ts';
import type { Snapshot } from '../../engine/session.ts';
import { BORROWED, copyId } from '../../engine/whole-run.ts';
import type { About } from '../../kit/about.ts';
import { explain } from '../../kit/explain.ts';
import type { Honours } from '../../kit/honours.ts';
import type { Screen, ScreenModule } from '../../kit/screen.ts';
import { commonText } from '../../locales/generated/shell/common.ts';
import { replayText } from '../../locales/generated/shell/replay.ts';
import type { Protocol } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';
import { keepSpare } from '../../storage/slots.ts';
import type { StoredReplay } from '../../storage/stored-replay.ts';
import { Explained } from '../keeping/errand.tsx';
import { FrameLoop } from '../play/frame-loop.ts';
import { loadScreen } from '../play/visit.ts';
import type { Status } from '../status.ts';
import { ReplayClient } from '../worker/replay-client.ts';
import { marksOf, type Mark } from './marks.ts';

const LONGEST_FRAME_SECONDS = 0.25;
/** Taking over at the very end starts this long before it. */
const RUN_UP_SECONDS = 15;

export interface Source extends StoredReplay {
  game: About;
  /** Null for a file. */
  runId: string | null;
}

export class Screening {
  readonly opened = signal<OpenedReplay | null>(null);
  readonly tick = signal(0);
  readonly playing = signal(true);
  readonly seeking = signal(false);
  readonly rate = signal(1);
  readonly marks = signal<readonly Mark[]>([]);
  readonly scan = signal<Omit<Scan, 'changes'>>({ share: 0, verdict: null });
  private readonly link = new ReplayClient(() => this.rate.value);
  private module: ScreenModule | null = null;
  private shown: { screen: Screen<Protocol>; loop: FrameLoop } | null = null;
  private wantedTick: number | null = null;
  private arrival: Promise<void> = Promise.resolve();
  private ended = false;
  private closed = false;

  constructor(
    readonly source: Source,
    private readonly theatre: HTMLElement,
    private readonly onFault: (fault: unknown) => void,
  ) {
    this.open().catch((error: unknown) => this.fail(error));
  }

  status(): Status {
    const { score = 0, commands = 0 } = this.shown?.loop.latest ?? {};
    const tick = this.tick.value;
    const seconds = tick / (this.opened.value?.ticksPerSecond ?? 1);
    const paused = this.shown?.loop.still ?? true;
    return { game: this.source.game.id, tick, seconds, paused, score, commands };
  }

  setPlaying(playing: boolean): void {
    this.playing.value = playing;
    if (playing && this.ended) void this.seek(0);
    else this.shift();
  }

  /** Of seeks that come faster than they land, only the last is made. */
  seek(tick: number): Promise<void> {
    const first = this.opened.value?.firstTick ?? 0;
    this.tick.value = this.wantedTick = Math.max(first, Math.min(tick, this.source.replay.result.tick));
    if (!this.seeking.value) this.arrival = this.travel().catch((error: unknown) => this.fail(error));
    return this.arrival;
  }

  redraw(): void {
    this.shown?.loop.redraw();
  }

  /** Stores the moment on show as an unranked save, and answers with its slot. */
  async takeOver(): Promise<string> {
    this.setPlaying(false);
    await this.arrival;
    const runUp = RUN_UP_SECONDS * (this.opened.value?.ticksPerSecond ?? 0);
    if (this.shown?.loop.latest.outcome !== 'running') await this.seek(this.tick.value - runUp);
    const parent = this.source.runId ?? BORROWED;
    const id = copyId(parent, crypto.getRandomValues(new Uint32Array(2)).join('-'));
    return keepSpare(await this.link.copy(id));
  }

  close(): void {
    this.closed = true;
    this.unmount();
    this.link.end();
  }

  private fail(error: unknown): void {
    if (this.closed) return;
    this.close();
    this.onFault(error);
  }

  private async open(): Promise<void> {
    const { game, replay, keyframes } = this.source;
    const [module, honours, opened] = await Promise.all([
      loadScreen(game),
      game.honours?.(),
      this.link.open(replay, keyframes),
    ]);
    if (!opened.ok)
      throw opened.otherRules ? new Explained(replayText().otherRules) : new Refusal(opened.reason);
    this.module = module;
    this.opened.value = opened;
    void this.seek(0);
    await this.playThrough(honours);
  }

  /** Ahead of the scan, the marks are the rougher ones of the stored keyframes. */
  private async playThrough(honours: Honours | undefined): Promise<void> {
    const { moments, replay } = this.source;
    const found: Scan['changes'] = [];
    for (let shownPercent = -1; !this.scan.value.verdict;) {
      const { changes, ...scan } = await this.link.scan();
      found.push(...changes);
      const percent = Math.floor(scan.share * 100);
      if (percent === shownPercent && !scan.verdict) continue;
      shownPercent = percent;
      const ahead = moments.filter(({ tick }) => tick > scan.share * replay.result.tick);
      this.marks.value = marksOf([...found, ...ahead], honours);
      this.scan.value = scan;
    }
  }

  private async travel(): Promise<void> {
    this.seeking.value = true;
    this.shift();
    for (let tick = this.wantedTick; tick !== null; tick = this.wantedTick) {
      const wanted = tick;
      const snapshot = await this.link.seek(wanted);
      if (!snapshot || this.wantedTick !== wanted) continue;
      await this.show(snapshot);
      if (this.wantedTick === wanted) this.wantedTick = null;
    }
    this.ended = this.tick.value >= this.source.replay.result.tick;
    if (this.ended) this.playing.value = false;
    this.seeking.value = false;
    this.shift();
  }

  private async mount(): Promise<Screen<Protocol>> {
    const [module, opened] = [this.module, this.opened.value];
    if (!module || !opened) throw new Explained(commonText().notLoadedCause);
    this.unmount();
    const root = this.theatre.appendChild(document.createElement('div'));
    root.className = 'stage';
    const mounting = module.mount({
      ...{ ...opened, root, seat: opened.seats[0], watching: true },
      send: () => undefined,
      pause: () => this.setPlaying(false),
    });
    return mounting.catch((error: unknown) => {
      // A screen refuses the device, so the advice about files does not fit.
      throw error instanceof Refusal ? new Explained(explain(error.reason)) : error;
    });
  }

  /** A screen remembers what it has shown. One that cannot jump, or has shown the ending, is replaced. */
  private async show(snapshot: Snapshot): Promise<void> {
    const before = this.shown;
    const kept = before?.screen.jump && before.loop.latest.outcome === 'running' ? before.screen : null;
    before?.loop.shift('closed');
    kept?.jump?.(snapshot);
    const screen = kept ?? (await this.mount());
    if (this.closed) return screen.dispose();
    const parts = {
      link: { frame: (_: unknown, spare: ArrayBuffer | null) => this.playOn(spare) },
      screen: {
        poll: (seconds: number) => screen.poll(seconds * this.rate.value),
        receive: (next: Snapshot) => screen.receive(next),
        draw: (seconds: number) => screen.draw(Math.min(LONGEST_FRAME_SECONDS, seconds * this.rate.value)),
      },
      gapMs: this.module?.frameGapMs ?? 0,
      outbox: [],
      onSnapshot: (next: Snapshot) => this.follow(next),
      onFault: (error: unknown) => this.fail(error),
    };
    this.shown = { screen, loop: new FrameLoop(parts, snapshot) };
    this.shown.loop.open();
  }

  private unmount(): void {
    this.shown?.loop.shift('closed');
    this.shown?.screen.dispose();
    this.shown = null;
    this.theatre.replaceChildren();
  }

  private async playOn(spare: ArrayBuffer | null): Promise<Snapshot> {
    const snapshot = await this.link.frame([], spare);
    this.ended = snapshot.ended;
    return snapshot;
  }

  private follow({ tick }: Snapshot): void {
    if (this.seeking.value) return;
    this.tick.value = tick;
    if (!this.ended) return;
    this.playing.value = false;
    // The ending is the screen's own show, and needs no more ticks.
    this.shown?.loop.shift('drawing');
    setTimeout(() => this.shift(), this.module?.endingMs);
  }

  private shift(): void {
    const moving = this.playing.value && !this.seeking.value;
    void (moving ? this.link.resume() : this.link.pause());
    this.shown?.screen.setPaused(!moving);
    this.shown?.loop.shift(moving ? 'playing' : 'stopped');
  }
}
