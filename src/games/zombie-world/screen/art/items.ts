/** The items, for the field and the tray. Each is drawn about (0, 0), inside a square of 32. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval, star } from '../../../../kit/canvas/shapes.ts';
import { around, bake, outlined, stamp, type Sprite } from '../../../../kit/canvas/sprite.ts';
import type { ItemId } from '../../content/items.ts';
import { byAmmo } from '../../content/weapons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { drawFlame } from './flame.ts';
import { ALARM, BONE, BRASS, BRIGHT_STEEL, FROST, STEEL, VENOM, WOOD } from './palette.ts';

const ITEM_SIDE = 32;
const COPPER = '#e8845a';

function drawBricks(pen: Pen): void {
  cel(pen, box(-13, 0, 13, 9, 1), COPPER, 1.6);
  cel(pen, box(0, 0, 13, 9, 1), COPPER, 1.6);
  cel(pen, box(-6.5, -9, 13, 9, 1), '#f59a6c', 1.6);
}

function drawMedkit(pen: Pen): void {
  tube(pen, 'M-4.5 -7v-4h9v4', 1.5, STEEL);
  cel(pen, box(-12, -7, 24, 18, 3), '#f6f8ff');
  fill(pen, box(-2.2, -4, 4.4, 12) + box(-6, -0.2, 12, 4.4), '#1fb06a');
}

export function drawMine(pen: Pen): void {
  cel(pen, 'M-13 0V5Q0 15 13 5V0Z', '#6a7840');
  stroke(pen, 'M-11 6Q0 13 11 6', BRASS, 1.8, [1.4, 4]);
  cel(pen, oval(0, 0, 13, 6.4), '#93a356', 1.6);
  cel(pen, oval(0, -1, 6.4, 3.2), '#4a5430', 0);
  cel(pen, 'M-4 -2Q-4 -8 0 -8T4 -2Q0 1 -4 -2Z', ALARM, 1.4);
}

function drawMolotov(pen: Pen): void {
  placed(pen, { x: 6, y: -4, scale: 0.42 }, () => drawFlame(pen));
  placed(pen, { x: -6, y: 11, turn: 0.5, scale: 0.95 }, () => {
    cel(pen, 'M-5 1V-11Q-5 -14 -2 -15V-21H2V-15Q5 -14 5 -11V1Z', '#4fb860');
    cel(pen, box(-5, -9, 10, 6), BONE, 1, 0.7);
    cel(pen, 'M-2.6 -20V-23H4L7 -16L4 -15L2 -20Z', '#ffffff', 0.8, 0.7);
  });
}

function drawSnowflake(pen: Pen): void {
  for (let arm = 0; arm < 6; arm++) {
    placed(pen, { turn: (arm * Math.PI) / 3 }, () =>
      stroke(pen, 'M0 0V-12M-3.6 -10.4L0 -7L3.6 -10.4', FROST, 2.2),
    );
  }
  fill(pen, oval(0, 0, 3.2), '#ffffff');
}

function drawLightning(pen: Pen): void {
  cel(pen, 'M-1 -14H8L3 -4H10L-5 14L-1 2H-9Z', '#ffe94a', 1.8);
}

function drawPoison(pen: Pen): void {
  cel(pen, 'M-3.5 -10H3.5V-5C14 0 11 13 0 13S-14 0 -3.5 -5Z', VENOM, 2.4);
  cel(pen, box(-4.5, -14, 9, 5, 1.5), WOOD, 1);
  fill(pen, oval(0, 3, 4.6, 4), INK);
  fill(pen, box(-2.4, 5, 4.8, 4, 1), INK);
  fill(pen, oval(-1.9, 3, 1.3) + oval(1.9, 3, 1.3), VENOM);
}

function drawMagazine(pen: Pen): void {
  placed(pen, { x: -4, turn: 0.15 }, () => {
    cel(pen, box(-6, -13, 12, 23, 2), STEEL);
    fill(pen, box(-3.5, -10, 7, 17, 1), INK);
    for (const y of [-9, -5, -1, 3]) fill(pen, box(-2.8, y, 5.6, 3, 1.2), BRASS);
    cel(pen, box(-7.5, 9, 15, 4, 1.5), '#f5a030', 1);
  });
  cel(pen, 'M8 -10L15 -1H11V8H5V-1H1Z', '#6fe06a', 1.4);
}

function drawShield(pen: Pen): void {
  cel(pen, 'M0 -13Q6 -9 12 -9Q13 7 0 14Q-13 7 -12 -9Q-6 -9 0 -13Z', BRIGHT_STEEL);
  cel(pen, 'M0 -9Q4 -6 8.4 -6Q8.6 5 0 10Q-8.6 5 -8.4 -6Q-4 -6 0 -9Z', '#3fa8f0', 2.4, 0.7);
  fill(pen, star(0, 0, 5.5), '#ffffff');
}

function drawChevrons(pen: Pen): void {
  cel(pen, 'M-13 -10H-6L2 0L-6 10H-13L-5 0Z', '#ff9420', 1.4);
  cel(pen, 'M-2 -10H5L13 0L5 10H-2L6 0Z', BRASS, 1.4);
}

function drawBomb(pen: Pen): void {
  tube(pen, 'M4 -6Q5 -12 10 -10', 1.2, BONE);
  placed(pen, { x: -2, y: 3, turn: 0.6 }, () => cel(pen, box(-3.5, -13, 7, 5, 1), STEEL, 1));
  cel(pen, oval(-2, 3, 10.5), '#4a4a66', 3);
  stroke(pen, 'M-9 2Q-8 -3 -4 -4', '#ffffffcc', 1.6);
  fill(pen, star(10, -10, 5, 6, 0.45), '#ff9420');
  fill(pen, oval(10, -10, 1.8), '#fffbe6');
}

const DRAWINGS: Record<ItemId, (pen: Pen) => void> = {
  brick: drawBricks,
  ...byAmmo((weapon) => WEAPON_LOOKS[weapon].ammo.draw),
  medkit: drawMedkit,
  mine: drawMine,
  molotov: drawMolotov,
  freeze: drawSnowflake,
  chain: drawLightning,
  poison: drawPoison,
  'mag-up': drawMagazine,
  shield: drawShield,
  speed: drawChevrons,
  bomb: drawBomb,
};

/** The bounds leave room for a second outline. */
export function bakeItem(item: ItemId, density: number): Sprite {
  return outlined(bake(around(ITEM_SIDE / 2 + 4), density, DRAWINGS[item]));
}

/** Paints an item centred on (x, y), as sharp as the context's scale allows. It bakes, so keep the result. */
export function paintItem(context: Pen, item: ItemId, x: number, y: number, sizePixels: number): void {
  const scale = sizePixels / ITEM_SIDE;
  const { a, b } = context.getTransform();
  stamp(context, bakeItem(item, scale * Math.hypot(a, b)), x, y, scale);
}
