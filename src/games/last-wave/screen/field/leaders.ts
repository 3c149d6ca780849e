/** A champion or a boss: its phases, its stuns and its fall. */
import { FIRE, SUNLIGHT, WARNING, WHITE } from '../../../../colosseum/cast/palette.ts';
import { approach } from '../../../../kit/easing.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { pointAt } from '../../../../kit/three/pointer.ts';
import { poseAt, rest, restingPose, STRUCK, type Pose } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { lerp, wrapAngle, type Point } from '../../../../sim/maths.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Tables } from '../../content/tables.ts';
import { STATUS, type SeenEnemy } from '../../protocol-field.ts';
import type { KingView } from '../../protocol.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import type { EnemyLook, LeaderLook } from '../looks/enemy-look.ts';
import { BURSTS } from './bursts.ts';
import { drawDizziness } from './dizziness.ts';
import { placeOn, poseEnemy } from './enemy-poses.ts';
import { flashShareFor } from './flash.ts';
import type { Arena } from './pictures.ts';
import { onStage, play, wash } from './poses.ts';

const FALL_SECONDS = 6;
const TOPPLE_SECONDS = 0.5;
const LYING_RADIANS = 1.45;
const GROWTH_PER_PHASE = 0.07;
const STONE = '#9a9bab';

function modelsOf({ build, leader }: EnemyLook): Build[] {
  if (!leader) return [build];
  const { gear, armour, wheels, whenStunned } = leader;
  const statue = typeof whenStunned === 'object' ? whenStunned.statue : undefined;
  return [build, ...gear, armour, wheels?.build, statue].filter((model) => model !== undefined);
}

export class Leaders {
  /** How the last one drawn stood, for what is tied to it. */
  readonly pose = restingPose();
  private readonly figures: FiguresByModel;
  private fallen: { kind: EnemyId; at: Point; seconds: number } | null = null;
  private king: KingView | null = null;
  /** From 0, upright, to 1, flat on the sand. */
  private toppled = 0;
  private elapsedSeconds = 0;

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
    kinds: readonly EnemyId[],
  ) {
    this.figures = new FiguresByModel(
      arena,
      kinds.flatMap((kind) => modelsOf(ENEMY_LOOKS[kind])),
      LEAN,
    );
  }

  begin(king: KingView | null, elapsedSeconds: number): void {
    this.king = king;
    this.elapsedSeconds = elapsedSeconds;
    if (!king) this.toppled = 0;
    this.drawFallen();
  }

  draw(enemy: SeenEnemy): void {
    const { floor, shadows } = this.arena;
    const { kind, action } = enemy;
    const phase = this.king?.phase ?? 1;
    const armoured = this.king?.armoured ?? true;
    const look = ENEMY_LOOKS[kind];
    // Seen from the side, a crown of rays or of snakes is a line, so it turns to the camera twice as far as others.
    const facing = action === 'walking' ? onStage(onStage(enemy.facing)) : enemy.facing;
    const track = this.tracks.follow(enemy.id, enemy.x, enemy.y, facing);
    if (enemy.status & STATUS.flashing && track.flinch === 0) track.flinch = 1;
    const { x, z } = track;
    const pose = rest(this.pose, x, z);
    poseEnemy(pose, enemy, track, flashShareFor(1) * (armoured ? 0.12 : 0.3));
    pose.scale *= 1 + (phase - 1) * GROWTH_PER_PHASE;
    pose.tint = look.leader?.tintByPhase[phase - 1] ?? WHITE;

    const radius = this.tables.enemies[kind].radiusMetres * 1.5;
    shadows.add(x, z, radius * 0.8);
    if (phase > 2) floor.in(FIRE, 0.5, 0.8).pool(x, z, 4.5);
    floor.in(armoured ? WARNING : SUNLIGHT, 0.9).ring(x, z, radius, 0.12, 0.6);
    pointAt(this.arena, x, z, armoured ? WARNING : SUNLIGHT);
    if (look.leader) this.dress(enemy, track, look.build, look.leader);
    else this.figures.add(look.build, pose);
    if (action !== 'stunned') this.stir(enemy, phase, radius);
  }

  fell(kind: EnemyId, at: Point): void {
    // One that was already down does not get up to fall again.
    this.fallen = { kind, at, seconds: this.toppled };
  }

  private dress({ action }: SeenEnemy, track: Track, body: Build, leader: LeaderLook): void {
    const { pose, figures } = this;
    const { whenStunned, gear, armour, wheels, head } = leader;
    const stunned = action === 'stunned';
    if (whenStunned === 'topples') this.topple(stunned, head[1]);
    if (stunned && typeof whenStunned === 'object') {
      pose.roll = pose.phase = pose.stride = 0;
      play(pose, 'cheer', STRUCK);
      figures.add(whenStunned.statue, pose);
      wash(pose, STONE, 0.88);
    } else {
      figures.add(body, pose);
      const top = placeOn(pose, head);
      // The stars are moved north by their height, which the figure's lean has already done.
      if (stunned) drawDizziness(this.arena, top.x, top.y + 1, top.z + top.y * 0.4, pose.scale * 0.5);
    }
    const worn = (this.king?.phase ?? 1) - 1;
    for (let piece = 0; piece < worn; piece++) {
      const build = gear[piece];
      if (build) figures.add(build, pose);
    }
    if (armour && this.king?.armoured !== false) figures.add(armour, pose);
    if (wheels) this.roll(wheels, pose, track.travelled);
  }

  /** He falls across the screen, where all of him shows, with his middle on the spot where he can be hit. */
  private topple(down: boolean, height: number): void {
    const { pose, elapsedSeconds, toppled: before } = this;
    this.toppled = down
      ? Math.min(1, before + elapsedSeconds / TOPPLE_SECONDS)
      : approach(before, 0, 0.2, elapsedSeconds);
    const share = this.toppled * this.toppled;
    if (share < 0.001) return;
    pose.heading += wrapAngle(Math.PI / 2 - pose.heading) * this.toppled;
    pose.roll = share * LYING_RADIANS;
    pose.y += share * pose.scale * 0.2;
    const reach = (share * height * pose.scale) / 2;
    if (down) play(pose, 'cheer', lerp(0, STRUCK, this.toppled));
    for (let along = -1; along <= 1; along += 0.5) {
      this.arena.shadows.add(pose.x + along * reach, pose.z, 1.2, share);
      if (before < 1 && this.toppled === 1)
        this.arena.particles.burst(BURSTS.dust, pose.x + along * reach, 0.3, pose.z, 1.5);
    }
    pose.x += reach;
  }

  private roll({ build, axle }: NonNullable<LeaderLook['wheels']>, body: Pose, metres: number): void {
    const { x, y, z } = placeOn(body, axle);
    const pose = poseAt(x, z, body.heading, body.scale);
    pose.y = y;
    pose.tilt = metres / (axle[1] * body.scale);
    pose.tint = body.tint;
    this.figures.add(build, pose);
  }

  /** The dust, embers and gathering light around one who is fighting. */
  private stir({ kind, action, progress }: SeenEnemy, phase: number, radius: number): void {
    const { particles, floor, sprites } = this.arena;
    const { pose } = this;
    const { x, z } = pose;
    const { leader, trail } = ENEMY_LOOKS[kind];
    const { attack } = this.tables.enemies[kind];
    const chance = Math.random() / (this.elapsedSeconds || 1e-9);
    if (action === 'striking' && attack.kind === 'pounce' && chance < 30)
      particles.burst(BURSTS.pop, x, 0.3, z, 1.6);
    if (phase > 1 && chance < phase * 6) {
      particles.burst(BURSTS.ember, x + (Math.random() - 0.5) * radius * 1.6, Math.random() * 3, z, 1.3);
    }
    if (action === 'casting')
      floor.in(pose.tint).swirl(x, z, radius + 2.5 * (1 - progress), 5, progress * 16);
    // A blow that stuns from afar is a gaze, and gathers in the eyes.
    const gazing = attack.stunSeconds > 0 && (action === 'winding-up' || action === 'striking');
    if (!gazing || !leader) return;
    const eyes = placeOn(pose, leader.head);
    const size = action === 'striking' ? 1.5 : 0.4 + progress;
    sprites.in(trail).add('star', eyes.x, eyes.y, eyes.z, size, progress * 3);
    sprites.in().add('star', eyes.x, eyes.y, eyes.z, size * 0.6, progress * 3);
  }

  /** It topples, lies there for the crowd to see, and dwindles. */
  private drawFallen(): void {
    const body = this.fallen;
    if (!body || body.seconds >= FALL_SECONDS) return;
    const { build, scale, leader } = ENEMY_LOOKS[body.kind];
    const size = Math.min(1.1, (FALL_SECONDS - body.seconds) * 2.5);
    const pose = rest(this.pose, body.at.x, body.at.y, Math.PI / 2, scale * size);
    pose.roll = Math.min(LYING_RADIANS, body.seconds * body.seconds * 2);
    pose.x += pose.roll * scale * 0.5;
    pose.y = pose.roll * 0.6;
    pose.tint = STONE;
    play(pose, 'cheer', STRUCK);
    this.figures.add(typeof leader?.whenStunned === 'object' ? leader.whenStunned.statue : build, pose);
    body.seconds += this.elapsedSeconds;
  }
}
