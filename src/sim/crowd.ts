/**
 * Keeps thousands of round bodies apart, and finds those near a place. It holds nothing between ticks, so it
 * is no part of a saved state: each tick a game calls `clear`, `add` for every body and `separate`, reads the
 * new places from `x` and `y`, and then asks what it needs. Nothing is allocated after the constructor.
 *
 * These are measured hot loops: they trade some clarity for speed.
 */

export interface CrowdPlan {
  /** The ground that the grid covers. A body outside it still works, only more slowly. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Best at the diameter of the largest common body. Larger bodies take a slower path. */
  readonly cellSize: number;
  readonly capacity: number;
}

/**
 * Of two bodies that overlap, the one farther from its target gives way by this much. With an even split the
 * rear presses the front into one blob.
 */
const REAR_SHARE = 0.8;
const FRONT_SHARE = 1 - REAR_SHARE;

/** A body's figures lie side by side in `sorted`: x, y, radius, distance to go, give. */
const STRIDE = 5;

export class Crowd {
  count = 0;
  /** Each body's place, in the order of `add`. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** The bodies that the last `within` or `along` found, by their order of `add`. */
  readonly found: Int32Array;

  private readonly radius: Float64Array;
  private readonly toGo: Float64Array;
  private readonly give: Float64Array;
  private readonly cellOf: Int32Array;
  private readonly bodyAt: Int32Array;
  private readonly sorted: Float64Array;
  private readonly cellStart: Int32Array;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cellsPerUnit: number;
  private largestRadius = 0;
  /** The farthest that `separate` moved a body from the place that it was sorted by. */
  private drift = 0;

  constructor(private readonly plan: CrowdPlan) {
    const { capacity, cellSize } = plan;
    this.cellsPerUnit = 1 / cellSize;
    // An empty column on each side and an empty row below spare the pair loop every edge test.
    this.columns = Math.ceil(plan.width / cellSize) + 2;
    this.rows = Math.ceil(plan.height / cellSize) + 1;
    this.cellStart = new Int32Array(this.columns * this.rows + 1);
    this.x = new Float64Array(capacity);
    this.y = new Float64Array(capacity);
    this.radius = new Float64Array(capacity);
    this.toGo = new Float64Array(capacity);
    this.give = new Float64Array(capacity);
    this.sorted = new Float64Array(capacity * STRIDE);
    this.cellOf = new Int32Array(capacity);
    this.bodyAt = new Int32Array(capacity);
    this.found = new Int32Array(capacity);
  }

  clear(): void {
    this.count = 0;
    this.largestRadius = 0;
  }

  /**
   * `toGo` is the body's distance from its own target, so one crowd can press on several. `give` is how
   * readily it is pushed: 1 for an ordinary body, less for a heavy one, 0 for a wall.
   */
  add(x: number, y: number, radius: number, toGo: number, give = 1): void {
    const body = this.count;
    if (body === this.plan.capacity) throw new RangeError(`A crowd of ${body} is full`);
    this.x[body] = x;
    this.y[body] = y;
    this.radius[body] = radius;
    this.toGo[body] = toGo;
    this.give[body] = give;
    if (radius > this.largestRadius) this.largestRadius = radius;
    this.count = body + 1;
  }

  /** Pushes overlapping bodies apart, once each. */
  separate(): void {
    this.sortByCell();
    this.pushNeighbours();
    if (this.largestRadius * 2 > this.plan.cellSize) this.pushAroundLargeBodies();
    this.writeBack();
  }

  /** Finds the bodies that touch a circle, and returns how many there are in `found`. */
  within(x: number, y: number, radius: number): number {
    const { sorted, cellStart, bodyAt, found, columns } = this;
    const margin = radius + this.largestRadius + this.drift;
    const first = this.columnAt(x - margin);
    const last = this.columnAt(x + margin);
    const lastRow = this.rowAt(y + margin);
    let count = 0;
    for (let row = this.rowAt(y - margin); row <= lastRow; row++) {
      const end = cellStart[row * columns + last + 1] ?? 0;
      for (let slot = cellStart[row * columns + first] ?? 0; slot < end; slot++) {
        const at = slot * STRIDE;
        const dx = (sorted[at] ?? 0) - x;
        const dy = (sorted[at + 1] ?? 0) - y;
        const reach = (sorted[at + 2] ?? 0) + radius;
        if (dx * dx + dy * dy <= reach * reach) found[count++] = bodyAt[slot] ?? 0;
      }
    }
    return count;
  }

  /** Like `within`, for all that a circle touches on its way from (x, y) by (dx, dy). */
  along(x: number, y: number, dx: number, dy: number, radius: number): number {
    const { found } = this;
    const square = dx * dx + dy * dy;
    const near = this.within(x + dx / 2, y + dy / 2, radius + Math.sqrt(square) / 2);
    if (square === 0) return near;
    let count = 0;
    for (let index = 0; index < near; index++) {
      const body = found[index] ?? 0;
      const bx = (this.x[body] ?? 0) - x;
      const by = (this.y[body] ?? 0) - y;
      const share = Math.max(0, Math.min(1, (bx * dx + by * dy) / square));
      const offX = bx - dx * share;
      const offY = by - dy * share;
      const reach = (this.radius[body] ?? 0) + radius;
      if (offX * offX + offY * offY <= reach * reach) found[count++] = body;
    }
    return count;
  }

  private columnAt(x: number): number {
    const column = (x - this.plan.left) * this.cellsPerUnit;
    return column < 0 ? 1 : column < this.columns - 2 ? (column | 0) + 1 : this.columns - 2;
  }

  private rowAt(y: number): number {
    const row = (y - this.plan.top) * this.cellsPerUnit;
    return row < 0 ? 0 : row < this.rows - 1 ? row | 0 : this.rows - 2;
  }

  private sortByCell(): void {
    const { count, x, y, radius, toGo, give, cellOf, cellStart, bodyAt, sorted, columns } = this;
    cellStart.fill(0);
    for (let body = 0; body < count; body++) {
      const cell = this.rowAt(y[body] ?? 0) * columns + this.columnAt(x[body] ?? 0);
      cellOf[body] = cell;
      cellStart[cell] = (cellStart[cell] ?? 0) + 1;
    }
    let total = 0;
    for (let cell = 0; cell < cellStart.length; cell++) {
      total += cellStart[cell] ?? 0;
      cellStart[cell] = total;
    }
    // Each cell fills from its end, which leaves its entry pointing at its start.
    for (let body = count - 1; body >= 0; body--) {
      const cell = cellOf[body] ?? 0;
      const slot = (cellStart[cell] ?? 0) - 1;
      const at = slot * STRIDE;
      cellStart[cell] = slot;
      bodyAt[slot] = body;
      sorted[at] = x[body] ?? 0;
      sorted[at + 1] = y[body] ?? 0;
      sorted[at + 2] = radius[body] ?? 0;
      sorted[at + 3] = toGo[body] ?? 0;
      sorted[at + 4] = give[body] ?? 0;
    }
  }

  /** Half of the neighbourhood meets every pair once: this cell and the next, and the three below. */
  private pushNeighbours(): void {
    const { count, cellOf, cellStart, bodyAt, columns } = this;
    for (let slot = 0; slot < count; slot++) {
      const cell = cellOf[bodyAt[slot] ?? 0] ?? 0;
      const below = cell + columns;
      this.pushRuns(
        slot,
        slot + 1,
        cellStart[cell + 2] ?? 0,
        cellStart[below - 1] ?? 0,
        cellStart[below + 2] ?? 0,
      );
    }
  }

  /** A body wider than a cell also touches those beyond its neighbours. The larger of a pair sees to it. */
  private pushAroundLargeBodies(): void {
    const { count, x, y, sorted, cellStart, bodyAt, columns } = this;
    const { cellSize } = this.plan;
    for (let slot = 0; slot < count; slot++) {
      const span = (sorted[slot * STRIDE + 2] ?? 0) * 2;
      if (span <= cellSize) continue;
      const ownX = x[bodyAt[slot] ?? 0] ?? 0;
      const ownY = y[bodyAt[slot] ?? 0] ?? 0;
      const ownColumn = this.columnAt(ownX);
      const ownRow = this.rowAt(ownY);
      const first = this.columnAt(ownX - span);
      const last = this.columnAt(ownX + span);
      const lastRow = this.rowAt(ownY + span);
      for (let row = this.rowAt(ownY - span); row <= lastRow; row++) {
        const from = cellStart[row * columns + first] ?? 0;
        const to = cellStart[row * columns + last + 1] ?? 0;
        if (Math.abs(row - ownRow) > 1) {
          this.pushSmaller(slot, from, to);
        } else {
          this.pushSmaller(slot, from, cellStart[row * columns + ownColumn - 1] ?? 0);
          this.pushSmaller(slot, cellStart[row * columns + ownColumn + 2] ?? 0, to);
        }
      }
    }
  }

  private pushSmaller(slot: number, from: number, to: number): void {
    const { sorted } = this;
    const own = sorted[slot * STRIDE + 2] ?? 0;
    for (let other = from; other < to; other++) {
      const size = sorted[other * STRIDE + 2] ?? 0;
      if (size < own || (size === own && other > slot)) this.pushRuns(slot, other, other + 1, 0, 0);
    }
  }

  /**
   * Parts one body from each of two runs of slots. Most of its time goes on branches that the processor cannot
   * foresee, so one loop walks both runs, and arithmetic picks the run and the shares.
   */
  private pushRuns(slot: number, from: number, to: number, nextFrom: number, nextTo: number): void {
    const { sorted } = this;
    const a = slot * STRIDE;
    const radius = sorted[a + 2] ?? 0;
    const toGo = sorted[a + 3] ?? 0;
    const give = sorted[a + 4] ?? 0;
    let x = sorted[a] ?? 0;
    let y = sorted[a + 1] ?? 0;
    const skip = nextFrom - to;
    for (let place = from, end = nextTo - skip; place < end; place++) {
      // The shift gives all ones while in the first run.
      const b = (place + (skip & ~((place - to) >> 31))) * STRIDE;
      let dx = (sorted[b] ?? 0) - x;
      let dy = (sorted[b + 1] ?? 0) - y;
      const reach = radius + (sorted[b + 2] ?? 0);
      let square = dx * dx + dy * dy;
      if (square >= reach * reach) continue;
      if (square === 0) {
        // Bodies on the very same spot have no direction to part in, so their slots supply one.
        dx = ((b % 7) - 3.5) * reach * 1e-4;
        dy = ((b % 11) - 5.5) * reach * 1e-4;
        square = dx * dx + dy * dy;
      }
      const behind = Number(toGo > (sorted[b + 3] ?? 0));
      const giveA = give * (behind * REAR_SHARE + (1 - behind) * FRONT_SHARE);
      const giveB = (sorted[b + 4] ?? 0) * (behind * FRONT_SHARE + (1 - behind) * REAR_SHARE);
      if (giveA + giveB === 0) continue;
      const gap = Math.sqrt(square);
      const push = (reach - gap) / (gap * (giveA + giveB));
      x -= dx * push * giveA;
      y -= dy * push * giveA;
      sorted[b] = (sorted[b] ?? 0) + dx * push * giveB;
      sorted[b + 1] = (sorted[b + 1] ?? 0) + dy * push * giveB;
    }
    sorted[a] = x;
    sorted[a + 1] = y;
  }

  private writeBack(): void {
    const { count, x, y, bodyAt, sorted } = this;
    let drift = 0;
    for (let slot = 0; slot < count; slot++) {
      const body = bodyAt[slot] ?? 0;
      const newX = sorted[slot * STRIDE] ?? 0;
      const newY = sorted[slot * STRIDE + 1] ?? 0;
      const movedX = Math.abs(newX - (x[body] ?? 0));
      const movedY = Math.abs(newY - (y[body] ?? 0));
      if (movedX > drift) drift = movedX;
      if (movedY > drift) drift = movedY;
      x[body] = newX;
      y[body] = newY;
    }
    this.drift = drift;
  }
}
