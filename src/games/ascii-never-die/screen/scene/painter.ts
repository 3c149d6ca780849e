/** Keeps a scene's canvas up to date. Each figure is lettered once, and a scene that has not changed is left alone. */
import { blended, type Pen } from '../../../../kit/canvas/pen.ts';
import { bake, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { CELL_PIXELS, keptFigures, loadTypeface } from '../ascii/figure.ts';
import type { Cue, Piece } from './pieces.ts';

/** In device pixels. The stage's origin is the middle of the canvas's foot. */
export interface Framing {
  width: number;
  height: number;
  /** Device pixels to one of the stage's. It makes a row a whole number of them. */
  density: number;
}

/** Pictures that are off the stage are kept, up to 40 MB. */
const SPARE_PIXELS = 10_000_000;
/** On a busy device the small tasks of a new scene come slowly. After this long, the rest is made at once. */
const MOST_WAIT_MS = 400;
const FLINCH_GLARE = 0.8;
/** A beaten foe is deleted row by row: so many of every three are left. */
const REMAINS: Partial<Record<Cue, { rows: number; alpha: number }>> = {
  beaten: { rows: 2, alpha: 1 },
  crumbling: { rows: 1, alpha: 0.6 },
};

function isSame(a: Piece, b: Piece | undefined): boolean {
  return a.name === b?.name && a.column === b.column && a.row === b.row && a.cue === b.cue;
}

function bakePiece({ name, figure, kind }: Piece, { width, density }: Framing): Sprite {
  const { bounds, draw } = keptFigures.get(name, figure);
  const reach = kind === 'scenery' ? width / 2 / density : Infinity;
  // Starting on one of the canvas's pixels, a picture is copied there without filtering.
  const left = (Math.floor(width / 2 + Math.max(bounds.left, -reach) * density) - width / 2) / density;
  const right = Math.min(bounds.left + bounds.width, reach);
  return bake({ ...bounds, left, width: right - left }, density, draw);
}

function stampPiece(pen: Pen, { column, row, cue }: Piece, sprite: Sprite): void {
  const { image, density } = sprite;
  const x = Math.round(pen.canvas.width / 2 + (column * CELL_PIXELS.width + sprite.left) * density);
  const y = Math.round(pen.canvas.height + (sprite.top - row * CELL_PIXELS.height) * density);
  if (x >= pen.canvas.width || x + image.width <= 0 || y + image.height <= 0) return;
  const remains = cue && REMAINS[cue];
  if (remains) {
    const rowPixels = Math.round(CELL_PIXELS.height * density);
    const tall = remains.rows * rowPixels;
    blended(pen, 'source-over', remains.alpha, () => {
      for (let top = 0; top < image.height; top += 3 * rowPixels)
        pen.drawImage(image, 0, top, image.width, tall, x, y + top, image.width, tall);
    });
    return;
  }
  pen.drawImage(image, x, y);
  if (cue === 'flinch') blended(pen, 'lighter', FLINCH_GLARE, () => pen.drawImage(image, x, y));
}

export class Painter {
  /** By name, the one that was last drawn coming last. */
  private readonly sprites = new Map<string, Sprite>();
  private readonly pen: Pen | null;
  private framing: Framing = { width: 0, height: 0, density: 0 };
  private pieces: readonly Piece[] = [];
  private state: 'loading' | 'ready' | 'disposed' = 'loading';
  private waitingSinceMs: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext('2d');
    canvas.addEventListener('contextrestored', () => this.paint());
    void loadTypeface().then(() => {
      if (this.state === 'loading') this.state = 'ready';
      this.paint();
    });
  }

  show(pieces: readonly Piece[], framing: Framing): void {
    const { width, height, density } = this.framing;
    const rescaled = framing.width !== width || framing.density !== density;
    const still = pieces.length === this.pieces.length && pieces.every((a, at) => isSame(a, this.pieces[at]));
    if (still && !rescaled && framing.height === height) return;
    if (rescaled) this.keepSprites(0);
    this.pieces = pieces;
    this.framing = framing;
    this.paint();
  }

  dispose(): void {
    this.state = 'disposed';
    clearTimeout(this.timer);
    this.keepSprites(0);
  }

  private paint(): void {
    if (this.state !== 'ready' || this.timer !== undefined || this.framing.density === 0) return;
    const unmade = this.pieces.filter(({ name }) => !this.sprites.has(name));
    const [next] = unmade;
    // A new foe and its halo are made at once. A whole new scene is made in small tasks, so as to hold up no touch.
    this.waitingSinceMs ??= performance.now();
    const isLate = performance.now() - this.waitingSinceMs > MOST_WAIT_MS;
    if (!next || unmade.length <= 2 || isLate) return this.draw();
    this.later(() => {
      keptFigures.get(next.name, next.figure);
      this.later(() => {
        if (this.framing.density > 0) this.spriteOf(next);
        this.paint();
      });
    });
  }

  private later(work: () => void): void {
    this.timer = setTimeout(() => {
      this.timer = undefined;
      work();
    });
  }

  private draw(): void {
    const { canvas, pen, pieces } = this;
    const { width, height } = this.framing;
    this.waitingSinceMs = undefined;
    if (!pen) return;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      canvas.style.width = `${width / devicePixelRatio}px`;
    }
    pen.clearRect(0, 0, width, height);
    for (const piece of pieces) if (piece.kind !== 'actor') stampPiece(pen, piece, this.spriteOf(piece));
    for (const piece of pieces) if (piece.kind === 'actor') stampPiece(pen, piece, this.spriteOf(piece));
  }

  private spriteOf(piece: Piece): Sprite {
    if (!this.sprites.has(piece.name)) this.keepSprites(SPARE_PIXELS, this.pieces);
    const sprite = this.sprites.get(piece.name) ?? bakePiece(piece, this.framing);
    this.sprites.delete(piece.name);
    this.sprites.set(piece.name, sprite);
    return sprite;
  }

  /** Frees all but the pictures of `inUse`, and the latest of the rest that fit in `sparePixels`. */
  private keepSprites(sparePixels: number, inUse: readonly Piece[] = []): void {
    let pixels = 0;
    for (const [name, { image }] of [...this.sprites].reverse()) {
      if (inUse.some((piece) => piece.name === name)) continue;
      pixels += image.width * image.height;
      if (pixels <= sparePixels) continue;
      image.close();
      this.sprites.delete(name);
    }
  }
}
