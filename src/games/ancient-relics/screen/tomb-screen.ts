/** Joins the picture, the HUD, the controls and the sound. */
import type { Snapshot } from '../../../engine/session.ts';
import { loadFonts } from '../../../kit/fonts.ts';
import type { Screen, Stage } from '../../../kit/screen.ts';
import { settings } from '../../../kit/settings.ts';
import type { Point } from '../../../sim/maths.ts';
import type { Beat } from '../protocol-script.ts';
import type { View } from '../protocol-view.ts';
import type { AncientRelics } from '../protocol.ts';
import type { Audience, Moment } from './board/audience.ts';
import { Overlay } from './hud/overlay.tsx';
import { Picture } from './picture.ts';
import { TombSoundtrack } from './sound/soundtrack.ts';

const COUNTERS = { gold: '.relic-gold', charge: '.relic-power' };

export class TombScreen implements Screen<AncientRelics>, Audience {
  private readonly life = new AbortController();
  private readonly picture: Picture;
  private readonly overlay: Overlay;
  private readonly sound: TombSoundtrack;
  private snapshot: Snapshot<AncientRelics> | null = null;
  private paused = true;

  constructor(private readonly stage: Stage<AncientRelics>) {
    this.picture = new Picture(stage, this);
    this.overlay = new Overlay(stage, this.picture.pointer, this.life.signal);
    this.sound = new TombSoundtrack(stage);
    const stop = settings.subscribe(() =>
      queueMicrotask(() => this.life.signal.aborted || this.picture.refit()),
    );
    this.life.signal.addEventListener('abort', stop);
  }

  /** Settles when the first frame can be drawn. If it fails, or the player leaves meanwhile, all is freed. */
  async load(): Promise<this> {
    try {
      await loadFonts();
      await this.picture.diorama.load(this.stage.progress);
      return this;
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  poll(elapsedSeconds: number): void {
    this.overlay.poll(elapsedSeconds);
  }

  receive(snapshot: Snapshot<AncientRelics>): void {
    const { view, events } = snapshot;
    const isNews = view !== this.snapshot?.view || events.length > 0;
    this.snapshot = snapshot;
    if (!isNews) return;
    this.overlay.receive(snapshot);
    if (events.length > 0) this.picture.pointer.answered();
    this.picture.playback.receive(view, events);
    this.handOver();
  }

  draw(elapsedSeconds: number): void {
    this.picture.draw(elapsedSeconds);
  }

  isBusy(): boolean {
    return this.picture.isBusy;
  }

  jump(snapshot: Snapshot<AncientRelics>): void {
    this.snapshot = snapshot;
    this.overlay.receive(snapshot);
    this.picture.playback.cut(snapshot.view);
    this.draw(0);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.sound.setPaused(paused);
    this.handOver();
  }

  dispose(): void {
    this.life.abort();
    this.sound.dispose();
    this.picture.pointer.answered();
    this.picture.diorama.dispose();
    this.stage.root.replaceChildren();
  }

  hear(beat: Beat): number {
    const { cast } = this.picture;
    this.overlay.hear(beat);
    this.sound.hear(beat);
    return Math.max(cast.hear(beat), beat.type === 'room-entered' ? this.picture.enter(beat.room) : 0);
  }

  notice(moment: Moment): void {
    this.sound.notice(moment);
  }

  settle(view: View, isCut: boolean): void {
    this.picture.survey(view);
    this.picture.cast.settle(view, isCut);
    this.overlay.settle(view);
    this.sound.settle(view, isCut);
  }

  pixelOf(guardian: number | null): Point {
    return this.picture.cast.pixelOf(guardian);
  }

  pixelOfCounter(counter: 'gold' | 'charge' | number): Point | null {
    const { root } = this.stage;
    const selector =
      typeof counter === 'number' ? `.relic-goals > :nth-child(${counter + 1})` : COUNTERS[counter];
    const box = root.querySelector(selector)?.getBoundingClientRect();
    if (!box) return null;
    const { left, top } = root.getBoundingClientRect();
    return { x: box.left + box.width / 2 - left, y: box.top + box.height / 2 - top };
  }

  private handOver(): void {
    this.overlay.listen(!this.paused && !this.stage.watching && this.snapshot?.outcome === 'running');
  }
}
