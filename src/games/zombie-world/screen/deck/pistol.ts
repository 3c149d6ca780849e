/** The pistol: pull the magazine down, push a full one home, rack the slide. */
import { cel } from '../../../../kit/canvas/cel.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { Event } from '../../protocol.ts';
import { HAZES } from '../art/palette.ts';
import type { Shooter } from '../controls/shooter.ts';
import { area, GUN } from '../layout.ts';
import { picture, type Easel } from './easel.ts';
import { drawFitting } from './fittings.ts';
import { Lever } from './lever.ts';
import { BAY_LABEL, WHOLE_BAY, type Cue, type Machine, type Part } from './machine.ts';
import { BAY_WELL, BLUED, BRASS, CARTRIDGE, CASING, GUNMETAL, HANDLE, LABEL, POLISHED } from './metal.ts';
import { chequer, disc, metal, recess, screw, slab, TUBE, WALNUT } from './metal.ts';
import { Kick, Scraps } from './motion.ts';
import { drawBlade, drawMuzzleFlash, drawRing, triggerCue, triggerPart } from './trigger.ts';

const MAGAZINE_TRAVEL = 50;
const SLIDE_TRAVEL = 26;
/** The slide's front, top corner. */
const ORIGIN = { x: 6, y: 34 };
const TRIGGER = { x: 96, y: 66 };
const RING = { x: ORIGIN.x + TRIGGER.x, y: ORIGIN.y + TRIGGER.y };

function drawMagazineBody(pen: Pen): void {
  metal(pen, 'M-24 -44L-19 -54H13L24 -46V48H-24Z', -54, 48, GUNMETAL);
  recess(pen, box(-20, -46, 40, 90, 3));
  slab(pen, -29, 46, 58, 15, HANDLE);
  stroke(pen, 'M-12 50v7m8 -7v7m8 -7v7m8 -7v7', '#7a400c', 1.6);
}

const MAGAZINE = picture(-32, -57, 66, 124, drawMagazineBody);
/** A magazine that holds more is shown as a drum. */
const MOST_IN_A_STACK = 14;
const DRUM = picture(-36, -24, 74, 76, (pen) => {
  disc(pen, 0, 12, 33, GUNMETAL);
  recess(pen, oval(0, 12, 30));
  disc(pen, 0, 12, 19, HANDLE);
  screw(pen, 0, 12, 6);
});
const PRIMER = picture(-6, -6, 13, 15, (pen) => disc(pen, 0, 0, 3.8, BRASS));
const FOLLOWER = picture(-20, -2, 40, 9, (pen) => cel(pen, box(-18, 0, 36, 5, 1.5), '#e2503c', 1.4));
const MOUTH = picture(6, 8, 76, 24, (pen) => {
  slab(pen, 10, 11, 66, 13, BLUED);
  screw(pen, 17, 17.5, 2.2);
  screw(pen, 69, 17.5, 2.2);
});

const SLIDE = picture(-3, -10, 192, 46, (pen) => {
  metal(pen, 'M6 0l2 -6h5l1 6ZM160 0l2 -7h10v7Z', -7, 0, BLUED);
  metal(pen, 'M0 5Q0 0 5 0H174Q180 0 182 8L184 30H4L0 24Z', 0, 30, POLISHED);
  stroke(pen, 'M2 8H180', '#ffffff88', 0.8);
  stroke(pen, 'M4 24H122', '#2c3346aa', 0.9);
  recess(pen, box(76, 1.5, 38, 13, 2));
  for (const x of [12, 17, 22]) stroke(pen, `M${x} 10l-2 17`, '#252b3c', 2);
  metal(pen, 'M130 7H176L178 28H127Z', 7, 28, HANDLE);
  for (let x = 136; x < 174; x += 6) stroke(pen, `M${x} 11l-1.5 13`, '#7a400c', 1.8);
});

const MAKERS_MARK = picture(-30, -6, 60, 12, (pen) =>
  letter(pen, 'WARDEN .45', 0, 0, { size: 8, colour: '#3a4258' }),
);
const CHAMBERED = picture(76, 1, 38, 16, (pen) => slab(pen, 80, 4, 28, 8, BRASS));
const HAMMER = picture(-12, -26, 24, 34, (pen) =>
  metal(pen, 'M-8 -2L-4 -20L5 -23L7 -17L1 -11L2 4Z', -23, 4, GUNMETAL),
);

const FRAME = picture(-9, 4, 212, 154, (pen) => {
  slab(pen, -6, 8, 110, 13, TUBE);
  stroke(pen, 'M8 23l3 6l3 -6l3 6l3 -6l3 6l3 -6l3 6l3 -6l3 6l3 -6l3 6', LABEL, 1.2);
  const underside = 'L190 132Q191 140 183 141H136Q129 141 129 133L119 76Q121 52 112 45H14Q8 44 8 38Z';
  metal(pen, `M8 30H186L197 35Q198 41 187 43Q174 47 176 62${underside}`, 30, 141, BLUED);
  stroke(pen, 'M20 39v5m8 -5v5m8 -5v5m8 -5v5', '#12151f', 2.4);
  cel(pen, 'M131 54Q146 47 165 52L182 128Q182 134 176 134H143Q138 134 137 128L127 70Z', WALNUT, 4, 1.4);
  chequer(pen, 'M133 66L164 62L177 124H142Z');
  cel(pen, 'M154 82l9 12l-6 12l-9 -12Z', '#d9a23a', 1.6);
  screw(pen, 148, 58);
  screw(pen, 160, 128);
  screw(pen, 86, 37);
  screw(pen, 172, 37);
  slab(pen, 104, 33, 32, 6, POLISHED);
});

const HEEL = picture(126, 90, 72, 68, (pen) => {
  metal(pen, 'M131 94H177L185 140H138Z', 94, 140, GUNMETAL);
  metal(pen, 'M132 138H190L192 150H130Z', 138, 150, HANDLE);
});

export class Pistol implements Machine {
  readonly parts: Part[];
  private readonly magazine: Lever;
  private readonly slide: Lever;
  private readonly recoil = new Kick();
  private readonly seated = new Kick(11);
  private readonly casings = new Scraps();
  private readonly empties = new Scraps();

  constructor(private readonly shooter: Shooter) {
    this.magazine = new Lever(shooter, { x: 0, y: MAGAZINE_TRAVEL }, 'pull-magazine', 'push-magazine');
    this.slide = new Lever(shooter, { x: SLIDE_TRAVEL * 1.4, y: 0 }, 'rack');
    this.parts = [
      { name: 'magazine', side: 'bay', zone: WHOLE_BAY, grab: (at) => this.magazine.grab(at) },
      { name: 'slide', side: 'gun', zone: area(0, 0, GUN.width, 70), grab: (at) => this.slide.grab(at) },
      triggerPart(shooter, area(40, 70, GUN.width - 40, GUN.height - 70)),
    ];
  }

  private get isEmptied(): boolean {
    return this.shooter.gun.next === 'push-magazine';
  }

  cues(): Cue[] {
    const high = { x: 43, y: 124 };
    const low = { x: 43, y: high.y + MAGAZINE_TRAVEL };
    const bay = { side: 'bay', label: BAY_LABEL } satisfies Partial<Cue>;
    const slide = {
      side: 'gun',
      label: { x: 118, y: 16 },
      lowLabel: { x: 56, y: 54 },
    } satisfies Partial<Cue>;
    return [
      this.isEmptied
        ? { ...bay, need: 'push-magazine', from: low, to: high }
        : { ...bay, need: 'pull-magazine', from: high, to: low },
      { ...slide, need: 'rack', from: { x: 136, y: 50 }, to: { x: 190, y: 50 } },
      triggerCue(RING),
    ];
  }

  react(event: Event): void {
    if (event.type === 'fired') {
      this.recoil.strike();
      this.slide.kick();
      this.casings.toss(CASING, { x: 112, y: 38 }, { x: 120, y: -190 }, 16);
    }
    if (event.type !== 'worked') return;
    if (event.gesture === 'pull-magazine')
      this.empties.toss(MAGAZINE, { x: 43, y: 124 }, { x: -50, y: 320 }, -2);
    else if (event.gesture === 'push-magazine') this.seated.strike();
    else this.slide.kick();
  }

  advance(elapsedSeconds: number): void {
    this.magazine.settle(this.isEmptied ? 1 : 0, elapsedSeconds);
    // An empty pistol locks its slide open.
    this.slide.settle(this.shooter.need === 'fire' ? 0 : 0.3, elapsedSeconds);
    for (const motion of [this.recoil, this.seated, this.casings, this.empties])
      motion.advance(elapsedSeconds);
  }

  drawBay(easel: Easel): void {
    const { gun } = this.shooter;
    const rounds = this.isEmptied ? Math.min(gun.ammo, gun.capacity) : gun.loaded;
    const y = 72 + this.magazine.share * MAGAZINE_TRAVEL - this.seated.size * 6;
    easel.put(BAY_WELL);
    placed(easel.pen, { x: 43, y }, () => this.drawMagazine(easel, rounds));
    if (gun.primed) glow(easel.pen, 43, y - 10, 50, HAZES.blaze, 0.8);
    easel.put(MOUTH, 0, -this.seated.size * 3);
    glow(easel.pen, 43, 22, 54, HAZES.seated, this.seated.size);
    this.empties.draw(easel);
  }

  drawGun(easel: Easel): void {
    const { pen } = easel;
    const kick = this.recoil.size;
    const slid = this.slide.share * SLIDE_TRAVEL;
    const held = { x: ORIGIN.x + kick * 5, y: ORIGIN.y - kick * 9 - this.seated.size * 7, turn: kick * 0.07 };
    placed(pen, held, () => {
      drawBlade(easel, TRIGGER, this.shooter);
      easel.put(HEEL, this.magazine.share * 5, this.magazine.share * 30);
      easel.put(HAMMER, 188, 28, this.slide.share * 1.1);
      easel.put(FRAME);
      drawFitting(easel, this.shooter.gun);
      easel.put(SLIDE, slid);
      if (this.shooter.need === 'fire') easel.put(CHAMBERED, slid);
      if (this.shooter.gun.jammed) easel.put(CASING, 98 + slid, 0, -1.1, 1.3);
      easel.upright(52 + slid, 17, () => easel.put(MAKERS_MARK));
      drawMuzzleFlash(easel, -8, 14, kick);
    });
    drawRing(easel, RING, this.shooter);
    this.casings.draw(easel);
  }

  private drawMagazine(easel: Easel, rounds: number): void {
    const { capacity } = this.shooter.gun;
    const pitch = Math.min(12.5, 72 / capacity);
    easel.put(MAGAZINE);
    if (capacity > MOST_IN_A_STACK) {
      easel.put(DRUM);
      for (let round = 0; round < rounds; round++) {
        const turn = (round / capacity) * TAU;
        easel.put(PRIMER, Math.sin(turn) * 25, 12 - Math.cos(turn) * 25);
      }
      return;
    }
    const top = rounds > 0 ? -32 + (rounds - 1) * pitch : -43;
    const coil = (turn: number): Corner => [turn % 2 ? 14 : -14, top + 6 + (turn * (35 - top)) / 7];
    easel.pen.sketch({ left: -15, top: top + 5, width: 30, height: 37 - top }, 'spring', (pen) =>
      stroke(pen, polyline(Array.from({ length: 8 }, (_, turn) => coil(turn))), LABEL, 1.5),
    );
    easel.put(FOLLOWER, 0, top);
    for (let round = rounds - 1; round >= 0; round--) easel.put(CARTRIDGE, -0.5, -39 + round * pitch);
  }
}
