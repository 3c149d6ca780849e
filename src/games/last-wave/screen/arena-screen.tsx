/** Joins the picture, the HUD, the controls and the sound. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Snapshot } from '../../../engine/session.ts';
import { SETTLING_SECONDS, type Stage } from '../../../kit/screen.ts';
import { DioramaScreen } from '../../../kit/three/diorama-screen.ts';
import { layer } from '../../../kit/widgets/toy-hud.tsx';
import type { Point } from '../../../sim/maths.ts';
import { venueOf } from '../content/venue.ts';
import type { LastWave, View } from '../protocol.ts';
import { Controls } from './controls.ts';
import { Field } from './field/field.ts';
import { Coach } from './hud/coach.ts';
import { Hud } from './hud/hud.tsx';
import { prepareLikeness } from './hud/likeness.tsx';
import { Readings } from './hud/readings.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

export class ArenaScreen extends DioramaScreen<LastWave, Readings> {
  private readonly field: Field;
  protected readonly diorama;
  protected readonly overlay: HTMLElement;
  protected readonly controls: Controls;
  protected readonly soundtrack;
  protected readonly coach = new Coach(this.stage.setup.hero);
  private readonly wound = signal(0);
  /** Behind the cards the arena stands still, and is drawn only once. */
  private resting = false;

  constructor(stage: Stage<LastWave>) {
    super(stage);
    this.field = new Field(stage, () => this.draw(0));
    this.diorama = this.field.arena;
    // The Tour shows its boss within the first seconds.
    if (stage.setup.mode === 'tour')
      this.diorama.prepare(() => prepareLikeness(venueOf(stage.setup, stage.seed).boss));
    const game = { send: stage.send, heroOnScreen: () => this.heroOnScreen() };
    this.controls = new Controls(layer(stage.root, 'wave-surface'), game, this.life.signal);
    this.overlay = layer(stage.root, 'toy-hud wave-hud');
    this.soundtrack = createSoundtrack(stage);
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

  protected hear({ events }: Snapshot<LastWave>): void {
    this.field.hear(events);
  }

  protected createReadings(first: View): Readings {
    return new Readings(first);
  }

  protected hud(readings: Readings): JSX.Element {
    const { stage, controls, coach, wound } = this;
    return <Hud {...{ stage, controls, coach, wound, readings }} />;
  }

  protected listen(inHand: boolean): void {
    this.controls.setMode(!inHand ? 'off' : this.snapshot?.view.phase === 'choice' ? 'choosing' : 'steering');
  }

  private heroOnScreen(): Point {
    const { x = 0, y = 0 } = this.snapshot?.view.hero ?? {};
    return this.field.arena.camera.toScreen(x, 0, y);
  }
}
