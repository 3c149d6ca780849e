/** The home page's pictures: the game's own figures, before a painted colosseum. */
import type { Covers } from '../../../kit/about.ts';
import { dice } from '../../../kit/canvas/dice.ts';
import { glow, haze } from '../../../kit/canvas/glow.ts';
import { fill, placed, ramp, type Pen } from '../../../kit/canvas/pen.ts';
import { box, oval, star } from '../../../kit/canvas/shapes.ts';
import { stamp } from '../../../kit/canvas/sprite.ts';
import { modelOf, type Build } from '../../../kit/three/model.ts';
import { portrait, type Posture } from '../../../kit/three/portrait.ts';
import { itemAt } from '../../../sim/ids.ts';
import { lion } from './cast/beasts.ts';
import { ironwall, sandrunner, spearman } from './cast/gladiators.ts';
import { heroFigure } from './cast/heroes.ts';
import { hornKing, kingArmour } from './cast/horn-king.ts';

const COVER_HEIGHT = 204;
const BANNER_HEIGHT = 124;
const TUNICS = ['#f6ead2', '#e8483a', '#ffc83e', '#27b5b0', '#a566a0'];
const BAY_WIDTH = 25;
const STOREY_HEIGHT = 30;

const armouredKing: Build = (m) => {
  hornKing(m);
  kingArmour(m);
};

function stand(pen: Pen, build: Build, x: number, y: number, scale: number, posture: Posture): void {
  placed(pen, { x, y, scale }, () => {
    haze(pen, 0.15, 0, 1, '#3a2a5a', 0.8, 0.25);
    stamp(pen, portrait(modelOf(build), pen.getTransform().a, { pitch: 0.08, ...posture }));
  });
}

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

/** The horizon is at y = 0, and the sun behind x = 0. */
function drawArena(pen: Pen, reach: number, sky: number): void {
  fill(pen, box(-reach, -sky, reach * 2, sky), ramp(pen, 0, -sky, 0, -60, ['#1d7f9c', '#7cc4b0', '#ffe2a0']));
  fill(pen, star(0, -88, reach * 2.2, 14, 0.12), '#fff6d026');
  glow(pen, 0, -92, 90, '#ffd878', 0.8);
  drawArcades(pen, reach);
  fill(pen, oval(0, 70, reach * 1.7, 72), ramp(pen, 0, 0, 0, 70, ['#f6dca8', '#c4946a']));
}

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
