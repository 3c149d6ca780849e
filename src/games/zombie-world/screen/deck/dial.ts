/** The half-circle dial, drawn about its pivot. */
import { cel } from '../../../../kit/canvas/cel.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import { around } from '../../../../kit/canvas/sprite.ts';
import type { Drag } from '../../../../kit/input/pointers.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import type { Point } from '../../../../sim/maths.ts';
import { HAZES } from '../art/palette.ts';
import { capOf } from '../controls/bindings.ts';
import { sensitivity, type Shooter } from '../controls/shooter.ts';
import { area } from '../layout.ts';
import { drawThumb } from './cues.ts';
import { picture, type Easel } from './easel.ts';
import { AMBER, CORD, disc, GUNMETAL, KNOB, LABEL, metal, recess, screw, slab } from './metal.ts';

const RADIUS = 88;
const KNOB_RADIUS = 80;
/** A press this near the needle picks it up where it is. Any other press brings the needle over. */
const PICK_UP_RADIANS = 0.22;

export const DIAL_ZONE = area(-100, -100, 200, 128);

function halfDisc(radius: number): string {
  return `M${-radius} 0A${radius} ${radius} 0 0 1 ${radius} 0V8H${-radius}Z`;
}

function drawTicks(pen: Pen): void {
  for (let notch = -30; notch <= 30; notch++) {
    placed(pen, { turn: (notch / 60) * Math.PI }, () => stroke(pen, `M0 ${1 - RADIUS}v6`, '#0b0e16aa', 1.3));
  }
  for (let tick = -18; tick <= 18; tick++) {
    placed(pen, { turn: (tick / 36) * Math.PI }, () => {
      if (tick % 6 === 0) stroke(pen, 'M0 -74v9', CORD, 1.8);
      else stroke(pen, 'M0 -74v4', '#b99c6c', 0.9);
    });
  }
}

const FACE = picture(-92, -92, 186, 106, (pen) => {
  metal(pen, halfDisc(RADIUS), -RADIUS, 10, ['#7b859c', '#3c445a', '#272d3e']);
  recess(pen, halfDisc(RADIUS - 10));
  clipped(pen, halfDisc(RADIUS - 10), () => {
    glow(pen, 0, 0, 110, HAZES.dial, 0.4);
    stroke(pen, oval(0, 0, 32) + oval(0, 0, 50), `${AMBER}33`, 0.8);
  });
  drawTicks(pen);
});

const NEEDLE = picture(-20, -80, 40, 82, (pen) => {
  fill(pen, 'M0 0L-18 -75H18Z', ramp(pen, 0, 0, 0, -80, [`${AMBER}00`, `${AMBER}66`]));
  cel(pen, 'M-4 0L-1.6 -72H1.6L4 0Z', AMBER, 1.5);
});

const BASE = picture(-94, -16, 190, 42, (pen) => {
  slab(pen, -RADIUS - 3, 3, RADIUS * 2 + 6, 17, ['#4a536a', '#232939']);
  disc(pen, 0, 0, 13, ['#b5bdce', ...GUNMETAL]);
  screw(pen, 0, 0, 5);
  screw(pen, -80, 11.5, 3);
  screw(pen, 80, 11.5, 3);
});

/** Close to the pivot a true bearing would flip with the least move, so there it is taken from lower down. */
function bearingOf({ x, y }: Point): number {
  return Math.atan2(x, Math.max(-y, 30 - Math.abs(x) / 2, 0));
}

export function grabDial(shooter: Shooter, from: Point): Drag {
  const start = bearingOf(from);
  if (Math.abs(start - shooter.radians) > PICK_UP_RADIANS) shooter.pointAlong(start);
  const aimed = shooter.radians;
  return { move: (to) => shooter.pointAlong(aimed + (bearingOf(to) - start) * sensitivity()) };
}

function onRim(radians: number): Point {
  return { x: Math.sin(radians) * KNOB_RADIUS, y: -Math.cos(radians) * KNOB_RADIUS };
}

function drawLegend(easel: Easel, words: string, x: number): void {
  const draw = (pen: Pen): void => letter(pen, words, 0, 0, { size: 11, colour: LABEL, maxWidth: 56 });
  easel.upright(x, 12, () => easel.putNamed(words, () => ({ bounds: around(29, 9), draw })));
}

export function drawDial(easel: Easel, radians: number, demonstrate: boolean): void {
  const knob = onRim(radians);
  easel.put(FACE);
  easel.put(NEEDLE, 0, 0, radians);
  easel.put(BASE);
  const { left, right } = playText().dial;
  const [leftCap, rightCap] = [capOf('aim-left'), capOf('aim-right')];
  drawLegend(easel, leftCap ? `< ${leftCap}` : left, -44);
  drawLegend(easel, rightCap ? `${rightCap} >` : right, 44);
  glow(easel.pen, knob.x, knob.y, 36, HAZES.handle, 0.45);
  easel.put(KNOB, knob.x, knob.y, radians);
  if (demonstrate) drawThumb(easel, onRim(Math.sin(easel.seconds * 2.4) * 0.7));
}
