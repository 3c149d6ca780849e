/** The wardens, each in its seat's colour. */
import { approach } from '../../../../kit/interpolation.ts';
import { LEAN, type Figures } from '../../../../kit/three/figures.ts';
import { poseAt, STRUCK, type Pose } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { wrapAngle, type Point } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { HeroView, View } from '../../protocol-view.ts';
import { COLOURS, type Setup } from '../../protocol.ts';
import { FROST, WARNING } from '../cast/palette.ts';
import { swordsman } from '../cast/swordsman.ts';
import type { OwnPlace } from '../prediction.ts';
import { BURSTS } from './bursts.ts';
import { nextSidestep } from './elbow-room.ts';
import type { Scene } from './pictures.ts';

export const LOW_HEALTH = 0.3;
const SCALE = 1.9;
/** Far enough that no crowd or building hides a hero. */
const FORWARD_METRES = 11;
const BLOW_SECONDS = 0.36;
const RUN_RADIANS_PER_SECOND = 15;

export function colourOf({ seats }: Setup, seat: number): string {
  return COLOURS[seats[seat]?.colour ?? 'azure'];
}

/** A hero as it is drawn. A blow runs on the screen's own clock, since views may come too seldom to show it. */
interface Warden {
  x: number;
  y: number;
  /** How far east of its true place `x` is. */
  sidestep: number;
  heading: number;
  phase: number;
  stride: number;
  blow: 'swing' | 'thrust';
  aim: number;
  sinceBlow: number;
  sinceHurt: number;
  sinceFall: number;
}

export class Heroes {
  readonly wardens: Warden[];
  /** The player's own sword is raised as soon as the button is down, before the host answers. */
  poised = false;
  private readonly figures: Figures;

  constructor(
    private readonly scene: Scene,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
    private readonly setup: Setup,
  ) {
    this.figures = scene.figures(swordsman, LEAN);
    const timers = { sinceBlow: 9, sinceHurt: 9, sinceFall: 0 };
    this.wardens = setup.seats.map(() => ({
      x: 0,
      y: 0,
      sidestep: 0,
      heading: -Math.PI / 2,
      phase: 0,
      stride: 0,
      blow: 'swing',
      aim: 0,
      ...timers,
    }));
  }

  strike(seat: number, blow: Warden['blow'], aim: number): void {
    Object.assign(itemAt(this.wardens, seat), { blow, aim, heading: aim, sinceBlow: 0 });
  }

  /** Call it before the camera is aimed. `own` is the predicted place of the player's hero, if there is one. */
  move(view: View, own: OwnPlace | null, elapsedSeconds: number): void {
    view.heroes.forEach((hero, seat) => {
      const drawn = itemAt(this.wardens, seat);
      // A jump starts a new track, so that no hero is seen to cross the ground between.
      const track: Track = this.tracks.follow(-1 - seat - hero.jumps * view.heroes.length, hero.x, hero.y, 0);
      const { x, y, facing, walking } = (seat === view.seat && own) || {
        x: track.x,
        y: track.z,
        facing: hero.facing,
        walking: hero.walking,
      };
      const heading = drawn.sinceBlow < BLOW_SECONDS ? drawn.aim : facing;
      if (seat !== view.seat) drawn.sidestep = nextSidestep(drawn, this.wardens, elapsedSeconds);
      drawn.x = x + drawn.sidestep;
      drawn.y = y;
      drawn.heading += approach(0, wrapAngle(heading - drawn.heading), 0.05, elapsedSeconds);
      drawn.stride = approach(
        drawn.stride,
        Number(walking && view.phase === 'playing'),
        0.06,
        elapsedSeconds,
      );
      drawn.phase += elapsedSeconds * (2.5 + drawn.stride * RUN_RADIANS_PER_SECOND);
      drawn.sinceBlow += elapsedSeconds;
      drawn.sinceHurt += elapsedSeconds;
      drawn.sinceFall = hero.hp > 0 ? 0 : drawn.sinceFall + elapsedSeconds;
    });
  }

  draw(view: View, elapsedSeconds: number): void {
    view.heroes.forEach((hero, seat) => {
      const drawn = itemAt(this.wardens, seat);
      if (!this.scene.camera.sees(drawn.x, 2, drawn.y, 4)) return;
      const pose = poseAt(drawn.x, drawn.y, drawn.heading, SCALE);
      pose.tint = colourOf(this.setup, seat);
      if (hero.hp > 0) {
        this.pose(pose, drawn, view.phase === 'won', seat === view.seat && this.poised);
        this.mark(hero, drawn, pose.tint, seat === view.seat, elapsedSeconds);
      } else {
        // It faces the camera, since from the side a fallen figure is only a lump.
        pose.heading = Math.PI / 2;
        pose.roll = Math.min(1.5, drawn.sinceFall * drawn.sinceFall * 8);
        pose.wash = '#8a86a0';
        pose.washShare = 0.3;
      }
      this.scene.shadows.add(drawn.x, drawn.y, 0.95);
      this.scene.camera.bringForward(pose, FORWARD_METRES);
      this.figures.add(pose);
    });
  }

  private pose(pose: Pose, drawn: Warden, won: boolean, poised: boolean): void {
    pose.phase = drawn.phase;
    pose.stride = drawn.stride;
    pose.action = drawn.blow;
    pose.progress = Math.min(1, 0.1 + drawn.sinceBlow / BLOW_SECONDS);
    pose.wash = WARNING;
    pose.washShare = Math.max(0, 0.45 - drawn.sinceHurt * 3);
    if (poised && pose.progress === 1) pose.progress = -0.5;
    if (!won) return;
    pose.heading = Math.PI / 2;
    pose.action = 'cheer';
    pose.progress = STRUCK;
    pose.y = Math.abs(Math.sin(drawn.phase * 2.4));
  }

  private mark(hero: HeroView, drawn: Warden, colour: string, isOwn: boolean, elapsedSeconds: number): void {
    const { floor, air, labels, particles } = this.scene;
    const { x, y } = drawn;
    const { reachMetres, arcDegrees } = this.tables.attack;
    const health = hero.hp / this.tables.hero.hp;
    floor.in(colour).ring(x, y, isOwn ? 1.5 : 1.25, isOwn ? 0.16 : 0.08, 0.6);
    if (isOwn) floor.in(FROST).ring(x, y, 1.56, 0.07);
    if (health < 1)
      labels
        .in(health < LOW_HEALTH ? WARNING : '#5ce08c')
        .bar(x, 0, y + 1.9, isOwn ? 2.4 : 1.8, 0.26, health);
    if (drawn.blow === 'swing' && drawn.sinceBlow < BLOW_SECONDS) {
      const swept = 0.45 + (drawn.sinceBlow / BLOW_SECONDS) * 1.9;
      air.in('#22b4ff').slash(x, y + 0.6, drawn.aim, reachMetres + 0.9, (-arcDegrees * Math.PI) / 360, swept);
    }
    const chance = Math.random() / elapsedSeconds;
    if (chance < drawn.stride * 6) particles.burst(BURSTS.step, x, 0.1, y);
    if (hero.healing && chance < 6) particles.burst(BURSTS.mend, x, 2, y);
  }

  placeOf(seat: number): Point {
    return itemAt(this.wardens, seat);
  }
}
