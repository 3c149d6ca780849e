/**
 * A Siege's backdrop. Its nights are crowded, so the dark and the weather are baked in, and nothing is laid over the
 * finished frame: the flashlight is a wedge cut from a second, brighter picture.
 */
import { mix } from '../../../../../kit/canvas/colour.ts';
import { glow } from '../../../../../kit/canvas/glow.ts';
import { blended, fill, ramp, type Pen } from '../../../../../kit/canvas/pen.ts';
import { box } from '../../../../../kit/canvas/shapes.ts';
import { bake, bakeInSteps, stamp, type Bounds, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import { approach } from '../../../../../kit/easing.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { settings } from '../../../../../kit/settings.ts';
import type { ConditionRow } from '../../../content/conditions.ts';
import { SEGMENT_WIDTH, TOWER, wallY } from '../../../content/field.ts';
import type { Tables } from '../../../content/tables.ts';
import type { SiegeView } from '../../../protocol-siege.ts';
import { HORIZON } from '../../art/ground.ts';
import { BLOOD_MOON, HOURS, type Hour } from '../../art/sky.ts';
import { CONDITION_LOOKS, type ConditionLook } from '../../looks/conditions.ts';
import type { Backdrop } from '../backdrop.ts';
import { Crossfade } from '../crossfade.ts';
import type { Frame } from '../frame.ts';
import { STANDING_LAMPS } from '../night.ts';
import type { Stock } from '../stock.ts';
import { WedgeBeam } from './wedge-beam.ts';

export const SIEGE_HOURS = [HOURS.sunset, HOURS.night, BLOOD_MOON, HOURS.dawn];

/** In the order that a night needs them. */
const LIGHTS = ['dusk', 'dark', 'lit'] as const;
type Light = (typeof LIGHTS)[number];

const LAMPLIGHT = '#ffe9b8';
const BEAM_HAZE = '#7a5c24';
const LIGHT_DENSITY = 0.25;
const LANE_SPILL = 22;

/** The condition whose dark it is: a blackout's overrules any other. */
function darkestOf(
  { conditions, forecast }: SiegeView,
  tables: Tables,
): ConditionLook & Pick<ConditionRow, 'blackout'> {
  const id = conditions.find((each) => tables.conditions[each].blackout) ?? forecast.condition;
  return { ...CONDITION_LOOKS[id], blackout: tables.conditions[id].blackout };
}

export class Nightscape {
  private readonly fade = new Crossfade();
  private readonly pictures = new Map<Light, Sprite>();
  private readonly lanes = new Map<number, Sprite>();
  private beam: WedgeBeam | null = null;
  private night = 0;
  private baking: Steps | null = null;
  private flash = 0;

  constructor(
    private readonly stock: Stock,
    private readonly area: Bounds,
    private readonly backdrop: Backdrop,
    private readonly tables: Tables,
  ) {}

  draw(frame: Frame, siege: SiegeView): void {
    const { pen, view, seconds } = frame;
    const isDaylight = view.wave === 'dawn' || view.wave === 'day';
    if (isDaylight) return this.fade.draw(pen, this.backdrop.pictureOf(HOURS.dawn), seconds);
    if (view.day !== this.night) this.begin(view.day, siege);
    this.baking?.next();
    const isDark = view.flashlight !== null || HOURS[view.wave].night;
    this.fade.draw(pen, this.picture(isDark ? 'dark' : 'dusk', siege), seconds);
    if (view.flashlight?.reachPixels === 0) this.drawGunlight(frame, siege);
    else if (view.flashlight) {
      this.beam ??= new WedgeBeam(this.picture('lit', siege));
      this.beam.draw(frame, view.flashlight, this.fade.share);
    }
    if (isDark && siege.litLane !== null) this.drawLane(frame, siege.litLane);
  }

  cut(): void {
    this.fade.cut();
  }

  dispose(): void {
    for (const { image } of [...this.pictures.values(), ...this.lanes.values()]) image.close();
    this.pictures.clear();
    this.lanes.clear();
    this.beam = null;
  }

  private begin(night: number, siege: SiegeView): void {
    // A replay may jump from one night into another, whose pictures must not fade from those that are closed.
    if (this.fade.shows([...this.pictures.values()])) this.fade.cut();
    this.dispose();
    this.night = night;
    this.baking = this.bakeAll(siege);
  }

  private *bakeAll(siege: SiegeView): Steps {
    for (const light of LIGHTS) {
      const hour = light === 'dusk' ? HOURS.sunset : (darkestOf(siege, this.tables).hour ?? HOURS.night);
      const draw = (pen: Pen): Steps => this.drawPicture(pen, hour, light, siege);
      this.pictures.set(light, yield* bakeInSteps(this.area, this.stock.density, draw));
    }
  }

  /** One that is needed before its turn is finished at once. */
  private picture(light: Light, siege: SiegeView): Sprite {
    while (!this.pictures.has(light) && this.baking && !this.baking.next().done);
    return (
      this.pictures.get(light) ?? this.backdrop.pictureOf(darkestOf(siege, this.tables).hour ?? HOURS.night)
    );
  }

  private *drawPicture(pen: Pen, hour: Hour, light: Light, siege: SiegeView): Steps {
    const { area, tables } = this;
    stamp(pen, this.backdrop.pictureOf(hour));
    yield;
    if (light !== 'dusk') {
      const lightMap = bake(area, LIGHT_DENSITY, (ink) => this.drawLight(ink, light, siege));
      blended(pen, 'multiply', this.stock.highContrast ? 0.75 : 1, () => stamp(pen, lightMap));
      yield;
      // The beam also hangs in the air.
      if (light === 'lit') glow(pen, TOWER.x, TOWER.y - 80, 560, BEAM_HAZE, 0.75);
    }
    const setting = {
      area,
      field: tables.fields[siege.field],
      forecast: siege.forecast,
      isDark: light !== 'dusk',
    };
    for (const id of siege.conditions) {
      yield;
      CONDITION_LOOKS[id].dress?.(pen, { ...setting, row: tables.conditions[id] });
    }
  }

  private drawLight(pen: Pen, light: Light, siege: SiegeView): void {
    const { left, top, width, height } = this.area;
    const { gloom, blackout } = darkestOf(siege, this.tables);
    const whole = box(left, top, width + 4, height + 4);
    fill(pen, whole, gloom);
    if (light === 'lit') {
      const beam = pen.createRadialGradient(
        TOWER.x,
        TOWER.y,
        200,
        TOWER.x,
        TOWER.y,
        this.tables.siege.flashlight.reachPixels,
      );
      beam.addColorStop(0, LAMPLIGHT);
      beam.addColorStop(0.7, mix(LAMPLIGHT, gloom, 0.4));
      beam.addColorStop(1, gloom);
      fill(pen, whole, beam);
    }
    if (blackout) glow(pen, TOWER.x, TOWER.y, blackout.sightPixels * 1.7, '#c89060');
    for (const { x, y, radius, colour, strength } of STANDING_LAMPS)
      glow(pen, x, y, radius * 1.3, colour, strength);
    // The sky gives its own light, so the darkness starts softly below it.
    fill(pen, whole, ramp(pen, 0, HORIZON - 8, 0, HORIZON + 6, ['#ffffff', '#ffffff00']));
  }

  /** In a blackout, a gunshot shows the whole field for a moment. */
  private drawGunlight({ pen, seconds }: Frame, siege: SiegeView): void {
    const { sightPixels } = siege;
    const isShown =
      sightPixels === null || sightPixels > (darkestOf(siege, this.tables).blackout?.sightPixels ?? 0);
    const quickest = settings.value.flashes ? 0.04 : 0.5;
    this.flash = approach(this.flash, isShown ? 1 : 0, isShown ? quickest : Math.max(quickest, 0.2), seconds);
    blended(pen, 'source-over', this.flash * 0.6, () => stamp(pen, this.picture('lit', siege)));
  }

  private drawLane({ pen }: Frame, segment: number): void {
    const lane = this.lanes.get(segment) ?? this.bakeLane(segment);
    this.lanes.set(segment, lane);
    stamp(pen, lane);
  }

  /** The lookout's lamp shows the ground as it is, through any weather, and fades out at its edges. */
  private bakeLane(segment: number): Sprite {
    const [left, width] = [segment * SEGMENT_WIDTH - LANE_SPILL, SEGMENT_WIDTH + LANE_SPILL * 2];
    const bottom = wallY(left + width / 2) + LANE_SPILL;
    const whole = box(left - 2, HORIZON - 2, width + 4, bottom - HORIZON + 4);
    const feathered = (steps: number, solid: string): string[] => [
      '#0000',
      ...Array.from({ length: steps }, () => solid),
      '#0000',
    ];
    return bake({ left, top: HORIZON, width, height: bottom - HORIZON }, this.stock.density, (pen) => {
      stamp(pen, this.backdrop.pictureOf(HOURS.night));
      glow(pen, left + width / 2, bottom - 60, 320, BEAM_HAZE, 0.8);
      blended(pen, 'destination-in', 1, () => {
        fill(pen, whole, ramp(pen, left, 0, left + width, 0, feathered(3, '#000b')));
        fill(pen, whole, ramp(pen, 0, HORIZON, 0, bottom, feathered(9, '#000')));
      });
    });
  }
}
