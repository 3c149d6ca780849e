/** The five times of day, and the ruined town on the horizon. The horizon is at y = 0. */
import { mix, withAlpha } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { fill, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { WaveId } from '../../content/waves.ts';

export interface Hour {
  /** From the zenith down. */
  readonly sky: readonly [string, string, string];
  readonly cloud: string;
  readonly town: string;
  /** The sun or the moon. `height` is a share of the sky's. */
  readonly orb: { x: number; height: number; radius: number; colour: string; halo: string };
  readonly mist: string;
  /** Multiplied over the ground, from far to near. */
  readonly grade: readonly [string, string];
  /** A shadow's length, as a share of the height of what casts it. */
  readonly shadow: number;
  readonly night: boolean;
}

const NIGHT: Hour = {
  sky: ['#0b1230', '#1c2c62', '#46609c'],
  ...{ cloud: '#33477f', town: '#0c1330', mist: '#6a86d0', grade: ['#f4f4ff', '#ffffff'] },
  orb: { x: 420, height: 0.3, radius: 17, colour: '#e2ebff', halo: '#4f74d0' },
  ...{ shadow: 0.3, night: true },
};

export const HOURS: Record<WaveId, Hour> = {
  dawn: {
    sky: ['#35407e', '#b87aa4', '#ffcfb0'],
    ...{ cloud: '#ffd0cc', town: '#54467a', mist: '#f4b0a8', grade: ['#fff0e0', '#f0e4f0'] },
    orb: { x: 400, height: 0.16, radius: 25, colour: '#fff4e0', halo: '#b85860' },
    ...{ shadow: 0.6, night: false },
  },
  day: {
    sky: ['#3672b4', '#7cb6dc', '#e4efd8'],
    ...{ cloud: '#ffffff', town: '#587490', mist: '#d4e4c8', grade: ['#fffff0', '#f4f0e4'] },
    orb: { x: 130, height: 0.5, radius: 19, colour: '#fffdf0', halo: '#b0a060' },
    ...{ shadow: 0.28, night: false },
  },
  sunset: {
    sky: ['#3d2456', '#d9566a', '#ffc46a'],
    ...{ cloud: '#ffb07a', town: '#5e3157', mist: '#f0906a', grade: ['#ffd2a0', '#c0a4c8'] },
    orb: { x: 172, height: 0.17, radius: 30, colour: '#fff3c0', halo: '#ff7a30' },
    ...{ shadow: 0.66, night: false },
  },
  night: NIGHT,
  midnight: {
    ...NIGHT,
    sky: ['#05071a', '#171a48', '#4c3468'],
    orb: { x: 172, height: 0.4, radius: 21, colour: '#ffd9d0', halo: '#a0406c' },
  },
};

export const BLOOD_MOON: Hour = {
  ...NIGHT,
  sky: ['#1c0512', '#5c0c1e', '#c0302c'],
  ...{ cloud: '#8a1c28', town: '#200612', mist: '#d8483c' },
  orb: { x: 400, height: 0.2, radius: 36, colour: '#ff6048', halo: '#d01818' },
};

function drawSkyline(
  pen: Pen,
  { left, width }: Bounds,
  tallest: number,
  colour: string,
  lamp?: string,
): void {
  const roll = dice(lamp ? 21 : 8);
  let [walls, masts, windows] = ['', '', ''];
  for (let x = left - 6; x < left + width;) {
    const across = roll(13, 30);
    const top = -tallest * roll(0.25, 1) * (0.7 + 0.3 * Math.cos(x / 80));
    walls += `M${x} 1V${top}h${across * 0.4}l3 ${roll(0, 7)}L${x + across} ${top + roll(0, 8)}V1Z`;
    if (roll() < 0.35) masts += `M${x + 4} ${top}v-9m-3 4h6`;
    for (let y = top + 10; y < -5; y += 7) {
      for (let pane = x + 3; pane < x + across - 4; pane += 5.5)
        if (roll() < 0.22) windows += box(pane, y, 2.2, 3);
    }
    x += across - 1;
  }
  fill(pen, walls, colour);
  stroke(pen, masts, colour, 1.1);
  if (lamp) fill(pen, windows, lamp);
}

function drawOrb(pen: Pen, { orb, night }: Hour, height: number): void {
  const { x, radius, colour, halo } = orb;
  const y = -Math.min(height, 170) * orb.height - 6;
  glow(pen, x, y, radius * 5.5, halo, 0.6, 0.65);
  fill(pen, oval(x, y, radius), colour);
  if (!night) return;
  const craters = oval(x - 5, y - 4, 4) + oval(x + 7, y + 6, 3) + oval(x + 6, y - 8, 2);
  fill(pen, craters, mix(colour, halo, 0.3));
}

/** `area` ends at the horizon. */
export function drawSky(pen: Pen, area: Bounds, hour: Hour): void {
  const { left, top, width, height } = area;
  const roll = dice(4);
  fill(pen, box(left, top, width, height), ramp(pen, 0, Math.min(top, -80), 0, 0, hour.sky));
  for (let count = 0; hour.night && count < (width * height) / 600; count++) {
    fill(pen, oval(roll(left, left + width), roll(top, -24), roll(0.4, 1.2)), '#cfdcffbb');
  }
  for (let count = 0; count < (width * height) / 6000; count++) {
    const [x, y, reach] = [roll(left, left + width), roll(top * 0.8, -22), roll(28, 70)];
    const wisp = oval(x, y, reach, roll(1.5, 3.5)) + oval(x + reach * 0.3, y - 3, reach * 0.5, 3);
    fill(pen, wisp, withAlpha(hour.cloud, 0.4));
  }
  drawOrb(pen, hour, height);
  const tallest = Math.min(66, height * 0.75);
  drawSkyline(pen, area, tallest, mix(hour.town, mix(hour.sky[1], hour.sky[2], 0.3), 0.55));
  drawSkyline(pen, area, tallest * 0.68, hour.town, hour.night ? '#ff9a4caa' : hour.sky[2]);
  // Scrub breaks the straight line of the horizon.
  for (let x = left; x < left + width; x += 8)
    fill(pen, blob(roll, x, 1, roll(7, 16), roll(2, 6)), hour.town);
}
