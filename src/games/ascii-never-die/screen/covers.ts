/** The home page's pictures: a boss in green phosphor, lettered by the same typesetter as the game. */
import type { Covers, Painter } from '../../../kit/about.ts';
import { mix } from '../../../kit/canvas/colour.ts';
import { BOSS_ART } from './art/bosses.ts';
import { drawHero } from './art/hero.ts';
import { GREEN } from './art/inks.ts';
import { area, moved, oval, type Drawing } from './ascii/shapes.ts';
import { CELL_HEIGHT, typeset } from './ascii/typeset.ts';

const DARK = '#03140a';

function phosphor(colour: string, gain: number): string {
  const level = (parseInt(colour.slice(1, 3), 16) + parseInt(colour.slice(3, 5), 16)) / 510;
  return level > 0.8 && gain === 1 ? '#d8ffe4' : mix(DARK, '#4dff8e', level ** 1.6 * gain);
}

/** `origin` is the drawing's, as a share of the picture's width and a number of rows below its top. */
function lettered(
  drawing: Drawing,
  rowsInSight: number,
  origin: { across: number; rowsDown: number },
): Painter {
  return (context, width, height) => {
    const rowHeight = height / rowsInSight;
    const cellWidth = rowHeight / CELL_HEIGHT;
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
    context.font = `bold ${cellWidth / 0.602}px 'DejaVu Sans Mono', Menlo, Consolas, monospace`;
    context.textAlign = 'center';
    for (const [row, cells] of typeset(drawing).rows) {
      for (const [column, { glyph, ink, paper }] of cells) {
        const [x, y] = [width * origin.across + column * cellWidth, (origin.rowsDown - row - 1) * rowHeight];
        const burning = glyph === '@';
        context.fillStyle = paper ? (burning ? paper : phosphor(paper, 1.1)) : '#0000';
        context.fillRect(x, y, cellWidth + 0.3, rowHeight + 0.3);
        context.fillStyle = burning ? ink : phosphor(ink, 1);
        context.fillText(glyph, x + cellWidth / 2, y + rowHeight * 0.82);
      }
    }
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
  banner: lettered([haze, daemon(hide, 0), moved(-35, 32.4, knight)], 24, { across: 0.82, rowsDown: 42 }),
};
