/** The sniper rifle: pull the bolt back and push it forward. Hold the scope for a laser, and slide on it to aim finely. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import type { Drag } from '../../../../kit/input/pointers.ts';
import { settings } from '../../../../kit/settings.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import type { Event } from '../../protocol.ts';
import { HAZES } from '../art/palette.ts';
import type { Shooter } from '../controls/shooter.ts';
import { area, GUN } from '../layout.ts';
import { picture, type Easel } from './easel.ts';
import { drawFitting } from './fittings.ts';
import { Lever } from './lever.ts';
import { BAY_LABEL, WHOLE_BAY, type Cue, type Machine, type Part } from './machine.ts';
import { BAY_WELL, BLUED, CARTRIDGE, CASING, GUNMETAL, KNOB, POLISHED, TUBE, WALNUT } from './metal.ts';
import { chequer, disc, metal, recess, screw, slab } from './metal.ts';
import { Kick, Scraps } from './motion.ts';
import { drawBlade, drawMuzzleFlash, drawRing, triggerCue, triggerPart } from './trigger.ts';

const BOLT_TRAVEL = 44;
/** Far enough from the screen's edge that pushing the bolt home is not the system's back gesture. */
const BOLT_KNOB = { x: 126, y: 66 };
const TRIGGER = { x: 112, y: 122 };
const LENS = { x: 43, y: 132, radius: 25 };
const FINE_RADIANS_PER_UNIT = 0.004;
const ROUNDS_SHOWN = 5;

function drawScope(pen: Pen): void {
  slab(pen, 66, 40, 10, 16, BLUED);
  slab(pen, 118, 40, 10, 16, BLUED);
  metal(pen, 'M26 21H48L62 28H132L140 24H160V46H140L132 42H62L48 49H26Z', 21, 49, TUBE);
  slab(pen, 90, 20, 14, 10, POLISHED);
  slab(pen, 65, 26, 12, 18, GUNMETAL);
  slab(pen, 117, 26, 12, 18, GUNMETAL);
  slab(pen, 21, 22, 7, 26, ['#d6fbff', '#35c4e8', '#14607c']);
  stroke(pen, 'M146 27v16m4 -16v16m4 -16v16', '#12151f', 1.2);
}

/** The butt fades away, since the panel has no room for it. */
function fadeButt(pen: Pen): void {
  const fade = ramp(pen, 196, 0, 214, 0, ['#0000', '#000']);
  blended(pen, 'destination-out', 1, () => fill(pen, box(196, 14, 20, 180), fade));
}

const RIFLE = picture(-4, 14, 218, 180, (pen) => {
  slab(pen, 4, 58, 70, 10, TUBE);
  slab(pen, 0, 55, 17, 16, GUNMETAL);
  stroke(pen, 'M5 59v8m6 -8v8', '#0b0e16', 2.2);
  const butt =
    'Q180 88 190 84L240 86V160L196 138Q180 128 176 136L180 172Q166 182 152 174L142 120Q140 100 128 97';
  cel(pen, `M26 70H166${butt}H74L32 88Q22 84 26 70Z`, WALNUT, 5, 1.5);
  stroke(pen, 'M38 79q30 5 62 4M186 100q20 2 44 6M190 118q16 4 40 16', '#5a2c1499', 0.9);
  chequer(pen, 'M149 120L167 116L174 168L157 170Z');
  slab(pen, 190, 78, 44, 12, BLUED);
  slab(pen, 58, 52, 96, 23, BLUED);
  recess(pen, box(78, 56, 48, 12, 2));
  screw(pen, 66, 64);
  screw(pen, 84, 86);
  drawScope(pen);
  fadeButt(pen);
});

const BOLT = picture(76, 52, 94, 26, (pen) => {
  slab(pen, 79, 57, 80, 10, POLISHED);
  slab(pen, 152, 55, 13, 14, GUNMETAL);
  stroke(pen, 'M86 62h34', '#4d566c', 1.4);
});
const BOLT_ARM = picture(-8, -8, 16, 30, (pen) => tube(pen, 'M0 0V16', 6, '#a3adc2'));

const EYEPIECE = picture(-36, -36, 74, 76, (pen) => {
  disc(pen, 0, 0, 32, ['#ffe29a', '#ffb53d', '#c96a14']);
  for (let notch = 0; notch < 28; notch++) {
    placed(pen, { turn: (notch / 28) * TAU }, () => stroke(pen, 'M0 -31v4', '#7a400c', 1.2));
  }
  const glass = oval(0, 0, LENS.radius);
  fill(pen, glass, ramp(pen, -18, -22, 14, 22, ['#3fa9c9', '#123a55', '#0a1626']));
  clipped(pen, glass, () => fill(pen, 'M-30 4L4 -30H14L-30 14Z', '#ffffff2e'));
  stroke(pen, glass, '#07080d', 2);
  stroke(pen, 'M-24 0H-5M5 0H24M0 -24V-5M0 5V24M-3 11h6M-2 17h4', '#d6fbff', 1.1);
});

const LASER_DOT = picture(-3, -3, 6, 6, (pen) => fill(pen, oval(0, 0, 2.5), '#fff'));

export class Sniper implements Machine {
  readonly parts: Part[];
  private readonly bolt: Lever;
  private readonly recoil = new Kick(8);
  private readonly locked = new Kick();
  private readonly thrust = new Kick(9);
  private readonly casings = new Scraps();

  constructor(private readonly shooter: Shooter) {
    this.bolt = new Lever(shooter, { x: BOLT_TRAVEL, y: 0 }, 'bolt-back', 'bolt-forward');
    this.parts = [
      { name: 'scope', side: 'bay', zone: WHOLE_BAY, grab: (at) => this.grabScope(at) },
      { name: 'bolt', side: 'gun', zone: area(0, 0, GUN.width, 92), grab: (at) => this.bolt.grab(at) },
      triggerPart(shooter, area(50, 92, GUN.width - 50, GUN.height - 92)),
    ];
  }

  private get isOpen(): boolean {
    return this.shooter.gun.next === 'bolt-forward';
  }

  cues(): Cue[] {
    const back = { ...BOLT_KNOB, x: BOLT_KNOB.x + BOLT_TRAVEL + 6 };
    const bolt = { side: 'gun', label: { x: 160, y: 12 }, lowLabel: { x: 66, y: 82 } } satisfies Partial<Cue>;
    return [
      { need: 'scope', side: 'bay', label: BAY_LABEL, from: LENS },
      this.isOpen
        ? { ...bolt, need: 'bolt-forward', from: back, to: { ...BOLT_KNOB, x: BOLT_KNOB.x - 10 } }
        : { ...bolt, need: 'bolt-back', from: BOLT_KNOB, to: back },
      triggerCue(TRIGGER),
    ];
  }

  react(event: Event): void {
    if (event.type === 'fired') this.recoil.strike();
    if (event.type === 'stabbed') this.thrust.strike();
    if (event.type !== 'worked') return;
    if (event.gesture === 'bolt-forward') this.locked.strike();
    else this.casings.toss(CASING, { x: 104, y: 60 }, { x: 70, y: -280 }, 14);
  }

  advance(elapsedSeconds: number): void {
    this.bolt.settle(this.isOpen ? 1 : 0, elapsedSeconds);
    for (const motion of [this.recoil, this.locked, this.thrust, this.casings])
      motion.advance(elapsedSeconds);
  }

  drawBay(easel: Easel): void {
    const { gun, view } = this.shooter;
    easel.put(BAY_WELL);
    for (let round = 0; round < Math.min(ROUNDS_SHOWN, gun.ammo - gun.loaded); round++) {
      easel.put(CARTRIDGE, 43, 84 - round * 14, 0, 1.1);
    }
    easel.put(EYEPIECE, LENS.x, LENS.y, 0, view.scoped ? 1.1 : 1);
    if (!view.scoped) return;
    glow(easel.pen, LENS.x, LENS.y, 34, HAZES.lens, 0.9);
    easel.put(LASER_DOT, LENS.x, LENS.y);
  }

  drawGun(easel: Easel): void {
    const kick = this.recoil.size;
    const slid = this.bolt.share * BOLT_TRAVEL;
    // The handle lifts before the bolt can run back.
    const lift = Math.min(1, this.bolt.share * 4) * 10;
    placed(
      easel.pen,
      { x: kick * 14 - this.locked.size * 4 - this.thrust.size * 40, y: -kick * 10, turn: kick * 0.06 },
      () => {
        drawBlade(easel, TRIGGER, this.shooter);
        easel.put(RIFLE);
        drawFitting(easel, this.shooter.gun);
        if (this.isOpen && this.shooter.gun.ammo > 0) easel.put(CARTRIDGE, 101, 62, 0, 0.9);
        easel.put(BOLT, slid);
        easel.put(BOLT_ARM, BOLT_KNOB.x + slid, 58);
        easel.put(KNOB, BOLT_KNOB.x + slid, BOLT_KNOB.y + 8 - lift, 0, 0.88);
        drawMuzzleFlash(easel, -6, 63, kick);
      },
    );
    drawRing(easel, TRIGGER, this.shooter);
    this.casings.draw(easel);
  }

  private grabScope(from: Point): Drag {
    const rightward = settings.value.leftHanded ? -1 : 1;
    let last = from;
    return {
      ...this.shooter.raiseScope(),
      move: (to) => {
        this.shooter.turn((to.x - last.x) * rightward * FINE_RADIANS_PER_UNIT);
        last = to;
      },
    };
  }
}
