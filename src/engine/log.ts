/** The command log: with a starting point, it is the whole run. */
import * as v from 'valibot';
import { count, jsonObject, whole } from '../sim/schemas.ts';

export const FULL_SPEED = 100;

/** Ends a run that never would by itself, and bounds the work that a replay file can ask for. */
export const MOST_TICKS = 20_000_000;

/** The commands that the engine understands for every game. */
export const engineCommandSchema = v.variant('type', [
  v.object({ type: v.literal('join'), bot: v.nullable(v.pipe(v.string(), v.maxLength(40))) }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('speed'), percent: whole(50, FULL_SPEED) }),
]);

/** A command, and the seat that sent it just before the given tick was played. */
export type Entry = readonly [tick: number, seat: number, command: object];

export const entrySchema = v.strictTuple([count, count, jsonObject]);

export class Log {
  /** The place in the whole run of the first entry still held. */
  first: number;
  private entries: Entry[];

  constructor(first = 0, entries: readonly Entry[] = []) {
    this.first = first;
    this.entries = [...entries];
  }

  /** Counts forgotten entries too. */
  get length(): number {
    return this.first + this.entries.length;
  }

  add(entry: Entry): void {
    this.entries.push(entry);
  }

  slice(from: number, to = this.length): Entry[] {
    return this.entries.slice(Math.max(0, from - this.first), Math.max(0, to - this.first));
  }

  forgetBefore(place: number): void {
    this.entries = this.slice(place);
    this.first = Math.max(this.first, place);
  }
}

const batchSchema = v.object({ first: count, entries: v.array(entrySchema) });

/** The unbroken end of a log. What lies before a missing or damaged batch cannot be placed. */
export function joinBatches(batches: readonly unknown[]): Log {
  let log = new Log();
  for (const row of batches) {
    const { success, output: batch } = v.safeParse(batchSchema, row);
    if (!success) continue;
    if (batch.first !== log.length) log = new Log(batch.first);
    for (const entry of batch.entries) log.add(entry);
  }
  return log;
}
