/** The home page's pictures: the game's own figures, before a painted colosseum. */
import { drawArena } from '../../../colosseum/backdrop.ts';
import { ironwall, sandrunner, spearman } from '../../../colosseum/cast/gladiators.ts';
import { heroFigure } from '../../../colosseum/cast/heroes.ts';
import type { Covers } from '../../../kit/about.ts';
import { fill, placed, ramp, type Pen } from '../../../kit/canvas/pen.ts';
import { box } from '../../../kit/canvas/shapes.ts';
import { standing } from '../../../kit/model-pictures.ts';
import type { Build } from '../../../kit/three/model.ts';
import { lion } from './cast/beasts.ts';
import { hornKing, kingArmour } from './cast/horn-king.ts';

const COVER_HEIGHT = 204;
const BANNER_HEIGHT = 124;

const armouredKing: Build = (m) => {
  hornKing(m);
  kingArmour(m);
};

const stand = standing(0.08, { x: 0.15, colour: '#3a2a5a', alpha: 0.8 });

function drawSlash(pen: Pen, x: number, y: number, scale: number): void {
  placed(pen, { x, y, scale }, () => {
    fill(
      pen,
      'M-26 -44C-62 -14 -44 30 22 24C-28 18 -40 -12 -26 -44Z',
      ramp(pen, -30, -40, 20, 24, ['#ffffff', '#5ff0de', '#0fb4c400']),
    );
  });
}

export const covers: Covers = {
  extras: async () => (await import('./arena/pictures.ts')).arenaPictures,

  cover(pen, width, height) {
    const scale = height / COVER_HEIGHT;
    const reach = width / scale / 2;
    placed(pen, { x: width / 2, y: 140 * scale, scale }, () => {
      drawArena(pen, reach, 140);
      if (reach > 120) {
        stand(pen, spearman, -118, 10, 27, { yaw: 0.7, gait: 0.6 });
        stand(pen, ironwall, 122, 14, 30, { yaw: -0.5, gait: 0.4 });
        stand(pen, lion, 164, 30, 32, { yaw: -0.9, gait: 0.6 });
        stand(pen, sandrunner, -156, 26, 29, { yaw: 0.8, gait: -0.8 });
      }
      stand(pen, armouredKing, 22, 8, 63, { yaw: -0.22, action: 'cheer', progress: 0.08 });
      drawSlash(pen, -42, -16, 1);
      stand(pen, heroFigure('knight', 'classic'), -36, 26, 41, { yaw: 0.4, gait: 0.6 });
    });
  },

  banner(pen, width, height) {
    const scale = height / BANNER_HEIGHT;
    placed(pen, { x: width - 90 * scale, y: 96 * scale, scale }, () => {
      drawArena(pen, width / scale, 96);
      fill(
        pen,
        box(-width, -96, width * 2, BANNER_HEIGHT),
        ramp(pen, -150, -40, 20, 30, ['#24132bd8', '#24132b30']),
      );
      stand(pen, spearman, 70, 6, 27, { yaw: -0.7, gait: 0.6 });
      stand(pen, lion, 28, 14, 38, { yaw: -0.85, gait: 0.7 });
      stand(pen, sandrunner, 68, 24, 29, { yaw: -0.8, gait: -0.8 });
      drawSlash(pen, -46, -8, 0.72);
      stand(pen, heroFigure('knight', 'classic'), -40, 22, 35, { yaw: 0.6, gait: 0.6 });
    });
  },
};
