/** The enemies, their warnings on the ground, and the fallen as they fly. */
import { easeOut } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import { Fallen } from '../../../../kit/three/fallen.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import type { Horde } from '../../../../kit/three/horde.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { byId } from '../../../../sim/ids.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { ENEMY_IDS, type Tables } from '../../content/tables.ts';
import type { TraitId } from '../../content/traits.ts';
import { STATUS, type SeenEnemy } from '../../protocol-field.ts';
import type { Layout } from '../../protocol-map.ts';
import { BLUSH, MAGENTA, MIST, RAID, WARNING } from '../cast/palette.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { TRAIT_LOOKS } from '../looks/traits.ts';
import { BURSTS } from './bursts.ts';
import type { Scene } from './pictures.ts';

const FOLLOW_THROUGH_SECONDS = 0.5;
const APPEAR_SECONDS = 0.2;
/** The ground that a site can hide. Whoever fights there is drawn in front of it. */
const COVER = { widthFactor: 2.3, traitFactor: 3.8, length: 9, forwardMetres: 9.5 };
const CHILL = '#58c8ff';
const WARD = '#b48cff';
/** In a crowd, only those near the hero wear their trait's gear, and in a throng none. The rest wear its sigil. */
const GEAR = { crowd: 60, throng: 130, nearMetres: 5 };

export class Enemies {
  readonly fallen: Fallen<EnemyId>;
  private readonly horde: Horde<EnemyId>;
  private readonly covers: readonly (Point & { halfWidth: number })[];
  private readonly gear: FiguresByModel;
  private gearMetres = Infinity;
  private flashShare = 0;
  private elapsedSeconds = 0;
  private behindSeconds = 0;

  constructor(
    private readonly scene: Scene,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
    layout: Layout,
    traits: readonly TraitId[],
  ) {
    this.gear = new FiguresByModel(
      scene,
      traits.map((id) => TRAIT_LOOKS[id].gear),
      LEAN,
    );
    this.covers = layout.all.map(({ x, y, kind, radius }) => {
      const factor = kind === 'portal' && traits.length > 0 ? COVER.traitFactor : COVER.widthFactor;
      return { x, y, halfWidth: radius * factor };
    });
    this.horde = scene.horde(byId(ENEMY_IDS, (kind) => ENEMY_LOOKS[kind].build));
    this.fallen = new Fallen(this.horde);
  }

  /** `behindSeconds` is how far the drawn moment lies behind the view, so that a wind-up glides between views. */
  draw(enemies: readonly SeenEnemy[], hero: Point, behindSeconds: number, elapsedSeconds: number): void {
    this.horde.focus.x = hero.x;
    this.horde.focus.z = hero.y;
    const isCrowd = enemies.length > Math.min(GEAR.crowd, this.scene.quality.solidFigures);
    this.gearMetres = enemies.length > GEAR.throng ? 0 : isCrowd ? GEAR.nearMetres : Infinity;
    this.flashShare = settings.value.flashes ? 0.6 : 0.2;
    this.elapsedSeconds = elapsedSeconds;
    this.behindSeconds = behindSeconds;
    this.fallen.draw(elapsedSeconds, this.flashShare);
    for (const enemy of enemies) this.drawEnemy(enemy);
  }

  private drawEnemy(enemy: SeenEnemy): void {
    const { kind, status, action } = enemy;
    const track = this.tracks.follow(enemy.id, enemy.x, enemy.y, enemy.facing);
    if (status & STATUS.flashing && track.flinch === 0) track.flinch = 1;
    if (!this.scene.camera.sees(track.x, 1.5, track.z, 3)) return;
    const look = ENEMY_LOOKS[kind];
    const pose = this.horde.add(kind, track.x, track.z, look.champion || action === 'winding-up');
    pose.heading = track.heading;
    pose.phase = track.phase;
    pose.stride = track.stride;
    pose.scale = look.scale * (1 + enemy.resonance * 0.03);
    pose.action = look.action;
    pose.washShare = track.flinch * this.flashShare;
    pose.stretch = 1 - track.flinch * 0.18;
    pose.tilt = status & STATUS.staggered ? -0.3 : -track.flinch * 0.2;
    this.afflict(status, pose);
    this.act(enemy, track, pose);
    if (!(status & STATUS.veiled)) this.scene.shadows.add(track.x, track.z, pose.scale * 0.5);
    const { focus } = this.horde;
    const isGeared = (track.x - focus.x) ** 2 + (track.z - focus.z) ** 2 < this.gearMetres ** 2;
    this.mark(enemy, track, look.crown, isGeared);
    const atRest = status & STATUS.guard && action === 'standing' && enemy.health === 1;
    if (!atRest && this.isCovered(track)) this.scene.camera.bringForward(pose, COVER.forwardMetres);
    if (!enemy.trait || !isGeared) return;
    // The horde reads the pose only when the frame ends, so its scale must be put back.
    const { scale } = pose;
    pose.scale *= look.gear;
    this.gear.add(TRAIT_LOOKS[enemy.trait].gear, pose);
    pose.scale = scale;
  }

  private afflict(status: number, pose: Pose): void {
    if (status & STATUS.snared) pose.roll = Math.sin(pose.phase * 6) * 0.12;
    if (pose.washShare > 0 || !(status & (STATUS.veiled | STATUS.chilled))) return;
    pose.wash = status & STATUS.veiled ? MIST : CHILL;
    pose.washShare = status & STATUS.veiled ? 0.8 + Math.sin(pose.phase) * 0.1 : 0.5;
  }

  private isCovered({ x, z }: Track): boolean {
    return this.covers.some(
      (cover) => z < cover.y && z > cover.y - COVER.length && Math.abs(x - cover.x) < cover.halfWidth,
    );
  }

  private progressOf({ progress, status }: SeenEnemy, seconds: number): number {
    return clamp(status & STATUS.staggered ? progress : progress - this.behindSeconds / seconds, 0, 1);
  }

  private act(enemy: SeenEnemy, { x, z, age }: Track, pose: Pose): void {
    const { windUpSeconds, restSeconds, reachMetres, arcDegrees } = this.tables.enemies[enemy.kind];
    if (enemy.action === 'rising') {
      const risen = easeOut(this.progressOf(enemy, this.tables.horde.riseSeconds));
      pose.scale *= 0.2 + risen * 0.8;
      pose.wash = MAGENTA;
      pose.washShare = 1 - risen;
    } else if (enemy.action === 'recovering') {
      pose.progress = Math.min(
        1,
        (this.progressOf(enemy, restSeconds) * restSeconds) / FOLLOW_THROUGH_SECONDS,
      );
    } else if (enemy.action === 'winding-up') {
      const due = this.progressOf(enemy, windUpSeconds);
      const floor = this.scene.floor.in(WARNING);
      pose.progress = due - 1;
      if (arcDegrees === 0) floor.warnLane(x, z, enemy.facing, reachMetres, 0.45, due);
      else
        floor.warnFan(
          x,
          z,
          reachMetres + this.tables.hero.radiusMetres,
          due,
          enemy.facing,
          (arcDegrees * Math.PI) / 360,
        );
    } else if (age < APPEAR_SECONDS && this.elapsedSeconds > 0) {
      pose.wash = '#b8b8e0';
      pose.washShare = 1 - age / APPEAR_SECONDS;
    }
  }

  private mark(
    { kind, health, status, resonance, trait }: SeenEnemy,
    { x, z }: Track,
    crown: number,
    isGeared: boolean,
  ): void {
    const { labels, floor, sprites, particles } = this.scene;
    const girth = this.tables.enemies[kind].radiusMetres;
    // A figure leans north, away from the camera, and its head with it.
    const south = z - crown * 0.45;
    // Night-dark figures would be lost on the blight round a portal.
    if (status & STATUS.veiled) {
      floor.in(MIST, 0.8).pool(x, z, girth + 1.8);
      return labels.in(undefined, 0.55).add('puff', x, crown * 0.4, z - crown * 0.2, girth + 0.9);
    }
    floor.in(status & STATUS.raider ? RAID : BLUSH, 0.7).ring(x, z, girth + 0.55, 0.1, 0.7);
    if (status & STATUS.snared) sprites.in().add('briar', x, 0.2, z + girth, girth + 0.6);
    if (status & STATUS.chilled) labels.in().add('flake', x - 0.9, crown + 0.6, south, 0.38);
    if (health < 1) labels.in(MAGENTA).bar(x, crown, south, 0.7 + girth * 1.6, 0.2, health);
    if (status & STATUS.raider) labels.in().add('pennant', x, crown + 1, south, 0.6);
    else if (resonance > 0 || (trait && !isGeared))
      labels.in().add(trait ?? 'sigil', x, crown + 0.9, south, (trait ? 0.3 : 0.26) + resonance * 0.09);
    if (status & STATUS.warded) floor.in(WARD).ring(x, z, girth + 0.8, 0.12, 0.7);
    if (status & STATUS.mending && Math.random() < this.elapsedSeconds * 2)
      particles.burst(BURSTS.mend, x, 2, z);
  }
}
