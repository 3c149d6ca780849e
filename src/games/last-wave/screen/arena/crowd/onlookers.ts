/** The crowd in the stands, which bobs all the time and leaps up when there is something to cheer. */
import { GATE_HALF_METRES, tierDepth, tierFloor, TIERS } from '../../../../../colosseum/masonry.ts';
import { anyOf } from '../../../../../colosseum/paving.ts';
import { dice } from '../../../../../kit/canvas/dice.ts';
import type { Diorama } from '../../../../../kit/three/diorama.ts';
import type { Figures } from '../../../../../kit/three/figures.ts';
import { Lookout } from '../../../../../kit/three/lookout.ts';
import { SIDES, TINTED, type Modeller } from '../../../../../kit/three/model.ts';
import { poseAt, type Pose } from '../../../../../kit/three/pose.ts';
import { NO_INK, PUPIL } from '../../../../../kit/three/toy-body.ts';
import { TAU } from '../../../../../sim/maths.ts';

const SKIN = '#eeb083';

/** About fifty triangles, since hundreds are in view. */
function onlooker(m: Modeller): void {
  m.bone('body', [0, 0, 0], () => {
    m.lathe(TINTED, '.31 0, .19 .5', { sides: 5 });
    m.lathe(SKIN, '.14 .42, .24 .58, .22 .72', { sides: 5 });
    m.lathe('#5a3632', '.26 .68, .18 .84, 0 .89', { sides: 5, at: [0, 0, -0.02] });
    for (const side of SIDES) m.spot(PUPIL, [side * 0.075, 0.6, 0.205], 0.032, 0.045, { sides: 4 });
  });
  for (const side of SIDES) {
    m.bone(side < 0 ? 'legA' : 'legB', [side * 0.16, 0.4, 0], () =>
      m.tube(SKIN, `${side * 0.42} .88 .08, ${side * 0.14} .34`, [0.1, 0], { sides: 3 }),
    );
  }
}

export interface Seat {
  x: number;
  y: number;
  z: number;
  angle: number;
  scale: number;
  tunic: string;
  phase: number;
  /** From 0 to 1. The keenest are drawn even at the lowest quality. */
  keenness: number;
}

function takeSeats(radius: number, wallAt: (angle: number) => number, tunics: readonly string[]): Seat[] {
  const roll = dice(11);
  const seats: Seat[] = [];
  for (let tier = 0; tier < TIERS; tier++) {
    const reach = radius + tierDepth(tier);
    for (let angle = 0; angle < TAU; angle += roll(0.72, 0.98) / reach) {
      const [x, z] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      if (tier < 2 && Math.min(Math.abs(x), Math.abs(z)) < GATE_HALF_METRES + 0.2) continue;
      const y = tierFloor(wallAt(angle), tier);
      const tunic = anyOf(roll, tunics);
      seats.push({ x, y, z, angle, tunic, scale: roll(0.95, 1.15), phase: roll(0, TAU), keenness: roll() });
    }
  }
  return seats;
}

export class Onlookers {
  /** On the Tour, changes an onlooker's pose to show the crowd's temper. */
  act: ((pose: Pose, seat: Seat) => void) | null = null;
  private readonly figures: Figures;
  private readonly seats: Seat[];
  private readonly lookout: Lookout;
  private inView: Seat[] = [];
  private roar = 0;

  constructor(
    private readonly arena: Pick<Diorama, 'figures' | 'camera' | 'quality' | 'lighting'>,
    radius: number,
    wallAt: (angle: number) => number,
    tunics: readonly string[],
  ) {
    this.figures = arena.figures(onlooker, 0.3, NO_INK);
    this.lookout = new Lookout(arena.camera);
    this.seats = takeSeats(radius, wallAt, tunics);
  }

  /** `loudness` is from 0 to 1, and dies away. */
  cheer(loudness: number): void {
    this.roar = Math.max(this.roar, loudness);
  }

  draw(elapsedSeconds: number): void {
    const { quality, lighting } = this.arena;
    const seconds = lighting.uniforms.seconds.value;
    this.roar = Math.max(0, this.roar - elapsedSeconds / 4);
    if (this.lookout.hasMoved())
      this.inView = this.seats.filter(({ x, y, z }) => this.lookout.sees(x, y, z, 1));
    for (const seat of this.inView) {
      if (seat.keenness < 1 - quality.ornament) continue;
      // A wave runs round the stands.
      const swell = Math.max(0, Math.sin(seat.angle * 3 - seconds * 1.4) * 6 - 5);
      const pose = poseAt(seat.x, seat.z, seat.angle + Math.PI, seat.scale);
      pose.phase = seat.phase + seconds * (4 + seat.keenness * 4);
      pose.stride = 0.3 + seat.keenness * 0.5 + this.roar * 0.6;
      pose.y = seat.y + swell * 0.35 + Math.abs(Math.sin(pose.phase)) * this.roar * 0.35;
      pose.tint = seat.tunic;
      this.act?.(pose, seat);
      this.figures.add(pose);
    }
  }
}
