/** The home page's pictures: a boss in green phosphor, lettered by the same typesetter as the game. */
import type { Covers, Painter } from '../../../kit/about.ts';
import { mix } from '../../../kit/canvas/colour.ts';
import { BOSS_ART } from './art/bosses.ts';
import { drawHero } from './art/hero.ts';
import { GREEN } from './art/inks.ts';
import { area, moved, oval, type Drawing } from './ascii/shapes.ts';
import { paintSheet } from './ascii/paint.ts';
import { typeset, type Cell } from './ascii/typeset.ts';

const DARK = '#03140a';

function brightness(colour: string): number {
  return (parseInt(colour.slice(1, 3), 16) + parseInt(colour.slice(3, 5), 16)) / 510;
}

function green(colour: string): string {
  return mix(DARK, '#4dff8e', brightness(colour) ** 1.6);
}

/** Only what burns keeps its own colour. */
function inPhosphor(cell: Cell): Cell {
  const { glyph, ink, paper } = cell;
  return glyph === '@'
    ? cell
    : { glyph, ink: brightness(ink) > 0.8 ? '#d8ffe4' : green(ink), paper: paper && green(paper) };
}

/** `origin` is the drawing's, as a share of the picture's width and a number of rows below its top. */
function lettered(
  drawing: Drawing,
  rowsInSight: number,
  origin: { across: number; rowsDown: number },
): Painter {
  return (context, width, height) => {
    const rowHeight = height / rowsInSight;
    const light = context.createRadialGradient(
      width * origin.across,
      height / 3,
      0,
      width * origin.across,
      height / 3,
      height,
    );
    light.addColorStop(0, '#0b3a1e');
    light.addColorStop(1, DARK);
    context.fillStyle = light;
    context.fillRect(0, 0, width, height);
    const placing = { x: width * origin.across, y: origin.rowsDown * rowHeight, rowHeight };
    paintSheet(context, typeset(drawing), placing, inPhosphor);
  };
}

const [daemon, hide] = BOSS_ART['malloc-who-never-frees'];
const haze = area('mist', GREEN, oval(0, 45, 130, 60));
const knight = drawHero(
  { head: 'helm', weapon: 'sword', offhand: 'shield', cloth: GREEN, skin: GREEN, shine: '#2ab0e8' },
  'stand',
);

export const covers: Covers = {
  cover: lettered([haze, daemon(hide, 0)], 30, { across: 0.5, rowsDown: 42.5 }),
  banner: lettered([haze, daemon(hide, 0), moved(-29, 32.4, knight)], 24, { across: 0.87, rowsDown: 42 }),
};
