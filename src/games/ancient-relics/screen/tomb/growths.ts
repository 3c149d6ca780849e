/** What time has left on each depth's wall. The units are metres, from the left end of the wall's foot. */
import { INK, withAlpha } from '../../../../kit/canvas/colour.ts';
import type { Roll } from '../../../../kit/canvas/dice.ts';
import { fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import { carve } from './masonry.ts';

type Growth = (pen: Pen, width: number, height: number, roll: Roll) => void;

const drifts: Growth = (pen, width, _height, roll) => {
  for (let x = 0; x < width + 1; x += roll(1.9, 2.6)) {
    const [wide, tall] = [roll(0.7, 1.1), roll(0.2, 0.36)];
    const dune = `M${x - wide} .16C${x - wide * 0.4} .05 ${x - wide * 0.3} ${-tall} ${x} ${-tall}S${x + wide * 0.5} .05 ${x + wide} .16Q${x} .32 ${x - wide} .16`;
    fill(pen, dune, ramp(pen, x - 0.3, -tall, x + 0.4, 0.3, ['#f8dc9c', '#d9a868']));
  }
};

const vines: Growth = (pen, width, height, roll) => {
  for (let x = 0.2; x < width; x += roll(0.35, 0.95)) {
    const end = -roll(1.3, 2.9);
    const stem: Corner[] = [];
    for (let y = -height; y < end; y += 0.17) stem.push([x + Math.sin(y * 3 + x * 5) * 0.07, y]);
    if (stem.length < 2) continue;
    stroke(pen, polyline(stem), '#1b4a30', 0.05);
    stem.forEach(([leafX, y], index) => {
      placed(pen, { x: leafX, y, turn: index % 2 ? 0.6 : 2.5, scale: roll(0.8, 1.2) }, () => {
        const leaf = 'M0 0Q.1 -.11 .25 0Q.1 .11 0 0';
        stroke(pen, leaf, '#173a2c', 0.035);
        fill(pen, leaf, index % 3 ? '#58b040' : '#94d84c');
      });
    });
    fill(pen, oval(x, roll(0.15, 0.5), roll(0.2, 0.45), 0.07), withAlpha('#4a9a40', 0.5));
  }
};

const veins: Growth = (pen, width, _height, roll) => {
  for (let x = 0.3; x < width; x += roll(1.6, 2.6)) {
    const crack = Array.from({ length: 6 }, (_, step): Corner => [
      x + roll(-0.17, 0.17),
      -step * roll(0.26, 0.3),
    ]);
    stroke(pen, polyline(crack), withAlpha('#62e4ff', 0.2), 0.2);
    stroke(pen, polyline(crack), '#2a2860', 0.08);
    stroke(pen, polyline(crack), '#a8f4ff', 0.035);
  }
};

const banners: Growth = (pen, width, height) => {
  const foot = -1.2;
  for (const share of [0.04, 0.96]) {
    placed(pen, { x: width * share }, () => {
      const cloth = `M-.3 ${-height}H.3V${foot}L0 ${foot + 0.3}L-.3 ${foot}Z`;
      stroke(pen, cloth, INK, 0.13);
      stroke(pen, cloth, '#f7c043', 0.08);
      fill(pen, cloth, ramp(pen, -0.3, 0, 0.3, 0, ['#3a68d0', '#1f3a8c']));
      for (const step of [0, 1, 2]) carve(pen, step, 0, foot - 0.3 - step * 0.55, 0.4, '#ffd860', '#14245c');
    });
  }
};

export const GROWTHS = { drifts, vines, veins, banners };
