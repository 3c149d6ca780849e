/** Where the board, the scene and the HUD lie, in CSS pixels of the stage's root. */
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
  readonly insets: Insets;
  readonly leftHanded: boolean;
  readonly columns: number;
  readonly rows: number;
}

export interface Layout extends Room {
  /** True when the scene stands beside the board, and not above it. */
  readonly isWide: boolean;
  /** The side of a cell. */
  readonly cell: number;
  /** The width of the carved frame, which lies outside `board`. */
  readonly frame: number;
  /** The cells, and nothing else. */
  readonly board: Bounds;
  /** For the HUD: the goal, the score and the pause button. */
  readonly bar: Bounds;
  /** Where the heroes and the guardians act. */
  readonly scene: Bounds;
  /** For the HUD: health, the power's button and the charms. */
  readonly tray: Bounds;
}

const LARGEST_CELL = 88;
export const BAR_HEIGHT = 56;
const ROOMY_BAR_HEIGHT = 76;
const LEAST_SCENE_HEIGHT = 104;
/** The scene has this much, so that its guardians can be made out, unless a cell would then be under a finger's width. */
const FAIR_SCENE_HEIGHT = 140;
const FINGER_WIDTH = 44;
const LEAST_COLUMN_WIDTH = 270;
const WIDEST_COLUMN = 620;
const FRAME_SHARE = 0.2;

type Parts = Omit<Layout, keyof Room | 'isWide'>;

function tall({ left, top, width, height }: Bounds, { columns, rows }: Room): Parts {
  const trayHeight = height < 720 ? 60 : 84;
  const cellUnder = (scene: number): number => (height - BAR_HEIGHT - scene - trayHeight) / (rows + 0.4);
  const tallest = clamp(FINGER_WIDTH, cellUnder(FAIR_SCENE_HEIGHT), cellUnder(LEAST_SCENE_HEIGHT));
  const cell = Math.floor(clamp(Math.min((width - 16) / columns, tallest), 16, LARGEST_CELL));
  const frame = Math.round(cell * FRAME_SHARE);
  const across = Math.min(width, cell * columns + 160);
  const column = { left: left + (width - across) / 2, width: across };
  const tray = { ...column, top: top + height - trayHeight, height: trayHeight };
  const board = {
    left: Math.round(left + (width - cell * columns) / 2),
    top: Math.round(tray.top - frame - cell * rows),
    width: cell * columns,
    height: cell * rows,
  };
  const bar = { ...column, top, height: BAR_HEIGHT };
  const scene = { ...column, top: top + BAR_HEIGHT, height: board.top - frame - top - BAR_HEIGHT };
  return { cell, frame, board, bar, scene, tray };
}

function wide({ left, top, width, height }: Bounds, { columns, rows, leftHanded }: Room): Parts {
  // Where a cell would be under a finger's width, the frame's head and foot give way to it.
  const tallest = clamp(FINGER_WIDTH, height / (rows + 0.4), height / rows);
  const fitting = Math.min((width - LEAST_COLUMN_WIDTH) / (columns + 0.4), tallest);
  const cell = Math.floor(clamp(fitting, 16, LARGEST_CELL));
  const frame = Math.round(cell * FRAME_SHARE);
  const framed = cell * columns + frame * 2;
  const across = Math.min(width - framed, WIDEST_COLUMN);
  const start = left + (width - framed - across) / 2;
  const board = {
    left: Math.round(start + frame + (leftHanded ? 0 : across)),
    top: Math.round(top + (height - cell * rows) / 2),
    width: cell * columns,
    height: cell * rows,
  };
  const column = { left: start + (leftHanded ? framed : 0), width: across };
  const [head, foot] = [Math.max(top, board.top - frame), board.top + board.height + frame];
  const trayHeight = height < 480 ? 60 : 96;
  const barHeight = height >= 700 && across >= 520 ? ROOMY_BAR_HEIGHT : BAR_HEIGHT;
  const bar = { ...column, top: head, height: barHeight };
  const tray = { ...column, top: Math.min(top + height, foot) - trayHeight, height: trayHeight };
  const scene = { ...column, top: head + barHeight, height: tray.top - head - barHeight };
  return { cell, frame, board, bar, scene, tray };
}

export function layOut(room: Room): Layout {
  const { top, right, bottom, left } = room.insets;
  const safe = { left, top, width: room.width - left - right, height: room.height - top - bottom };
  const isWide = safe.width > safe.height * 1.1;
  return { ...room, isWide, ...(isWide ? wide : tall)(safe, room) };
}

/** Cells are numbered along each row, from the top left. Null outside the board. */
export function cellAt({ board, cell, columns, rows }: Layout, { x, y }: Point): number | null {
  const [column, row] = [Math.floor((x - board.left) / cell), Math.floor((y - board.top) / cell)];
  return column < 0 || column >= columns || row < 0 || row >= rows ? null : row * columns + column;
}
