/** The life of a 3D game's screen: what follows each snapshot, when the controls listen, and how it all ends. */
import type { Signal } from '@preact/signals';
import { render, type ComponentChild } from 'preact';
import type { Snapshot } from '../../engine/session.ts';
import type { Protocol } from '../../sim/game.ts';
import type { Soundtrack } from '../audio/soundtrack.ts';
import { loadFonts } from '../fonts.ts';
import type { Screen, Stage } from '../screen.ts';
import type { Diorama } from './diorama.ts';

interface Coach<P extends Protocol> {
  hear(events: Snapshot<P>['events'], view: P['view']): void;
  advance(view: P['view'], elapsedSeconds: number): void;
}

/**
 * `Readings` is what the HUD shows of a view. A subclass makes its diorama first: with no WebGL that throws, and
 * nothing else has been started.
 */
export abstract class DioramaScreen<
  P extends Protocol,
  Readings extends { view: Signal<P['view']> },
> implements Screen<P> {
  protected abstract readonly diorama: Pick<Diorama, 'load' | 'dispose'>;
  protected abstract readonly overlay: HTMLElement;
  protected abstract readonly controls: { poll(): void };
  protected abstract readonly soundtrack: Soundtrack<P>;
  protected abstract readonly coach: Coach<P>;
  protected readonly life = new AbortController();
  protected snapshot: Snapshot<P> | null = null;
  protected readings: Readings | null = null;
  private paused = true;

  constructor(protected readonly stage: Stage<P>) {}

  /** Settles when the first frame can be drawn. If it fails, or the player leaves meanwhile, all is freed. */
  async load(): Promise<this> {
    try {
      await loadFonts();
      await this.diorama.load(this.stage.progress);
      return this;
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  poll(elapsedSeconds: number): void {
    this.controls.poll();
    if (this.snapshot && !this.stage.watching) this.coach.advance(this.snapshot.view, elapsedSeconds);
  }

  receive(snapshot: Snapshot<P>): void {
    const { events, view } = snapshot;
    const isNews = view !== this.snapshot?.view || events.length > 0;
    this.snapshot = snapshot;
    // Between two ticks only the clock moves on.
    if (!isNews) return;
    this.hear(snapshot);
    this.soundtrack.receive(snapshot);
    if (!this.stage.watching) this.coach.hear(events, view);
    this.handOver();
    if (this.readings) this.readings.view.value = view;
    else {
      this.readings = this.createReadings(view);
      render(this.hud(this.readings), this.overlay);
    }
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.soundtrack.setPaused(paused);
    this.handOver();
  }

  dispose(): void {
    this.life.abort();
    render(null, this.overlay);
    this.soundtrack.dispose();
    this.diorama.dispose();
    this.stage.root.replaceChildren();
  }

  abstract draw(elapsedSeconds: number): void;
  /** Gives a snapshot to the game's own parts. */
  protected abstract hear(snapshot: Snapshot<P>): void;
  protected abstract createReadings(first: P['view']): Readings;
  /** Rendered once. From then on it follows its signals. */
  protected abstract hud(readings: Readings): ComponentChild;
  protected abstract listen(inHand: boolean): void;

  private handOver(): void {
    this.listen(!this.paused && !this.stage.watching && this.snapshot?.outcome === 'running');
  }
}
