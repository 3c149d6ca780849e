/** Joins the picture, the HUD, the controls and the sound. */
import { signal } from '@preact/signals';
import { render } from 'preact';
import type { Snapshot } from '../../../engine/session.ts';
import { SETTLING_SECONDS, type Screen, type Stage } from '../../../kit/screen.ts';
import { layer } from '../../../kit/widgets/toy-hud.tsx';
import type { Point } from '../../../sim/maths.ts';
import type { LastWave } from '../protocol.ts';
import { Controls } from './controls.ts';
import { Field } from './field/field.ts';
import { Coach } from './hud/coach.ts';
import { Hud } from './hud/hud.tsx';
import { Readings } from './hud/readings.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

export class ArenaScreen implements Screen<LastWave> {
  private readonly field: Field;
  private readonly overlay: HTMLElement;
  private readonly controls: Controls;
  private readonly soundtrack: ReturnType<typeof createSoundtrack>;
  private readonly coach = new Coach();
  private readonly wound = signal(0);
  private readonly life = new AbortController();
  private readings: Readings | null = null;
  private snapshot: Snapshot<LastWave> | null = null;
  private paused = true;
  /** Behind the cards the arena stands still, and is drawn only once. */
  private resting = false;

  constructor(private readonly stage: Stage<LastWave>) {
    // This comes first: if there is no WebGL it throws, and nothing else has been started.
    this.field = new Field(stage, () => this.draw(0));
    const game = { send: stage.send, heroOnScreen: () => this.heroOnScreen() };
    this.controls = new Controls(layer(stage.root, 'wave-surface'), game, this.life.signal);
    this.overlay = layer(stage.root, 'toy-hud wave-hud');
    this.soundtrack = createSoundtrack();
  }

  poll(elapsedSeconds: number): void {
    this.controls.poll();
    if (this.snapshot && !this.stage.watching) this.coach.advance(this.snapshot.view, elapsedSeconds);
  }

  receive(snapshot: Snapshot<LastWave>): void {
    const { stage, controls, coach, wound } = this;
    this.snapshot = snapshot;
    this.field.hear(snapshot.events);
    this.soundtrack.receive(snapshot);
    if (!stage.watching) coach.hear(snapshot.events);
    this.handOver();
    if (this.readings) this.readings.view.value = snapshot.view;
    else {
      this.readings = new Readings(snapshot.view);
      render(<Hud {...{ stage, controls, coach, wound }} readings={this.readings} />, this.overlay);
    }
  }

  draw(elapsedSeconds: number): void {
    if (!this.snapshot) return;
    const choosing = this.snapshot.view.phase === 'choice';
    if (choosing && this.resting && elapsedSeconds > 0) return;
    this.resting = choosing;
    this.field.draw(this.snapshot, elapsedSeconds);
    this.wound.value = choosing ? 0 : this.field.jolt.flashAlpha;
  }

  jump(snapshot: Snapshot<LastWave>): void {
    this.receive(snapshot);
    this.field.draw(snapshot, SETTLING_SECONDS);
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
    this.field.arena.dispose();
    this.stage.root.replaceChildren();
  }

  private handOver(): void {
    const idle = this.paused || this.stage.watching || this.snapshot?.outcome !== 'running';
    this.controls.setMode(idle ? 'off' : this.snapshot?.view.offer ? 'choosing' : 'steering');
  }

  private heroOnScreen(): Point {
    const { x = 0, y = 0 } = this.snapshot?.view.hero ?? {};
    return this.field.arena.camera.toScreen(x, 0, y);
  }
}
