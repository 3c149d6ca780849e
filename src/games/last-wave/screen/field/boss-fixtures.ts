/** What the hero uses against a boss: the anchors with their chains, and the mirror. */
import { BRIGHT, DEEP, SUNLIGHT, TEAL, VENOM, WHITE } from '../../../../colosseum/cast/palette.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import { AIR_FORWARD_METRES } from '../../../../kit/three/mark-shader.ts';
import { poseAt, type Pose } from '../../../../kit/three/pose.ts';
import { distance, lerp, TAU, type Point } from '../../../../sim/maths.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Fixture } from '../../protocol-tour.ts';
import type { View } from '../../protocol.ts';
import { COLOSSUS_WAIST } from '../cast/colossus.ts';
import { anchor, GLASS_METRES, mirror } from '../cast/fixtures.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { BURSTS } from './bursts.ts';
import { placeOn } from './enemy-poses.ts';
import type { Arena } from './pictures.ts';

const NONE: readonly Fixture[] = [];
const LINK_METRES = 0.62;
const PIPS = 16;
/** How far behind the mirror its shelter is shown. */
const SHELTER_METRES = 5;
const GLARE_SECONDS = 0.7;

export class BossFixtures {
  private readonly figures: FiguresByModel;
  /** The rules take them away as they stun the boss. The last seen are kept, to show what has done it. */
  private lastSeen: readonly Fixture[] = NONE;
  private spent = NONE;
  /** What is left of the gaze's way back from the mirror. */
  private glareSeconds = 0;

  /** `boss` is how it stands. */
  constructor(
    private readonly arena: Arena,
    leaders: readonly EnemyId[],
    private readonly boss: Pose,
  ) {
    const needed = leaders.flatMap((kind) => ENEMY_LOOKS[kind].leader?.fixture ?? []);
    this.figures = new FiguresByModel(arena, needed, LEAN);
  }

  reflect(): void {
    this.glareSeconds = GLARE_SECONDS;
  }

  spend(): void {
    this.spent = this.lastSeen;
  }

  /** Call it once the boss has been drawn. */
  draw({ king, fixtures, hero }: View, elapsedSeconds: number): void {
    this.lastSeen = fixtures;
    if (!king || king.armoured) this.spent = NONE;
    if (!king) return;
    for (const fixture of fixtures) {
      if (fixture.kind === 'anchor') this.drawAnchor(fixture, hero, fixture.progress);
      else if (fixture.kind === 'mirror') this.drawMirror(fixture, king.wallAhead, king.armoured);
    }
    for (const fixture of this.spent) {
      if (fixture.kind === 'anchor') this.drawAnchor(fixture, hero, 1);
      else if (fixture.kind === 'mirror') this.drawGlare(fixture, elapsedSeconds);
    }
  }

  private get seconds(): number {
    return this.arena.lighting.uniforms.seconds.value;
  }

  private drawAnchor(fixture: Fixture, hero: Point, progress: number): void {
    const { floor, shadows, labels } = this.arena;
    const { x, y: z, metres } = fixture;
    const fastened = progress >= 1;
    const pose = poseAt(x, z, 0, 1.15);
    pose.phase = progress * TAU * 2;
    pose.tint = fastened ? SUNLIGHT : BRIGHT;
    this.figures.add(anchor, pose);
    shadows.add(x, z, 0.7);
    if (progress > 0) this.drawChain(fixture, progress);
    if (fastened) return floor.in(SUNLIGHT, 0.9).ring(x, z, 1.1, 0.1, 0.6);

    const held = distance(hero, fixture) < metres;
    this.invite(x, z, metres, held);
    floor.in(BRIGHT, 0.75).ring(x, z, metres * progress + 0.01, 0.1, 1);
    // The dial lies over the crowd, which would hide the ring.
    for (let pip = 0; pip < PIPS; pip++) {
      const radians = (pip / PIPS - 0.25) * TAU;
      const lit = pip < Math.floor(progress * PIPS);
      labels
        .in(lit ? SUNLIGHT : BRIGHT)
        .add('pip', x + Math.cos(radians) * metres, 0, z + Math.sin(radians) * metres, lit ? 0.27 : 0.15);
    }
  }

  /** A ring in the hero's colour, which beckons until it is stood in. */
  private invite(x: number, z: number, metres: number, taken: boolean): void {
    const { floor } = this.arena;
    floor.in(DEEP, 0.55).pool(x, z, metres * 1.4);
    floor.in(TEAL).ring(x, z, metres, 0.16, 0.8);
    if (taken) return;
    const closing = 1 - (this.seconds % 1);
    floor.in(BRIGHT, 1 - closing).ring(x, z, metres * (1 + closing * 0.6), 0.1);
    this.standHere(x, z + metres * 0.5, BRIGHT, 2.8);
  }

  /** Footprints and a bobbing arrow, over all else. */
  private standHere(x: number, z: number, colour: string, arrowMetres: number): void {
    const { labels } = this.arena;
    const bob = Math.abs(Math.sin(this.seconds * 4)) * 0.8;
    labels.in(colour).add('feet', x, 0, z, 0.6);
    labels.add('pointer', x, arrowMetres + bob, z - arrowMetres * 0.4, 0.6, -Math.PI / 2);
  }

  /** It is paid out toward him as the capstan turns, and is taut once it holds. */
  private drawChain({ x, y: z }: Point, progress: number): void {
    const { sprites, camera } = this.arena;
    const end = placeOn(this.boss, COLOSSUS_WAIST);
    const east = end.x - x;
    const up = end.y - 0.6;
    const south = end.z - z;
    const onScreen = up * Math.cos(camera.pitch) - south * Math.sin(camera.pitch);
    const links = Math.hypot(east, onScreen) / LINK_METRES;
    const turn = Math.atan2(onScreen, east) + Math.PI / 2;
    sprites.in(progress >= 1 ? SUNLIGHT : WHITE);
    for (let link = 0; link < links * progress; link++) {
      const share = link / links;
      const sag = Math.sin(share * Math.PI) * (1 - progress) * 1.2;
      sprites.add(
        'link',
        x + east * share,
        Math.max(0.15, 0.6 + up * share - sag),
        z + south * share,
        0.46,
        turn,
        link % 2 ? 0.5 : 1,
      );
    }
  }

  private drawMirror({ x, y: z, metres }: Fixture, aimedAt: boolean, wanted: boolean): void {
    const { floor, shadows, sprites } = this.arena;
    const away = Math.atan2(z - this.boss.z, x - this.boss.x);
    // It turns to her only so far that its glass still shows.
    const pose = poseAt(x, z, Math.PI / 2 + Math.sin(away * 2) * 0.5, metres);
    // The crowd and the hero's own trails would bury it.
    this.arena.camera.bringForward(pose, AIR_FORWARD_METRES + 1);
    this.figures.add(mirror, pose);
    shadows.add(x, z, metres * 0.7);
    if (!wanted) return;
    const east = Math.cos(away);
    const south = Math.sin(away);
    const colour = aimedAt ? SUNLIGHT : TEAL;
    // Its shelter: the ground from which the mirror hides her.
    floor.in(colour, 0.85).warnLane(x, z, away, SHELTER_METRES, metres, 1);
    floor.in(colour).ring(x, z, metres * 1.15, 0.12, 0.7);
    const stand = lerp(metres, SHELTER_METRES, 0.6);
    this.standHere(x + east * stand, z + south * stand, aimedAt ? SUNLIGHT : BRIGHT, 1.6);
    // Dots run from her to the glass, along the line that her gaze must take.
    const gap = Math.hypot(x - this.boss.x, z - this.boss.z);
    for (let back = 2 - (this.seconds % 1); back < gap - 1.5 && !aimedAt; back++) {
      sprites.in(BRIGHT).add('pip', x - east * back, 0.1, z - south * back, 0.13);
    }
    const glint = (aimedAt ? 1 : 0.45) + Math.sin(this.seconds * 5) * 0.15;
    sprites
      .in()
      .add('star', x + metres * 0.5, metres * (GLASS_METRES + 0.5), z - metres * 0.5, glint, this.seconds);
  }

  /** The mirror throws the gaze back, and then shatters. */
  private drawGlare(glass: Fixture, elapsedSeconds: number): void {
    if (this.glareSeconds <= 0) return;
    const { boss } = this;
    const { air, particles } = this.arena;
    const left = this.glareSeconds / GLARE_SECONDS;
    const heading = Math.atan2(boss.z - glass.y, boss.x - glass.x);
    const metres = Math.hypot(boss.x - glass.x, boss.z - glass.y);
    this.drawMirror(glass, true, false);
    air.in(VENOM, left).streak(boss.x, boss.z, heading, metres, 1.5 * left, 0);
    air.in(BRIGHT).streak(boss.x, boss.z, heading, metres, 0.8 * left, 0);
    this.glareSeconds -= elapsedSeconds;
    if (this.glareSeconds <= 0) particles.burst(BURSTS.glass, glass.x, GLASS_METRES, glass.y, 1.5);
  }
}
