/** The board, as the controls and the HUD see it. Every call wakes the screen. */
import type { ReadonlySignal } from '@preact/signals';
import type { Point } from '../../../../sim/maths.ts';
import type { Layout } from '../tomb/layout.ts';

/** What the player is pointing at. Each stays until it is changed. */
export interface Pointing {
  /** The first of two taps. */
  selected: number | null;
  /** Of the keys or a pad. */
  cursor: number | null;
  /** A swap: it nudges once, and is then a still mark. */
  hint: readonly [from: number, to: number] | null;
  /** The cells that a power would take. Empty while one is armed but not yet aimed, and null while none is. */
  aim: readonly number[] | null;
}

export interface BoardHandle {
  readonly layout: ReadonlySignal<Layout>;
  point(change: Partial<Pointing>): void;
  /** The piece follows the finger, by `offset` in cells, and the neighbour that way gives way to it. */
  drag(cell: number, offset: Point): void;
  /** Ends a drag that made no swap: the piece springs home. */
  release(): void;
  /** Call it as a swap is sent: the two change places at once, and the move's script goes on from there. */
  swap(from: number, to: number): void;
  /** A swap that matches nothing: the two meet and spring back. With one cell twice, that piece shakes. */
  refuse(from: number, to: number): void;
  /** Whether the piece that the latest view has in this cell is shown there, and still. */
  isAtRest(cell: number): boolean;
}
