/** The home page's pictures: two fighters, close, about to clash at sunset. */
import { drawArena } from '../../../colosseum/backdrop.ts';
import type { Covers } from '../../../kit/about.ts';
import { glow, haze } from '../../../kit/canvas/glow.ts';
import { fill, placed, ramp, type Pen } from '../../../kit/canvas/pen.ts';
import { box, star } from '../../../kit/canvas/shapes.ts';
import { stamp } from '../../../kit/canvas/sprite.ts';
import { fighterSprite, portraits, type Sitting } from './figures/sittings.ts';

const COVER_HEIGHT = 204;
const BANNER_HEIGHT = 124;
const SUNSET = ['#3a1c54', '#c9372f', '#ffc15a'];

const STRIKER: Sitting = {
  fighter: 'lady-knight',
  look: 'home',
  yaw: 0.85,
  acting: { action: 'cleave', phase: 'wind-up', done: 42, ticks: 50 },
};
const DEFENDER: Sitting = {
  fighter: 'murmillo',
  look: 'away',
  yaw: 0.8,
  acting: { action: 'stab', phase: 'wind-up', done: 10, ticks: 20 },
};

/** One who stands to the right of the middle is turned round to face it. */
function stand(pen: Pen, sitting: Sitting, x: number, y: number, scale: number): void {
  placed(pen, { x, y, scale }, () => {
    const sprite = fighterSprite(sitting, pen.getTransform().a);
    if (x > 0) pen.scale(-1, 1);
    haze(pen, 0, 0, 0.9, '#3a2a5a', 0.8, 0.22);
    stamp(pen, sprite);
  });
}

/** Their feet are at y = 0, and a metre is `scale`. */
function drawClash(pen: Pen, scale: number): void {
  glow(pen, 0, -scale * 1.4, scale * 1.5, '#ffd878', 0.7);
  fill(pen, star(0, -scale * 1.4, scale * 1.25, 9, 0.2), '#fff6d0cc');
  stand(pen, DEFENDER, scale * 0.74, 0, scale);
  stand(pen, STRIKER, -scale * 0.72, 0, scale);
}

export const covers: Covers = {
  extras: () => Promise.resolve(portraits()),

  cover(pen, width, height) {
    const scale = height / COVER_HEIGHT;
    const reach = width / scale / 2;
    placed(pen, { x: width / 2, y: 140 * scale, scale }, () => {
      drawArena(pen, reach, 140, SUNSET);
      fill(pen, box(-reach, -140, reach * 2, COVER_HEIGHT), '#5a143c40');
      if (reach > 140) {
        stand(pen, { fighter: 'retiarius', look: 'home', yaw: 0.7 }, -144, 14, 40);
        stand(pen, { fighter: 'dimachaerus', look: 'away', yaw: 0.7 }, 144, 14, 40);
      }
      placed(pen, { x: 8, y: 28 }, () => drawClash(pen, Math.min(62, reach * 0.6)));
    });
  },

  banner(pen, width, height) {
    const scale = height / BANNER_HEIGHT;
    placed(pen, { x: width - 82 * scale, y: 96 * scale, scale }, () => {
      drawArena(pen, width / scale, 96, SUNSET);
      const shade = ramp(pen, -150, -40, 20, 30, ['#24132bd8', '#5a143c40']);
      fill(pen, box(-width, -96, width * 2, BANNER_HEIGHT), shade);
      placed(pen, { x: 0, y: 22 }, () => drawClash(pen, 43));
    });
  },
};
