/** The home page's pictures: the game's own figures and relics, in a hall of carved signs. */
import type { Covers } from '../../../kit/about.ts';
import { dice } from '../../../kit/canvas/dice.ts';
import { glow } from '../../../kit/canvas/glow.ts';
import { fill, placed, ramp, stroke, type Pen } from '../../../kit/canvas/pen.ts';
import { box, star } from '../../../kit/canvas/shapes.ts';
import { stamp } from '../../../kit/canvas/sprite.ts';
import { standing } from '../../../kit/model-pictures.ts';
import { modelOf } from '../../../kit/three/model.ts';
import { portrait } from '../../../kit/three/portrait.ts';
import type { RelicId } from '../content/relics.ts';
import { GUARDIAN_LOOKS, heroLook } from './cast/looks.ts';
import { RELIC_LOOKS } from './looks/relics.ts';
import { carve, wall } from './tomb/masonry.ts';

const COVER_HEIGHT = 204;
const BANNER_HEIGHT = 124;
const NIGHT = '#170c30';
const BAY_WIDTH = 62;

const stand = standing(0.08, { x: 0, colour: NIGHT, alpha: 0.8 });

function float(pen: Pen, relic: RelicId, x: number, y: number, size: number, turn: number): void {
  const { model, colour } = RELIC_LOOKS[relic];
  glow(pen, x, y, size * 0.95, colour, 0.7);
  placed(pen, { x, y, scale: size, turn }, () => {
    stamp(pen, portrait(modelOf(model, { glow: 0.4 }), pen.getTransform().a, { pitch: 0, yaw: -turn * 0.6 }));
    fill(pen, star(-0.2, -0.24, 0.17), '#ffffff');
  });
}

/** Three of a kind, in the flash of their match. */
function drawMatch(pen: Pen, x: number, y: number, size: number): void {
  glow(pen, x, y, size * 2.4, '#ffb03a', 0.9, 0.45);
  const frame = box(x - size * 1.55, y - size * 0.58, size * 3.1, size * 1.16, size * 0.3);
  fill(pen, frame, '#2a1040e0');
  stroke(pen, frame, '#ffe9a0', size * 0.07);
  for (const place of [-1, 0, 1]) float(pen, 'ruby', x + place * size * 0.96, y, size, 0);
  for (const side of [-1, 1])
    fill(pen, star(x + side * size * 1.5, y + side * size * 0.5, size * 0.45, 4, 0.18), '#fffbe0');
}

/** The foot of the wall is at y = 0, and the light behind x = 0. */
function drawHall(pen: Pen, reach: number, tall: number): void {
  const roll = dice(4);
  placed(pen, { x: -reach, y: -tall }, () =>
    wall(pen, { left: 0, top: 0, width: reach * 2, height: tall }, 18, '#5a3a9c', roll),
  );
  for (let bay = -Math.ceil(reach / BAY_WIDTH); bay * BAY_WIDTH < reach; bay++) {
    const x = (bay + 0.5) * BAY_WIDTH * 2.4;
    fill(
      pen,
      box(x - 11, -tall, 22, tall),
      ramp(pen, x - 11, 0, x + 11, 0, ['#2c1a5c', '#4c2c8c', '#221448']),
    );
    for (let y = -10; y > -tall; y -= 17) carve(pen, Math.floor(roll(0, 12)), x, y, 13, '#ffd070', NIGHT);
  }
  fill(pen, box(-reach, -tall, reach * 2, tall), ramp(pen, 0, -tall, 0, 0, [`${NIGHT}c0`, `${NIGHT}10`]));
  fill(pen, box(-reach, 0, reach * 2, tall), ramp(pen, 0, 0, 0, 70, ['#d89858', '#4a2450']));
  fill(pen, star(0, -tall * 0.55, reach * 2.4, 16, 0.1), '#ffd89020');
  glow(pen, 0, -tall * 0.55, tall * 0.8, '#ff8a3a', 0.75);
}

export const covers: Covers = {
  cover(pen, width, height) {
    const { sphinx, cobra, jackal } = GUARDIAN_LOOKS;
    const scale = height / COVER_HEIGHT;
    const reach = width / scale / 2;
    const hasRoomForTwo = reach > 112;
    placed(pen, { x: width / 2, y: 122 * scale, scale }, () => {
      drawHall(pen, reach, 122);
      if (reach > 140) {
        stand(pen, cobra.model, -152, 16, 40, { yaw: 0.5 });
        stand(pen, jackal.model, 162, 16, 38, { yaw: -0.6, gait: 0.4 });
        float(pen, 'eye', -116, -84, 30, -0.25);
        float(pen, 'moon', 118, -86, 30, 0.2);
      }
      stand(pen, sphinx.model, 0, 6, 60, { yaw: -0.12 });
      float(pen, 'scarab', -31, -105, 21, -0.3);
      float(pen, 'ankh', 32, -105, 21, 0.3);
      stand(pen, heroLook('raider').model, hasRoomForTwo ? -80 : -48, 34, 38, { yaw: 0.35, gait: 0.4 });
      if (hasRoomForTwo) stand(pen, heroLook('knight').model, 88, 34, 36, { yaw: -0.3, gait: -0.3 });
      drawMatch(pen, hasRoomForTwo ? 0 : 36, hasRoomForTwo ? -12 : 4, 28);
    });
  },

  banner(pen, width, height) {
    const scale = height / BANNER_HEIGHT;
    placed(pen, { x: width - 84 * scale, y: 92 * scale, scale }, () => {
      drawHall(pen, width / scale, 92);
      fill(
        pen,
        box(-width, -92, width * 2, BANNER_HEIGHT),
        ramp(pen, -140, 0, -30, 0, [`${NIGHT}d8`, `${NIGHT}00`]),
      );
      stand(pen, GUARDIAN_LOOKS.pharaoh.model, 34, 14, 44, { yaw: -0.3 });
      stand(pen, heroLook('raider').model, -48, 24, 35, { yaw: 0.55, gait: 0.5 });
      float(pen, 'scarab', -62, -66, 22, -0.3);
      float(pen, 'eye', -30, -72, 24, 0.2);
      drawMatch(pen, 28, 12, 22);
    });
  },
};
