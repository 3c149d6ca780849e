/** The horde, and the fallen as they fly. */
import { FIRE, PLUM, SCARLET, SUNLIGHT, WARD, WARNING, WHITE } from '../../../../colosseum/cast/palette.ts';
import { Fallen } from '../../../../kit/three/fallen.ts';
import type { Horde } from '../../../../kit/three/horde.ts';
import { pointAt } from '../../../../kit/three/pointer.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import { byId } from '../../../../sim/ids.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Tables } from '../../content/tables.ts';
import { STATUS, type SeenEnemy } from '../../protocol-field.ts';
import { FAVOUR } from '../arena/favour-colours.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { BURSTS } from './bursts.ts';
import { drawDizziness } from './dizziness.ts';
import { FLASH_ENDS, placeOn, poseEnemy } from './enemy-poses.ts';
import { flashShareFor } from './flash.ts';
import type { Arena } from './pictures.ts';
import { onStage, wash } from './poses.ts';

const DUST_PER_SECOND = 0.25;
const DYING_SECONDS = 0.2;
const MOST_VANISHING = 50;
/** How far off the screen an enemy is drawn, and how far off it is followed, so that it enters in its stride. */
const REACH_METRES = { drawn: 2.2, followed: 3.5 };
const MARKED_SIZE_FACTOR = 1.25;
/** One who must be picked out of a crowd stands this far in front of it. */
const FORWARD_METRES = 2;
const OVER_THE_HEAD: Vec = [0, 2.35, 0];

export class Enemies {
  private readonly horde: Horde<EnemyId>;
  /** Those with a ring around them, who are followed wherever they are. */
  private readonly notable: ReadonlySet<EnemyId>;
  private readonly fallen: Fallen<EnemyId>;
  /** Some of those in the last frame, to go up in dust when the wave ends. */
  private readonly lastSeen: Track[] = [];
  private lastSeenCount = 0;
  /** Counts down, over all who walk, to the next that kicks up dust. */
  private untilDust = 1;
  /** The figures that flash in this frame. Their poses are drawn only after `end`, which can then dim them all. */
  private readonly struck: Pose[] = [];
  private struckCount = 0;
  /** About how many of the fallen are still flashing. */
  private dying = 0;
  private elapsedSeconds = 0;

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
    kinds: readonly EnemyId[],
  ) {
    const { enemies } = tables;
    this.notable = new Set(
      kinds.filter((kind) => enemies[kind].rank === 'elite' || enemies[kind].traits.includes('ward')),
    );
    this.horde = arena.horde(byId(kinds, (kind) => ENEMY_LOOKS[kind].build));
    this.fallen = new Fallen(this.horde);
  }

  begin(hero: Point, elapsedSeconds: number): void {
    this.horde.focus.x = hero.x;
    this.horde.focus.z = hero.y;
    this.elapsedSeconds = elapsedSeconds;
    this.lastSeenCount = this.struckCount = 0;
  }

  /** Returns its track, if it is near enough to be seen. */
  draw(enemy: SeenEnemy): Track | null {
    const { camera, shadows } = this.arena;
    const { kind, status, action } = enemy;
    const notable = this.notable.has(kind);
    if (!notable && !camera.sees(enemy.x, 1, enemy.y, REACH_METRES.followed)) return null;
    const track = this.tracks.follow(
      enemy.id,
      enemy.x,
      enemy.y,
      action === 'walking' ? onStage(enemy.facing) : enemy.facing,
    );
    if (status & STATUS.flashing && track.flinch === 0) track.flinch = 1;
    if (notable) this.markNotable(enemy, track);
    if (!camera.sees(track.x, 1, track.z, REACH_METRES.drawn)) return null;
    const acting = action === 'winding-up' || action === 'striking' || action === 'burrowing';
    const pose = this.horde.add(kind, track.x, track.z, notable || acting || (status & STATUS.marked) > 0);
    poseEnemy(pose, enemy, track, 1);
    if (track.flinch > FLASH_ENDS) this.struck[this.struckCount++] = pose;
    if (status & STATUS.veteran) pose.scale *= this.tables.dangers.veterans.sizeFactor;
    shadows.add(track.x, track.z, pose.scale * 0.48);
    if (status !== 0) this.markStatus(enemy, pose);
    this.decorate(enemy, pose);
    if (notable || status & STATUS.marked) camera.bringForward(pose, FORWARD_METRES);
    if (this.lastSeenCount < MOST_VANISHING) this.lastSeen[this.lastSeenCount++] = track;
    this.untilDust -= this.elapsedSeconds * track.stride * DUST_PER_SECOND;
    if (this.untilDust > 0) return track;
    this.untilDust = Math.random() * 2;
    this.arena.particles.burst(BURSTS.step, track.x, 0.1, track.z);
    return track;
  }

  end(): void {
    const flashShare = flashShareFor(this.struckCount + this.dying);
    for (let index = 0; index < this.struckCount; index++) {
      const pose = this.struck[index];
      if (pose) pose.washShare *= flashShare;
    }
    this.fallen.draw(this.elapsedSeconds, flashShare);
    this.dying *= Math.exp(-this.elapsedSeconds / DYING_SECONDS);
  }

  fell(kind: EnemyId, at: Point, radians: number): void {
    this.fallen.add(kind, at, radians, ENEMY_LOOKS[kind].scale);
    this.dying++;
  }

  vanish(): void {
    for (const { x, z } of this.lastSeen.slice(0, this.lastSeenCount)) {
      this.arena.particles.burst(BURSTS.pop, x, 0.6, z, 1.2);
    }
  }

  private markStatus({ status, health }: SeenEnemy, pose: Pose): void {
    const { floor, sprites } = this.arena;
    const { x, z, scale } = pose;
    if (status & STATUS.veteran) floor.in(PLUM, 0.9).ring(x, z, scale * 0.8, 0.1, 0.6);
    else if (status & STATUS.rallied) floor.in('#ff9d1e', 0.55).ring(x, z, scale * 0.65, 0.06, 0.4);
    if (status & STATUS.enraged) {
      sprites
        .in(WARNING, 0.85)
        .add('flame', x, scale * 2.1, z - scale, 0.3 + Math.sin(pose.phase * 2) * 0.05);
    }
    if (status & STATUS.soaked) this.ripple(pose);
    if (status & STATUS.warded) sprites.in().add('ward', x, scale * 1.9, z - scale * 0.8, 0.24);
    if (status & STATUS.marked) this.singleOut(pose, health);
  }

  /** One who wades spreads a ring with each stride. */
  private ripple({ x, z, scale, phase }: Pose): void {
    const spread = phase / TAU;
    this.arena.floor.in(WHITE, 0.8 * (1 - spread)).ring(x, z, scale * (0.45 + spread * 0.6), 0.07);
  }

  /** The one that the crowd wants dead is larger, and shows its health. */
  private singleOut(pose: Pose, health: number): void {
    const { labels } = this.arena;
    pose.scale *= MARKED_SIZE_FACTOR;
    if (pose.washShare === 0) wash(pose, FAVOUR, 0.6);
    const { x, y, z } = placeOn(pose, OVER_THE_HEAD);
    labels.in(FAVOUR).bar(x, y, z, 1.4, 0.15, health);
  }

  /** What goes with a figure, and is not part of its model. */
  private decorate({ kind, action, progress }: SeenEnemy, pose: Pose): void {
    const { sprites, particles } = this.arena;
    const { x, z, scale } = pose;
    const { fuse } = ENEMY_LOOKS[kind];
    if (fuse) {
      const spark = placeOn(pose, fuse);
      sprites.in(FIRE).add('star', spark.x, spark.y, spark.z, 0.42, pose.phase * 2);
      sprites.in(SUNLIGHT).add('star', spark.x, spark.y, spark.z, 0.27, -pose.phase * 3);
    }
    if (action === 'walking') return;
    if (action === 'stunned') drawDizziness(this.arena, x, scale * 1.9, z, 0.35);
    const { traits } = this.tables.enemies[kind];
    const digging = action === 'burrowing' || (action === 'rising' && traits.includes('burrow'));
    if (digging) this.arena.floor.in('#5a3428', 0.9).swirl(x, z, 1.3, 3, progress * 14);
    const stampeding = action === 'striking' && traits.includes('headlong');
    if (!digging && !stampeding) return;
    if (Math.random() < this.elapsedSeconds * 14)
      particles.burst(digging ? BURSTS.sand : BURSTS.step, x, 0.2, z, 1.5);
  }

  private markNotable({ kind, health }: SeenEnemy, { x, z, age }: Track): void {
    const { floor, labels } = this.arena;
    const { rank, traits } = this.tables.enemies[kind];
    const { rallyMetres, ward } = this.tables.horde;
    if (traits.includes('rally')) floor.in('#ffb52e', 0.45).ring(x, z, rallyMetres, 0.06, 0.25);
    if (traits.includes('ward')) {
      floor.in(WARD, 0.8).ring(x, z, ward.metres, 0.09, 0.3);
      floor.swirl(x, z, 1.7, 4, age * 4);
      // Rings run out from it, to show where the ward comes from.
      const spread = (age * 0.6) % 1;
      floor.in(WARD, 0.7 * (1 - spread)).ring(x, z, 0.5 + spread * (ward.metres - 0.5), 0.12, 0.2);
    }
    if (rank !== 'elite') return;
    floor.in('#ffb52e').ring(x, z, 1.5, 0.1, 0.7);
    labels.in(SCARLET).bar(x, 3.2, z - 1.6, 1.6, 0.17, health);
    pointAt(this.arena, x, z, '#ffb52e');
  }
}
