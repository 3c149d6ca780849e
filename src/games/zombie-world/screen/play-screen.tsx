/** Zombie World's screen: the field, the controller, the HUD and the sound, kept in step with the run. */
import { render } from 'preact';
import type { Snapshot } from '../../../engine/session.ts';
import { pixelRatio } from '../../../kit/canvas/pen.ts';
import { runJobs } from '../../../kit/jobs.ts';
import type { Screen, Stage } from '../../../kit/screen.ts';
import type { Point } from '../../../sim/maths.ts';
import { TOWER } from '../content/field.ts';
import type { ItemId } from '../content/items.ts';
import { isWaiting, type ZombieWorld } from '../protocol.ts';
import { Devices } from './controls/devices.ts';
import { Shooter } from './controls/shooter.ts';
import { Tray } from './controls/tray.ts';
import { Deck } from './deck/deck.ts';
import { DeckSprites } from './deck/easel.ts';
import { FieldScene } from './field/scene.ts';
import { Coach, type Advice } from './hud/coach.ts';
import { Herald } from './hud/herald.ts';
import { Hud } from './hud/hud.tsx';
import { Interval } from './hud/interval.tsx';
import { bakeItemPictures } from './hud/item-picture.tsx';
import { readoutOf } from './hud/readout.ts';
import { intoField, counterPlace, type Layout } from './layout.ts';
import { measureLayout, watchLayout } from './room.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

function child<Tag extends 'div' | 'canvas'>(
  parent: Element,
  tag: Tag,
  name: string,
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  element.className = name;
  return element;
}

/** The parts that need a view to start from. */
interface Crew {
  readonly shooter: Shooter;
  readonly deck: Deck;
  readonly devices: Devices;
}

export class PlayScreen implements Screen<ZombieWorld> {
  private readonly life = new AbortController();
  private readonly surface: HTMLElement;
  private readonly canvas: HTMLCanvasElement;
  private readonly panels: HTMLElement;
  private readonly hud: HTMLElement;
  /** Outside the surface, which swallows the touches that a button needs for its click. */
  private readonly cards: HTMLElement;
  private readonly scene: FieldScene;
  private readonly soundtrack = createSoundtrack();
  private readonly tray = new Tray();
  private readonly deckSprites = new DeckSprites();
  private herald: Herald;
  private readonly coach: Coach;
  private layout: Layout;
  private crew: Crew | null = null;
  private advice: Advice | null = null;
  private shown = '';
  private paused = true;

  constructor(private readonly stage: Stage<ZombieWorld>) {
    this.surface = child(stage.root, 'div', 'zw');
    this.canvas = child(this.surface, 'canvas', 'zw-field');
    this.canvas.dataset.control = 'field';
    this.panels = child(this.surface, 'div', 'zw-panels');
    this.hud = child(this.surface, 'div', 'zw-hud');
    this.cards = child(stage.root, 'div', 'zw-choice');
    this.scene = new FieldScene(this.canvas, stage.tables, stage.setup);
    this.herald = new Herald(stage.tables);
    this.coach = new Coach(stage.tables);
    this.layout = measureLayout(this.surface);
    this.arrange(this.layout);
    watchLayout(
      this.surface,
      (layout) => {
        this.arrange(layout);
        this.draw(0);
      },
      this.life.signal,
    );
  }

  /** Settles when the pictures are baked. If it fails, or the player leaves meanwhile, all is freed. */
  async load(): Promise<this> {
    const scales = new Set(Object.values(this.layout.mounts).map(({ scale }) => scale));
    const deckJobs = [...scales].map((scale) => () => this.deckSprites.bakeAhead(scale * pixelRatio()));
    try {
      await runJobs([...this.scene.jobs, ...deckJobs, bakeItemPictures], this.stage.progress);
      return this;
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  poll(elapsedSeconds: number): void {
    if (!this.crew || this.stage.watching) return;
    this.crew.devices.poll(elapsedSeconds);
    this.advice = this.coach.advise(this.crew.shooter.view, elapsedSeconds);
  }

  receive(snapshot: Snapshot<ZombieWorld>): void {
    const { view, events } = snapshot;
    this.crew ??= this.muster(snapshot);
    this.crew.shooter.receive(view, events);
    this.crew.deck.receive(events);
    this.tray.receive(view.tray);
    this.herald.receive(snapshot);
    this.scene.receive(snapshot);
    this.soundtrack.receive(snapshot);
    if (!this.stage.watching) this.coach.receive(view, events);
    if (view.phase === 'over') this.advice = null;
    this.listen();
  }

  draw(elapsedSeconds: number): void {
    if (!this.crew) return;
    const { shooter, deck } = this.crew;
    const { aim, landingPixels, placing } = shooter;
    // No time passes for a picture that has gone stale, and the browser may have emptied its canvas.
    if (elapsedSeconds === 0) for (const picture of [this.scene, deck]) picture.invalidate();
    // The language may have changed during a pause, when nothing is polled.
    if (elapsedSeconds === 0) this.advice &&= this.coach.advise(shooter.view, 0);
    this.scene.draw(elapsedSeconds, {
      aim,
      landingPixels,
      placing,
      counterOf: (item) => this.counterOf(item),
    });
    deck.draw(elapsedSeconds, this.advice);
    this.herald.advance(elapsedSeconds);
    this.showHud(this.crew);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.crew?.deck.wake();
    this.surface.classList.toggle('paused', paused);
    this.soundtrack.setPaused(paused);
    if (!paused && !this.stage.watching) this.crew?.shooter.takeOver();
    this.listen();
    if (this.crew) this.showHud(this.crew);
  }

  jump(): void {
    this.scene.cut();
    this.herald = new Herald(this.stage.tables);
  }

  dispose(): void {
    this.life.abort();
    this.soundtrack.dispose();
    this.scene.dispose();
    for (const layer of [this.hud, this.cards]) render(null, layer);
    this.surface.remove();
    this.cards.remove();
  }

  private muster({ view }: Snapshot<ZombieWorld>): Crew {
    const { stage, surface, tray } = this;
    const shooter = new Shooter(stage, view);
    const deck = new Deck(this.panels, shooter, this.deckSprites, stage.tables);
    deck.resize(this.layout);
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
      addEventListener(type, () => deck.wake(), { capture: true, passive: true, signal: this.life.signal });
    }
    const taps = {
      pause: () => stage.pause(),
      skip: () => this.coach.skip(),
      call: () => stage.send({ type: 'call' }),
    };
    const wiring = { surface, shooter, tray, taps, layout: () => this.layout, machine: () => deck.machine };
    return { shooter, deck, devices: new Devices(wiring, this.life.signal) };
  }

  private listen(): void {
    const phase = this.crew?.shooter.view.phase;
    this.crew?.devices.listen(!this.paused && !this.stage.watching && (phase === 'wave' || phase === 'rest'));
  }

  private arrange(layout: Layout): void {
    const { width, height, scale, origin } = layout.viewport;
    this.layout = layout;
    this.shown = '';
    this.canvas.style.cssText = `width:${width}px;height:${height}px`;
    this.surface.classList.toggle('wide', layout.wide);
    this.surface.style.setProperty('--field-top', `${origin.y}px`);
    this.surface.style.setProperty('--field-pixel', `${scale}px`);
    this.surface.style.setProperty('--yard', `${layout.yard}px`);
    const { notice } = layout;
    const edges = { left: notice.x, top: notice.y, width: notice.width, height: notice.height };
    for (const [edge, pixels] of Object.entries(edges))
      this.surface.style.setProperty(`--notice-${edge}`, `${pixels}px`);
    this.scene.resize(layout.viewport);
    this.crew?.deck.resize(layout);
  }

  private counterOf(item: ItemId): Point {
    const place = counterPlace(this.layout, item, this.tray.places);
    return place ? intoField(this.layout.viewport, place) : TOWER;
  }

  private showHud({ shooter, deck }: Crew): void {
    const { stage, layout, paused } = this;
    const { view } = shooter;
    const coaching = { advice: this.advice, offersCall: this.coach.offersCall(view) };
    const readout = readoutOf(shooter, this.tray, this.herald, coaching, stage.tables);
    const shown = JSON.stringify([
      readout,
      paused,
      isWaiting(view.phase) && [view.phase, view.offer, view.siege],
    ]);
    if (shown === this.shown) return;
    this.shown = shown;
    const skip = (): void => this.coach.skip();
    render(
      <Hud stage={stage} readout={readout} layout={layout} parts={deck.machine.parts} skip={skip} />,
      this.hud,
    );
    render(isWaiting(view.phase) && <Interval stage={stage} view={view} paused={paused} />, this.cards);
  }
}
