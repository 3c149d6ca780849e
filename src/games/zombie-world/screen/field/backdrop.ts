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
import type { Steps } from '../../../../kit/jobs.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { distance } from '../../../../sim/maths.ts';
import { FIELD, SEGMENT_WIDTH } from '../../content/field.ts';
import type { FieldRow } from '../../content/fields.ts';
import { HORIZON } from '../art/ground.ts';
import { drawPillar, drawStretch, wallFoot } from '../art/masonry.ts';
import { WOOD } from '../art/palette.ts';
import { PROPS, type PropId } from '../art/props.ts';
import { drawSky, HOURS, type Hour } from '../art/sky.ts';
import { isDry } from '../art/weather.ts';
import type { FieldLook, Placed } from '../looks/fields.ts';
import { Crossfade } from './crossfade.ts';
import type { Frame } from './frame.ts';
import type { Stock } from './stock.ts';

const PROP_GAP_PIXELS = 80;

/** The field that is drawn: its look, and its row in the rules. */
export interface Site {
  readonly look: FieldLook;
  readonly row: FieldRow;
}

/** Beyond the fences the dead wood thickens. */
function countryside({ left, width }: Bounds, { look: { country }, row }: Site): Placed[] {
  const roll = dice(31);
  const props: Placed[] = [];
  for (const side of [-1, 1]) {
    const across = (beyond: number): number => FIELD.width / 2 + side * (FIELD.width / 2 + beyond);
    for (let beyond = 90; beyond < 1400; beyond += roll(12, 30)) {
      const y = roll(64, 520);
      const prop = itemAt(country, Math.floor(roll(0, country.length)));
      const place = { x: across(beyond), y };
      if (props.every(([, x, y]) => distance(place, { x, y }) > PROP_GAP_PIXELS))
        props.push([prop, place.x, y, 0.65 + y / 750]);
      if (roll() < 0.2) props.push([roll() < 0.5 ? 'crate' : 'barrel', across(beyond), roll(610, 644), 1.2]);
    }
  }
  return props.filter(([, x, y]) => isDry(row, x, y) && x > left - 20 && x < left + width + 20);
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
function drawFences(pen: Pen, row: FieldRow): void {
  const roll = dice(7);
  for (const edge of [-16, FIELD.width + 16]) {
    let last = '';
    for (let y = HORIZON + 16; y < wallFoot(edge) - 30; y += 16 + y / 22) {
      if (!isDry(row, edge, y)) continue;
      const x = edge + roll(-6, 6);
      const top = `${x + roll(-3, 3)} ${y - 13 - y / 45}`;
      if (last) stroke(pen, `M${last}Q${edge + 7} ${y - 22} ${top}`, '#b0aab4aa');
      haze(pen, x + 2, y, 9, '#120818', 0.6, 0.45);
      tube(pen, `M${x} ${y}L${top}`, 2.6 + y / 220, WOOD);
      last = top;
    }
  }
}

function* drawProps(pen: Pen, stock: Stock, area: Bounds, site: Site, hour: Hour): Steps {
  const props = [...site.look.props(site.row), ...countryside(area, site)].sort((a, b) => a[2] - b[2]);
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

function* drawHour(pen: Pen, stock: Stock, area: Bounds, site: Site, ground: Sprite, hour: Hour): Steps {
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
  drawFences(pen, site.row);
  yield* drawOuterWall(pen, stock, area);
  yield* drawProps(pen, stock, area, site, hour);
  shadeEdges(pen, area);
}

export class Backdrop {
  private ground: Sprite | null = null;
  private readonly hours = new Map<Hour, Sprite>();
  private readonly fade = new Crossfade();
  private isDisposed = false;

  constructor(
    private readonly stock: Stock,
    private readonly area: Bounds,
    private readonly site: Site,
  ) {}

  *bakeAhead(hours: readonly Hour[]): Steps {
    for (const hour of hours) {
      // A change of size may come between any two steps.
      for (const steps = this.bake(hour); !this.isDisposed && !steps.next().done;) yield;
    }
    this.ground?.image.close();
    this.ground = null;
  }

  /** One that was not baked ahead is baked at once. */
  pictureOf(hour: Hour): Sprite {
    const baked = this.hours.get(hour);
    if (baked) return baked;
    for (const steps = this.bake(hour); ;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  draw({ pen, view, seconds }: Frame): void {
    this.fade.draw(pen, this.pictureOf(HOURS[view.wave]), seconds);
  }

  /** The next hour is shown at once. */
  cut(): void {
    this.fade.cut();
  }

  /** These are the only large pictures, so they are not left to the garbage collector. */
  dispose(): void {
    this.isDisposed = true;
    for (const sprite of [this.ground, ...this.hours.values()]) sprite?.image.close();
  }

  /** A frame may need an hour, and bake it at once, while this is still at work on the same one. */
  private *bake(hour: Hour): Generator<unknown, Sprite, void> {
    const { stock, area, site, hours } = this;
    const baked = hours.get(hour);
    if (baked) return baked;
    const land = { ...area, top: HORIZON, height: area.top + area.height - HORIZON };
    const ground = (this.ground ??= yield* bakeInSteps(land, stock.density, (pen) =>
      site.look.ground(pen, land, site.row),
    ));
    const sprite = yield* bakeInSteps(area, stock.density, (pen) =>
      drawHour(pen, stock, area, site, ground, hour),
    );
    if (!hours.has(hour)) hours.set(hour, sprite);
    return hours.get(hour) ?? sprite;
  }
}
