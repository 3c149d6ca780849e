/** Joins the picture, the HUD, the controls and the sound. */
import type { JSX } from 'preact';
import type { Snapshot } from '../../../engine/session.ts';
import { SETTLING_SECONDS, type Stage } from '../../../kit/screen.ts';
import { DioramaScreen } from '../../../kit/three/diorama-screen.ts';
import { layer } from '../../../kit/widgets/toy-hud.tsx';
import type { View } from '../protocol-view.ts';
import type { Command, Gladiator } from '../protocol.ts';
import { Controls } from './controls/controls.ts';
import { Field, sideOf } from './field/field.ts';
import { Coach } from './hud/coach.ts';
import { Herald } from './hud/herald.ts';
import { Hud } from './hud/hud.tsx';
import { Readings } from './hud/readings.ts';
import { paintSigns } from './hud/sign.tsx';
import { FightSounds } from './sound/soundtrack.ts';

export class FightScreen extends DioramaScreen<Gladiator, Readings> {
  private readonly field: Field;
  protected readonly diorama;
  protected readonly overlay: HTMLElement;
  protected readonly controls: Controls;
  protected readonly soundtrack: FightSounds;
  protected readonly coach = new Coach(this.stage);
  private readonly herald = new Herald(this.stage);

  constructor(stage: Stage<Gladiator>) {
    super(stage);
    this.field = new Field(stage, () => this.draw(0));
    this.diorama = this.field.scene;
    this.diorama.prepare(paintSigns);
    const pressed = (command: Command, seat: number): void => {
      this.soundtrack.answer(command, this.field.command(command, sideOf(seat)));
    };
    this.controls = new Controls(layer(stage.root, 'glad-surface'), stage, pressed, this.life.signal);
    this.overlay = layer(stage.root, 'toy-hud glad-hud');
    this.soundtrack = new FightSounds(stage);
  }

  override receive(snapshot: Snapshot<Gladiator>): void {
    this.field.receive(snapshot);
    super.receive(snapshot);
  }

  draw(elapsedSeconds: number): void {
    this.field.draw(elapsedSeconds);
    if (elapsedSeconds > 0 && this.field.hasStepped) this.soundtrack.step();
  }

  jump(snapshot: Snapshot<Gladiator>): void {
    this.field.cut();
    this.receive(snapshot);
    this.draw(SETTLING_SECONDS);
  }

  protected hear(snapshot: Snapshot<Gladiator>): void {
    this.controls.receive(snapshot);
    this.herald.hear(snapshot);
  }

  protected createReadings(first: View): Readings {
    return new Readings(first, this.stage);
  }

  protected hud(readings: Readings): JSX.Element {
    const { stage, controls, coach, herald } = this;
    return <Hud {...{ stage, controls, coach, herald, readings }} />;
  }

  protected listen(inHand: boolean): void {
    this.controls.listen(inHand);
  }
}
