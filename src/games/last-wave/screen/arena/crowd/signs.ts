/** The sprites by which the crowd is understood without words. */
import { INK } from '../../../../../kit/canvas/colour.ts';
import { fill, placed, ramp, stroke } from '../../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../../kit/canvas/shapes.ts';
import { inked } from '../../../../../kit/three/inked.ts';
import type { Picture } from '../../../../../kit/three/sheet.ts';
import { FAVOUR, FAVOUR_DEEP } from '../favour-colours.ts';

const WHITE = '#ffffff';
const FOOT = oval(0, -5, 8, 13) + oval(0, 16, 6);
const THUMB = 'M-36 -4H-20L-6 -24V-38C10 -42 14 -26 8 -10H30C42 -8 36 24 28 32C14 38 -12 36 -20 30H-36Z';

/** A green disc with a dark drawing: a place to go to, and what to do there. */
function badge(draw: Picture): Picture {
  return (pen) => {
    fill(pen, oval(0, 0, 49), INK);
    fill(pen, oval(0, 0, 43), ramp(pen, 0, -40, 0, 40, ['#dcffa8', FAVOUR, '#6fdc2a']));
    draw(pen);
  };
}

export const CROWD_SIGNS = {
  'go-ring': badge((pen) => {
    placed(pen, { x: -13, y: 4, turn: -0.2, scale: 1.15 }, () => fill(pen, FOOT, INK));
    placed(pen, { x: 13, y: -6, turn: 0.2, scale: 1.15 }, () => fill(pen, FOOT, INK));
  }),
  'go-mark': badge((pen) => {
    stroke(pen, `${oval(0, 0, 21)}M0 -33V-13M0 33V13M-33 0H-13M33 0H13`, INK, 7);
    fill(pen, oval(0, 0, 6), INK);
  }),
  'go-prize': badge((pen) => {
    fill(pen, box(-27, -12, 24, 12) + box(3, -12, 24, 12) + box(-23, 4, 20, 23) + box(3, 4, 20, 23), INK);
    stroke(pen, 'M0 -15C-26 -16 -14 -40 0 -15C26 -16 14 -40 0 -15', INK, 5);
  }),
  'go-flags': badge((pen) => {
    stroke(pen, 'M-16 -27V29', INK, 7);
    fill(pen, 'M-16 -28L31 -10L-16 8Z', INK);
  }),
  'go-daring': badge((pen) => fill(pen, 'M10 -34L-23 6H-3L-10 34L23 -8H3Z', INK)),
  'go-slaughter': badge((pen) => {
    fill(pen, oval(0, -5, 27, 25), INK);
    fill(pen, box(-16, 10, 32, 20, 4), INK);
    fill(
      pen,
      `${oval(-11, -3, 7.5)}${oval(11, -3, 7.5)}M0 5L4 14H-4Z${box(-7, 21, 3, 10)}${box(4, 21, 3, 10)}`,
      FAVOUR,
    );
  }),
  'go-anchor': badge((pen) =>
    stroke(pen, `${oval(0, -23, 7)}M0 -16V28M-14 -6H14M-26 10Q-20 28 0 29Q20 28 26 10`, INK, 7),
  ),
  'go-mirror': badge((pen) => {
    stroke(pen, `${oval(0, -9, 19, 21)}M0 13V32`, INK, 7);
    fill(pen, oval(0, -9, 16, 18), WHITE);
    stroke(pen, 'M-7 -8L4 -19M-3 0L8 -11', INK, 3);
  }),
  leaf: inked('M-42 0C-20 -28 18 -28 42 0C18 28 -20 28 -42 0Z', [WHITE, '#d0d0d0'], (pen) =>
    stroke(pen, 'M-34 0H22', '#00000044', 5),
  ),
  pip: inked(oval(0, 0, 36), [WHITE, WHITE]),
  parcel: inked(box(-34, -20, 68, 58, 6), ['#dcffa8', FAVOUR, FAVOUR_DEEP], (pen) => {
    const bow = 'M0 -22C-40 -22 -20 -58 0 -22C40 -22 20 -58 0 -22';
    fill(pen, box(-7, -20, 14, 58), WHITE);
    stroke(pen, 'M-34 -2H34', INK, 4);
    stroke(pen, bow, INK, 15);
    stroke(pen, bow, WHITE, 7);
  }),
  thumb: inked(THUMB, [WHITE, '#d0d0d0'], (pen) => stroke(pen, 'M-20 -4V30M18 4H35M17 18H33', INK, 4)),
  snore: inked('M-26 -32H26V-16L-4 16H26V32H-26V16L4 -16H-26Z', [WHITE, '#c9c4dc']),
} satisfies Record<string, Picture>;
