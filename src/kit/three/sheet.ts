/** The pictures that sprites show, on one texture. A sprite's colour multiplies its picture. */
import { idsOf } from '../../sim/ids.ts';
import { haze } from '../canvas/glow.ts';
import { letter } from '../canvas/lettering.ts';
import { fill, placed, ramp, stroke, type Pen } from '../canvas/pen.ts';
import { box, oval, star } from '../canvas/shapes.ts';
import type { Steps } from '../jobs.ts';
import { Painting } from './ground.ts';

/** Draws within 50 units of (0, 0). */
export type Picture = (pen: Pen) => void;

const WHITE = '#ffffff';

const COMMON = {
  glow: (pen) => haze(pen, 0, 0, 50, WHITE),
  star: (pen) => {
    fill(pen, star(0, 0, 50, 4, 0.3), WHITE);
    placed(pen, { turn: Math.PI / 4 }, () => fill(pen, star(0, 0, 32, 4, 0.4), WHITE));
  },
  puff: (pen) => {
    const billows = oval(-22, 8, 22) + oval(2, -12, 27) + oval(24, 10, 21) + oval(0, 18, 22);
    fill(pen, billows, ramp(pen, -10, -30, 10, 44, [WHITE, WHITE, '#c9c4dc']));
  },
  shard: (pen) => fill(pen, 'M-50 0L25 9L50 0L25 -9Z', WHITE),
  flame: (pen) => fill(pen, 'M0 46C-42 44 -34 2 -14 -16C-10 -6 -4 -22 4 -48C16 -22 58 40 0 46Z', WHITE),
  hoop: (pen) => stroke(pen, oval(0, 0, 44), WHITE, 7),
  block: (pen) => fill(pen, box(-56, -56, 112, 112), WHITE),
} satisfies Record<string, Picture>;

export type CommonPicture = keyof typeof COMMON;

/** What a number can be written with. Each is a picture under its own name. */
const GLYPHS = '0123456789+-!';

const COLUMNS = 8;
const CELL_UNITS = 128;
/** How much of a cell its picture fills. The rest keeps neighbours from bleeding in. */
export const PICTURE_SHARE = 100 / CELL_UNITS;

function glyph(sign: string): Picture {
  return (pen) => letter(pen, sign, 0, -3, { size: 98, colour: WHITE, outline: 17 });
}

export class Sheet<Own extends string = never> {
  readonly painting: Painting;
  readonly columns = COLUMNS;
  readonly rows: number;
  private readonly pictures: [string, Picture][];
  private readonly cells: Map<string, number>;

  constructor(own: Record<Own, Picture>) {
    this.pictures = [
      ...[...GLYPHS].map((sign): [string, Picture] => [sign, glyph(sign)]),
      ...Object.entries(COMMON),
      ...idsOf(own).map((name): [string, Picture] => [name, own[name]]),
    ];
    this.cells = new Map(this.pictures.map(([name], cell) => [name, cell]));
    this.rows = Math.ceil(this.pictures.length / COLUMNS);
    const area = { left: 0, top: 0, width: COLUMNS * CELL_UNITS, height: this.rows * CELL_UNITS };
    this.painting = new Painting(area, 1);
  }

  /** Await `loadFonts()` first. */
  paint(): Steps {
    const { pictures } = this;
    return this.painting.paint(function* (pen) {
      for (const [cell, [, draw]] of pictures.entries()) {
        const x = ((cell % COLUMNS) + 0.5) * CELL_UNITS;
        const y = (Math.floor(cell / COLUMNS) + 0.5) * CELL_UNITS;
        placed(pen, { x, y }, () => draw(pen));
        if (cell % COLUMNS === COLUMNS - 1) yield;
      }
    });
  }

  cellOf(name: string): number {
    return this.cells.get(name) ?? 0;
  }
}
