/** The rescue. The helicopter keeps to the sky while there is fighting, and at dawn comes down for everyone. */
import { glow } from '../../../../../kit/canvas/glow.ts';
import { blended, fill, placed, ramp } from '../../../../../kit/canvas/pen.ts';
import { around, spanning, stamp, stampTurned, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import { smoothstep } from '../../../../../kit/easing.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { clamp, lerp, type Point } from '../../../../../sim/maths.ts';
import { TOWER } from '../../../content/field.ts';
import type { SiegeView } from '../../../protocol-siege.ts';
import * as art from '../../art/helicopter.ts';
import { ALARM, CREAM } from '../../art/palette.ts';
import type { Effects } from '../effects.ts';
import type { Frame } from '../frame.ts';
import { gunner } from '../outpost.ts';
import { DUST } from '../sprays.ts';
import { LOOP_TURNS, type Stock } from '../stock.ts';
import { feetOf, standing } from './crew.ts';

/** Seconds from dawn. It must all fit in the `dawn` phase and the screen's ending. */
const SWOOP = [0, 1.1] as const;
const LADDER = [0.8, 1.2] as const;
const RUN = [0.2, 1.2] as const;
const FIRST_CLIMB = 1.25;
const CLIMB_SECONDS = 0.7;
const CLIMB_GAP_SECONDS = 0.27;
const LIFT_OFF = [3.2, 5.4] as const;

const HOVER = { x: TOWER.x, y: 380, scale: 1.45 };
const SUNRISE = { x: 430, y: -10, scale: 0.16 };
const DECK_Y = TOWER.y - 4;
const LADDER_PIXELS = DECK_Y - HOVER.y - 30;

interface Flight extends Point {
  readonly scale: number;
}

function through(seconds: number, [from, to]: readonly [number, number]): number {
  return smoothstep(from, to, seconds);
}

const between = (from: Flight, to: Flight, share: number): Flight => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  scale: lerp(from.scale, to.scale, share),
});

const hull = (stock: Stock): Sprite => stock.enlarged(art.drawHelicopter, art.HELICOPTER_BOUNDS, HOVER.scale);
const rotor = (stock: Stock, turns: number): Sprite =>
  stock.looped('rotor', turns, around(art.ROTOR.radius + 3, 14), art.drawRotor);
const tailRotor = (stock: Stock): Sprite => stock.picture('tail rotor', around(20), art.drawTailRotor);
const ladder = (stock: Stock): Sprite =>
  stock.picture('ladder', { left: -11, top: -3, width: 22, height: LADDER_PIXELS + 6 }, (pen) =>
    art.drawLadder(pen, LADDER_PIXELS),
  );

export class Rescue {
  /** Since dawn. */
  private seconds = 0;
  /** How near it had come, from 0 to 1. A night that is cleared early ends before it is near. */
  private nearness = 0;

  /** True once the crew have left their posts. */
  get isBoarding(): boolean {
    return this.seconds > 0;
  }

  /** The gunner is the last to leave. */
  hasGunnerLeft({ crew }: SiegeView): boolean {
    return this.seconds > FIRST_CLIMB + crew.length * CLIMB_GAP_SECONDS;
  }

  draw(frame: Frame, siege: SiegeView, effects: Effects): void {
    const { pen, stock, view, idleSeconds } = frame;
    if (siege.rescue === null) return;
    if (view.phase === 'wave') this.nearness = siege.rescue;
    else this.seconds += frame.seconds;
    const [swoop, away] = [through(this.seconds, SWOOP), through(this.seconds, LIFT_OFF)];
    const inSky = between({ x: 190, y: 6, scale: 0.16 }, { x: 280, y: 14, scale: 0.56 }, this.nearness);
    const flight = between(between(inSky, HOVER, swoop), SUNRISE, away);
    const y = flight.y + Math.sin(idleSeconds * 2.6) * 3 * flight.scale;
    const turn = 0.12 * (1 - swoop) - Math.sin(swoop * Math.PI) * 0.2 + Math.sin(away * Math.PI) * 0.28;
    const lowered =
      through(this.seconds, LADDER) - through(this.seconds, [LIFT_OFF[0] - 0.2, LIFT_OFF[0] + 0.2]);
    this.drawSearchlight(frame, { ...flight, y }, Math.max(this.nearness, swoop), 1 - Math.min(1, away * 4));
    effects.debris.trickle(
      DUST,
      { x: TOWER.x, y: TOWER.y - 50, radius: 170 },
      40 * swoop * (1 - away) * frame.seconds,
    );
    placed(pen, { ...flight, y, turn }, () => {
      stamp(pen, hull(stock));
      stamp(pen, rotor(stock, idleSeconds * 5), art.ROTOR.x, art.ROTOR.y);
      stampTurned(pen, tailRotor(stock), art.TAIL_ROTOR.x, art.TAIL_ROTOR.y, idleSeconds * 31);
      glow(pen, -146, -52, 20, ALARM, 0.7 + Math.sin(idleSeconds * 6) * 0.3);
      siege.crew.forEach(({ id }, rank) => {
        if (this.climbed(rank) === 1) stamp(pen, standing(stock, id), -19 + rank * 12.5, 20, 0.72);
      });
      if (this.climbed(siege.crew.length) === 1) stamp(pen, gunner(stock), 0, 14, 0.8);
    });
    if (lowered > 0) stamp(pen, ladder(stock), flight.x, y + 30, 1, lowered);
    if (this.isBoarding) this.drawBoarding(frame, siege);
  }

  private climbed(rank: number): number {
    return clamp((this.seconds - FIRST_CLIMB - rank * CLIMB_GAP_SECONDS) / CLIMB_SECONDS, 0, 1);
  }

  private drawBoarding({ pen, stock }: Frame, siege: SiegeView): void {
    const height = (rank: number): number => lerp(DECK_Y, HOVER.y + 30, this.climbed(rank));
    const run = through(this.seconds, RUN);
    siege.crew.forEach(({ id, segment }, rank) => {
      const [from, climbed] = [feetOf(segment, rank), this.climbed(rank)];
      const waitX = TOWER.x + Math.sign(from.x - TOWER.x) * (22 + rank * 8) * Math.max(0, 1 - climbed * 5);
      const hop = Math.abs(Math.sin(this.seconds * 13 + rank)) * 6;
      if (climbed < 1)
        stamp(pen, standing(stock, id), lerp(from.x, waitX, run), lerp(from.y, height(rank), run) - hop);
    });
    const last = siege.crew.length;
    if (this.hasGunnerLeft(siege) && this.climbed(last) < 1)
      stamp(pen, gunner(stock), TOWER.x, height(last) - 12, 1.2);
  }

  /** Its spot hunts down the field, and settles on the tower. */
  private drawSearchlight({ pen }: Frame, flight: Flight, nearness: number, strength: number): void {
    const settled = through(nearness, [0.1, 0.85]);
    const from = {
      x: flight.x + art.SEARCHLIGHT.x * flight.scale,
      y: flight.y + art.SEARCHLIGHT.y * flight.scale,
    };
    const x = lerp(150 + Math.sin(nearness * 22) * 130, TOWER.x, settled);
    const y = lerp(110, TOWER.y, settled);
    const radius = lerp(40, 78, settled);
    const cone = `M${from.x} ${from.y}L${x + radius} ${y}a${radius} ${radius / 2} 0 0 1 ${-2 * radius} 0Z`;
    blended(pen, 'lighter', strength, () =>
      pen.sketch(spanning([from, { x, y }], radius), null, (ink) =>
        fill(ink, cone, ramp(ink, 0, from.y, 0, y, ['#d8ecff66', '#d8ecff1c'])),
      ),
    );
    glow(pen, x, y, radius * 1.4, CREAM, 0.3 * strength, 0.55);
    glow(pen, from.x, from.y, 26, CREAM, strength);
  }
}

export function* bakeRescue(stock: Stock): Steps {
  for (const picture of [hull, tailRotor, ladder]) {
    picture(stock);
    yield;
  }
  for (const turns of LOOP_TURNS) rotor(stock, turns);
}
