/** The tower, its gunner and the sentry. The middle of the deck is at (0, 0). */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { darker } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { clipped, fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { BRASS, BRIGHT_STEEL, COAT, GUNMETAL, WOOD } from './palette.ts';

const MORTAR = '#3a3046';

/** Where the gun turns, above the deck. */
export const SHOULDER_Y = -16;
export const FLAG_TOP = { x: -33, y: -29 };
/** How far below the deck the tower's foot is. */
export const TOWER_DEPTH = 34;

function drawSandbags(pen: Pen, fromRadians: number, toRadians: number, y: number): void {
  for (let radians = fromRadians; radians <= toRadians; radians += 0.43) {
    const turn = Math.atan(-0.47 / Math.tan(radians)) * 0.6;
    placed(pen, { x: Math.cos(radians) * 31, y: y + Math.sin(radians) * 14, turn }, () =>
      cel(pen, box(-7.5, -4.5, 15, 9, 4), '#cdb07a', 1.8),
    );
  }
}

function drawDrum(pen: Pen): void {
  const drum = 'M-29 0L-32 33Q0 51 32 33L29 0Z';
  cel(pen, drum, '#9a948c', 9, 1.2);
  clipped(pen, drum, () => {
    for (let course = 0; course < 6; course++) {
      stroke(pen, `M-32 ${course * 7}q32 19 64 0`, MORTAR, 0.8);
      for (let x = -24 + (course % 2) * 6; x < 30; x += 12) {
        stroke(pen, `M${x} ${9.5 + course * 7 - (x / 32) ** 2 * 9.5}v7`, MORTAR, 0.8);
      }
    }
    fill(pen, oval(0, 7, 36, 17), '#1d124066');
  });
  for (const x of [-15, 0, 15]) cel(pen, `M${x - 2.5} ${x ? 29 : 31}v-5q2.5 -5 5 0v5Z`, '#ffc25e', 0);
}

export function drawTower(pen: Pen): void {
  drawDrum(pen);
  cel(pen, oval(0, 3.5, 36, 16), darker(WOOD), 1);
  cel(pen, oval(0, 0, 36, 16), WOOD, 1);
  clipped(pen, oval(0, 0, 35, 15), () => {
    for (let x = -32; x < 36; x += 7) stroke(pen, `M${x} -18v36`, darker(WOOD, 0.55), 0.7);
  });
  drawSandbags(pen, 3.2, 6.3, -4);
  tube(pen, `M${FLAG_TOP.x} -4V${FLAG_TOP.y}`, 1.4, BRIGHT_STEEL);
  drawSandbags(pen, 0.05, 1.1, -1);
  drawSandbags(pen, 2.2, 3.2, -1);
}

/** What is left of it, heaped about (0, 0). */
export function drawRuin(pen: Pen): void {
  const roll = dice(9);
  tube(pen, 'M-30 -8L6 -34M26 -4L-4 -26', 4, WOOD);
  for (let stone = 0; stone < 44; stone++) {
    const lowness = stone / 44;
    const place = { x: roll(-1, 1) * (14 + lowness * 34), y: -22 + lowness * 26, turn: roll(-0.7, 0.7) };
    placed(pen, place, () => cel(pen, box(-6, -3.5, 12, 7, 1.5), stone % 7 ? '#9a948c' : '#cdb07a', 1.6));
  }
}

/** Flies to the left of (0, 0). `ripple` is an angle that runs through its flapping. */
export function drawFlag(pen: Pen, ripple: number): void {
  const [belly, tip] = [Math.sin(ripple) * 3.5, Math.cos(ripple) * 2];
  cel(pen, `M0 0Q-9 ${belly} -19 ${tip}l4 5.5l-4 5.5Q-9 ${11 + belly} 0 11Z`, COAT, 1.6);
}

/** Seen from behind, with his shoulders at (0, 0). */
export function drawGunner(pen: Pen): void {
  tube(pen, 'M-4 14V22M4 14V22', 5, '#33405c');
  cel(pen, 'M-10 1Q0 -5 10 1L8 16H-8Z', COAT, 2.5);
  cel(pen, box(-6, 3, 12, 11, 3), '#8a6a3c', 1.6);
  stroke(pen, 'M-6 7H6M0 7v3');
  cel(pen, oval(0, -5, 7), '#4a2f28', 1.6);
  cel(pen, 'M-7 -7Q0 -3 7 -7V-4Q0 0 -7 -4ZM-2 -3L-12 -2L-9 2Z', '#f04a3c', 0.6, 0.8);
}

export function drawGunArms(pen: Pen, drawGun: (pen: Pen) => void): void {
  drawGun(pen);
  tube(pen, 'M8 1L8 -8L2 -15M-8 1L-8 -8L-2 -16', 4, COAT);
  cel(pen, oval(0, -17, 3.2), '#f0b98c', 1);
}

/** Fortify's sentry: a stand, and a gun that turns about (0, 0). */
export function drawSentryStand(pen: Pen): void {
  tube(pen, 'M0 0L-9 13M0 0L9 13M0 0V15', 2.2, GUNMETAL);
}

export function drawSentryGun(pen: Pen): void {
  tube(pen, 'M-2.5 -6V-19M2.5 -6V-19', 2, BRIGHT_STEEL);
  cel(pen, box(-7, -8, 14, 14, 4), COAT);
  cel(pen, oval(0, -1, 2.6), BRASS, 0.6);
}
