/** The crossbow: turn the crank to the range, slide a bolt onto the rail, fire. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, placed, stroke } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Drag } from '../../../../kit/input/pointers.ts';
import { distance, lerp, TAU, wrapAngle, type Point } from '../../../../sim/maths.ts';
import { FULL_TENSION, type Event } from '../../protocol.ts';
import { HAZES } from '../art/palette.ts';
import type { Shooter } from '../controls/shooter.ts';
import { area, GUN } from '../layout.ts';
import { arrowPicture, drawRangeGauge, drawString } from './archery.ts';
import { picture, type Easel } from './easel.ts';
import { drawFitting } from './fittings.ts';
import { Lever } from './lever.ts';
import { BAY_LABEL, WHOLE_BAY, type Cue, type Machine, type Part } from './machine.ts';
import { BAY_WELL, BRASS, GUNMETAL, HANDLE, LABEL, POLISHED, RED, WALNUT } from './metal.ts';
import { disc, metal, recess, screw, slab } from './metal.ts';
import { Kick, Scraps } from './motion.ts';
import { drawRing, triggerCue, triggerPart } from './trigger.ts';

const MIDDLE = 122;
const TRIGGER = { x: MIDDLE + 2, y: 162 };
const WHEEL = { x: 43, y: 146 };
const ARM = 23;
const FULL_CRANK_RADIANS = TAU * 1.25;
/** Nearer to the axle than this, a thumb's bearing means nothing. */
const HUB_RADIUS = 7;
const STRING = { slackY: 62, woundY: 112 };
const SPARE = { x: 180, y: 172, shown: 3 };
/** Mostly upward: a sideways swipe from the screen's edge is the system's back gesture. */
const LOAD_STROKE = { x: -16, y: -44 };

const BOLT = arrowPicture(74, '#35c4e8');

const STOCK = picture(-24, 4, 50, 206, (pen) => {
  tube(pen, 'M-10 32L-12 14Q0 7 12 14L10 32', 2.6, '#8b95ac');
  cel(pen, 'M-9 28H9L11 106Q17 118 13 136L18 198Q0 207 -18 198L-13 136Q-17 118 -11 106Z', WALNUT, 4.5, 1.5);
  stroke(pen, 'M-7 48q2 30 0 56', '#5a2c1499', 0.8);
  recess(pen, box(-3, 30, 6, 84, 2));
  slab(pen, -13, 110, 26, 16, POLISHED);
  screw(pen, -7, 119, 2.2);
  screw(pen, 7, 119, 2.2);
});

/** The right limb, about its root. */
const LIMB = picture(0, -12, 80, 50, (pen) => {
  metal(pen, 'M6 -8Q44 -9 66 20L73 19L70 29L63 28Q40 4 6 6Z', -9, 29, POLISHED);
  stroke(pen, 'M24 -6l-2 12M29 -5l-2 12M34 -3l-3 11', '#5a341c', 3);
  disc(pen, 67, 24, 6, BRASS);
  screw(pen, 67, 24, 2);
});

const CLAMP = picture(-17, 24, 36, 28, (pen) => {
  slab(pen, -14, 27, 28, 18, GUNMETAL);
  screw(pen, -9, 36, 2.2);
  screw(pen, 9, 36, 2.2);
});

const BUTTON = picture(-28, -28, 58, 60, (pen) => {
  disc(pen, 0, 0, 25, GUNMETAL);
  disc(pen, 0, -1, 20, RED);
  stroke(pen, `${oval(0, -1, 8)}M0 -14v7m0 12v7M-13 -1h7m12 0h7`, '#fff', 1.8);
});

const BUTTON_SHADE = picture(-23, -23, 46, 46, (pen) =>
  blended(pen, 'source-over', 0.6, () => recess(pen, oval(0, -1, 20))),
);

const RACK = picture(166, 88, 42, 98, (pen) => recess(pen, box(170, 92, 35, 88, 8)));

const RATCHET = picture(-33, -33, 66, 66, (pen) => {
  for (let tooth = 0; tooth < 14; tooth++) {
    placed(pen, { turn: (tooth / 14) * TAU }, () => cel(pen, 'M-5 -22L-3 -30L5 -23Z', LABEL, 1));
  }
  disc(pen, 0, 0, 24, ['#c5ccda', '#4a536a']);
  for (let hole = 0; hole < 5; hole++) {
    placed(pen, { turn: ((hole + 0.5) / 5) * TAU }, () => recess(pen, oval(0, -14, 4.6)));
  }
  tube(pen, `M0 0V${-ARM}`, 7, '#d9a23a');
  screw(pen, 0, 0, 6);
});

const CRANK_KNOB = picture(-15, -15, 32, 34, (pen) => {
  disc(pen, 0, 0, 12, HANDLE);
  stroke(pen, 'M-5 1a5 5 0 1 1 5 4m2.4 -2.6l-2.6 2.6l2.6 2.6', '#5a2c08', 1.6);
});

export class Crossbow implements Machine {
  readonly parts: Part[];
  private readonly loading: Lever;
  private readonly twang = new Kick(8);
  private readonly seated = new Kick();
  private readonly loosed = new Scraps();

  constructor(private readonly shooter: Shooter) {
    this.loading = new Lever(shooter, LOAD_STROKE, 'load-bolt');
    this.parts = [
      { name: 'crank', side: 'bay', zone: WHOLE_BAY, grab: (at) => this.grabCrank(at) },
      triggerPart(shooter, area(60, 20, 100, GUN.height - 20)),
      { name: 'quiver', side: 'gun', zone: area(158, 60, 52, 160), grab: (at) => this.loading.grab(at) },
    ];
  }

  cues(): Cue[] {
    const load = { from: { x: 184, y: 146 }, to: { x: 156, y: 72 } };
    return [
      { need: 'crank', side: 'bay', label: BAY_LABEL, from: WHEEL, turnRadius: 30 },
      { need: 'load-bolt', side: 'gun', label: { x: 184, y: 183 }, ...load },
      { ...triggerCue(TRIGGER), label: { x: MIDDLE, y: 202 } },
    ];
  }

  react(event: Event): void {
    if (event.type === 'worked') this.seated.strike();
    if (event.type !== 'fired') return;
    this.twang.strike();
    this.loosed.toss(BOLT, { x: MIDDLE, y: 80 }, { x: 0, y: -1500 }, 0);
  }

  advance(elapsedSeconds: number): void {
    this.loading.settle(0, elapsedSeconds);
    for (const motion of [this.twang, this.seated, this.loosed]) motion.advance(elapsedSeconds);
  }

  drawBay(easel: Easel): void {
    const { tension } = this.shooter;
    const turn = (tension / FULL_TENSION) * FULL_CRANK_RADIANS;
    easel.put(BAY_WELL);
    drawRangeGauge(easel, tension, 110);
    easel.put(RATCHET, WHEEL.x, WHEEL.y, turn);
    easel.put(CRANK_KNOB, WHEEL.x + Math.sin(turn) * ARM, WHEEL.y - Math.cos(turn) * ARM);
  }

  drawGun(easel: Easel): void {
    const { pen } = easel;
    const { gun, tension, need, view } = this.shooter;
    const wound = tension / FULL_TENSION;
    const quiver = Math.cos(easel.seconds * 70) * this.twang.size;
    const bend = wound * 0.2 - quiver * 0.06;
    const nockY = lerp(STRING.slackY, STRING.woundY, Math.sqrt(wound)) - quiver * 10;
    easel.put(RACK);
    placed(pen, { x: MIDDLE, y: this.twang.size * 8 + this.seated.size * 3 }, () => {
      easel.put(STOCK);
      drawString(easel, 67 * Math.cos(bend) - 24 * Math.sin(bend), 60 + 66 * Math.sin(bend), nockY);
      for (const scale of [-1, 1]) placed(pen, { y: 36, scale }, () => easel.put(LIMB, 0, 0, bend));
      easel.put(CLAMP);
      drawFitting(easel, gun);
      if (gun.loaded > 0) easel.put(BOLT, 0, nockY);
    });
    this.drawSpares(easel);
    if (need === 'fire') glow(pen, TRIGGER.x, TRIGGER.y, 48, HAZES.trigger, 0.5);
    easel.put(BUTTON, TRIGGER.x, TRIGGER.y, 0, view.triggerDown ? 0.92 : 1);
    if (need !== 'fire' && !this.shooter.otherUse) easel.put(BUTTON_SHADE, TRIGGER.x, TRIGGER.y);
    drawRing(easel, TRIGGER, this.shooter);
    this.loosed.draw(easel);
  }

  /** The nearest spare follows the thumb to the rail. */
  private drawSpares(easel: Easel): void {
    const { ammo, loaded } = this.shooter.gun;
    const carried = loaded > 0 ? 0 : this.loading.share;
    for (let spare = Math.min(SPARE.shown, ammo - loaded) - 1; spare >= 0; spare--) {
      const share = spare === 0 ? carried : 0;
      const x = lerp(SPARE.x + spare * 8, MIDDLE, share);
      easel.put(
        BOLT,
        x,
        lerp(SPARE.y + (spare % 2) * 4, STRING.woundY, share),
        -Math.sin(share * Math.PI) * 0.3,
      );
    }
  }

  private grabCrank(from: Point): Drag | null {
    const { shooter } = this;
    if (shooter.need === 'crank' && shooter.reloadAssisted()) return null;
    const bearing = ({ x, y }: Point): number => Math.atan2(x - WHEEL.x, WHEEL.y - y);
    const cancel = (): void => shooter.leaveString();
    let last = from;
    return {
      move(to) {
        if (distance(to, WHEEL) < HUB_RADIUS) return;
        const turned = wrapAngle(bearing(to) - bearing(last));
        shooter.wind(shooter.tension + (turned / FULL_CRANK_RADIANS) * FULL_TENSION);
        last = to;
      },
      release() {
        if (shooter.tension === 0) shooter.correct();
        cancel();
      },
      cancel,
    };
  }
}
