/**
 * Stands in for a canvas's pen: it notes down a whole frame, and then paints only where that differs from the last.
 * All of it is a hot loop, so its entries are reused and their figures lie flat.
 */
import { ChangedCells, hashIn, type Patch } from './changed-cells.ts';
import type { Pen, Stamper } from './pen.ts';
import type { Bounds } from './sprite.ts';

/** Places are compared to this many parts of a pixel, so that what comes to rest slowly is soon left alone. */
const STEPS_PER_PIXEL = 8;
/** A turn that puts one side less than this askew is left out: an upright image is three times quicker to draw. */
const SLIGHT_TURN_PIXELS = 1;
const ALPHA_STEPS = 255;

/** An image, whose transform is from the unit square, or a sketch, whose transform is the pen's. */
class Entry implements Patch {
  image: ImageBitmap | null = null;
  draw: ((pen: Pen) => void) | null = null;
  a = 0.5;
  b = 0.5;
  c = 0.5;
  d = 0.5;
  e = 0.5;
  f = 0.5;
  alpha = 0.5;
  mode: GlobalCompositeOperation = 'source-over';
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

const imageIds = new WeakMap<ImageBitmap, number>();
let lastId = 0;

function idOf(image: ImageBitmap): number {
  let id = imageIds.get(image);
  if (id === undefined) imageIds.set(image, (id = ++lastId));
  return id;
}

function hashOf(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = hashIn(hash, text.charCodeAt(index));
  return hash;
}

const steps = (pixels: number): number => Math.round(pixels * STEPS_PER_PIXEL);

class State {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;
  alpha = 1;
  mode: GlobalCompositeOperation = 'source-over';

  copy(other: State): void {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.d = other.d;
    this.e = other.e;
    this.f = other.f;
    this.alpha = other.alpha;
    this.mode = other.mode;
  }
}

const UNTOUCHED = new State();

export class DisplayList implements Stamper {
  private readonly cells: ChangedCells;
  private readonly entries: Entry[] = [];
  private count = 0;
  private readonly state = new State();
  private readonly saved: State[] = [];
  private depth = 0;

  /** Make a new one when the canvas is resized. An `opaque` picture covers the canvas, so nothing is cleared for it. */
  constructor(
    private readonly pen: Pen,
    private readonly opaque: boolean,
  ) {
    this.cells = new ChangedCells(pen.canvas.width, pen.canvas.height);
    pen.canvas.oncontextrestored = () => this.invalidate();
  }

  get globalAlpha(): number {
    return this.state.alpha;
  }

  set globalAlpha(alpha: number) {
    this.state.alpha = alpha;
  }

  get globalCompositeOperation(): GlobalCompositeOperation {
    return this.state.mode;
  }

  set globalCompositeOperation(mode: GlobalCompositeOperation) {
    this.state.mode = mode;
  }

  save(): void {
    (this.saved[this.depth++] ??= new State()).copy(this.state);
  }

  restore(): void {
    this.state.copy(this.saved[--this.depth] ?? UNTOUCHED);
  }

  transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    const { state } = this;
    const { a: oldA, b: oldB, c: oldC, d: oldD } = state;
    state.e += oldA * e + oldC * f;
    state.f += oldB * e + oldD * f;
    state.a = oldA * a + oldC * b;
    state.b = oldB * a + oldD * b;
    state.c = oldA * c + oldC * d;
    state.d = oldB * c + oldD * d;
  }

  /** An image that lies upright and pixel for pixel is moved to whole pixels, where it is copied and not filtered. */
  drawImage(image: ImageBitmap, x: number, y: number, width: number, height: number): void {
    const entry = this.place(x, y, width, height);
    if (Math.abs(entry.b) < SLIGHT_TURN_PIXELS && Math.abs(entry.c) < SLIGHT_TURN_PIXELS) {
      entry.e += entry.c / 2;
      entry.f += entry.b / 2;
      entry.b = entry.c = 0;
      if (steps(Math.abs(entry.a) - image.width) === 0 && steps(entry.d - image.height) === 0) {
        entry.a = Math.round(entry.a);
        entry.d = Math.round(entry.d);
        entry.e = Math.round(entry.e);
        entry.f = Math.round(entry.f);
      }
    }
    entry.image = image;
    entry.draw = null;
    this.keep(entry, idOf(image));
  }

  /**
   * For what is no image: paths, text and clips. `draw` runs later, any number of times, and must stay within
   * `bounds`. `look` names all that it depends on but its bounds; without one it is painted in every frame.
   */
  sketch(bounds: Bounds, look: string | null, draw: (pen: Pen) => void): void {
    const entry = this.place(bounds.left, bounds.top, bounds.width, bounds.height);
    entry.image = null;
    entry.draw = draw;
    this.keep(entry, look === null ? ++lastId : hashOf(look));
    const { a, b, c, d, e, f } = this.state;
    entry.a = a;
    entry.b = b;
    entry.c = c;
    entry.d = d;
    entry.e = e;
    entry.f = f;
  }

  /** Has a part of this frame painted afresh, or else all of it. */
  invalidate(bounds?: Bounds): void {
    if (bounds) this.sketch(bounds, null, () => undefined);
    else this.cells.changeAll();
  }

  /** Ends the frame, and says where it painted. */
  paint(): readonly Patch[] {
    const patches = this.cells.take();
    for (const patch of patches) this.paintPatch(patch);
    this.count = 0;
    this.state.copy(UNTOUCHED);
    return patches;
  }

  private place(x: number, y: number, width: number, height: number): Entry {
    const { a, b, c, d, e, f } = this.state;
    const entry = (this.entries[this.count] ??= new Entry());
    entry.a = a * width;
    entry.b = b * width;
    entry.c = c * height;
    entry.d = d * height;
    entry.e = a * x + c * y + e;
    entry.f = b * x + d * y + f;
    return entry;
  }

  private keep(entry: Entry, look: number): void {
    const { a, b, c, d, e, f } = entry;
    const { alpha, mode } = this.state;
    const alphaSteps = Math.min(ALPHA_STEPS, Math.round(alpha * ALPHA_STEPS));
    if (alphaSteps <= 0) return;
    this.count++;
    entry.alpha = alphaSteps / ALPHA_STEPS;
    entry.mode = mode;
    // A soft edge reaches into the next pixel.
    entry.left = Math.floor(e + Math.min(0, a) + Math.min(0, c)) - 1;
    entry.top = Math.floor(f + Math.min(0, b) + Math.min(0, d)) - 1;
    entry.right = Math.ceil(e + Math.max(0, a) + Math.max(0, c)) + 1;
    entry.bottom = Math.ceil(f + Math.max(0, b) + Math.max(0, d)) + 1;
    let hash = hashIn(hashIn(hashIn(1, look), alphaSteps), mode === 'source-over' ? 0 : hashOf(mode));
    hash = hashIn(hashIn(hashIn(hash, steps(a)), steps(b)), steps(c));
    this.cells.mark(entry, hashIn(hashIn(hashIn(hash, steps(d)), steps(e)), steps(f)));
  }

  /** Each call to the canvas costs, so its state is set only where it changes. */
  private paintPatch({ left, top, right, bottom }: Patch): void {
    const { pen } = this;
    let { alpha, mode } = UNTOUCHED;
    let isMoved = false;
    pen.save();
    if (right - left < pen.canvas.width || bottom - top < pen.canvas.height) {
      pen.beginPath();
      pen.rect(left, top, right - left, bottom - top);
      pen.clip();
    }
    if (!this.opaque) pen.clearRect(left, top, right - left, bottom - top);
    for (let index = 0; index < this.count; index++) {
      const entry = this.entries[index];
      if (!entry || entry.right <= left || entry.left >= right) continue;
      if (entry.bottom <= top || entry.top >= bottom) continue;
      const { image, a, b, c, d, e, f } = entry;
      if (entry.alpha !== alpha) pen.globalAlpha = alpha = entry.alpha;
      if (entry.mode !== mode) pen.globalCompositeOperation = mode = entry.mode;
      if (!image) {
        pen.save();
        pen.setTransform(a, b, c, d, e, f);
        entry.draw?.(pen);
        pen.restore();
      } else if (b === 0 && c === 0 && a > 0 && d > 0) {
        if (isMoved) pen.resetTransform();
        isMoved = false;
        pen.drawImage(image, e, f, a, d);
      } else {
        isMoved = true;
        pen.setTransform(a, b, c, d, e, f);
        pen.drawImage(image, 0, 0, 1, 1);
      }
    }
    pen.restore();
  }
}
