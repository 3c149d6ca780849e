/** A piece as it is shown. Each frame puts it back at rest in its cell, and whatever acts on it adds to that. */
import type { Build } from '../../../../kit/three/model.ts';
import { columnOf, rowOf, type Piece } from '../../protocol-cells.ts';
import { modelFor } from '../looks/pieces.ts';

export class Token {
  model: Build;
  x = 0;
  y = 0;
  scale = 1;
  stretch = 1;
  pitch = 0;
  yaw = 0;
  roll = 0;
  /** How far it is washed white. */
  flash = 0;
  /** 1 passes over the others, and -1 behind them and behind the frame. */
  layer = 0;
  /** When it will have come to its cell, on the timeline. */
  arrivesAt = 0;
  /** The player has swapped it, and that move's script has not begun. */
  isAhead = false;

  constructor(
    public piece: Piece,
    public cell: number,
  ) {
    this.model = modelFor(piece);
    this.rest();
  }

  become(piece: Piece): void {
    this.piece = piece;
    this.model = modelFor(piece);
  }

  rest(): void {
    this.x = columnOf(this.cell);
    this.y = rowOf(this.cell);
    this.scale = this.stretch = 1;
    this.pitch = this.yaw = this.roll = this.flash = this.layer = 0;
  }
}
