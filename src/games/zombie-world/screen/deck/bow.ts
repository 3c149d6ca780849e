/** The bow: pull the string back and let go. The further it is drawn, the further the arrow flies. */
import { cel } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box } from '../../../../kit/canvas/shapes.ts';
import type { Drag } from '../../../../kit/input/pointers.ts';
import { clamp, TAU, type Point } from '../../../../sim/maths.ts';
import { FULL_TENSION, type Event } from '../../protocol.ts';
import { HAZES } from '../art/palette.ts';
import type { Shooter } from '../controls/shooter.ts';
import { area, GUN } from '../layout.ts';
import { arrowPicture, drawRangeGauge, drawString } from './archery.ts';
import { picture, type Easel } from './easel.ts';
import { drawFitting } from './fittings.ts';
import { WHOLE_BAY, type Cue, type Machine, type Part } from './machine.ts';
import { BAY_WELL, BRASS, disc, KNOB, WALNUT } from './metal.ts';
import { Kick, Scraps } from './motion.ts';

const MIDDLE = 118;
const NOCK_Y = 84;
const DRAW_TRAVEL = 96;
/** A thumb that starts low has less room, and draws in full over what it has. */
const SHORTEST_DRAW = 48;
const ARROWS_SHOWN = 5;

const ARROW = arrowPicture(132, '#e2503c');
const RISER = picture(-24, 22, 48, 28, (pen) => {
  cel(pen, box(-20, 26, 40, 17, 6), '#5a341c', 3, 1.5);
  stroke(pen, 'M-13 27l3 15m3 -15l3 15m8 -15l3 15m3 -15l3 15', '#d9b57a', 1.2);
});
const TIP = picture(-7, -7, 15, 17, (pen) => disc(pen, 0, 0, 4.5, BRASS));
const QUIVER = picture(12, 150, 62, 40, (pen) => {
  cel(pen, 'M16 154H70L66 180Q43 186 20 180Z', '#7c4524', 4, 1.5);
  stroke(pen, 'M20 160H66', '#e8c890', 1.2, [3, 3]);
  disc(pen, 43, 171, 4, BRASS);
});
const GUIDE = picture(-2, -2, 4, DRAW_TRAVEL + 4, (pen) =>
  stroke(pen, `M0 0v${DRAW_TRAVEL}`, '#ffb53d55', 3, [1, 8]),
);
const FLIGHTS = arrowPicture(44, '#e2503c');

function drawLimbs(pen: Pen, reach: number, tipY: number): void {
  const limb = (side: number): string =>
    `M0 34C${side * 44} 30 ${side * (reach - 22)} ${tipY - 24} ${side * (reach - 8)} ${tipY - 6}` +
    `q${side * 4} 6 ${side * 8} 6`;
  const limbs = new Path2D(limb(-1) + limb(1));
  stroke(pen, limbs, INK, 12);
  stroke(pen, limbs, '#6e3a26', 9);
  placed(pen, { y: -1.2 }, () => stroke(pen, limbs, WALNUT, 6));
  placed(pen, { y: -2.8 }, () => stroke(pen, limbs, '#e0a868', 1.4));
}

export class Bow implements Machine {
  readonly parts: Part[];
  private readonly twang = new Kick(7);
  private readonly loosed = new Scraps();

  constructor(private readonly shooter: Shooter) {
    const grab = (at: Point): Drag => this.grabString(at);
    this.parts = [
      { name: 'range', side: 'bay', zone: WHOLE_BAY, grab },
      { name: 'string', side: 'gun', zone: area(20, 0, GUN.width - 20, GUN.height), grab },
    ];
  }

  cues(): Cue[] {
    const from = { x: MIDDLE, y: NOCK_Y };
    const to = { x: MIDDLE, y: NOCK_Y + DRAW_TRAVEL };
    return [{ need: 'draw', side: 'gun', label: { x: MIDDLE, y: 204 }, from, to }];
  }

  react(event: Event): void {
    if (event.type !== 'fired') return;
    this.twang.strike();
    this.loosed.toss(ARROW, { x: MIDDLE, y: NOCK_Y + 30 }, { x: 0, y: -1500 }, 0);
  }

  advance(elapsedSeconds: number): void {
    this.twang.advance(elapsedSeconds);
    this.loosed.advance(elapsedSeconds);
  }

  drawBay(easel: Easel): void {
    const { gun, tension } = this.shooter;
    easel.put(BAY_WELL);
    drawRangeGauge(easel, tension, 120);
    for (let arrow = 0; arrow < Math.min(ARROWS_SHOWN, gun.ammo - 1); arrow++) {
      easel.put(FLIGHTS, 24 + arrow * 9.5, 126 + (arrow % 2) * 5, TAU / 2);
    }
    easel.put(QUIVER);
  }

  drawGun(easel: Easel): void {
    const { pen } = easel;
    const { gun, tension } = this.shooter;
    const drawn = tension / FULL_TENSION;
    const quiver = Math.cos(easel.seconds * 70) * this.twang.size;
    const reach = 84 - drawn * 14;
    const tipY = NOCK_Y + drawn * 18 - quiver * 3;
    const nockY = NOCK_Y + drawn * DRAW_TRAVEL - quiver * 14;
    placed(pen, { x: MIDDLE }, () => {
      easel.put(GUIDE, 0, NOCK_Y);
      drawString(easel, reach, tipY, nockY);
      const limbs = { left: -reach - 7, top: 22, width: reach * 2 + 14, height: tipY - 15 };
      pen.sketch(limbs, 'limbs', (ink) => drawLimbs(ink, reach, tipY));
      easel.put(RISER);
      drawFitting(easel, gun);
      easel.put(TIP, -reach, tipY);
      easel.put(TIP, reach, tipY);
      // The arrow is shown shorter at rest, so that its head stays on the panel.
      if (gun.ammo > 0 && this.twang.size < 0.15) easel.put(ARROW, 0, nockY - 8, 0, 0.56 + drawn * 0.62);
      if (gun.primed) glow(pen, 0, nockY - 8 - 125 * (0.56 + drawn * 0.62), 34, HAZES.blaze, 1);
      easel.put(KNOB, 0, nockY + 4, TAU / 4, 0.85);
    });
    this.loosed.draw(easel);
  }

  private grabString(from: Point): Drag {
    const travel = clamp(GUN.height - from.y, SHORTEST_DRAW, DRAW_TRAVEL);
    return {
      ...this.shooter.nock(),
      move: (to) => this.shooter.strain(((to.y - from.y) / travel) * FULL_TENSION),
    };
  }
}
