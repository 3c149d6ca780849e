/** The board's flat pictures. White ones take the colour that they are drawn in. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { clipped, fill, placed, ramp, stroke } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval, star } from '../../../../kit/canvas/shapes.ts';
import { inked } from '../../../../kit/three/inked.ts';
import type { Picture } from '../../../../kit/three/sheet.ts';

const WHITE = '#ffffff';
const CLEAR = '#ffffff00';
const TILE = box(-48.5, -48.5, 97, 97, 13);

function sand(colours: string[], ripple: string, isDeep: boolean): Picture {
  return (pen) => {
    const roll = dice(3);
    fill(pen, TILE, ramp(pen, 0, -50, 0, 50, colours));
    clipped(pen, TILE, () => {
      for (let y = -40; y < 60; y += isDeep ? 17 : 26)
        stroke(pen, `M-52 ${y}q13 -9 26 0t26 0t26 0t26 0`, ripple, 3);
      for (let grain = 0; grain < 26; grain++)
        fill(pen, oval(roll(-48, 48), roll(-48, 48), 1.3), '#6a452866');
    });
  };
}

const corners: Picture = (pen) => {
  for (const [paint, width] of [
    [INK, 15],
    [WHITE, 8],
  ] as const) {
    for (let quarter = 0; quarter < 4; quarter++) {
      placed(pen, { turn: (quarter * Math.PI) / 2 }, () =>
        stroke(pen, 'M20 -42H32Q42 -42 42 -32V-20', paint, width),
      );
    }
  }
};

export const PICTURES = {
  sand: sand(['#94704e', '#7c5a3e'], '#b48c5c', false),
  deepSand: sand(['#ecca8c', '#d4aa68'], '#a87a44', true),
  tile: (pen) => fill(pen, TILE, WHITE),
  outline: (pen) => stroke(pen, box(-45, -45, 90, 90, 13), WHITE, 7),
  corners,
  chevron: inked('M-20 -36L26 0L-20 36L-8 0Z', [WHITE, WHITE]),
  /** Soft along both edges, and cut off at both ends. */
  beam: (pen) =>
    fill(
      pen,
      box(-56, -50, 112, 100),
      ramp(pen, 0, -50, 0, 50, [CLEAR, '#ffffff55', WHITE, '#ffffff55', CLEAR]),
    ),
  /** Streaks of light, which say which way a line blast will run. */
  band(pen) {
    const fading = ramp(pen, -50, 0, 50, 0, [CLEAR, WHITE, WHITE, WHITE, CLEAR]);
    for (const [y, half] of [
      [-36, 2],
      [-27, 3],

      [27, 3],
      [36, 2],
    ] as const)
      fill(pen, box(-50, y - half, 100, half * 2), fading);
  },
  /** Its head is to the right. */
  comet: (pen) =>
    fill(
      pen,
      'M-50 0L30 -42Q50 -38 50 0Q50 38 30 42Z',
      ramp(pen, -50, 0, 44, 0, [CLEAR, '#ffffff77', WHITE]),
    ),
  glint: (pen) => fill(pen, 'M0 -50Q4 -4 50 0Q4 4 0 50Q-4 4 -50 0Q-4 -4 0 -50Z', WHITE),
  rays: (pen) => {
    const fade = pen.createRadialGradient(0, 0, 8, 0, 0, 50);
    fade.addColorStop(0, WHITE);
    fade.addColorStop(1, CLEAR);
    for (let ray = 0; ray < 12; ray++) {
      placed(pen, { turn: (ray * Math.PI) / 6 }, () =>
        fill(pen, ray % 2 ? 'M0 0L50 -4V4Z' : 'M0 0L50 -8V8Z', fade),
      );
    }
  },
  bang: (pen) => fill(pen, star(0, 0, 50, 9, 0.58), WHITE),
  disc: (pen) => fill(pen, oval(0, 0, 48), WHITE),
  slash: (pen) => fill(pen, 'M-14 -50Q104 0 -14 50Q44 0 -14 -50Z', WHITE),
  leaf: inked('M-40 0Q-5 -36 42 0Q-5 36 -40 0Z', [WHITE, '#c8c8c8']),
  miasma: (pen) => {
    const roll = dice(5);
    const smoke = blob(roll, 0, 0, 46, 46, 22);
    stroke(pen, smoke, '#b6ff5a', 5);
    fill(pen, smoke, '#12051e');
  },
  cage: (pen) => {
    const bars = box(-44, -44, 88, 88, 8);
    fill(pen, bars, '#5a648488');
    stroke(pen, `${bars}M-22 -44V44M0 -44V44M22 -44V44`, INK, 10);
    stroke(pen, `${bars}M-22 -44V44M0 -44V44M22 -44V44`, '#8c96b4', 5);
  },
} satisfies Record<string, Picture>;
