/** The materials and fittings that the five machines share. Amber marks whatever a thumb can move. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { picture } from './easel.ts';

export const AMBER = '#ffb53d';
export const LABEL = '#b9c1d3';
export const HOT = '#ff5a36';
export const UNLIT = '#2a3143';
export const WALNUT = '#a5622f';
export const CORD = '#f4e6c8';
export const EDGE = '#07080d';

export const POLISHED = ['#eef2fa', '#a3adc2', '#7d879d', '#4d566c'];
export const GUNMETAL = ['#7d879d', '#4a536a', '#343b4e'];
export const BLUED = ['#5d6780', '#394156', '#2a3042'];
export const TUBE = ['#3a4258', '#a3adc2', '#4a536a', '#1c2130'];
export const HANDLE = ['#ffe29a', AMBER, '#c96a14'];
export const BRASS = ['#d9a23a', '#fff0a8', '#d9a23a', '#7c5214'];
export const RED = ['#ffb08a', HOT, '#c02a18'];
const COPPER = ['#ffc7a0', '#d0703c', '#70301c'];

/** A raised piece, shaded from `top` to `bottom`. */
export function metal(pen: Pen, shape: string, top: number, bottom: number, tones: readonly string[]): void {
  placed(pen, { x: 1, y: 3 }, () => fill(pen, shape, '#0006'));
  fill(pen, shape, ramp(pen, 0, top, 0, bottom, tones));
  clipped(pen, shape, () => placed(pen, { x: 0.4, y: 1.4 }, () => stroke(pen, shape, '#ffffff55')));
  stroke(pen, shape, EDGE, 1.5);
}

export function slab(pen: Pen, x: number, y: number, width: number, height: number, tones: string[]): void {
  metal(pen, box(x, y, width, height, Math.min(4, width / 4, height / 4)), y, y + height, tones);
}

export function disc(pen: Pen, x: number, y: number, radius: number, tones: string[]): void {
  metal(pen, oval(x, y, radius), y - radius, y + radius, tones);
}

export function screw(pen: Pen, x: number, y: number, radius = 2.6): void {
  disc(pen, x, y, radius, ['#9aa3b6', '#3a4152']);
  stroke(pen, `M${x - radius * 0.5} ${y + radius * 0.4}l${radius} ${-radius * 0.8}`, INK);
}

export function recess(pen: Pen, shape: string): void {
  placed(pen, { y: 1.2 }, () => stroke(pen, shape, '#ffffff22', 1.6));
  fill(pen, shape, '#0b0e16');
  stroke(pen, shape, '#05060a', 1.4);
}

/** The cross-hatching of a grip. */
export function chequer(pen: Pen, shape: string): void {
  clipped(pen, shape, () => {
    for (let y = -160; y < 220; y += 5)
      stroke(pen, `M0 ${y}l210 150M0 ${y + 150}l210 -150`, '#4d2412aa', 0.8);
  });
}

const BAY_SHAPE = box(10, 12, 66, 174, 10);
export const BAY_WELL = picture(6, 8, 74, 184, (pen) => recess(pen, BAY_SHAPE));

/** It points left, about its middle. */
export const CARTRIDGE = picture(-20, -8, 42, 20, (pen) => {
  metal(pen, 'M-4 -5q-13 1 -13 5t13 5Z', -6, 6, COPPER);
  metal(pen, box(-5, -6, 23, 12, 1.5), -6, 6, BRASS);
  stroke(pen, 'M14.5 -6v12', '#6b4410');
});

export const CASING = picture(-12, -6, 26, 15, (pen) => {
  metal(pen, box(-9, -4, 18, 8, 1), -4, 4, BRASS);
  stroke(pen, 'M6 -4v8', '#6b4410');
});

export const KNOB = picture(-19, -19, 40, 42, (pen) => {
  disc(pen, 0, 0, 17, HANDLE);
  stroke(pen, oval(0, 0, 12.5), '#9a4e0c88');
  fill(pen, 'M-9 0l6 -5v10ZM9 0l-6 -5v10Z', '#5a2c08');
});
