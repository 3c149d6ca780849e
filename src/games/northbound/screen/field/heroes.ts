/** The heroes, each in its seat's colour. */
import { approach } from '../../../../kit/easing.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import { poseAt, STRUCK, type Pose } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { wrapAngle, type Point } from '../../../../sim/maths.ts';
import { FIRST_HERO, HERO_IDS, type HeroId } from '../../content/hero.ts';
import type { Tables } from '../../content/tables.ts';
import { kitOf, type Kit } from '../../protocol-kit.ts';
import type { HeroView, View } from '../../protocol-view.ts';
import { COLOURS } from '../../protocol-colours.ts';
import type { Setup } from '../../protocol.ts';
import { FROST, ICE, MINT, WARNING } from '../cast/palette.ts';
import { HERO_LOOKS, type Blow } from '../looks/heroes.ts';
import type { OwnPlace } from '../prediction.ts';
import { drawBoonSigns } from './boon-signs.ts';
import { BURSTS } from './bursts.ts';
import { nextSidestep } from './elbow-room.ts';
import type { Scene } from './pictures.ts';
import { drawRescue } from './rescue.ts';

export const LOW_HEALTH = 0.3;
/** Far enough that no crowd or building hides a hero. */
const FORWARD_METRES = 11;
const BLOW_SECONDS = 0.36;
const LYING_RADIANS = 1.5;

export function colourOf({ seats }: Setup, seat: number): string {
  return COLOURS[seats[seat]?.colour ?? 'azure'];
}

/** A hero as it is drawn. A blow runs on the screen's own clock, since views may come too seldom to show it. */
export interface DrawnHero {
  /** Its figures, and the kind and the number of boons that they were worked out for. */
  kit: Kit;
  kind: HeroId;
  boons: number;
  x: number;
  y: number;
  /** How far east of its true place `x` is. */
  sidestep: number;
  heading: number;
  phase: number;
  stride: number;
  blow: Blow;
  aim: number;
  sinceBlow: number;
  sinceAttack: number;
  sinceHurt: number;
  sinceFall: number;
}

export class Heroes {
  readonly drawn: DrawnHero[];
  /** The player's own weapon is raised as soon as the button is down, before the host answers. */
  poised = false;
  private readonly figures: FiguresByModel;

  constructor(
    private readonly scene: Scene,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
    private readonly setup: Setup,
  ) {
    const kinds = tables.modes[setup.mode].heroes ? HERO_IDS : [FIRST_HERO];
    this.figures = new FiguresByModel(
      scene,
      kinds.map((kind) => HERO_LOOKS[kind].build),
      LEAN,
    );
    const timers = { sinceBlow: 9, sinceAttack: 9, sinceHurt: 9, sinceFall: 0 };
    this.drawn = setup.seats.map(() => ({
      kit: kitOf(tables, { kind: FIRST_HERO, boons: [] }),
      kind: FIRST_HERO,
      boons: 0,
      x: 0,
      y: 0,
      sidestep: 0,
      heading: -Math.PI / 2,
      phase: 0,
      stride: 0,
      blow: 'attack',
      aim: 0,
      ...timers,
    }));
  }

  strike(seat: number, blow: Blow, aim: number): void {
    const drawn = Object.assign(itemAt(this.drawn, seat), { blow, aim, heading: aim, sinceBlow: 0 });
    if (blow === 'attack') drawn.sinceAttack = 0;
  }

  /** Call it before the camera is aimed. `own` is the predicted place of the player's hero, if there is one. */
  move(view: View, own: OwnPlace | null, elapsedSeconds: number): void {
    view.heroes.forEach((hero, seat) => {
      const drawn = itemAt(this.drawn, seat);
      if (drawn.kind !== hero.kind || drawn.boons !== hero.boons.length)
        Object.assign(drawn, { kit: kitOf(this.tables, hero), kind: hero.kind, boons: hero.boons.length });
      // A jump starts a new track, so that no hero is seen to cross the ground between.
      const track: Track = this.tracks.follow(-1 - seat - hero.jumps * view.heroes.length, hero.x, hero.y, 0);
      const { x, y, facing, walking } = (seat === view.seat && own) || {
        x: track.x,
        y: track.z,
        facing: hero.facing,
        walking: hero.walking,
      };
      const heading = drawn.sinceBlow < BLOW_SECONDS ? drawn.aim : facing;
      if (seat !== view.seat) drawn.sidestep = nextSidestep(drawn, this.drawn, elapsedSeconds);
      drawn.x = x + drawn.sidestep;
      drawn.y = y;
      drawn.heading += approach(0, wrapAngle(heading - drawn.heading), 0.05, elapsedSeconds);
      drawn.stride = approach(
        drawn.stride,
        Number(walking && view.phase === 'playing'),
        0.06,
        elapsedSeconds,
      );
      drawn.phase += elapsedSeconds * (2.5 + drawn.stride * HERO_LOOKS[hero.kind].cadence);
      drawn.sinceBlow += elapsedSeconds;
      drawn.sinceAttack += elapsedSeconds;
      drawn.sinceHurt += elapsedSeconds;
      drawn.sinceFall = hero.hp > 0 ? 0 : drawn.sinceFall + elapsedSeconds;
    });
  }

  draw(view: View, elapsedSeconds: number): void {
    view.heroes.forEach((hero, seat) => {
      const drawn = itemAt(this.drawn, seat);
      const { build, scale } = HERO_LOOKS[hero.kind];
      if (hero.raised !== null) drawRescue(this.scene, drawn, this.tables.raising.reachMetres, hero.raised);
      if (!this.scene.camera.sees(drawn.x, 2, drawn.y, 4)) return;
      const pose = poseAt(drawn.x, drawn.y, drawn.heading, scale);
      pose.tint = colourOf(this.setup, seat);
      if (hero.hp > 0) {
        this.pose(pose, drawn, view.phase === 'won', seat === view.seat && this.poised);
        this.mark(hero, drawn, pose.tint, seat === view.seat, elapsedSeconds);
      } else this.lay(pose, drawn, hero.raised ?? 0);
      this.scene.shadows.add(drawn.x, drawn.y, 0.95);
      this.scene.camera.bringForward(pose, FORWARD_METRES);
      this.figures.add(build, pose);
    });
  }

  /** It faces the camera, since from the side a fallen figure is only a lump, and sits up as it is raised. */
  private lay(pose: Pose, { sinceFall }: DrawnHero, raised: number): void {
    pose.heading = Math.PI / 2;
    pose.roll = Math.min(LYING_RADIANS * (1 - raised * 0.6), sinceFall * sinceFall * 8);
    // It falls about its feet, so this keeps its middle on the spot.
    pose.x += Math.sin(pose.roll) * pose.scale * 0.8;
    pose.wash = raised > 0 ? MINT : '#8a86a0';
    pose.washShare = 0.3;
  }

  private pose(pose: Pose, drawn: DrawnHero, won: boolean, poised: boolean): void {
    pose.phase = drawn.phase;
    pose.stride = drawn.stride;
    pose.action = HERO_LOOKS[drawn.kind].gestures[drawn.blow];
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

  private mark(
    hero: HeroView,
    drawn: DrawnHero,
    colour: string,
    isOwn: boolean,
    elapsedSeconds: number,
  ): void {
    const { floor, air, labels, particles } = this.scene;
    const { x, y } = drawn;
    const { reachMetres, arcDegrees } = drawn.kit.attack;
    const health = hero.hp / hero.maxHp;
    drawBoonSigns(this.scene, this.tables, hero, drawn, elapsedSeconds);
    floor.in(colour).ring(x, y, isOwn ? 1.5 : 1.25, isOwn ? 0.16 : 0.08, 0.6);
    if (isOwn) floor.in(FROST).ring(x, y, 1.56, 0.07);
    if (health < 1)
      labels
        .in(health < LOW_HEALTH ? WARNING : '#5ce08c')
        .bar(x, 0, y + 1.9, isOwn ? 2.4 : 1.8, 0.26, health);
    if (drawn.blow === 'attack' && arcDegrees > 0 && drawn.sinceBlow < BLOW_SECONDS) {
      const swept = 0.45 + (drawn.sinceBlow / BLOW_SECONDS) * 1.9;
      air
        .in(drawn.kit.perks.chillShare > 0 ? ICE : HERO_LOOKS[hero.kind].trail)
        .slash(x, y + 0.6, drawn.aim, reachMetres + 0.9, (-arcDegrees * Math.PI) / 360, swept);
    }
    const chance = Math.random() / elapsedSeconds;
    if (chance < drawn.stride * 6) particles.burst(BURSTS.step, x, 0.1, y);
    if (hero.healing && chance < 6) particles.burst(BURSTS.mend, x, 2, y);
  }

  placeOf(seat: number): Point {
    return itemAt(this.drawn, seat);
  }
}
