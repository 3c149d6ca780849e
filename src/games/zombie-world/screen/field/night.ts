/** Night is a small map of lights, multiplied over the finished picture. */
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, placed, ramp, type Pen } from '../../../../kit/canvas/pen.ts';
import { Shelf, stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { approach } from '../../../../kit/interpolation.ts';
import { clamp, distance, type Point } from '../../../../sim/maths.ts';
import { aimRadians, FIELD, TOWER } from '../../content/field.ts';
import type { View } from '../../protocol.ts';
import { bakeBeam } from '../art/beam.ts';
import { HORIZON } from '../art/ground.ts';
import { FIRELIGHT } from '../art/palette.ts';
import { HOURS } from '../art/sky.ts';
import type { Frame } from './frame.ts';
import { TORCHES } from './walls.ts';

export interface Lamp extends Point {
  readonly radius: number;
  readonly colour: string;
  readonly strength: number;
}

type Flashlight = NonNullable<View['flashlight']>;

const MAP_DENSITY = 0.25;
const DUSK_LAG_SECONDS = 0.5;
/** From the horizon to the yard. */
const GLOOM = {
  night: ['#3c5098', '#243278', '#26367c', '#3c4a88'],
  midnight: ['#303c7c', '#19225c', '#1b2664', '#334078'],
};
/** How dark a night is that has no need of the flashlight: between waves, or under flares. */
const MOONLIT = 0.55;
/** The beam fades over its last stretch, so it is drawn longer than it reaches. */
const BEAM_OVERSHOOT = 1.15;
const FLARE_LIGHT = '#ff9a88';

const STANDING_LAMPS: readonly Lamp[] = [
  ...TORCHES.map((torch) => ({ ...torch, radius: 92, colour: FIRELIGHT, strength: 0.9 })),
  { x: TOWER.x, y: TOWER.y - 10, radius: 130, colour: '#e8c8a0', strength: 0.95 },
];

const halfRadians = ({ halfDegrees }: Flashlight): number => (halfDegrees * Math.PI) / 180;

function flares({ view, idleSeconds }: Frame): Point[] {
  if (!view.upgrades.includes('flares')) return [];
  return [110, 430, 270].map((x, flare) => ({
    x: x + Math.sin(idleSeconds * 0.5 + flare * 2) * 26,
    y: 130 + flare * 60 + Math.cos(idleSeconds * 0.3 + flare) * 20,
  }));
}

export class Night {
  /** From 0 by day to 1 when only the flashlight shows the field. */
  darkness = 0;
  private beam = 0;
  private flashlight: Flashlight | null = null;
  private gloom = GLOOM.night;
  private settled = false;
  private lamps: readonly Lamp[] = [];
  private readonly map = new OffscreenCanvas(1, 1);
  private readonly beams = new Shelf<string>();

  advance(frame: Frame, lamps: readonly Lamp[]): void {
    const { view, seconds } = frame;
    const unlit = HOURS[view.wave].night ? MOONLIT : 0;
    // A run that is resumed at night opens in the dark.
    const elapsed = this.settled ? seconds : Infinity;
    this.settled = true;
    this.darkness = approach(this.darkness, view.flashlight ? 1 : unlit, DUSK_LAG_SECONDS, elapsed);
    this.beam = approach(this.beam, view.flashlight ? 1 : 0, DUSK_LAG_SECONDS / 2, elapsed);
    this.flashlight = view.flashlight ?? this.flashlight;
    if (view.wave === 'night' || view.wave === 'midnight') this.gloom = GLOOM[view.wave];
    const overhead = flares(frame).map((flare) => ({
      ...flare,
      radius: 260,
      colour: FLARE_LIGHT,
      strength: 0.6,
    }));
    this.lamps = [...STANDING_LAMPS, ...overhead, ...lamps];
  }

  get fallen(): boolean {
    return this.darkness > 0.02;
  }

  /** How well a body at this place can be seen, from 0 to 1. */
  lightOn(place: Point, radius: number, aim: number): number {
    if (!this.flashlight || this.beam < 0.02) return 1;
    const pixels = distance(place, TOWER);
    const offRadians = Math.abs(Math.atan2(place.x - TOWER.x, TOWER.y - place.y) - aimRadians(aim));
    const insidePixels = Math.min(
      (halfRadians(this.flashlight) - offRadians) * pixels,
      this.flashlight.reachPixels - pixels,
    );
    let light = 0.6 + insidePixels / (radius * 2);
    for (const lamp of this.lamps) {
      light = Math.max(light, lamp.strength * 2.5 * (0.8 - distance(place, lamp) / lamp.radius));
    }
    return clamp(light, 1 - this.beam, 1);
  }

  draw(frame: Frame): void {
    const { pen, area, stock, hands } = frame;
    this.drawMap(frame);
    const strength = this.darkness * (stock.highContrast ? 0.75 : 1);
    const [width, height] = [this.map.width / MAP_DENSITY, this.map.height / MAP_DENSITY];
    blended(pen, 'multiply', strength, () => pen.drawImage(this.map, area.left, HORIZON - 8, width, height));
    // The beam also hangs in the air.
    this.drawBeam(pen, hands.aim, 0.08);
    for (const { x, y } of flares(frame)) {
      glow(pen, x, y, 44, '#ff5040', this.darkness * 1.4);
      placed(pen, { x, y }, () => stamp(pen, stock.flame(frame.idleSeconds * 2), 0, 6, this.darkness));
      glow(pen, x, y, 12, '#ffffff', this.darkness * 2);
    }
  }

  private drawMap({ area, hands }: Frame): void {
    const top = HORIZON - 8;
    const width = Math.ceil(area.width * MAP_DENSITY);
    const height = Math.ceil((area.top + area.height - top) * MAP_DENSITY);
    if (this.map.width !== width || this.map.height !== height) Object.assign(this.map, { width, height });
    const pen = this.map.getContext('2d');
    if (!pen) return;
    pen.setTransform(MAP_DENSITY, 0, 0, MAP_DENSITY, -area.left * MAP_DENSITY, -top * MAP_DENSITY);
    pen.fillStyle = ramp(pen, 0, HORIZON, 0, FIELD.bottom, this.gloom);
    pen.fillRect(area.left, top, width / MAP_DENSITY, height / MAP_DENSITY);
    // The sky gives its own light, so the darkness starts softly below it.
    pen.fillStyle = ramp(pen, 0, top, 0, HORIZON + 6, ['#ffffff', '#ffffff00']);
    pen.fillRect(area.left, top, area.width, HORIZON + 6 - top);
    this.drawBeam(pen, hands.aim, 1);
    for (const { x, y, radius, colour, strength } of this.lamps) glow(pen, x, y, radius, colour, strength);
  }

  private drawBeam(pen: Pen, aim: number, strength: number): void {
    const { flashlight } = this;
    if (!flashlight || this.beam < 0.02) return;
    const make = (): Sprite =>
      bakeBeam(halfRadians(flashlight), flashlight.reachPixels * BEAM_OVERSHOOT, '#ffbc50');
    const beam = this.beams.get(`${flashlight.halfDegrees} ${flashlight.reachPixels}`, make);
    blended(pen, 'lighter', this.beam * strength, () =>
      stampTurned(pen, beam, TOWER.x, TOWER.y, aimRadians(aim)),
    );
  }
}
