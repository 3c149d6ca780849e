/** The colosseum as it is painted behind the figures on a cover. */
import { dice } from '../kit/canvas/dice.ts';
import { glow } from '../kit/canvas/glow.ts';
import { fill, ramp, type Pen } from '../kit/canvas/pen.ts';
import { box, oval, star } from '../kit/canvas/shapes.ts';
import { itemAt } from '../sim/ids.ts';

const NOON = ['#1d7f9c', '#7cc4b0', '#ffe2a0'];
const TUNICS = ['#f6ead2', '#e8483a', '#ffc83e', '#27b5b0', '#a566a0'];
const BAY_WIDTH = 25;
const STOREY_HEIGHT = 30;

/** Three storeys of arches that sweep up toward the sides, as the inside of a ring does. */
function drawArcades(pen: Pen, reach: number): void {
  const roll = dice(3);
  const bays = Math.ceil(reach / BAY_WIDTH) + 1;
  ['#8a6a8c', '#b08688', '#dcae8c'].forEach((stone, storey) => {
    for (let bay = -bays; bay <= bays; bay++) {
      const x = bay * BAY_WIDTH;
      pen.save();
      pen.transform(
        1,
        -x / (reach * 3.6),
        0,
        1,
        x,
        (storey - 3) * STOREY_HEIGHT + 8 - (x * x) / (reach * 7.2),
      );
      fill(pen, box(-13, 0, 26, 70), ramp(pen, 0, 0, 0, 44, [stone, '#6a4a6e']));
      fill(pen, box(-13, 0, 26, 3), '#ffe6b8aa');
      fill(pen, 'M-7.5 28V15a7.5 7.5 0 0 1 15 0V28Z', '#2e2148');
      for (let seat = 0; seat < 5; seat++) {
        const tunic = itemAt(TUNICS, Math.floor(roll(0, TUNICS.length)));
        fill(pen, oval(seat * 2.5 - 5, seat % 2 ? 21.5 : 25.5, 1.9), tunic);
      }
      if ((bay + storey) % 2 === 0) fill(pen, 'M9 3h7v18l-3.5 -4l-3.5 4Z', '#c9372f');
      pen.restore();
    }
  });
}

/** The horizon is at y = 0, and the sun behind x = 0. `hues` are the sky's, from the top down. */
export function drawArena(pen: Pen, reach: number, sky: number, hues = NOON): void {
  fill(pen, box(-reach, -sky, reach * 2, sky), ramp(pen, 0, -sky, 0, -60, hues));
  fill(pen, star(0, -88, reach * 2.2, 14, 0.12), '#fff6d026');
  glow(pen, 0, -92, 90, '#ffd878', 0.8);
  drawArcades(pen, reach);
  fill(pen, oval(0, 70, reach * 1.7, 72), ramp(pen, 0, 0, 0, 70, ['#f6dca8', '#c4946a']));
}
