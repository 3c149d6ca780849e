/** What the controller is drawn on. Still parts are baked once; words stay readable in a mirrored piece. */
import type { DisplayList } from '../../../../kit/canvas/display-list.ts';
import { letter, type Lettering } from '../../../../kit/canvas/lettering.ts';
import { placed, type Pen } from '../../../../kit/canvas/pen.ts';
import { bake, Shelf, stampTurned, type Bounds, type Sprite } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Mount } from '../layout.ts';

export interface Picture {
  readonly bounds: Bounds;
  readonly draw: (pen: Pen) => void;
}

const EVERY_PICTURE: Picture[] = [];

/** A fixed part of the controller. Make it once, as a constant: all that are made are baked ahead. */
export function picture(
  left: number,
  top: number,
  width: number,
  height: number,
  draw: Picture['draw'],
): Picture {
  const part = { bounds: { left, top, width, height }, draw };
  EVERY_PICTURE.push(part);
  return part;
}

/** The baked pictures, for each size that a piece is shown at. */
export class DeckSprites {
  /** A layout has three sizes at most. */
  private readonly sizes = new Shelf<number, Shelf<Picture | string>>(3);

  get(density: number, key: Picture | string, make: () => Picture): Sprite {
    return this.sizes
      .get(density, () => new Shelf())
      .get(key, () => {
        const { bounds, draw } = make();
        return bake(bounds, density, draw);
      });
  }

  *bakeAhead(density: number): Steps {
    for (const part of EVERY_PICTURE) {
      this.get(density, part, () => part);
      yield;
    }
  }
}

export class Easel {
  /** The clock of whatever pulses or marches. It stands still under reduced motion. */
  seconds = 0;

  /** `corner` is the canvas's place in the window, and `ratio` its pixels to a CSS pixel. */
  constructor(
    readonly pen: DisplayList,
    private readonly sprites: DeckSprites,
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
    const sprite = this.sprites.get(this.mount.scale * this.ratio, part, () => part);
    stampTurned(this.pen, sprite, x, y, turn, scale);
  }

  /** Puts a picture that has words, or a few states. `name` tells it from every other. */
  putNamed(name: string, make: () => Picture): void {
    stampTurned(this.pen, this.sprites.get(this.mount.scale * this.ratio, name, make), 0, 0, 0);
  }

  /** Draws about a place, the right way round even in a mirrored piece. */
  upright(x: number, y: number, draw: () => void): void {
    placed(this.pen, { x, y, scale: this.mount.mirrored ? -1 : 1 }, draw);
  }

  write(words: string, x: number, y: number, lettering: Lettering & { colour: string }): void {
    const { size, colour, align, maxWidth = Infinity } = lettering;
    const width = Math.min(maxWidth, words.length * size) + 2;
    const left = align === 'left' ? -1 : align === 'right' ? 1 - width : -width / 2;
    const bounds = { left, top: -size * 0.8, width, height: size * 1.6 };
    this.upright(x, y, () =>
      this.pen.sketch(bounds, colour + words, (pen) => letter(pen, words, 0, 0, lettering)),
    );
  }
}
