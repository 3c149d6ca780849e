/** How dark it is, what shines, and how well each thing can be seen. */
import { glow } from '../../../../kit/canvas/glow.ts';
import { stamp } from '../../../../kit/canvas/sprite.ts';
import { approach } from '../../../../kit/easing.ts';
import { clamp, distance, type Point } from '../../../../sim/maths.ts';
import { aimRadians, RADIANS_PER_DEGREE, TOWER } from '../../content/field.ts';
import type { View } from '../../protocol.ts';
import { FIRELIGHT, HAZES } from '../art/palette.ts';
import { HOURS } from '../art/sky.ts';
import type { Frame } from './frame.ts';
import { LightMap, type Lamp } from './light-map.ts';
import { TORCHES } from './walls.ts';

const DUSK_LAG_SECONDS = 0.5;
const GLOOM = {
  night: ['#3c5098', '#243278', '#26367c', '#3c4a88'],
  midnight: ['#303c7c', '#19225c', '#1b2664', '#334078'],
};
/** How dark a night is that has no need of the flashlight: between waves, or under flares. */
const MOONLIT = 0.55;

export const STANDING_LAMPS: readonly Lamp[] = [
  ...TORCHES.map((torch) => ({ ...torch, radius: 92, colour: FIRELIGHT, strength: 0.9 })),
  { x: TOWER.x, y: TOWER.y - 10, radius: 130, colour: HAZES.towerLamp, strength: 0.95 },
];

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
  private flashlight: View['flashlight'] = null;
  private gloom = GLOOM.night;
  private settled = false;
  private lamps: readonly Lamp[] = [];
  private map: LightMap | null = null;

  advance(frame: Frame, lamps: () => readonly Lamp[]): void {
    const { view, seconds } = frame;
    const unlit = HOURS[view.wave].night ? MOONLIT : 0;
    // A run that is resumed at night opens in the dark.
    const elapsed = this.settled ? seconds : Infinity;
    this.settled = true;
    this.darkness = approach(this.darkness, view.flashlight ? 1 : unlit, DUSK_LAG_SECONDS, elapsed);
    this.beam = approach(this.beam, view.flashlight ? 1 : 0, DUSK_LAG_SECONDS / 2, elapsed);
    this.flashlight = view.flashlight ?? this.flashlight;
    if (view.wave === 'night' || view.wave === 'midnight') this.gloom = GLOOM[view.wave];
    if (!this.fallen && this.beam < 0.02) return;
    const overhead = flares(frame).map((flare) => ({
      ...flare,
      radius: 260,
      colour: HAZES.flareLamp,
      strength: 0.6,
    }));
    this.lamps = [...STANDING_LAMPS, ...overhead, ...lamps()];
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
      (this.flashlight.halfDegrees * RADIANS_PER_DEGREE - offRadians) * pixels,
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
    const map = (this.map = this.map?.area === area ? this.map : new LightMap(area));
    const beam = this.beam < 0.02 ? 0 : this.beam;
    if (this.flashlight && beam > 0) map.beam.turn(stock.beam(this.flashlight), hands.aim);
    map.light(pen, this.gloom, beam, this.lamps);
    map.darken(pen, this.darkness * (stock.highContrast ? 0.75 : 1));
    // The beam also hangs in the air.
    map.beam.shine(pen, beam * 0.08);
    for (const { x, y } of flares(frame)) {
      glow(pen, x, y, 44, HAZES.flare, this.darkness * 1.4);
      stamp(pen, stock.flame(frame.idleSeconds * 2), x, y + 6, this.darkness);
      glow(pen, x, y, 12, HAZES.white, this.darkness * 2);
    }
  }
}
