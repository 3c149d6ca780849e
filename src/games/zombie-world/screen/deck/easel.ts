/** What the controller is drawn on. Still parts are baked once; words stay readable in a mirrored piece. */
import { letter, type Lettering } from '../../../../kit/canvas/lettering.ts';
import { placed, type Pen } from '../../../../kit/canvas/pen.ts';
import { bake, Shelf, stampTurned, type Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Mount } from '../layout.ts';

export interface Picture {
  readonly bounds: Bounds;
  draw(pen: Pen): void;
}

export function picture(
  left: number,
  top: number,
  width: number,
  height: number,
  draw: Picture['draw'],
): Picture {
  return { bounds: { left, top, width, height }, draw };
}

export class Easel {
  /** The clock of whatever pulses or marches. It stands still under reduced motion. */
  seconds = 0;
  private readonly sprites = new Shelf<Picture>();

  /** `corner` is the canvas's place in the window, and `ratio` its pixels to a CSS pixel. */
  constructor(
    readonly pen: Pen,
    private readonly mount: Mount,
    private readonly corner: Point,
    private readonly ratio: number,
  ) {}

  /** Draws in the piece's own units. */
  paint(draw: () => void): void {
    const { pen, mount, corner, ratio } = this;
    const [x, y] = [Math.round((mount.x - corner.x) * ratio), Math.round((mount.y - corner.y) * ratio)];
    placed(pen, { x, y, scale: mount.scale * ratio * (mount.mirrored ? -1 : 1) }, draw);
  }

  put(part: Picture, x = 0, y = 0, turn = 0, scale = 1): void {
    const sprite = this.sprites.get(part, () => bake(part.bounds, this.mount.scale * this.ratio, part.draw));
    stampTurned(this.pen, sprite, x, y, turn, scale);
  }

  /** Draws about a place, the right way round even in a mirrored piece. */
  upright(x: number, y: number, draw: () => void): void {
    placed(this.pen, { x, y, scale: this.mount.mirrored ? -1 : 1 }, draw);
  }

  write(words: string, x: number, y: number, lettering: Lettering): void {
    this.upright(x, y, () => letter(this.pen, words, 0, 0, lettering));
  }
}
