/** The home page's pictures, made from the game's own cast and scenery. */
import type { Covers } from '../../../kit/about.ts';
import { glow, haze } from '../../../kit/canvas/glow.ts';
import { blended, fill, placed, ramp, type Pen } from '../../../kit/canvas/pen.ts';
import { box } from '../../../kit/canvas/shapes.ts';
import { stamp, stampTurned, tinted } from '../../../kit/canvas/sprite.ts';
import { itemAt } from '../../../sim/ids.ts';
import { bakeBeam } from './art/beam.ts';
import { BIG_ONE, NECROMANCER, RAMMER, TANK } from './art/elites.ts';
import { drawPistol } from './art/guns.ts';
import { bakeFigure, PROPS } from './art/props.ts';
import { AT_REST, posed, type Pose, type Puppet } from './art/puppet.ts';
import { RUNNER, SPLITTER, WALKERS } from './art/rabble.ts';
import { drawSky, HOURS, type Hour } from './art/sky.ts';
import { drawFlag, drawGunArms, drawGunner, drawTower, FLAG_TOP, SHOULDER_Y } from './art/tower.ts';

const STRIDING: Pose = { ...AT_REST, step: 1.2, vigour: 0.9, reach: 0.12 };
const LOOMING: Pose = { ...AT_REST, reach: 0.07 };
const COVER_WIDTH = 178;
const COVER_HEIGHT = 204;
const BANNER_HEIGHT = 124;

function stand(pen: Pen, draw: (pen: Pen) => void, x: number, y: number, scale: number, wash?: string): void {
  placed(pen, { x, y, scale }, () => {
    const figure = bakeFigure(Math.abs(pen.getTransform().a), draw);
    haze(pen, 0, 0, figure.width * 0.5, '#120818', 0.7, 0.25);
    stamp(pen, wash ? tinted(figure, wash) : figure);
  });
}

function zombie(puppet: Puppet, pose = STRIDING): (pen: Pen) => void {
  return (pen) => posed(pen, puppet, pose, (part) => part.draw(pen));
}

/** Sky and ground for a picture whose horizon is at y = 0. */
function drawLandscape(
  pen: Pen,
  left: number,
  width: number,
  sky: number,
  hour: Hour,
  earth: string[],
): void {
  fill(pen, box(left, 0, width, sky), ramp(pen, 0, 0, 0, sky * 0.45, earth));
  drawSky(pen, { left, top: -sky, width, height: sky }, hour);
}

function drawCover(pen: Pen, width: number, height: number): void {
  // A tall card gives most of its extra height to the sky.
  const sky = 124 + (height - COVER_HEIGHT) * 0.8;
  const orb = { ...HOURS.sunset.orb, x: 0, height: 52 / Math.min(sky, 170), radius: 53, colour: '#ffe6a0' };
  pen.translate(width / 2, sky);
  drawLandscape(pen, -width / 2, width, sky, { ...HOURS.sunset, orb }, ['#a0603f', '#2c3428']);
  stand(pen, PROPS.oak, -88, 8, 1, '#4a284acc');
  // A narrow card shows only the middle three.
  if (width > 230) {
    stand(pen, PROPS.elm, 178, 10, 1.2, '#4a284acc');
    stand(pen, zombie(NECROMANCER, { ...AT_REST, reach: 0.4 }), -166, 22, 1.15);
    stand(pen, zombie(RAMMER), 104, 18, 0.95);
    stand(pen, zombie(TANK), -112, 38, 1.2);
    stand(pen, zombie(SPLITTER), 156, 52, 1.45);
  }
  stand(pen, zombie(BIG_ONE, LOOMING), 4, 20, 1.14);
  stand(pen, zombie(RUNNER), 62, 48, -1.5);
  stand(pen, zombie(itemAt(WALKERS, 0), { ...AT_REST, reach: 0.25 }), -52, 76, 1.9);
}

function drawLookout(pen: Pen, aimRadians: number): void {
  pen.translate(0, -43);
  drawTower(pen);
  placed(pen, FLAG_TOP, () => drawFlag(pen, 1));
  placed(pen, { y: SHOULDER_Y, turn: aimRadians }, () => drawGunArms(pen, drawPistol));
  placed(pen, { y: SHOULDER_Y }, () => drawGunner(pen));
}

function drawLurker(pen: Pen, puppet: Puppet, x: number, y: number, scale: number): void {
  stand(pen, zombie(puppet, AT_REST), x, y, scale, '#080c1e');
  for (const [eyeX, eyeY] of puppet.parts.flatMap(({ eyes }) => eyes ?? [])) {
    glow(pen, x + eyeX * scale, y + eyeY * scale, 3.4, '#ff3020');
  }
}

function drawBanner(pen: Pen, width: number): void {
  const orb = { ...HOURS.night.orb, x: -160, height: 0.6, radius: 12 };
  pen.translate(width, 82);
  drawLandscape(pen, -width, width, 82, { ...HOURS.night, orb }, ['#1c2c4c', '#0c1428']);
  drawLurker(pen, itemAt(WALKERS, 1), -204, 6, 0.5);
  drawLurker(pen, RUNNER, -214, 30, 0.7);
  glow(pen, -146, 30, 70, '#c8a860', 0.6, 0.3);
  blended(pen, 'lighter', 0.6, () => stampTurned(pen, bakeBeam(0.27, 170, '#ffc880'), -80, -11, -1.74));
  stand(pen, zombie(TANK), -166, 31, 0.88);
  stand(pen, zombie(itemAt(WALKERS, 0)), -116, 35, 0.86);
  stand(pen, (figure) => drawLookout(figure, 1.72), -52, 38, -0.9);
  glow(pen, -81, -11, 16, '#ffd890');
  const shade = ramp(pen, -width, 0, -width / 2, 0, ['#080d20ee', '#080d20aa', '#080d2000']);
  fill(pen, box(-width, -82, width / 2, BANNER_HEIGHT), shade);
}

export const covers: Covers = {
  cover(pen, width, height) {
    const scale = Math.min(height / COVER_HEIGHT, width / COVER_WIDTH);
    placed(pen, { scale }, () => drawCover(pen, width / scale, height / scale));
  },
  banner(pen, width, height) {
    const scale = height / BANNER_HEIGHT;
    placed(pen, { scale }, () => drawBanner(pen, width / scale));
  },
};
