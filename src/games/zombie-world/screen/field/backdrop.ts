/** All that never moves, baked as one picture for the time of day. A new hour fades in over the last. */
import { tube } from '../../../../kit/canvas/cel.ts';
import { withAlpha } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { blended, fill, placed, ramp, stroke, type Pen, type Stamper } from '../../../../kit/canvas/pen.ts';
import { box } from '../../../../kit/canvas/shapes.ts';
import {
  bakeInSteps,
  Shelf,
  stamp,
  tinted,
  type Bounds,
  type Sprite,
} from '../../../../kit/canvas/sprite.ts';
import { atOnce, type Steps } from '../../../../kit/jobs.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { distance } from '../../../../sim/maths.ts';
import { FIELD, SEGMENT_WIDTH } from '../../content/field.ts';
import { drawGround, HORIZON } from '../art/ground.ts';
import { drawPillar, drawStretch, wallFoot } from '../art/masonry.ts';
import { WOOD } from '../art/palette.ts';
import { PROPS, type PropId } from '../art/props.ts';
import { drawSky, HOURS, type Hour } from '../art/sky.ts';
import type { Frame } from './frame.ts';
import type { Stock } from './stock.ts';

type Placed = readonly [prop: PropId, x: number, y: number, scale: number];

/** Zombies walk over these, so they keep to the edges. */
const FIELD_PROPS: readonly Placed[] = [
  ['ash', 404, 72, 0.7],
  ['oak', 84, 68, 0.62],
  ['oak', 6, 138, 1.25],
  ['elm', 538, 190, 1.3],
  ['sign', 164, 104, 1.1],
  ['grave', 478, 88, 0.9],
  ['grave', 500, 100, 1],
  ['grave', 456, 98, 0.8],
  ['grave', 16, 240, 1.25],
  ['blue-wreck', 508, 262, 1.05],
  ['pale-wreck', 8, 372, 1.15],
  ['barrier', 14, 486, 1.25],
  ['barrier', 528, 476, 1.25],
  ['crate', 196, 606, 1.2],
  ['barrel', 174, 612, 1.2],
  ['barrel', 346, 604, 1.2],
  ['crate', 512, 622, 1.1],
];
const COUNTRY_PROPS: readonly PropId[] = [
  'oak',
  'elm',
  'ash',
  'oak',
  'elm',
  'grave',
  'grave',
  'blue-wreck',
  'pale-wreck',
];
const PROP_GAP_PIXELS = 80;
const FADE_SECONDS = 1.6;

/** Beyond the fences the dead wood thickens. */
function countryside({ left, width }: Bounds): Placed[] {
  const roll = dice(31);
  const props: Placed[] = [];
  for (const side of [-1, 1]) {
    const across = (beyond: number): number => FIELD.width / 2 + side * (FIELD.width / 2 + beyond);
    for (let beyond = 90; beyond < 1400; beyond += roll(12, 30)) {
      const y = roll(64, 520);
      const prop = itemAt(COUNTRY_PROPS, Math.floor(roll(0, COUNTRY_PROPS.length)));
      const place = { x: across(beyond), y };
      if (props.every(([, x, y]) => distance(place, { x, y }) > PROP_GAP_PIXELS))
        props.push([prop, place.x, y, 0.65 + y / 750]);
      if (roll() < 0.2) props.push([roll() < 0.5 ? 'crate' : 'barrel', across(beyond), roll(610, 644), 1.2]);
    }
  }
  return props.filter(([, x]) => x > left - 20 && x < left + width + 20);
}

/** Stamps a silhouette flat on the ground, falling away from the sun. */
export function castShadow(
  pen: Stamper,
  shadow: Sprite,
  x: number,
  y: number,
  scale: number,
  hour: Hour,
): void {
  pen.save();
  pen.globalAlpha *= 0.3;
  pen.transform(1, 0, ((hour.orb.x - x) / 420) * hour.shadow, -hour.shadow, x, y - 2);
  stamp(pen, shadow, 0, 0, scale);
  pen.restore();
}

function* drawOuterWall(pen: Pen, stock: Stock, { left, width }: Bounds): Steps {
  const first = Math.floor(left / SEGMENT_WIDTH) * SEGMENT_WIDTH;
  for (let start = first; start < left + width; start += SEGMENT_WIDTH) {
    if (start < 0 || start >= FIELD.width) drawStretch(pen, start, 1);
    if (start < 0 || start > FIELD.width) stamp(pen, stock.figure(drawPillar), start, wallFoot(start));
    yield;
  }
}

/** On a wide screen, a fence shows where the field ends. */
function drawFences(pen: Pen): void {
  const roll = dice(7);
  for (const edge of [-16, FIELD.width + 16]) {
    let last = '';
    for (let y = HORIZON + 16; y < wallFoot(edge) - 30; y += 16 + y / 22) {
      const x = edge + roll(-6, 6);
      const top = `${x + roll(-3, 3)} ${y - 13 - y / 45}`;
      if (last) stroke(pen, `M${last}Q${edge + 7} ${y - 22} ${top}`, '#b0aab4aa');
      haze(pen, x + 2, y, 9, '#120818', 0.6, 0.45);
      tube(pen, `M${x} ${y}L${top}`, 2.6 + y / 220, WOOD);
      last = top;
    }
  }
}

function* drawProps(pen: Pen, stock: Stock, area: Bounds, hour: Hour): Steps {
  const props = [...FIELD_PROPS, ...countryside(area)].sort((a, b) => a[2] - b[2]);
  const [shadows, veiled] = [new Shelf<PropId>(), new Shelf<PropId>()];
  const veil = hour.night ? '#1a224870' : withAlpha(hour.town, stock.highContrast ? 0.7 : 0.2);
  for (const [prop, x, y, scale] of props) {
    const sprite = stock.figure(PROPS[prop], `${prop} prop`);
    castShadow(
      pen,
      shadows.get(prop, () => tinted(sprite, '#150c2a', 1)),
      x,
      y,
      scale,
      hour,
    );
    stamp(
      pen,
      veiled.get(prop, () => tinted(sprite, veil)),
      x,
      y,
      scale,
    );
    yield;
  }
}

function shadeEdges(pen: Pen, { left, top, width, height }: Bounds): void {
  const shades = ['#0e111900', '#0e111970'];
  const whole = box(left, top, width, height);
  if (left < -20) fill(pen, whole, ramp(pen, 0, 0, -160, 0, shades));
  if (left + width > FIELD.width + 20)
    fill(pen, whole, ramp(pen, FIELD.width, 0, FIELD.width + 160, 0, shades));
  fill(pen, box(left, 580, width, height), ramp(pen, 0, 580, 0, FIELD.bottom, shades));
}

function* drawHour(pen: Pen, stock: Stock, area: Bounds, ground: Sprite, hour: Hour): Steps {
  const { left, top, width } = area;
  const land = box(left, HORIZON, width, ground.height);
  stamp(pen, ground);
  blended(pen, 'multiply', 1, () => fill(pen, land, ramp(pen, 0, HORIZON, 0, FIELD.bottom, hour.grade)));
  // The night's darkness comes later, so its ground is made pale enough to shine in the flashlight.
  if (hour.night) blended(pen, 'lighter', 1, () => fill(pen, land, '#1a1610'));
  yield;
  glow(pen, hour.orb.x, HORIZON, 440, hour.orb.halo, hour.shadow * 0.66, 0.85);
  const mist = [withAlpha(hour.mist, 0.72), withAlpha(hour.mist, 0)];
  fill(pen, box(left, HORIZON, width, 90), ramp(pen, 0, HORIZON, 0, HORIZON + 90, mist));
  if (stock.highContrast) fill(pen, land, '#14121ea0');
  yield;
  const sky = { left, top: top - HORIZON, width, height: HORIZON - top };
  placed(pen, { y: HORIZON }, () => drawSky(pen, sky, hour));
  yield;
  drawFences(pen);
  yield* drawOuterWall(pen, stock, area);
  yield* drawProps(pen, stock, area, hour);
  shadeEdges(pen, area);
}

export class Backdrop {
  private ground: Sprite | null = null;
  private readonly hours = new Map<Hour, Sprite>();
  private shown: Sprite | undefined;
  private leaving: Sprite | undefined;
  private fade = 0;
  private isDisposed = false;

  constructor(
    private readonly stock: Stock,
    private readonly area: Bounds,
  ) {}

  *bakeAhead(): Steps {
    for (const hour of Object.values(HOURS)) {
      // A change of size may come between any two steps.
      for (const steps = this.bake(hour); !this.isDisposed && !steps.next().done;) yield;
    }
    this.ground?.image.close();
    this.ground = null;
  }

  draw({ pen, view, seconds }: Frame): void {
    const hour = HOURS[view.wave];
    if (!this.hours.has(hour)) atOnce(this.bake(hour));
    const sprite = this.hours.get(hour);
    if (!sprite) return;
    if (sprite !== this.shown) [this.leaving, this.shown, this.fade] = [this.shown, sprite, 1];
    stamp(pen, sprite);
    this.fade -= seconds / FADE_SECONDS;
    const { leaving, fade } = this;
    if (leaving && fade > 0) blended(pen, 'source-over', fade, () => stamp(pen, leaving));
  }

  /** The next hour is shown at once. */
  cut(): void {
    this.shown = undefined;
  }

  /** These are the only large pictures, so they are not left to the garbage collector. */
  dispose(): void {
    this.isDisposed = true;
    for (const sprite of [this.ground, ...this.hours.values()]) sprite?.image.close();
  }

  /** A frame may need an hour, and bake it at once, while this is still at work on the same one. */
  private *bake(hour: Hour): Steps {
    const { stock, area, hours } = this;
    if (hours.has(hour)) return;
    const land = { ...area, top: HORIZON, height: area.top + area.height - HORIZON };
    const ground = (this.ground ??= yield* bakeInSteps(land, stock.density, (pen) => drawGround(pen, land)));
    const sprite = yield* bakeInSteps(area, stock.density, (pen) => drawHour(pen, stock, area, ground, hour));
    if (!hours.has(hour)) hours.set(hour, sprite);
  }
}
