/** How the stands feel: they chant for a demand, cheer or boo its end, and sag and doze as their favour goes. */
import { SCARLET } from '../../../../../colosseum/cast/palette.ts';
import { approach, smoothstep } from '../../../../../kit/easing.ts';
import type { Pose } from '../../../../../kit/three/pose.ts';
import type { TourView } from '../../../protocol-tour.ts';
import type { Arena } from '../../field/pictures.ts';
import { FAVOUR } from '../favour-colours.ts';
import type { Seat } from './onlookers.ts';

const VERDICT_SECONDS = 2.2;
/** They begin to sag at this many times the favour at which they are bored. */
const SAG_FACTOR = 1.8;
/** This share of the seats hold up a thumb, or snore. */
const SHOWY_SHARE = 0.09;
const GREY = '#6f6a80';

export class Temper {
  private boredom = 0;
  private chant = 0;
  private pleased = false;
  private verdictSeconds = 0;

  /** `boredBelow` is a share of full favour. */
  constructor(
    private readonly arena: Arena,
    private readonly boredBelow: number,
  ) {}

  judge(pleased: boolean): void {
    this.pleased = pleased;
    this.verdictSeconds = VERDICT_SECONDS;
  }

  follow({ favour, bored, demand }: TourView, elapsedSeconds: number): void {
    const sag = 1 - smoothstep(this.boredBelow, this.boredBelow * SAG_FACTOR, favour);
    this.verdictSeconds = Math.max(0, this.verdictSeconds - elapsedSeconds);
    const isRoused = this.verdictSeconds > 0;
    this.boredom = approach(this.boredom, isRoused ? 0 : bored ? 1 : sag * 0.6, 0.5, elapsedSeconds);
    this.chant = approach(this.chant, demand ? 1 : 0, 0.4, elapsedSeconds);
  }

  readonly act = (pose: Pose, seat: Seat): void => {
    const seconds = this.arena.lighting.uniforms.seconds.value;
    if (this.verdictSeconds > 0) return this.giveVerdict(pose, seat, seconds);
    // The least keen give up first, and the keenest never.
    if (seat.keenness < this.boredom * 0.92) return this.doze(pose, seat, seconds);
    if (seat.keenness < 1 - this.chant) return;
    pose.phase = seconds * 6;
    pose.stride = 1;
    pose.y = seat.y + Math.abs(Math.sin(pose.phase)) * 0.3;
  };

  private giveVerdict(pose: Pose, seat: Seat, seconds: number): void {
    const strength = Math.min(1, this.verdictSeconds * 2);
    if (!this.pleased) {
      pose.y = seat.y;
      pose.tilt = 0.3 * strength;
      pose.heading += Math.sin(seconds * 11 + seat.phase) * 0.6 * strength;
      pose.wash = SCARLET;
      pose.washShare = 0.3 * strength;
    }
    if (!this.isShowy(seat)) return;
    const height = seat.y + 1.6 + Math.sin(seconds * 8 + seat.phase) * 0.15;
    this.arena.sprites
      .in(this.pleased ? FAVOUR : SCARLET)
      .add('thumb', seat.x, height, seat.z, 0.5 * strength, this.pleased ? 0 : Math.PI);
  }

  private doze(pose: Pose, seat: Seat, seconds: number): void {
    pose.y = seat.y;
    pose.stride = 0;
    pose.phase = seat.phase + seconds;
    pose.stretch = 0.72;
    pose.roll = Math.sin(seat.phase) * 0.55;
    pose.heading += Math.cos(seat.phase) * 1.6;
    pose.wash = GREY;
    pose.washShare = 0.5;
    if (!this.isShowy(seat)) return;
    const risen = (seconds * 0.4 + seat.keenness * 7) % 1;
    this.arena.sprites
      .in('#ffffff', Math.min(1, (1 - risen) * 3))
      .add('snore', seat.x + risen * 0.5, seat.y + 1 + risen * 1.2, seat.z, 0.18 + risen * 0.22);
  }

  private isShowy({ phase }: Seat): boolean {
    return phase < SHOWY_SHARE * Math.PI * 2;
  }
}
