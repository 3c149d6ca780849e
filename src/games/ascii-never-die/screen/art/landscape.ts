/** A region's backdrop, in layers. Row 0 is the foot of the picture, and column 0 its middle. */
import { mix } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { moved, type Drawing } from '../ascii/shapes.ts';
import { CELL_HEIGHT, NIGHT, Sheet, typeset } from '../ascii/typeset.ts';
import type { Prop } from './props.ts';

export interface Land {
  /** The colour of the ground and the skyline, and that of their lights. */
  tone: string;
  lamp: string;
  props: readonly Prop[];
  ground: keyof typeof GROUNDS;
  /** What drifts down through the sky, and whether it falls in streams. */
  weather: string;
  streams?: true;
  /** A moon, or whatever hangs where one would. */
  heavens?: Drawing;
}

export const HORIZON_ROW = 11;
/** The skyline repeats after this many columns, so that it can scroll for ever. */
export const SKYLINE_COLUMNS = 104;
export const WEATHER_ROWS = 48;
const HALF_WIDTH = 78;
const PROPS_PER_SKYLINE = 7;

function pick(roll: Roll, glyphs: string): string {
  return glyphs.charAt(Math.floor(roll(0, glyphs.length)));
}

/** Each gives the glyph of a place on the ground. `near` counts rows from the horizon. */
const GROUNDS = {
  tiles(column: number, near: number, roll: Roll): string {
    const lane = (at: number): number => Math.floor(at / ((near + 4) * 1.3));
    if (lane(column) !== lane(column + 1)) return column < -2 ? '/' : column > 0 ? '\\' : '|';
    return [0, 1, 3, 6, 10].includes(near) ? '_' : pick(roll, '.                  ');
  },
  grass: (_: number, near: number, roll: Roll): string =>
    pick(roll, near === 0 ? 'w"vW,' : near > 3 && near < 9 ? '.  -             ' : 'v",\'         '),
  water: (column: number, near: number, roll: Roll): string =>
    near === 0 || Math.sin(column / (2 + near * 0.4) + near * 2) > 0.35 ? pick(roll, '~~~-') : ' ',
  rubble: (_: number, near: number, roll: Roll): string =>
    pick(roll, near === 0 ? '_.-^_' : '.,o_:%            '),
  steps(column: number, near: number): string {
    const along = (column + 208 + Math.floor(near / 2) * 5) % 16;
    return near % 2 === 0 ? '=' : along === 0 ? '|' : along < 4 ? ':' : ' ';
  },
  traces(column: number, near: number): string {
    const along = Math.abs(column + 200 + near * 11) % 23;
    return near % 2 === 0 && along < 17 ? (along % 16 === 0 ? 'o' : '-') : ' ';
  },
};

export function groundOf(land: Land): Sheet {
  const sheet = new Sheet();
  const roll = dice(1);
  for (let near = 0; near < HORIZON_ROW; near++) {
    const ink = mix(land.tone, NIGHT, 0.42 - near * 0.015);
    for (let column = -HALF_WIDTH; column < HALF_WIDTH; column++) {
      const glyph = GROUNDS[land.ground](column, near, roll);
      if (glyph !== ' ') sheet.put(column, HORIZON_ROW - 1 - near, { glyph, ink, paper: null });
    }
  }
  return typeset(land.heavens ?? [], sheet);
}

/** One repeat of the skyline, from column 0. */
export function skylineOf(land: Land): Sheet {
  const roll = dice(land.weather.length);
  const props = Array.from({ length: PROPS_PER_SKYLINE }, (_, index) => {
    const far = index % 2 === 1;
    const prop = itemAt(land.props, index % land.props.length);
    const height = Math.round(roll(11, far ? 23 : 17)) * CELL_HEIGHT;
    const drawing = prop(mix(land.tone, NIGHT, far ? 0.58 : 0.32), mix(land.lamp, NIGHT, 0.15), height);
    const column = Math.round((index * SKYLINE_COLUMNS) / PROPS_PER_SKYLINE + roll(0, 5));
    return { far, drawing: moved(column, HORIZON_ROW * CELL_HEIGHT, drawing) };
  });
  return typeset(props.sort((a, b) => Number(b.far) - Number(a.far)).map(({ drawing }) => drawing));
}

/** One repeat of the weather, from row 0. */
export function weatherOf(land: Land): Sheet {
  const sheet = new Sheet();
  const roll = dice(2);
  const length = land.streams ? 7 : 1;
  for (let drop = 0; drop < (land.streams ? 20 : 90); drop++) {
    const [column, row] = [Math.round(roll(-HALF_WIDTH, HALF_WIDTH)), Math.floor(roll(0, WEATHER_ROWS))];
    for (let tail = 0; tail < length; tail++) {
      const ink = mix(land.lamp, NIGHT, land.streams ? 0.35 + tail * 0.085 : roll(0.3, 0.75));
      sheet.put(column, row + tail, { glyph: pick(roll, land.weather), ink, paper: null });
    }
  }
  return sheet;
}
