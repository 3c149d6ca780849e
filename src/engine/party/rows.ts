/** A view's entities in hundredths, each row written as its difference from the row with the same id. */
import type { ByteReader, ByteWriter } from './bytes.ts';
import { STEPS_PER_UNIT } from './delta.ts';

/** The first number of a row is its id, which is whole already. */
export class Rows {
  private starts: Map<number, number> | null = null;

  constructor(
    readonly steps: Int32Array,
    private readonly width: number,
  ) {}

  static of(entities: ArrayLike<number>, width: number): Rows {
    const steps = new Int32Array(entities.length);
    for (let start = 0; start < steps.length; start += width) {
      steps[start] = Math.round(entities[start] ?? 0);
      for (let at = start + 1; at < start + width; at++)
        steps[at] = Math.round((entities[at] ?? 0) * STEPS_PER_UNIT);
    }
    return new Rows(steps, width);
  }

  entities(lend: (length: number) => Float32Array): Float32Array {
    const entities = lend(this.steps.length);
    this.steps.forEach((step, at) => (entities[at] = at % this.width === 0 ? step : step / STEPS_PER_UNIT));
    return entities;
  }

  /** A row is the step from the last id, a bit for each number that differs from this one's, and the differences. */
  writeNext(out: ByteWriter, { steps }: Rows): void {
    const { width } = this;
    out.count(steps.length / width);
    const changes = new Array<number>(width).fill(0);
    for (let start = 0, lastId = 0; start < steps.length; start += width) {
      const id = steps[start] ?? 0;
      const before = this.startOf(id);
      const isKnown = before < this.steps.length;
      let changed = 0;
      for (let column = 1; column < width; column++) {
        const change = (steps[start + column] ?? 0) - (isKnown ? (this.steps[before + column] ?? 0) : 0);
        changes[column] = change;
        if (change !== 0) changed |= 1 << (column - 1);
      }
      out.signed(id - lastId);
      lastId = id;
      out.count(changed);
      for (const change of changes) if (change !== 0) out.signed(change);
    }
  }

  readNext(source: ByteReader): Rows {
    const { width } = this;
    const steps = new Int32Array(source.length() * width);
    for (let start = 0, id = 0; start < steps.length; start += width) {
      id += source.signed();
      steps[start] = id;
      const before = this.startOf(id);
      const changed = source.count();
      for (let column = 1; column < width; column++) {
        const change = changed & (1 << (column - 1)) ? source.signed() : 0;
        steps[start + column] = (this.steps[before + column] ?? 0) + change;
      }
    }
    return new Rows(steps, width);
  }

  /** An unknown id starts past the end, where every number reads as 0. */
  private startOf(id: number): number {
    if (!this.starts) {
      this.starts = new Map();
      for (let start = 0; start < this.steps.length; start += this.width)
        this.starts.set(this.steps[start] ?? 0, start);
    }
    return this.starts.get(id) ?? this.steps.length;
  }
}
