/** The horde and its bosses, and the fallen as they fly. */
import { settings } from '../../../../kit/settings.ts';
import { Fallen } from '../../../../kit/three/fallen.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import type { Horde } from '../../../../kit/three/horde.ts';
import { pointAt } from '../../../../kit/three/pointer.ts';
import { poseAt, STRUCK, type Pose } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { byId } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { ENEMY_IDS, type Tables } from '../../content/tables.ts';
import { STATUS, type SeenEnemy } from '../../protocol-field.ts';
import type { KingView } from '../../protocol.ts';
import { FIRE, PLUM, SCARLET, SUNLIGHT, WARNING, WHITE } from '../cast/palette.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { BURSTS } from './bursts.ts';
import { drawDizziness } from './dizziness.ts';
import type { Arena } from './pictures.ts';
import { onStage, poseEnemy } from './poses.ts';

const BOSS_FALL_SECONDS = 6;
const DUST_PER_SECOND = 0.25;
const MOST_VANISHING = 50;
/** How far off the screen an enemy is drawn, and how far off it is followed, so that it enters in its stride. */
const REACH_METRES = { drawn: 2.2, followed: 3.5 };

export class Enemies {
  private readonly horde: Horde<EnemyId>;
  private readonly ranks;
  private readonly bosses: FiguresByModel;
  private readonly fallen: Fallen<EnemyId>;
  private fallenBoss: { kind: EnemyId; at: Point; seconds: number } | null = null;
  /** Some of those in the last frame, to go up in dust when the wave ends. */
  private readonly lastSeen: Track[] = [];
  private lastSeenCount = 0;
  private kingView: KingView | null = null;
  /** Counts down, over all who walk, to the next that kicks up dust. */
  private untilDust = 1;
  private flashShare = 0;
  private elapsedSeconds = 0;

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
  ) {
    this.ranks = new Map(ENEMY_IDS.map((kind) => [kind, tables.enemies[kind].rank]));
    const bosses = ENEMY_IDS.filter((kind) => tables.enemies[kind].rank === 'boss');
    const others = ENEMY_IDS.filter((kind) => !bosses.includes(kind));
    this.horde = arena.horde(byId(others, (kind) => ENEMY_LOOKS[kind].build));
    this.fallen = new Fallen(this.horde);
    const models = bosses
      .map((kind) => ENEMY_LOOKS[kind])
      .flatMap(({ build, armour }) => (armour ? [build, armour] : [build]));
    this.bosses = new FiguresByModel(arena, models, LEAN);
  }

  begin(hero: Point, king: KingView | null, elapsedSeconds: number): void {
    this.horde.focus.x = hero.x;
    this.horde.focus.z = hero.y;
    this.kingView = king;
    this.elapsedSeconds = elapsedSeconds;
    // Any whiter, and a crowd that one blast hits is a single blot.
    this.flashShare = settings.value.flashes ? 0.55 : 0.2;
    this.lastSeenCount = 0;
    this.fallen.draw(elapsedSeconds, this.flashShare);
    this.drawFallenBoss();
  }

  readonly draw = (enemy: SeenEnemy): void => {
    const { camera, shadows } = this.arena;
    const { kind, status } = enemy;
    const rank = this.ranks.get(kind);
    if (rank !== 'boss' && rank !== 'elite' && !camera.sees(enemy.x, 1, enemy.y, REACH_METRES.followed))
      return;
    const facing = enemy.action === 'walking' ? onStage(enemy.facing) : enemy.facing;
    const track = this.tracks.follow(enemy.id, enemy.x, enemy.y, facing);
    if (status & STATUS.flashing && track.flinch === 0) track.flinch = 1;
    if (rank === 'boss') return this.drawBoss(enemy, track);
    if (rank === 'elite') this.markElite(enemy, track);
    if (!camera.sees(track.x, 1, track.z, REACH_METRES.drawn)) return;
    const urgent = rank === 'elite' || enemy.action === 'winding-up' || enemy.action === 'striking';
    const pose = this.horde.add(kind, track.x, track.z, urgent);
    poseEnemy(pose, enemy, track, this.flashShare);
    if (status & STATUS.veteran) pose.scale *= this.tables.dangers.veterans.sizeFactor;
    shadows.add(track.x, track.z, pose.scale * 0.48);
    this.markStatus(enemy, pose);
    if (this.lastSeenCount < MOST_VANISHING) this.lastSeen[this.lastSeenCount++] = track;
    this.untilDust -= this.elapsedSeconds * track.stride * DUST_PER_SECOND;
    if (this.untilDust > 0) return;
    this.untilDust = Math.random() * 2;
    this.arena.particles.burst(BURSTS.step, track.x, 0.1, track.z);
  };

  fell(kind: EnemyId, at: Point, radians: number): void {
    if (this.tables.enemies[kind].rank === 'boss') this.fallenBoss = { kind, at, seconds: 0 };
    else this.fallen.add(kind, at, radians, ENEMY_LOOKS[kind].scale);
  }

  vanish(): void {
    for (const { x, z } of this.lastSeen.slice(0, this.lastSeenCount)) {
      this.arena.particles.burst(BURSTS.pop, x, 0.6, z, 1.2);
    }
  }

  private markStatus({ status, action }: SeenEnemy, pose: Pose): void {
    const { floor, sprites } = this.arena;
    const { x, z, scale } = pose;
    if (status & STATUS.veteran) floor.in(PLUM, 0.9).ring(x, z, scale * 0.8, 0.1, 0.6);
    else if (status & STATUS.rallied) floor.in('#ff9d1e', 0.55).ring(x, z, scale * 0.65, 0.06, 0.4);
    if (action === 'stunned') drawDizziness(this.arena, x, scale * 1.9, z, 0.35);
    if (status & STATUS.enraged) {
      sprites
        .in(WARNING, 0.85)
        .add('flame', x, scale * 2.1, z - scale, 0.3 + Math.sin(pose.phase * 2) * 0.05);
    }
  }

  private markElite({ kind, health }: SeenEnemy, { x, z }: Track): void {
    const { floor, labels } = this.arena;
    floor.in('#ffb52e').ring(x, z, 1.5, 0.1, 0.7);
    if (this.tables.enemies[kind].traits.includes('rally'))
      floor.in('#ffb52e', 0.45).ring(x, z, this.tables.horde.rallyMetres, 0.06, 0.25);
    labels.in(SCARLET).bar(x, 3.2, z - 1.6, 1.6, 0.17, health);
    pointAt(this.arena, x, z, '#ffb52e');
  }

  private drawBoss(enemy: SeenEnemy, track: Track): void {
    const { floor, shadows, particles } = this.arena;
    const { phase = 1, armoured = true } = this.kingView ?? {};
    const { build, armour, tintByPhase } = ENEMY_LOOKS[enemy.kind];
    const { x, z } = track;
    const pose = poseAt(x, z);
    poseEnemy(pose, enemy, track, this.flashShare * (armoured ? 0.12 : 0.45));
    pose.scale *= 1 + (phase - 1) * 0.07;
    pose.tint = tintByPhase?.[phase - 1] ?? WHITE;
    this.bosses.add(build, pose);
    if (!armoured) drawDizziness(this.arena, x, 4.7, z - 1, 1.2);
    else if (armour) this.bosses.add(armour, pose);
    shadows.add(x, z, pose.scale * 0.7);
    floor.in(armoured ? WARNING : SUNLIGHT, 0.9).ring(x, z, 2.1, 0.12, 0.6);
    const chance = Math.random() / (this.elapsedSeconds || 1e-9);
    if (enemy.action === 'striking' && chance < 30) particles.burst(BURSTS.pop, x, 0.3, z, 1.6);
    if (phase > 1 && chance < phase * 6) {
      particles.burst(BURSTS.ember, x + (Math.random() - 0.5) * 3.4, Math.random() * 3, z, 1.3);
    }
    if (phase > 2) floor.in(FIRE, 0.5, 0.8).pool(x, z, 4.5);
    pointAt(this.arena, x, z, armoured ? WARNING : SUNLIGHT);
  }

  /** It topples, lies there for the crowd to see, and dwindles. */
  private drawFallenBoss(): void {
    const body = this.fallenBoss;
    if (!body || body.seconds >= BOSS_FALL_SECONDS) return;
    const { build, scale } = ENEMY_LOOKS[body.kind];
    const size = Math.min(1.1, (BOSS_FALL_SECONDS - body.seconds) * 2.5);
    const pose = poseAt(body.at.x, body.at.y, Math.PI / 2, scale * size);
    pose.roll = Math.min(1.45, body.seconds * body.seconds * 2);
    pose.y = pose.roll * 0.6;
    pose.action = 'cheer';
    pose.progress = STRUCK;
    this.bosses.add(build, pose);
    body.seconds += this.elapsedSeconds;
  }
}
