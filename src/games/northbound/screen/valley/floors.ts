/** What is painted on a stretch's walkable ground, in the places of its plan: x is east and y is north. */
import { darker, lighter } from '../../../../kit/canvas/colour.ts';
import type { Roll } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval, polyline, star, type Corner } from '../../../../kit/canvas/shapes.ts';
import { pointsOf } from '../../../../kit/three/vector.ts';

export type Floor = (pen: Pen, roll: Roll) => void;

function strew(roll: Roll, count: number, paint: (x: number, y: number) => void): void {
  for (let each = 0; each < count; each++) paint(roll(-14, 14), roll(2, 42));
}

function cobble(pen: Pen, roll: Roll, colour: string, x: number, y: number, size: number): void {
  fill(pen, oval(x, y - 0.12, size, size * 0.8), darker(colour, 0.4));
  fill(pen, blob(roll, x, y, size * 1.05, size * 0.85, 7), colour);
}

/** Square stones over an area, of which `missing` are gone. */
function tiles(
  pen: Pen,
  roll: Roll,
  colour: string,
  [west, south, east, north]: readonly [number, number, number, number],
  missing: number,
): void {
  const size = 1.5;
  for (let y = south; y < north; y += size) {
    for (let x = west; x < east; x += size) {
      if (roll() < missing) continue;
      fill(pen, box(x, y - 0.06, size, size), darker(colour, 0.25));
      fill(pen, box(x + 0.05, y + 0.05, size - 0.1, size - 0.14, 0.15), lighter(colour, roll(0, 0.25)));
    }
  }
}

/** A bridge's planks, about a middle. */
export function paintDeck(pen: Pen, roll: Roll, x: number, y: number, width: number, wood: string): void {
  for (let plank = -3; plank <= 3; plank++) {
    const [west, top] = [x - width / 2 + roll(-0.1, 0.1), y + plank * 0.74 - 0.3];
    fill(pen, box(west - 0.08, top - 0.08, width + 0.16, 0.8), '#38201c');
    fill(pen, box(west, top, width, 0.62), lighter(wood, roll(0, 0.22)));
  }
}

export const shallows: Floor = (pen, roll) => {
  const river = 'M-11 29.5L-3.2 31L.8 31.5L9.4 31';
  stroke(pen, river, '#d9c894', 5.2);
  stroke(pen, river, '#e6f6ee', 3.6);
  stroke(pen, river, '#94d4d0', 3.3);
  for (const [x, y] of pointsOf('-7.1 30.2, 5.1 31.2')) {
    for (const north of [-2.2, -1.1, 0, 1.1, 2.2]) {
      for (const east of [-1.15, 0, 1.15])
        cobble(pen, roll, '#e4dcc8', x + east + roll(-0.2, 0.2), y + north + roll(-0.2, 0.2), 0.5);
    }
  }
};

export const windfalls: Floor = (pen, roll) => {
  for (let y = 3; y < 41; y += 4) fill(pen, box(-17, y, 34, 2), '#f4ffb026');
  strew(roll, 45, (x, y) => {
    fill(pen, oval(x + 0.05, y - 0.08, 0.2), '#38281c44');
    fill(pen, oval(x, y, 0.17), roll() < 0.7 ? '#d84830' : '#f0d040');
  });
};

export const strata: Floor = (pen, roll) => {
  for (let y = 22; y < 41; y += 1.7) {
    const wave = [-15, -9, -3, 3, 9, 15].map((x): Corner => [x, y + roll(-0.6, 0.6)]);
    stroke(pen, polyline(wave), roll() < 0.5 ? '#7c3c3c22' : '#f4d0a030', roll(0.3, 0.7));
  }
};

export const rails: Floor = (pen, roll) => {
  strew(roll, 26, (x, y) => fill(pen, star(-Math.abs(x), y, roll(0.15, 0.32)), '#ffd850'));
  const x = -1.1;
  for (let y = 6; y < 38; y += 0.95) fill(pen, box(x - 1.05 + roll(-0.08, 0.08), y, 2.1, 0.36), '#6b4a34');
  for (const side of [-0.65, 0.65]) {
    stroke(pen, `M${x + side} 5.8V38.2`, '#3c3844', 0.22);
    stroke(pen, `M${x + side} 5.8V38.2`, '#d0d4dc', 0.09);
  }
};

export const footbridges: Floor = (pen, roll) => {
  for (const y of [9.7, 34.3]) {
    fill(pen, box(-6, y - 1.5, 9, 3), '#d8ecdc');
    fill(pen, box(-6, y - 1.35, 9, 2.7), '#3c8ca0');
    paintDeck(pen, roll, -1.6, y, 4.8, '#b86c44');
  }
  strew(roll, 90, (x, y) => fill(pen, oval(x, y, 0.16, 0.1), '#ffe0e8'));
};

export const dunes: Floor = (pen, roll) =>
  strew(roll, 44, (x, y) => {
    const crest = `q1 ${roll(0.4, 0.9)} 2 0t${roll(1, 2)} 0`;
    stroke(pen, `M${x} ${y - 0.16}${crest}`, '#b8885055', 0.22);
    stroke(pen, `M${x} ${y}${crest}`, '#fff4c8aa', 0.12);
  });

export const templeFloor: Floor = (pen, roll) => {
  tiles(pen, roll, '#d0c8b0', [-3.2, 11.6, 11.5, 32], 0.2);
  stroke(pen, oval(4, 22, 6), '#b8883c', 0.35, [0.7, 0.7]);
};

export const fairyRings: Floor = (pen, roll) =>
  strew(roll, 9, (x, y) => {
    haze(pen, x, y, 2, '#b8ffe0', 0.3);
    stroke(pen, oval(x, y, roll(0.8, 1.3)), '#e8fff0', 0.2, [0.01, 0.6]);
  });

export const leafFall: Floor = (pen, roll) =>
  strew(roll, 130, (x, y) =>
    fill(pen, star(x, y, roll(0.16, 0.3), 5, 0.5), roll() < 0.5 ? '#c8502c' : '#f0c040'),
  );

export const embers: Floor = (pen, roll) =>
  strew(roll, 24, (x, y) => {
    const split = polyline([0, 1, 2, 3].map((step): Corner => [x + step * 0.5, y + roll(-0.35, 0.35)]));
    stroke(pen, split, '#40303099', 0.24);
    stroke(pen, split, '#f08838', 0.08);
  });

export const sledTracks: Floor = (pen, roll) => {
  haze(pen, 4, 20, 12, '#806850', 0.55);
  for (const x of [-8.2, -7.2]) stroke(pen, `M${x + 1.5} 2Q${x - 2} 20 ${x + 1.5} 41`, '#66748c88', 0.14);
  strew(roll, 50, (x, y) => stroke(pen, `M${x} ${y}l${roll(-0.3, 0.3)} .2`, '#c8985c', 0.12));
};

export const blueIce: Floor = (pen, roll) =>
  strew(roll, 14, (x, y) => {
    fill(pen, blob(roll, x, y, roll(1.4, 2.6), roll(0.9, 1.5), 6), '#9ccdf488');
    stroke(pen, `M${x - 0.6} ${y - 0.4}l.8 .8m-.1 -.8l.6 .6`, '#ffffffcc', 0.09);
  });

export const courtyard: Floor = (pen, roll) => {
  tiles(pen, roll, '#7c80a0', [-12, 12, 12, 42], 0.04);
  fill(pen, box(-1.7, 6, 3.4, 18), '#d0a848');
  fill(pen, box(-1.5, 6.2, 3, 18), '#584468');
  for (let y = 7.6; y < 23; y += 2.4) fill(pen, star(0, y, 0.8, 4, 0.4), '#d0a848');
};

export const impact: Floor = (pen, roll) => {
  haze(pen, 0, 28, 15, '#282458', 0.55);
  for (let ray = 0; ray < 28; ray++) {
    const [east, north, far] = [Math.cos(ray * 0.2244), Math.sin(ray * 0.2244), roll(9, 15)];
    const tip = `M${east * far} ${28 + north * far}`;
    fill(
      pen,
      `${tip}L${east * 5 - north * 0.4} ${28 + north * 5 + east * 0.4}l${north * 0.8} ${-east * 0.8}Z`,
      '#d8d4ff55',
    );
  }
  strew(roll, 50, (x, y) => fill(pen, star(x, y, roll(0.12, 0.3)), '#ffe890'));
};
