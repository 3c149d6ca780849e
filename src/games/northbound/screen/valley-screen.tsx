/** Joins the picture, the HUD, the controls and the sound. */
import type { JSX } from 'preact';
import type { Snapshot } from '../../../engine/session.ts';
import { SETTLING_SECONDS, type Stage } from '../../../kit/screen.ts';
import { DioramaScreen } from '../../../kit/three/diorama-screen.ts';
import { layer } from '../../../kit/widgets/toy-hud.tsx';
import type { Point } from '../../../sim/maths.ts';
import type { View } from '../protocol-view.ts';
import type { Northbound } from '../protocol.ts';
import { Controls } from './controls.ts';
import { Field } from './field/field.ts';
import { AIR_METRES } from './field/pictures.ts';
import { Coach } from './hud/coach.ts';
import { Herald } from './hud/herald.ts';
import { Hud } from './hud/hud.tsx';
import { Names } from './hud/names.ts';
import { Readings } from './hud/readings.ts';
import { createSoundtrack } from './sound/soundtrack.ts';

/** The prompt stands this high over its site, clear of a hero beside it, and a name this far south of its hero, below any bar. */
const PROMPT_METRES = { portal: 8, other: 4 };
const NAME_METRES = { whole: 1.4, hurt: 2.2 };
/** It leans away from the road, where the fighting is. */
const PROMPT_SPREAD = 1.35;

export class ValleyScreen extends DioramaScreen<Northbound, Readings> {
  private readonly field: Field;
  protected readonly diorama;
  protected readonly overlay: HTMLElement;
  protected readonly controls: Controls;
  protected readonly soundtrack;
  private readonly names: Names;
  private readonly herald: Herald;
  protected readonly coach: Coach;

  constructor(stage: Stage<Northbound>) {
    super(stage);
    this.field = new Field(stage, () => this.draw(0));
    this.diorama = this.field.scene;
    const game = {
      send: stage.send,
      hasBoons: stage.tables.modes[stage.setup.mode].boons,
      offers: () => this.snapshot?.view,
      bearingTo: (pixel: Point) => this.bearingTo(pixel),
    };
    this.controls = new Controls(layer(stage.root, 'north-surface'), game, this.life.signal);
    this.overlay = layer(stage.root, 'toy-hud');
    this.coach = new Coach(this.field.survey.layout);
    this.names = new Names(stage.setup);
    this.herald = new Herald(this.names, stage.tables, this.field.survey.layout);
    this.soundtrack = createSoundtrack(stage.tables, this.field.survey.layout);
  }

  override poll(elapsedSeconds: number): void {
    super.poll(elapsedSeconds);
    this.herald.advance(elapsedSeconds);
  }

  draw(elapsedSeconds: number): void {
    const { field, controls, readings, snapshot } = this;
    if (!snapshot || !readings) return;
    field.heroes.poised = controls.hands.peek().attack.length > 0;
    field.marked = readings.toRaid.peek()?.through ?? this.coach.site;
    field.draw(snapshot, controls.aiming, elapsedSeconds);
    const { flashColour: colour, flashAlpha: opacity } = field.jolt;
    if (opacity !== readings.flash.peek().opacity) readings.flash.value = { colour, opacity };
    this.pin(readings, snapshot.view);
  }

  jump(snapshot: Snapshot<Northbound>): void {
    this.receive(snapshot);
    this.herald.advance(SETTLING_SECONDS);
    this.draw(SETTLING_SECONDS);
  }

  protected hear(snapshot: Snapshot<Northbound>): void {
    this.field.receive(snapshot);
    this.controls.follow(snapshot.lead);
    this.names.shared.value = snapshot.names;
    this.herald.hear(snapshot.events, snapshot.view);
  }

  protected createReadings(first: View): Readings {
    return new Readings(first, this.stage.tables, this.field.survey.layout);
  }

  protected hud(readings: Readings): JSX.Element {
    const { stage, controls, coach, names, herald } = this;
    const { layout } = this.field.survey;
    return <Hud {...{ stage, layout, controls, coach, names, herald, readings }} />;
  }

  protected listen(inHand: boolean): void {
    this.controls.listen(inHand);
  }

  private pin({ pins }: Readings, { offer, heroes }: View): void {
    const { scene, survey } = this.field;
    const { camera } = scene;
    const site = offer && survey.layout.sites[offer.site];
    const named = heroes.length > 1 ? this.field.heroes.drawn : [];
    if (!site && named.length === 0 && !pins.peek().offer) return;
    const height = PROMPT_METRES[site?.kind === 'portal' ? 'portal' : 'other'];
    const ratio = devicePixelRatio;
    // On whole pixels, words stay sharp, and a pin that has all but settled costs nothing.
    const snap = (pixels: number): number => Math.round(pixels * ratio) / ratio;
    const pinAt = (x: number, y: number, z: number): Point => {
      const pixel = camera.toScreen(x, y, z);
      return { x: snap(pixel.x), y: snap(pixel.y) };
    };
    pins.value = {
      offer: site && pinAt(site.x * PROMPT_SPREAD, height, site.y - site.radius),
      heroes: named.map(({ x, y }, seat) =>
        camera.sees(x, 0, y, 2)
          ? pinAt(x, 0, y + NAME_METRES[heroes[seat]?.hp === heroes[seat]?.maxHp ? 'whole' : 'hurt'])
          : null,
      ),
    };
  }

  /** A player points at an enemy's body, which is drawn north of its feet. */
  private bearingTo(pixel: Point): number {
    const hero = this.field.heroes.placeOf(this.stage.seat);
    const { x, y } = this.field.scene.camera.toGround(pixel);
    return Math.atan2(y + AIR_METRES - hero.y, x - hero.x);
  }
}
