/** What a scene is put together from: the layers of a backdrop, and actors with their halos. */
import { withAlpha } from '../../../../kit/canvas/colour.ts';
import { ramp } from '../../../../kit/canvas/pen.ts';
import { around, type Bounds } from '../../../../kit/canvas/sprite.ts';
import { settings } from '../../../../kit/settings.ts';
import {
  groundOf,
  HORIZON_ROW,
  SKYLINE_COLUMNS,
  skylineOf,
  WEATHER_ROWS,
  weatherOf,
  type Land,
} from '../art/landscape.ts';
import { CELL_PIXELS, figureOf, type Figure } from '../ascii/figure.ts';
import type { Drawing } from '../ascii/shapes.ts';
import { typeset } from '../ascii/typeset.ts';

/** A passing state of a figure. Each lasts whole beats: a browser's own animations would draw every frame. */
export type Cue = 'enter' | 'lunge' | 'flinch' | 'beaten' | 'crumbling';

export interface Piece {
  /** Names the figure, and no other: it is made once for each name. */
  name: string;
  figure(): Figure;
  column: number;
  row: number;
  /** `scenery` never moves sideways, so only what is in sight of it is kept. An `actor` stands before all else. */
  kind: 'scenery' | 'prop' | 'actor';
  cue?: Cue | undefined;
}

/** The theatre's own background. */
const DARK = '#04080a';
const HORIZON_PIXELS = HORIZON_ROW * CELL_PIXELS.height;
const SKY: Bounds = { left: -2000, top: -HORIZON_PIXELS - 620, width: 4000, height: 620 };
const EARTH: Bounds = { ...SKY, top: -HORIZON_PIXELS, height: HORIZON_PIXELS };

/** From the top of the bounds to their foot. */
function wash(bounds: Bounds, colours: string[], under = '#0000'): Figure {
  const { left, top, width, height } = bounds;
  return {
    bounds,
    draw(pen) {
      for (const paint of [under, ramp(pen, 0, top, 0, top + height, colours)]) {
        pen.fillStyle = paint;
        pen.fillRect(left, top, width, height);
      }
    },
  };
}

interface Backdrop {
  /** Names the land, and no other. */
  place: string;
  land: Land;
  beat: number;
  /** Columns that the skyline has scrolled. */
  travelled?: number;
}

export function backdrop({ place, land, beat, travelled = 0 }: Backdrop): Piece[] {
  const tone = (alpha: number): string => withAlpha(land.tone, alpha);
  const scenery = (layer: string, figure: () => Figure, row = 0): Piece => ({
    name: `${place}/${layer}`,
    figure,
    column: 0,
    row,
    kind: 'scenery',
  });
  const fallen = Math.floor(beat / 2) % WEATHER_ROWS;
  return [
    scenery('sky', () => wash(SKY, [tone(0), tone(0.22)])),
    ...[0, 1].map((repeat) =>
      scenery('weather', () => figureOf(weatherOf(land)), repeat * WEATHER_ROWS - fallen + HORIZON_ROW),
    ),
    scenery('earth', () => wash(EARTH, [tone(0.16), tone(0)], DARK)),
    scenery('ground', () => figureOf(groundOf(land))),
    ...[-1, 0, 1].map((repeat): Piece => ({
      name: `${place}/skyline`,
      figure: () => figureOf(skylineOf(land)),
      column: repeat * SKYLINE_COLUMNS - (travelled % SKYLINE_COLUMNS),
      row: 0,
      kind: 'prop',
    })),
  ];
}

const HALOS = { usual: { radius: 270, up: 220 }, giant: { radius: 430, up: 390 } };

/** Dims the backdrop behind a figure, and lights it in the figure's colour. */
function haloOf(colour: string, { radius, up }: typeof HALOS.usual): Figure {
  const bounds = { ...around(radius), top: -up - radius };
  return {
    bounds,
    draw(pen) {
      const disc = (tone: string, alpha: number, fadesFrom: number, fadesTo: number): void => {
        const gradient = pen.createRadialGradient(0, -up, 0, 0, -up, radius);
        gradient.addColorStop(fadesFrom, withAlpha(tone, alpha));
        gradient.addColorStop(fadesTo, withAlpha(tone, 0));
        pen.fillStyle = gradient;
        pen.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);
      };
      disc(DARK, 0.565, 0.3, 0.8);
      disc(colour, 0.22, 0, 1);
    },
  };
}

/** Columns toward the middle of the stage. */
const CUE_STEPS: Record<Cue, number> = { enter: -12, lunge: 5, flinch: -2, beaten: -2, crumbling: -3 };

interface Actor {
  /** Names the drawing, and no other. */
  name: string;
  draw(): Drawing;
  column: number;
  row: number;
  halo: string;
  cue?: Cue | undefined;
  giant?: boolean;
}

export function actor({ name, draw, column, row, halo, cue, giant }: Actor): Piece[] {
  const size = giant ? 'giant' : 'usual';
  return [
    { name: `${halo}/${size}`, figure: () => haloOf(halo, HALOS[size]), column, row, kind: 'prop' },
    {
      name,
      figure: () => figureOf(typeset(draw())),
      column: column - Math.sign(column) * (cue ? CUE_STEPS[cue] : 0),
      row,
      kind: 'actor',
      cue: cue === 'flinch' && !settings.value.flashes ? undefined : cue,
    },
  ];
}
