/**
 * The guns, their shots and their ammo. A gun points up from the gunner's shoulders, a shaft points up from its
 * feathers, and ammo is drawn about (0, 0), inside a square of 32.
 */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box } from '../../../../kit/canvas/shapes.ts';
import { ALARM, BONE, BRASS, BRIGHT_STEEL, COAT, CYAN, GUNMETAL, STEEL, WOOD } from './palette.ts';

export function drawPistol(pen: Pen): void {
  cel(pen, box(-2.2, -31, 4.4, 15, 1), BRIGHT_STEEL, 1.4);
}

export function drawBow(pen: Pen): void {
  stroke(pen, 'M-20 -15L0 -8L20 -15', BONE, 0.8);
  tube(pen, 'M-20 -15Q-12 -27 0 -25Q12 -27 20 -15', 2.2, '#c98a48');
}

export function drawSniper(pen: Pen): void {
  tube(pen, 'M0 -26V-45', 2, STEEL);
  tube(pen, 'M0 -8V-29', 4, WOOD);
  cel(pen, box(-2.2, -29, 4.4, 10, 1.5) + box(-2.4, -47, 4.8, 4, 1), GUNMETAL, 1);
}

export function drawMachineGun(pen: Pen): void {
  tube(pen, 'M3 -23Q14 -24 15 -12', 4, BRASS);
  tube(pen, 'M0 -26V-38', 4, STEEL);
  stroke(pen, 'M0 -30V-38', INK, 1.4, [0.1, 3]);
  cel(pen, box(-4.5, -28, 9, 17, 2), GUNMETAL, 1.6);
}

export function drawCrossbow(pen: Pen): void {
  stroke(pen, 'M-16 -23L0 -16L16 -23', BONE, 0.8);
  tube(pen, 'M0 -10V-32', 3.4, WOOD);
  tube(pen, 'M-16 -23Q0 -36 16 -23', 2.2, BRIGHT_STEEL);
}

function drawShaft(pen: Pen, length: number, width: number, wood: string, feather: string): void {
  tube(pen, `M0 0V${-length}`, width, wood);
  cel(pen, `M0 ${-length - 8}l3.6 9h-7.2Z`, BRIGHT_STEEL, 1);
  cel(pen, 'M0 -9L4 -5V3L0 0L-4 3V-5Z', feather, 0.8, 0.8);
}

export function drawArrow(pen: Pen): void {
  drawShaft(pen, 28, 1.4, BONE, ALARM);
}

export function drawBolt(pen: Pen): void {
  drawShaft(pen, 20, 2.6, WOOD, CYAN);
}

export function drawPistolAmmo(pen: Pen): void {
  for (const x of [-6.5, 0, 6.5]) cel(pen, `M${x - 2.6} 0v-8q2.6 -8 5.2 0v8Z`, BRASS, 1.2);
  cel(pen, box(-11.5, -2, 23, 14, 2), COAT);
  letter(pen, '.45', 0, 5, { size: 10, colour: '#ffffff' });
}

export function drawQuiver(pen: Pen): void {
  placed(pen, { turn: 0.6 }, () => {
    for (const fan of [-0.3, 0.3, 0]) {
      placed(pen, { y: 8, turn: fan }, () => {
        tube(pen, 'M0 0V-17', 1, BONE);
        cel(pen, 'M0 -14L-2.8 -17V-23L0 -20.5L2.8 -23V-17Z', fan ? '#ffffff' : ALARM, 0.6, 0.8);
      });
    }
    cel(pen, 'M-6 -3H6L4.5 13Q0 16 -4.5 13Z', '#b9783c');
    cel(pen, box(-7, -4, 14, 4, 1.5), BONE, 0.8);
    stroke(pen, 'M-2 4l4 3m0 -3l-4 3', BONE, 1);
  });
}

export function drawSniperAmmo(pen: Pen): void {
  placed(pen, { turn: 0.35 }, () => {
    for (const x of [-4, 4]) {
      cel(pen, `M${x - 2} -6Q${x - 2} -11 ${x} -15Q${x + 2} -11 ${x + 2} -6Z`, ALARM, 0.8);
      cel(pen, `M${x - 2} -6h4l1.4 3V13h-6.8V-3Z`, BRASS, 1.6);
    }
    cel(pen, box(-9, 6, 18, 4.5, 1), BRIGHT_STEEL, 1);
  });
}

export function drawAmmoCan(pen: Pen): void {
  cel(pen, box(-13, -3, 24, 15, 2), '#6f8a3c');
  fill(pen, box(-10, 5, 10, 2.4), BRASS);
  for (let round = 0; round < 7; round++) {
    placed(pen, { x: -3, y: 8, turn: -0.42 + round * 0.3 }, () => {
      cel(pen, 'M-1.9 -9V-16L0 -20L1.9 -16V-9Z', BRASS, 0.6, 0.8);
      fill(pen, box(-2.2, -13, 4.4, 1.8), INK);
    });
  }
}

export function drawBolts(pen: Pen): void {
  for (const lean of [-0.55, 0.55, 0]) {
    placed(pen, { y: 2, turn: lean }, () => {
      tube(pen, 'M0 9V-8', 2, WOOD);
      cel(pen, 'M0 -16L4 -7H-4Z', BRIGHT_STEEL, 1);
      cel(pen, 'M0 4L3.4 7V12L0 10L-3.4 12V7Z', CYAN, 0.8, 0.8);
    });
  }
}
