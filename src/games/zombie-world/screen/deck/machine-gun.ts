/** The machine gun: hold the trigger and watch the heat. Once it has locked and cooled, pull the handle. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { mix } from '../../../../kit/canvas/colour.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import type { Event } from '../../protocol.ts';
import { HAZES } from '../art/palette.ts';
import type { Shooter } from '../controls/shooter.ts';
import { area, GUN } from '../layout.ts';
import { picture, type Easel } from './easel.ts';
import { drawFitting } from './fittings.ts';
import { Lever } from './lever.ts';
import { BAY_LABEL, WHOLE_BAY, type Cue, type Machine, type Part } from './machine.ts';
import {
  AMBER,
  BAY_WELL,
  BLUED,
  CARTRIDGE,
  CASING,
  GUNMETAL,
  HANDLE,
  HOT,
  POLISHED,
  TUBE,
  LABEL,
} from './metal.ts';
import { chequer, metal, recess, screw, slab, UNLIT, WALNUT } from './metal.ts';
import { Kick, Scraps } from './motion.ts';
import { drawBlade, drawMuzzleFlash, drawRing, triggerCue, triggerPart } from './trigger.ts';

const HANDLE_TRAVEL = 62;
const HANDLE_HOME = { x: 55, y: 72 };
const TRIGGER = { x: 114, y: 118 };
const GAUGE = { x: 16, bottom: 178, bars: 16, pitch: 8.4 };
const GAUGE_BOUNDS = { left: 10, top: 38, width: 26, height: 146 };
const BELT = { x: 122, feedY: 56, pitch: 11, shown: 6 };
const OLIVE = ['#8c9668', '#5d6844', '#3b432d'];

const BODY = picture(-4, 22, 216, 176, (pen) => {
  slab(pen, 2, 58, 30, 10, TUBE);
  metal(pen, 'M0 52L14 56V70L0 74Z', 52, 74, GUNMETAL);
  metal(pen, 'M26 52l3 -12h4l2 12Z', 40, 52, BLUED);
  slab(pen, 22, 50, 66, 26, TUBE);
  for (let x = 30; x < 82; x += 11) recess(pen, oval(x, 58, 3.2, 2.4) + oval(x + 5, 68, 3.2, 2.4));
  tube(pen, 'M32 80L78 86', 4, '#7d879d');
  metal(pen, 'M138 90H178L192 176Q192 184 184 184H158Q151 184 150 176Z', 90, 184, BLUED);
  cel(pen, 'M146 104H175L186 172Q186 178 180 178H161Q157 178 156 172Z', WALNUT, 4, 1.4);
  chequer(pen, 'M151 112H172L181 170H160Z');
  screw(pen, 166, 140);
  tube(pen, 'M156 44L162 30H192', 5, '#7d879d');
  metal(pen, 'M82 44H196L207 52V88L200 96H88L82 88Z', 44, 96, OLIVE);
  slab(pen, 148, 50, 50, 9, BLUED);
  stroke(pen, 'M152 70h44M152 76h44M152 82h44', '#232919', 2);
  recess(pen, box(100, 44, 44, 20, 2));
  for (const x of [90, 112, 134]) screw(pen, x, 88);
  screw(pen, 90, 52);
});
const FEED_LIP = picture(94, 56, 58, 22, (pen) => slab(pen, 97, 59, 50, 13, POLISHED));

const TRACK = picture(36, 34, 40, 152, (pen) => {
  slab(pen, 40, 44, 30, 134, BLUED);
  recess(pen, box(50, 56, 10, 108, 5));
});
const COCKING_HANDLE = picture(-24, -15, 50, 34, (pen) => {
  metal(pen, box(-20, -12, 40, 24, 9), -12, 12, HANDLE);
  stroke(pen, 'M-10 -5h20M-10 0h20M-10 5h20', '#7a400c', 1.6);
});

function drawHeatGauge(pen: Pen, litBars: number, unlockHeat: number): void {
  for (let bar = 0; bar < GAUGE.bars; bar++) {
    const share = (bar + 0.5) / GAUGE.bars;
    const colour = share < 0.5 ? mix('#5fd4ff', AMBER, share * 2) : mix(AMBER, '#ff3020', share * 2 - 1);
    pen.fillStyle = bar < litBars ? colour : UNLIT;
    pen.fillRect(GAUGE.x, GAUGE.bottom - (bar + 1) * GAUGE.pitch + 2, 16, GAUGE.pitch - 2);
  }
  const unlockY = GAUGE.bottom - (unlockHeat / 100) * GAUGE.bars * GAUGE.pitch;
  fill(pen, `M11 ${unlockY - 4}l6 3h18v2h-18l-6 3Z`, '#fff');
}

export class MachineGun implements Machine {
  readonly parts: Part[];
  private readonly handle: Lever;
  private readonly recoil = new Kick(22);
  private readonly casings = new Scraps();

  constructor(
    private readonly shooter: Shooter,
    private readonly unlockHeat: number,
  ) {
    this.handle = new Lever(shooter, { x: 0, y: HANDLE_TRAVEL }, 'recock');
    this.parts = [
      { name: 'handle', side: 'bay', zone: WHOLE_BAY, grab: (at) => this.handle.grab(at) },
      triggerPart(shooter, area(20, 20, GUN.width - 20, GUN.height - 20)),
    ];
  }

  cues(): Cue[] {
    const need = this.shooter.need === 'cool' ? 'cool' : 'recock';
    const to = { ...HANDLE_HOME, y: HANDLE_HOME.y + HANDLE_TRAVEL + 10 };
    return [{ need, side: 'bay', label: BAY_LABEL, from: HANDLE_HOME, to }, triggerCue(TRIGGER)];
  }

  react(event: Event): void {
    if (event.type === 'worked') this.handle.kick();
    if (event.type === 'worked' || event.type === 'fired') this.recoil.strike();
    if (event.type === 'fired') this.casings.toss(CASING, { x: 168, y: 56 }, { x: 60, y: -210 }, 18);
  }

  advance(elapsedSeconds: number): void {
    this.handle.settle(0, elapsedSeconds);
    this.recoil.advance(elapsedSeconds);
    this.casings.advance(elapsedSeconds);
  }

  drawBay(easel: Easel): void {
    const { heat } = this.shooter.view;
    const lit = Math.floor((heat / 100) * GAUGE.bars + 0.5);
    easel.put(BAY_WELL);
    easel.pen.sketch(GAUGE_BOUNDS, `heat ${lit}`, (pen) => drawHeatGauge(pen, lit, this.unlockHeat));
    easel.write(`${Math.round(heat)}%`, 43, 33, { size: 15, colour: heat > 75 ? '#ff7a5e' : '#eef1f7' });
    easel.write(playText().heat, 43, 20, { size: 11, colour: LABEL });
    easel.put(TRACK);
    easel.put(COCKING_HANDLE, HANDLE_HOME.x, HANDLE_HOME.y + this.handle.share * HANDLE_TRAVEL);
  }

  drawGun(easel: Easel): void {
    const { pen } = easel;
    const { view, gun, need } = this.shooter;
    const kick = this.recoil.size;
    placed(pen, { x: kick * 5, y: kick * (gun.ammo % 2 ? 2 : -2) }, () => {
      drawBlade(easel, TRIGGER, this.shooter);
      easel.put(BODY);
      drawFitting(easel, gun);
      for (let round = 0; round < Math.min(BELT.shown, gun.ammo); round++) {
        const along = round + kick;
        easel.put(
          CARTRIDGE,
          BELT.x + along * along * 0.5,
          BELT.feedY - along * BELT.pitch,
          along * 0.07,
          0.95,
        );
      }
      easel.put(FEED_LIP);
      if (gun.jammed) easel.put(CASING, 160, 42, -1.1, 1.3);
      haze(pen, 48, 63, 52, HOT, (view.heat / 100) ** 2 * 0.9, 0.4);
      glow(pen, 44, 63, 40, HAZES.handle, (view.heat / 100) ** 3, 0.4);
      if (need === 'cool') this.drawSteam(easel);
      drawMuzzleFlash(easel, -6, 63, kick * 0.8);
    });
    drawRing(easel, TRIGGER, this.shooter);
    this.casings.draw(easel);
  }

  private drawSteam({ pen, seconds }: Easel): void {
    for (let puff = 0; puff < 6; puff++) {
      const share = (seconds * 0.9 + puff * 0.37) % 1;
      haze(pen, 24 + puff * 11 + share * 8, 52 - share * 46, 9 + share * 16, HAZES.steam, (1 - share) * 0.6);
    }
  }
}
