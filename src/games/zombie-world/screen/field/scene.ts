/** The picture of the field. It is told what happened, and decides nothing. */
import type { Snapshot } from '../../../../engine/session.ts';
import { blended, pixelRatio, type Pen } from '../../../../kit/canvas/pen.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import { language } from '../../../../kit/i18n.ts';
import { Interpolation } from '../../../../kit/interpolation.ts';
import { settings } from '../../../../kit/settings.ts';
import type { Point } from '../../../../sim/maths.ts';
import { TOWER } from '../../content/field.ts';
import type { Tables } from '../../content/tables.ts';
import { readField, type Field } from '../../protocol-field.ts';
import type { Setup, View, ZombieWorld } from '../../protocol.ts';
import { FIRELIGHT } from '../art/palette.ts';
import type { Hands, Viewport } from '../viewport.ts';
import { EVERY_PART, type Actor } from './actor.ts';
import { Backdrop } from './backdrop.ts';
import { Effects } from './effects.ts';
import type { Frame } from './frame.ts';
import { drawBody, drawEyes, drawFooting, drawHealth, drawWarning, Horde } from './horde.ts';
import { blazeOf, drawDrop, drawFire, drawLaidMine } from './litter.ts';
import { Night, type Lamp } from './night.ts';
import { muzzleAt, Outpost } from './outpost.ts';
import { react, type Troupe } from './reactions.ts';
import { drawShot } from './shots.ts';
import { drawSights } from './sights.ts';
import { Stock } from './stock.ts';
import { shed } from './streams.ts';
import { drawBarbedWire, drawShield, drawTorches, drawWallBars, Walls } from './walls.ts';

/** A large, fine display is drawn a little coarser, to bound the cost of a frame. */
const MOST_CANVAS_PIXELS = 2_400_000;
const LONGEST_FRAME_SECONDS = 0.1;
const SHAKE_PIXELS = 9;

export class FieldScene {
  private readonly pen: Pen;
  private readonly troupe: Troupe;
  private readonly backdrop = new Backdrop();
  private readonly night = new Night();
  private readonly motion = new Interpolation();
  private area: Bounds | null = null;
  private stock = new Stock(1, false);
  private bakedLanguage = language.value;
  private view: View | null = null;
  private field: Field = readField(new Float32Array());
  private idleSeconds = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    tables: Tables,
    setup: Setup,
  ) {
    const pen = canvas.getContext('2d', { alpha: false });
    if (!pen) throw new Error('The browser gave no 2D canvas to draw the field on');
    this.pen = pen;
    const horde = new Horde(setup.mode === 'range');
    this.troupe = { tables, horde, effects: new Effects(), walls: new Walls(), outpost: new Outpost() };
  }

  /** Sets the canvas's pixels. Its size on the page is the caller's to set. */
  resize({ width, height, scale, origin }: Viewport): void {
    if (!(width > 0 && height > 0 && scale > 0)) return;
    const ratio = Math.min(pixelRatio(), Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));
    const density = scale * ratio;
    this.canvas.width = Math.ceil(width * ratio);
    this.canvas.height = Math.ceil(height * ratio);
    this.area = {
      left: -origin.x / scale,
      top: -origin.y / scale,
      width: this.canvas.width / density,
      height: this.canvas.height / density,
    };
    this.backdrop.forget();
    if (density !== this.stock.density) this.restock(density);
  }

  receive(snapshot: Snapshot<ZombieWorld>): void {
    // The picture holds still through a hit-stop, and then catches up.
    const held = this.troupe.effects.jolt.stopped && snapshot.outcome === 'running';
    // Events come first, while those who died are still among the actors.
    for (const event of snapshot.events) react(this.troupe, event);
    // A run that is resumed in a fight has no rest to bake in, so it all is done before the first picture.
    if (!this.view && snapshot.view.phase === 'wave') this.stock.bakeAhead(EVERY_PART, Infinity);
    this.view = snapshot.view;
    if (held) return;
    this.field = readField(snapshot.view.entities);
    this.troupe.horde.receive(snapshot, this.field.zombies);
    this.motion.receive(snapshot, [...this.field.shots, ...this.field.drops]);
  }

  draw(elapsedSeconds: number, hands: Hands): void {
    const { pen, area, view } = this;
    if (!area || !view) return;
    const { highContrast, reducedMotion } = settings.value;
    if (highContrast !== this.stock.highContrast || language.value !== this.bakedLanguage) {
      this.restock(this.stock.density);
    }
    const { tables, effects } = this.troupe;
    const seconds = effects.jolt.advance(Math.min(Math.max(0, elapsedSeconds), LONGEST_FRAME_SECONDS));
    if (!reducedMotion) this.idleSeconds += seconds;
    const frame = {
      pen,
      stock: this.stock,
      area,
      view,
      tables,
      hands,
      seconds,
      idleSeconds: this.idleSeconds,
    };
    this.advance(frame);
    this.aimCamera(area);
    this.drawGround(frame);
    this.drawFigures(frame);
    if (this.night.fallen) this.drawNight(frame);
    this.drawLights(frame);
    this.drawReadouts(frame);
    if (view.phase === 'rest') this.stock.bakeAhead(EVERY_PART, 1);
  }

  dispose(): void {
    this.backdrop.forget();
    this.area = null;
  }

  private restock(density: number): void {
    this.stock = new Stock(density, settings.value.highContrast);
    this.bakedLanguage = language.value;
    this.backdrop.forget();
  }

  private advance(frame: Frame): void {
    const { horde } = this.troupe;
    horde.advance(frame.seconds);
    shed(this.troupe, frame, this.field.fires);
    this.night.advance(frame, this.lamps(frame));
    for (const actor of horde.actors) {
      const light = actor.has('burning')
        ? 1
        : this.night.lightOn(actor.place, actor.seen.radius, frame.hands.aim);
      actor.light(light, frame.seconds);
    }
  }

  private lamps(frame: Frame): Lamp[] {
    const { effects, outpost, horde, tables } = this.troupe;
    const muzzle = muzzleAt(frame.hands.aim, frame.view.weapon);
    const flame = ({ x, y }: Point, radius: number, strength: number): Lamp => ({
      x,
      y,
      radius,
      strength,
      colour: FIRELIGHT,
    });
    return [
      { ...muzzle, radius: 200, colour: '#ffc880', strength: outpost.muzzleLight * 0.8 },
      ...this.field.fires.map((fire) => flame(fire, tables.items.molotov.radius * 2.4, blazeOf(frame, fire))),
      ...horde.actors.filter((actor) => actor.has('burning')).map(({ place }) => flame(place, 80, 0.8)),
      ...effects.bursts.lamps,
    ];
  }

  /** A shake moves by whole pixels. The strip that it uncovers keeps the last frame, which looks the same. */
  private aimCamera({ left, top }: Bounds): void {
    const { density } = this.stock;
    const { x, y } = this.troupe.effects.jolt.offset;
    const shift = (share: number): number => Math.round(share * SHAKE_PIXELS * density);
    this.pen.setTransform(density, 0, 0, density, shift(x) - left * density, shift(y) - top * density);
  }

  private drawGround(frame: Frame): void {
    const { effects, horde } = this.troupe;
    this.backdrop.draw(frame);
    effects.marks.draw(frame);
    drawBarbedWire(frame);
    for (const actor of horde.actors) drawFooting(frame, actor);
    if (!this.night.fallen) this.drawGroundSigns(frame);
    for (const fire of this.field.fires) drawFire(frame, fire, 'far');
  }

  /** By day these lie under the zombies. By night they go over the darkness, or they would not be seen. */
  private drawGroundSigns(frame: Frame): void {
    for (const mine of this.field.mines) drawLaidMine(frame, mine);
    for (const actor of this.troupe.horde.actors) drawWarning(frame, actor);
  }

  private drawFigures(frame: Frame): void {
    const { horde, walls, outpost, effects } = this.troupe;
    const drawThose = (where: (actor: Actor) => boolean): void => {
      for (const actor of horde.actors) if (where(actor)) drawBody(frame, actor);
    };
    drawThose((actor) => actor.behindWall);
    walls.draw(frame);
    drawThose((actor) => !actor.behindWall && actor.place.y < TOWER.y);
    outpost.draw(frame);
    drawThose((actor) => actor.place.y >= TOWER.y);
    effects.drawDebris(frame);
  }

  private drawNight(frame: Frame): void {
    const { darkness } = this.night;
    this.night.draw(frame);
    this.drawGroundSigns(frame);
    for (const actor of this.troupe.horde.actors) drawEyes(frame, actor, darkness);
    drawTorches(frame, darkness);
  }

  private drawLights(frame: Frame): void {
    for (const fire of this.field.fires) drawFire(frame, fire, 'near');
    drawShield(frame);
    for (const drop of this.field.drops) drawDrop(frame, drop, this.motion.placeOf(drop));
    drawSights(frame, this.troupe.horde);
    for (const shot of this.field.shots) drawShot(frame, shot, this.motion.placeOf(shot));
    this.troupe.effects.drawSparks(frame);
    this.troupe.outpost.drawLights(frame);
  }

  private drawReadouts(frame: Frame): void {
    const { pen, area } = frame;
    const { horde, effects } = this.troupe;
    const { flashAlpha, flashColour } = effects.jolt;
    for (const actor of horde.actors) drawHealth(frame, actor);
    drawWallBars(frame, this.field.zombies);
    effects.notices.draw(frame);
    effects.flights.draw(frame);
    if (flashAlpha <= 0) return;
    pen.fillStyle = flashColour;
    blended(pen, 'source-over', flashAlpha, () => pen.fillRect(area.left, area.top, area.width, area.height));
  }
}
