/** The picture of the field. It is told what happened, and decides nothing. */
import type { Snapshot } from '../../../../engine/session.ts';
import { DisplayList } from '../../../../kit/canvas/display-list.ts';
import { blended, fill, pixelRatio, type Pen } from '../../../../kit/canvas/pen.ts';
import { box } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import { language } from '../../../../kit/i18n.ts';
import { Interpolation } from '../../../../kit/interpolation.ts';
import type { Job, Steps } from '../../../../kit/jobs.ts';
import { settings } from '../../../../kit/settings.ts';
import type { Point } from '../../../../sim/maths.ts';
import { TOWER } from '../../content/field.ts';
import { DEFAULT_FIELD } from '../../content/siege.ts';
import type { Tables } from '../../content/tables.ts';
import { readField, type Field } from '../../protocol-field.ts';
import type { SiegeView } from '../../protocol-siege.ts';
import type { Setup, View, ZombieWorld } from '../../protocol.ts';
import { FIRELIGHT, HAZES } from '../art/palette.ts';
import { FIELD_LOOKS } from '../looks/fields.ts';
import type { Hands, Viewport } from '../viewport.ts';
import type { Actor } from './actor.ts';
import { Backdrop } from './backdrop.ts';
import { bakingJobs } from './bake-ahead.ts';
import { Effects } from './effects.ts';
import type { Frame } from './frame.ts';
import { drawBody, drawEyes, drawFooting, drawHealth, drawWarning, Horde } from './horde.ts';
import type { Lamp } from './light-map.ts';
import { blazeOf, drawDrop, drawFire, drawLaidMine } from './litter.ts';
import { Night } from './night.ts';
import { muzzleAt, Outpost } from './outpost.ts';
import { react, type Troupe } from './reactions.ts';
import { drawShot } from './shots.ts';
import { Crowd } from './siege/crowd.ts';
import { Nightscape } from './siege/nightscape.ts';
import { SiegeScene } from './siege/siege-scene.ts';
import { drawSights } from './sights.ts';
import { Stock } from './stock.ts';
import { shed } from './streams.ts';
import { drawBarbedWire, drawShield, drawTorches, drawWallBars, Walls } from './walls.ts';

/** A large, fine display is drawn a little coarser, to bound the cost of a frame. */
const MOST_CANVAS_PIXELS = 2_400_000;
const LONGEST_FRAME_SECONDS = 0.1;
const CROWD = 24;
const SHAKE_PIXELS = 9;

/** All that depends on the canvas's size, the contrast and the language. */
interface Scenery {
  readonly pen: DisplayList;
  readonly area: Bounds;
  readonly stock: Stock;
  readonly backdrop: Backdrop;
  /** Only in a Siege. */
  readonly siege: { readonly nightscape: Nightscape; readonly crowd: Crowd } | null;
  readonly language: string;
  /** What is not baked yet. */
  readonly baking: Steps;
}

function* inTurn(jobs: readonly Job[]): Steps {
  for (const job of jobs) yield* job() ?? [];
}

/** In a blackout there is no beam to be in: whatever is not hidden can be seen. */
function isAlwaysLit({ view, tables }: Frame, actor: Actor): boolean {
  if (actor.has('burning') || actor.has('spotted')) return true;
  return (
    view.siege !== null &&
    (view.flashlight?.reachPixels === 0 || tables.zombies[actor.seen.type].boss === true)
  );
}

export class FieldScene {
  private readonly pen: Pen;
  private troupe: Troupe;
  private siege: SiegeScene;
  private night = new Night();
  private motion = new Interpolation();
  private scenery: Scenery | null = null;
  private view: View | null = null;
  private field: Field = readField(new Float32Array());
  private idleSeconds = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly tables: Tables,
    private readonly setup: Setup,
  ) {
    const pen = canvas.getContext('2d', { alpha: false });
    if (!pen) throw new Error('The browser gave no 2D canvas to draw the field on');
    this.pen = pen;
    this.troupe = this.newTroupe();
    this.siege = new SiegeScene(this.troupe);
  }

  /** Sets the canvas's pixels. Its size on the page is the caller's to set. */
  resize({ width, height, scale, origin }: Viewport): void {
    if (!(width > 0 && height > 0 && scale > 0)) return;
    const ratio = Math.min(pixelRatio(), Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));
    const density = scale * ratio;
    this.canvas.width = Math.ceil(width * ratio);
    this.canvas.height = Math.ceil(height * ratio);
    const area = {
      left: -origin.x / scale,
      top: -origin.y / scale,
      width: this.canvas.width / density,
      height: this.canvas.height / density,
    };
    const kept = this.scenery?.stock;
    this.furnish(
      area,
      kept?.density === density && !this.isOutdated ? kept : new Stock(density, settings.value.highContrast),
    );
  }

  /** For the loading. What a later change of size or setting undoes is baked again between waves. */
  get jobs(): Job[] {
    const { scenery } = this;
    return scenery ? bakingJobs(scenery.stock, scenery.backdrop, this.tables, scenery.siege?.crowd) : [];
  }

  /** Forgets all that lingers, before a distant moment is shown. */
  cut(): void {
    this.troupe = this.newTroupe();
    this.siege = new SiegeScene(this.troupe);
    this.night = new Night();
    this.motion = new Interpolation();
    this.scenery?.backdrop.cut();
    this.scenery?.siege?.nightscape.cut();
  }

  /** The next frame is painted whole. */
  invalidate(): void {
    this.scenery?.pen.invalidate();
  }

  receive(snapshot: Snapshot<ZombieWorld>): void {
    // The picture holds still through a hit-stop, and then catches up.
    const held = this.troupe.effects.jolt.stopped && snapshot.outcome === 'running';
    // Events come first, while those who died are still among the actors.
    const crowd = this.scenery?.siege?.crowd;
    for (const event of snapshot.events) {
      react(this.troupe, event);
      if (crowd) this.siege.react(event, this.view ?? snapshot.view, crowd);
    }
    this.view = snapshot.view;
    if (held) return;
    this.field = readField(snapshot.view.entities);
    this.troupe.horde.receive(snapshot, this.field.zombies);
    this.motion.receive(snapshot, [...this.field.shots, ...this.field.drops]);
  }

  draw(elapsedSeconds: number, hands: Hands): void {
    if (this.scenery && this.isOutdated) {
      this.furnish(this.scenery.area, new Stock(this.scenery.stock.density, settings.value.highContrast));
    }
    const { scenery, view } = this;
    if (!scenery || !view) return;
    const { pen, stock, area } = scenery;
    const { tables, effects } = this.troupe;
    const seconds = effects.jolt.advance(Math.min(Math.max(0, elapsedSeconds), LONGEST_FRAME_SECONDS));
    if (!settings.value.reducedMotion) this.idleSeconds += seconds;
    const frame = {
      pen,
      stock,
      area,
      view,
      tables,
      hands,
      isCrowded: view.siege !== null && this.field.zombies.length > CROWD,
      seconds,
      idleSeconds: this.idleSeconds,
    };
    this.advance(frame);
    this.aimCamera(frame);
    if (scenery.siege && view.siege) this.drawSiege(frame, scenery.siege, view.siege);
    else this.drawWave(frame, scenery.backdrop);
    this.drawReadouts(frame);
    pen.paint();
    if (view.phase === 'rest') scenery.baking.next();
  }

  dispose(): void {
    this.scenery?.backdrop.dispose();
    this.scenery?.siege?.nightscape.dispose();
    this.scenery = null;
  }

  private get isOutdated(): boolean {
    return (
      this.scenery?.stock.highContrast !== settings.value.highContrast ||
      this.scenery.language !== language.value
    );
  }

  private newTroupe(): Troupe {
    const horde = new Horde(this.setup.mode);
    return {
      tables: this.tables,
      isSiege: this.setup.mode === 'siege',
      horde,
      effects: new Effects(),
      walls: new Walls(),
      outpost: new Outpost(),
    };
  }

  private furnish(area: Bounds, stock: Stock): void {
    const { tables, setup } = this;
    const kept = this.scenery?.stock === stock ? this.scenery.siege?.crowd : undefined;
    this.dispose();
    const field = setup.field ?? DEFAULT_FIELD;
    const backdrop = new Backdrop(stock, area, { look: FIELD_LOOKS[field], row: tables.fields[field] });
    const siege =
      setup.mode === 'siege'
        ? { nightscape: new Nightscape(stock, area, backdrop, tables), crowd: kept ?? new Crowd(stock) }
        : null;
    const baking = inTurn(bakingJobs(stock, backdrop, tables, siege?.crowd));
    this.scenery = {
      pen: new DisplayList(this.pen, true),
      area,
      stock,
      backdrop,
      siege,
      language: language.value,
      baking,
    };
  }

  private advance(frame: Frame): void {
    const { horde } = this.troupe;
    horde.advance(frame.seconds);
    shed(this.troupe, frame, this.field.fires);
    this.night.advance(frame, () => this.lamps(frame));
    for (const actor of horde.actors) {
      const light = isAlwaysLit(frame, actor)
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
      { ...muzzle, radius: 200, colour: HAZES.muzzleLamp, strength: outpost.muzzleLight * 0.8 },
      ...this.field.fires.map((fire) => flame(fire, tables.items.molotov.radius * 2.4, blazeOf(frame, fire))),
      // In a crowd, each lamp would be measured against every zombie.
      ...(frame.isCrowded
        ? []
        : [
            ...horde.actors.filter((actor) => actor.has('burning')).map(({ place }) => flame(place, 80, 0.8)),
            ...effects.bursts.lamps,
          ]),
    ];
  }

  /** A shake moves by whole pixels. The strip that it uncovers keeps the last frame, which looks the same. */
  private aimCamera({ pen, area: { left, top }, stock: { density } }: Frame): void {
    const { x, y } = this.troupe.effects.jolt.offset;
    const shift = (share: number): number => Math.round(share * SHAKE_PIXELS * density);
    pen.transform(density, 0, 0, density, shift(x) - left * density, shift(y) - top * density);
  }

  private drawWave(frame: Frame, backdrop: Backdrop): void {
    backdrop.draw(frame);
    this.drawGround(frame);
    this.drawFigures(frame, (actor) => drawBody(frame, actor));
    if (this.night.fallen) this.drawNight(frame);
    this.drawLights(frame);
  }

  private drawSiege(
    frame: Frame,
    { nightscape, crowd }: NonNullable<Scenery['siege']>,
    siege: SiegeView,
  ): void {
    const { effects } = this.troupe;
    nightscape.draw(frame, siege);
    effects.marks.draw(frame);
    this.siege.drawGround(frame, siege);
    this.drawGroundSigns(frame);
    for (const fire of this.field.fires) drawFire(frame, fire, 'far');
    this.drawFigures(frame, (actor) => crowd.draw(frame, actor));
    if (this.night.fallen) drawTorches(frame, this.night.darkness);
    this.drawLights(frame);
    for (const shot of this.field.shots) this.siege.drawShot(frame, shot, this.motion.placeOf(shot));
    this.siege.drawAir(frame, siege);
  }

  private drawGround(frame: Frame): void {
    const { effects, horde } = this.troupe;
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

  private drawFigures(frame: Frame, drawActor: (actor: Actor) => void): void {
    const { siege } = frame.view;
    const { horde, walls, outpost, effects } = this.troupe;
    const drawThose = (where: (actor: Actor) => boolean): void => {
      for (const actor of horde.actors) if (where(actor)) drawActor(actor);
    };
    drawThose((actor) => actor.behindWall);
    walls.draw(frame);
    drawThose((actor) => !actor.behindWall && actor.place.y < TOWER.y);
    if (siege) this.siege.drawCrew(frame, siege);
    outpost.draw(frame, !(siege && this.siege.rescue.hasGunnerLeft(siege)));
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
    if (!this.siege.rescue.isBoarding) drawWallBars(frame, this.field.zombies);
    effects.notices.draw(frame);
    effects.flights.draw(frame);
    if (flashAlpha <= 0) return;
    const flood = (ink: Pen): void =>
      fill(ink, box(area.left, area.top, area.width, area.height), flashColour);
    blended(pen, 'source-over', flashAlpha, () => pen.sketch(area, flashColour, flood));
  }
}
