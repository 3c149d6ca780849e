/** The home page's pictures: the game's own figures and portals, on a painted road to the north. */
import type { Covers } from '../../../kit/about.ts';
import { darker, mix } from '../../../kit/canvas/colour.ts';
import { dice } from '../../../kit/canvas/dice.ts';
import { glow } from '../../../kit/canvas/glow.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../kit/canvas/pen.ts';
import { box, oval, polygon, type Corner } from '../../../kit/canvas/shapes.ts';
import { standing } from '../../../kit/model-pictures.ts';
import type { Build } from '../../../kit/three/model.ts';
import * as enemies from './cast/enemies.ts';
import { CYAN, FROST, MAGENTA } from './cast/palette.ts';
import { PORTAL_FRAMES, RING } from './cast/portals.ts';
import { swordsman } from './cast/swordsman.ts';

const COVER_HEIGHT = 204;
const BANNER_HEIGHT = 124;
/** From the horizon to the viewer: the ground's colour, its trees' colour, and where it starts. */
const RIDGES = [
  ['#c4d0f4', '#8c9cdc', 0],
  ['#8c6cd0', '#4c3c94', 17],
  ['#d8ac58', '#b4682c', 44],
  ['#4c9c5c', '#1c6050', 66],
] as const;

const azureHero: Build = (m) => swordsman(m, '#2c84f0');

const stand = standing(0.15, { x: 0.1, colour: '#1d1240', alpha: 0.7 });

function drawPortal(pen: Pen, state: 'enemy' | 'allied', x: number, y: number, scale: number): void {
  const [deep, bright] = state === 'enemy' ? ['#21083d', MAGENTA] : ['#0a1c54', CYAN];
  const middle = y - RING.height * Math.cos(RING.lean) * scale;
  glow(pen, x, middle, scale * 9, bright, 0.7);
  placed(pen, { x, y: middle, scale: scale * RING.radius }, () =>
    clipped(pen, oval(0, 0, 0.95), () => {
      fill(pen, oval(0, 0, 1), deep);
      for (let arm = 0; arm < 6; arm++) {
        placed(pen, { turn: (arm * Math.PI) / 3 }, () => {
          fill(
            pen,
            'M0 0C.3 -.3 .9 -.1 .8 .7L1.2 0C.9 -.5 .2 -.45 0 0Z',
            arm % 2 ? bright : mix(deep, bright, 0.6),
          );
          stroke(pen, 'M.25 -.2C.5 -.28 .85 -.1 .9 .3', FROST, 0.04);
        });
      }
    }),
  );
  stand(pen, PORTAL_FRAMES[state], x, y, scale, { pitch: RING.lean });
}

/** The horizon is at y = 0. */
function drawLand(pen: Pen, reach: number, sky: number): void {
  const roll = dice(4);
  fill(
    pen,
    box(-reach, -sky, reach * 2, sky + 10),
    ramp(pen, 0, -sky, 0, 0, ['#0c1238', '#243c7c', '#6c64c0']),
  );
  for (let x = -reach; x < reach; x += 7) {
    glow(pen, x, -sky * 0.62 + Math.sin(x / 34) * 9, 20, '#2cd8b4', 0.13, 1.3);
    fill(pen, oval(x, roll(-sky, -20), roll(0.3, 0.8)), '#ffffffcc');
  }
  for (let x = -reach - 10; x < reach + 30; x += roll(28, 44)) {
    const peak: Corner = [x, -roll(24, 48)];
    fill(pen, polygon([[x - 36, 6], peak, [x + 36, 6]]), '#8c98d4');
    fill(pen, polygon([[x - 36, 6], peak, [x + 3, peak[1] * 0.5], [x - 5, 6]]), '#e4ecff');
  }
  RIDGES.forEach(([ground, leaf, top], nearness) => {
    const crest: Corner[] = [];
    for (let x = -reach; x < reach + 18; x += 18) crest.push([x, top + roll(-4, 4)]);
    fill(
      pen,
      polygon([...crest, [reach, 160], [-reach, 160]]),
      ramp(pen, 0, top, 0, top + 50, [ground, darker(ground)]),
    );
    for (let x = -reach; x < reach; x += roll(3, 26)) {
      if (Math.abs(x) < 58) continue;
      placed(pen, { x, y: top + roll(3, 11), scale: 0.8 + nearness * 0.45 }, () => {
        fill(pen, 'M0 -10L3 -4H2L4.5 1H-4.5L-2 -4H-3Z', leaf);
        fill(pen, 'M0 -10L3 -4H2L4.5 1H0Z', darker(leaf));
      });
    }
  });
}

function drawLight(pen: Pen, road: string): void {
  for (const [colour, width] of [
    [`${CYAN}44`, 7],
    [CYAN, 3],
    [FROST, 1.2],
  ] as const)
    stroke(pen, road, colour, width);
}

export const covers: Covers = {
  cover(pen, width, height) {
    const scale = height / COVER_HEIGHT;
    const reach = width / scale / 2;
    placed(pen, { x: width / 2, y: 72 * scale, scale }, () => {
      drawLand(pen, reach, 72);
      fill(pen, box(9, -72, 14, 50), ramp(pen, 0, -72, 0, -22, [`${MAGENTA}00`, `${MAGENTA}aa`]));
      drawLight(pen, 'M16 14C-20 24 40 30 10 44S-30 56 -48 62C-30 84 30 76 10 120');
      drawPortal(pen, 'enemy', 16, 8, 8.4);
      stand(pen, enemies.normal, -18, 24, 11, { yaw: 0.4, gait: 0.6 });
      stand(pen, enemies.elite, 62, 28, 16, { yaw: -0.4 });
      if (reach > 120) {
        stand(pen, enemies.tank, 124, 58, 25, { yaw: -0.6, gait: 0.5 });
        stand(pen, enemies.ranged, -112, 36, 17, { yaw: 0.6 });
      }
      drawPortal(pen, 'allied', -50, 64, 7.2);
      stand(pen, azureHero, 34, 92, 33, { yaw: Math.PI + 0.35, gait: 0.5 });
    });
  },

  banner(pen, width, height) {
    const scale = height / BANNER_HEIGHT;
    placed(pen, { x: width - 90 * scale, y: 48 * scale, scale }, () => {
      drawLand(pen, width / scale, 48);
      drawLight(pen, 'M36 34C20 50 -10 44 -70 80');
      drawPortal(pen, 'enemy', 36, 28, 9);
      stand(pen, enemies.normal, 18, 58, 19, { yaw: -0.6, gait: 0.6 });
      stand(pen, enemies.tank, 62, 66, 22, { yaw: -0.6, gait: -0.6 });
      stand(pen, azureHero, -40, 68, 34, { yaw: 0.8, gait: 0.6 });
    });
  },
};
