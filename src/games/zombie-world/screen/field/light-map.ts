/** The night's lights as a small picture, which is multiplied over the finished field. */
import { DisplayList } from '../../../../kit/canvas/display-list.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, ramp, type Pen } from '../../../../kit/canvas/pen.ts';
import { bake, penFor, Shelf, stamp, type Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Point } from '../../../../sim/maths.ts';
import { FIELD } from '../../content/field.ts';
import { HORIZON } from '../art/ground.ts';
import { TurnedBeam } from './turned-beam.ts';

export interface Lamp extends Point {
  readonly radius: number;
  readonly colour: string;
  readonly strength: number;
}

/** The colours of the dark, from the horizon to the yard. */
export type Gloom = readonly string[];

const DENSITY = 0.25;
const TOP = HORIZON - 8;

function drawGloom(pen: Pen, { left, top, width, height }: Bounds, gloom: Gloom): void {
  pen.fillStyle = ramp(pen, 0, HORIZON, 0, FIELD.bottom, gloom);
  pen.fillRect(left, top, width, height);
  // The sky gives its own light, so the darkness starts softly below it.
  pen.fillStyle = ramp(pen, 0, top, 0, HORIZON + 6, ['#ffffff', '#ffffff00']);
  pen.fillRect(left, top, width, HORIZON + 6 - top);
}

export class LightMap {
  readonly beam: TurnedBeam;
  private readonly bounds: Bounds;
  private readonly canvas: OffscreenCanvas;
  private readonly list: DisplayList;
  private readonly glooms = new Shelf<Gloom>();

  /** `area` is all that the field's canvas shows. */
  constructor(readonly area: Bounds) {
    const whole = (length: number): number => Math.ceil(length * DENSITY) / DENSITY;
    const height = whole(area.top + area.height - TOP);
    const sky = whole(TOP - area.top);
    this.bounds = { left: area.left, top: TOP, width: whole(area.width), height };
    this.beam = new TurnedBeam({ ...this.bounds, top: TOP - sky, height: height + sky }, DENSITY);
    const pen = penFor(this.bounds, DENSITY);
    pen.resetTransform();
    this.canvas = pen.canvas;
    this.list = new DisplayList(pen, true);
  }

  /** Lights the map, and has `field` paint afresh wherever the light has changed. */
  light(field: DisplayList, gloom: Gloom, beamStrength: number, lamps: readonly Lamp[]): void {
    const { list, bounds } = this;
    list.transform(DENSITY, 0, 0, DENSITY, -bounds.left * DENSITY, -TOP * DENSITY);
    stamp(
      list,
      this.glooms.get(gloom, () => bake(bounds, DENSITY, (pen) => drawGloom(pen, bounds, gloom))),
    );
    this.beam.shine(list, beamStrength);
    for (const { x, y, radius, colour, strength } of lamps) glow(list, x, y, radius, colour, strength);
    // Enlarged, each pixel spreads into its neighbours.
    for (const { left, top, right, bottom } of list.paint()) {
      field.invalidate({
        left: bounds.left + (left - 0.5) / DENSITY,
        top: TOP + (top - 0.5) / DENSITY,
        width: (right - left + 1) / DENSITY,
        height: (bottom - top + 1) / DENSITY,
      });
    }
  }

  darken(field: DisplayList, strength: number): void {
    const { bounds, canvas } = this;
    const draw = (pen: Pen): void => pen.drawImage(canvas, bounds.left, TOP, bounds.width, bounds.height);
    blended(field, 'multiply', strength, () => field.sketch(bounds, 'darkness', draw));
  }
}
