/** The flashlight's beam. A large turned image is slow to draw, so it is turned once, coarsely, and laid upright. */
import type { DisplayList } from '../../../../kit/canvas/display-list.ts';
import { blended, type Pen } from '../../../../kit/canvas/pen.ts';
import { penFor, spanning, stampTurned, type Bounds, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { aimRadians, TOWER } from '../../content/field.ts';

export class TurnedBeam {
  private readonly pen: Pen;
  private turned: { beam: Sprite; aim: number; look: string; bounds: Bounds } | null = null;

  /** It lies over `area`, with `density` pixels to a field pixel. */
  constructor(
    private readonly area: Bounds,
    private readonly density: number,
  ) {
    this.pen = penFor(area, density);
  }

  turn(beam: Sprite, aim: number): void {
    if (this.turned?.beam === beam && this.turned.aim === aim) return;
    const { pen, area } = this;
    const radians = aimRadians(aim);
    const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
    const farCorners = [beam.left, -beam.left].map((across) => ({
      x: TOWER.x + across * cos - beam.top * sin,
      y: TOWER.y + across * sin + beam.top * cos,
    }));
    this.turned = {
      beam,
      aim,
      look: `beam ${aim} ${beam.width}`,
      bounds: spanning([TOWER, ...farCorners], 16),
    };
    pen.clearRect(area.left, area.top, area.width, area.height);
    stampTurned(pen, beam, TOWER.x, TOWER.y, radians);
  }

  /** Adds its light, unfiltered: it is laid either pixel for pixel, or too faintly for its pixels to show. */
  shine(list: DisplayList, strength: number): void {
    if (!this.turned) return;
    const { area, density } = this;
    const { canvas } = this.pen;
    const { bounds, look } = this.turned;
    const [x, y] = [
      Math.ceil((bounds.left - area.left) * density),
      Math.ceil((bounds.top - area.top) * density),
    ];
    const [across, down] = [Math.floor(bounds.width * density) - 1, Math.floor(bounds.height * density) - 1];
    blended(list, 'lighter', strength, () =>
      list.sketch(bounds, look, (pen) => {
        pen.imageSmoothingEnabled = false;
        pen.drawImage(
          canvas,
          x,
          y,
          across,
          down,
          area.left + x / density,
          area.top + y / density,
          across / density,
          down / density,
        );
      }),
    );
  }
}
