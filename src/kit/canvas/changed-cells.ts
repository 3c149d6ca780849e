/** Finds what differs between two frames. Each cell of a grid keeps a hash of all that was drawn over it. */

/** In whole pixels. `right` and `bottom` are just outside it. */
export interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const CELLS = 600;
const WIDE_SHARE = 0.6;
const SMALLEST_CELL_PIXELS = 8;
/** One more patch costs about as much as painting this many cells. */
const CELLS_PER_PATCH = 12;

export function hashIn(hash: number, whole: number): number {
  const mixed = Math.imul(hash ^ whole, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

const areaOf = ({ left, top, right, bottom }: Patch): number => (right - left) * (bottom - top);

export class ChangedCells {
  private readonly side: number;
  private readonly columns: number;
  private readonly rows: number;
  private now: Int32Array;
  private before: Int32Array;
  private isWhollyChanged = true;
  /** What covers most of the grid is hashed once, and not into each cell. */
  private wide = { now: 0, before: 0 };

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.side = Math.max(SMALLEST_CELL_PIXELS, Math.ceil(Math.sqrt((width * height) / CELLS)));
    this.columns = Math.ceil(width / this.side);
    this.rows = Math.ceil(height / this.side);
    this.now = new Int32Array(this.columns * this.rows);
    this.before = this.now.slice();
  }

  /** Notes that something which looks like `hash` is drawn over a patch. The order counts. */
  mark({ left, top, right, bottom }: Patch, hash: number): void {
    const { side, columns, now } = this;
    const first = Math.max(0, Math.floor(left / side));
    const end = Math.min(columns, Math.ceil(right / side));
    const endRow = Math.min(this.rows, Math.ceil(bottom / side));
    const firstRow = Math.max(0, Math.floor(top / side));
    if (Math.max(0, end - first) * (endRow - firstRow) > now.length * WIDE_SHARE) {
      this.wide.now = hashIn(this.wide.now, hash);
      return;
    }
    for (let row = firstRow; row < endRow; row++) {
      for (let cell = row * columns + first; cell < row * columns + end; cell++) {
        now[cell] = hashIn(now[cell] ?? 0, hash);
      }
    }
  }

  changeAll(): void {
    this.isWhollyChanged = true;
  }

  /** Ends the frame, and gives a few patches that cover every change. They may overlap. */
  take(): Patch[] {
    const whole = { left: 0, top: 0, right: this.width, bottom: this.height };
    const patches = this.isWhollyChanged || this.wide.now !== this.wide.before ? [whole] : this.findPatches();
    const cost = patches.reduce((sum, patch) => sum + areaOf(patch) + CELLS_PER_PATCH * this.side ** 2, 0);
    this.isWhollyChanged = false;
    this.wide = { now: 0, before: this.wide.now };
    [this.before, this.now] = [this.now, this.before.fill(0)];
    return cost < areaOf(whole) ? patches : [whole];
  }

  private findPatches(): Patch[] {
    const { side, columns, now, before } = this;
    const patches: Patch[] = [];
    for (let row = 0; row < this.rows; row++) {
      const start = row * columns;
      for (let column = 0; column < columns; column++) {
        const first = column;
        while (column < columns && now[start + column] !== before[start + column]) column++;
        if (column === first) continue;
        const run = { left: first * side, top: row * side, right: column * side, bottom: (row + 1) * side };
        if (!patches.some((patch) => this.absorb(patch, run))) patches.push(run);
      }
    }
    return patches;
  }

  /** Grows a patch over a run of cells that is level with its foot or lower, if little is wasted by that. */
  private absorb(patch: Patch, run: Patch): boolean {
    const left = Math.min(patch.left, run.left);
    const right = Math.max(patch.right, run.right);
    const wasted = (right - left) * (run.bottom - patch.top) - areaOf(patch) - areaOf(run);
    if (wasted > CELLS_PER_PATCH * this.side ** 2) return false;
    patch.left = left;
    patch.right = right;
    patch.bottom = run.bottom;
    return true;
  }
}
