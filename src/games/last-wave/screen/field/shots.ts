/** All that flies, each with its own trail. */
import { TEAL, WARNING, WHITE } from '../../../../colosseum/cast/palette.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { AIR_FORWARD_METRES } from '../../../../kit/three/mark-shader.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import type { SeenShot } from '../../protocol-field.ts';
import { modelsIn, SHOT_LOOKS } from '../looks/effects.ts';
import type { Missile, ShotLook, Styled } from '../looks/styles.ts';
import { BURSTS } from './bursts.ts';
import { AIR_METRES, type Arena, type PictureId } from './pictures.ts';
import { poseMissile, wakeOf } from './poses.ts';

const SHEDS_PER_SECOND = 30;
const BLADE_TRAIL_METRES = 2;

export class Shots {
  private readonly figures: FiguresByModel;
  private hero = { x: 0, z: 0 };
  private elapsedSeconds = 0;

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
  ) {
    this.figures = new FiguresByModel(arena, modelsIn(SHOT_LOOKS));
  }

  begin(hero: Track, elapsedSeconds: number): void {
    this.hero = hero;
    this.elapsedSeconds = elapsedSeconds;
  }

  readonly draw = (shot: SeenShot): void => {
    const track = this.tracks.follow(shot.id, shot.x, shot.y, shot.facing);
    if (!this.arena.camera.sees(track.x, 1, track.z, 5)) return;
    const look = SHOT_LOOKS[shot.kind];
    switch (look?.style) {
      case 'missile':
        return this.drawMissile(shot, track, look);
      case 'blade':
        return this.drawBlade(shot, track, look);
      case 'web':
        return this.drawWeb(shot, track, look);
      case 'vehicle':
        return this.drawVehicle(shot, track, look);
      case 'crescent':
        return this.drawCrescent(shot, track);
      case 'spell':
        return this.drawSpell(shot, track);
      default:
        look satisfies null;
    }
  };

  private shed(burst: Burst<PictureId>, { x, z }: Track, height = AIR_METRES): void {
    const { particles } = this.arena;
    if (Math.random() < this.elapsedSeconds * SHEDS_PER_SECOND * particles.plenty)
      particles.burst(burst, x, height, z);
  }

  private drawMissile(shot: SeenShot, track: Track, look: Missile): void {
    const { x, z } = track;
    const wake = wakeOf(track, this.hero);
    const pose = poseAt(x, z);
    poseMissile(pose, shot, look, wake);
    this.arena.camera.bringForward(pose, AIR_FORWARD_METRES + 0.4);
    this.figures.add(look.build, pose);
    this.arena.air
      .in(look.trail, 0.85)
      .streak(x, z, shot.facing, Math.min(wake, look.trailMetres), look.trailWidth);
    this.arena.shadows.add(x, z, 0.2, 0.7);
    if (look.sheds) this.shed(look.sheds, track);
  }

  private drawBlade(shot: SeenShot, { x, z, age }: Track, look: Styled<ShotLook, 'blade'>): void {
    const pose = poseAt(x, z, 0, shot.radius * 1.55);
    pose.y = AIR_METRES + 0.05;
    pose.phase = -age * 18;
    pose.tint = look.tint;
    this.arena.camera.bringForward(pose, AIR_FORWARD_METRES + 0.4);
    this.figures.add(look.build, pose);
    const { hero } = this;
    // The trail is a chord of the blade's circle, and slim, so that a storm of them hides no warning.
    const way = Math.sign(Math.sin(shot.facing - Math.atan2(z - hero.z, x - hero.x)));
    const bend = (way * BLADE_TRAIL_METRES) / 2 / Math.max(1, Math.hypot(x - hero.x, z - hero.z));
    this.arena.air
      .in(look.trail, 0.8)
      .streak(x, z, shot.facing - bend, BLADE_TRAIL_METRES, shot.radius * 0.55);
    this.arena.shadows.add(x, z, shot.radius * 0.6, 0.6);
  }

  private drawWeb({ radius, progress }: SeenShot, { x, z, age }: Track, look: Styled<ShotLook, 'web'>): void {
    const spread = look.hostile ? radius * 1.5 : 0.5 + progress * 1.1;
    if (look.hostile) this.arena.floor.in(WARNING, 0.6).pool(x, z, spread * 1.3);
    this.arena.air.in(look.colour).web(x, z, spread, age * 7);
    this.arena.shadows.add(x, z, spread * 0.5, 0.4);
  }

  private drawCrescent({ facing, radius, progress }: SeenShot, track: Track): void {
    const { air } = this.arena;
    const reach = radius * 1.7;
    const x = track.x - Math.cos(facing) * reach * 0.7;
    const z = track.z - Math.sin(facing) * reach * 0.7;
    air.in('#ffb52e', Math.min(1, (1 - progress) * 5));
    air.slash(x, z, facing, reach, 1.1, 1);
    air.slash(x, z, facing, reach, -1.1, 1);
    this.shed(BURSTS.sunDust, track);
  }

  private drawSpell({ facing, radius }: SeenShot, track: Track): void {
    const { air, labels, shadows } = this.arena;
    const { x, z } = track;
    air.in(TEAL, 0.8).streak(x, z, facing, Math.min(track.travelled + 0.1, 2.2), radius * 1.4);
    labels.in('#12b4c8', 0.95).add('glow', x, AIR_METRES, z, radius * 3);
    labels.in(WHITE).add('star', x, AIR_METRES, z, radius * 1.8, track.age * 12);
    shadows.add(x, z, radius, 0.5);
    this.shed(BURSTS.glitter, track);
  }

  private drawVehicle({ facing, radius }: SeenShot, track: Track, look: Styled<ShotLook, 'vehicle'>): void {
    const pose = poseAt(track.x, track.z, facing, radius * 1.3);
    pose.phase = track.phase;
    pose.stride = 1;
    this.figures.add(look.build, pose);
    this.arena.shadows.add(track.x, track.z, radius);
    this.arena.floor.in(WARNING, 0.5).streak(track.x, track.z, facing, 9, radius);
    this.shed(BURSTS.pop, track, 0.2);
  }
}
