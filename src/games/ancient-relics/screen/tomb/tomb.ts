/** The room around the board: its painting, its torches and its clutter, and where the cast's camera stands. */
import { atOnce, type Steps } from '../../../../kit/jobs.ts';
import type { Pen } from '../../../../kit/canvas/pen.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Backdrop } from '../layers/backdrop.ts';
import type { Flats } from '../layers/flats.ts';
import { DEPTH, inCells } from '../layers/pane.ts';
import type { Solids } from '../layers/solids.ts';
import { DEPTHS, type Depth } from './depths.ts';
import { paintFrame } from './frame.ts';
import type { Layout } from './layout.ts';
import { TORCH } from './props.ts';
import { paintRoom } from './room.ts';
import { LENS, settingOf } from './setting.ts';

export const PROP_MODELS = [TORCH, ...DEPTHS.map(({ clutter }) => clutter)];

const PITCH = (LENS.pitchDegrees * Math.PI) / 180;

/** All that the painting depends on. */
export interface Site {
  readonly layout: Layout;
  readonly depth: Depth;
  readonly isOpen: readonly boolean[];
  readonly isBold: boolean;
}

export class Tomb {
  private depth = itemAt(DEPTHS, 0);
  private torches: Point[] = [];
  private heaps: Point[] = [];
  /** Cells to a metre of the wall. */
  private unit = 1;

  constructor(
    private readonly backdrop: Backdrop,
    private readonly solids: Solids,
    private readonly flats: Flats,
  ) {}

  build({ layout, depth, isOpen, isBold }: Site): void {
    const setting = settingOf(layout);
    const { pillars, torchHeight, wallFoot, middle, unit } = setting;
    const { board, frame, cell } = layout;
    const isSeen = (x: number): boolean =>
      !layout.isWide || x < board.left - frame - unit / 2 || x > board.left + board.width + frame + unit / 2;
    const aside = pillars.map((x) => x + Math.sign(x - middle) * unit * 0.8);
    this.depth = depth;
    this.unit = unit / cell;
    this.torches = pillars.filter(isSeen).map((x) => inCells(layout, { x, y: torchHeight }));
    this.heaps = aside.filter(isSeen).map((x) => inCells(layout, { x, y: wallFoot + unit * 0.22 }));
    function* paint(pen: Pen): Steps {
      yield* paintRoom(pen, layout, setting, depth);
      paintFrame(pen, layout, isOpen, depth, isBold);
    }
    atOnce(this.backdrop.paint(layout.width, layout.height, paint));
  }

  /** The flames stand still until the board stirs them: `blaze` is from 0 to 1. */
  draw(dimness: number, blaze: number, seconds: number): void {
    const { solids, flats, unit, depth } = this;
    this.backdrop.show(1 - dimness * 0.8 + blaze * 0.1);
    for (const { x, y } of this.heaps) {
      const stance = solids.at(x, y, unit * 0.85, DEPTH.props, depth.paint);
      stance.pitch = PITCH;
      stance.wash = 0;
      stance.washShare = 0.1 + dimness * 0.7;
      solids.add(depth.clutter);
    }
    for (const { x, y } of this.torches) {
      const tall = unit * (0.34 + blaze * 0.3);
      const sway = Math.sin(seconds * 26 + x) * blaze * 0.25;
      solids.at(x, y + unit * 0.2, unit, DEPTH.props).pitch = PITCH / 2;
      solids.add(TORCH);
      flats.in(depth.fire, 0.55 + blaze * 0.4, 0.8, DEPTH.glow).add('glow', x, y - tall * 0.3, tall * 2.6);
      flats
        .in(depth.fire, 1, 0, DEPTH.glow)
        .add('flame', x, y + unit * 0.15 - tall * 0.9, tall * 0.85, sway, tall);
      flats
        .in('#fffbe0', 1, 0, DEPTH.glow)
        .add('flame', x, y + unit * 0.15 - tall * 0.5, tall * 0.46, -sway, tall * 0.55);
    }
  }
}
