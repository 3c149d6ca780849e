/** What stands or lies on the sand for a while: cuts, circles, machines, nets and fire. */
import {
  BRIGHT,
  CREAM,
  DEEP,
  FIRE,
  STORM,
  SUNLIGHT,
  TEAL,
  WHITE,
} from '../../../../colosseum/cast/palette.ts';
import { easeOut } from '../../../../kit/easing.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { Recycler } from '../../../../kit/three/recycler.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { SeenZone } from '../../protocol-field.ts';
import { modelsIn, ZONE_LOOKS } from '../looks/effects.ts';
import type { Fire, Styled, ZoneLook } from '../looks/styles.ts';
import type { Arena } from './pictures.ts';

const fadeOut = (progress: number): number => Math.min(1, (1 - progress) * 6);
const AFTERGLOW_SECONDS = 0.14;
const MOST_TONGUES = 10;

export class Zones {
  private readonly machines: FiguresByModel;
  /** A cut's trail outlasts the cut. */
  private readonly cuts = new Recycler(8, () => ({
    age: 0,
    life: 0,
    colour: '',
    opacity: 0,
    facing: 0,
    radius: 0,
    halfArc: 0,
    triple: false,
  }));
  /** These two hold for one frame. */
  private tripled = false;
  private newCuts = 0;
  private hero = { x: 0, z: 0 };
  private seconds = 0;

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
    private readonly swingSeconds: number,
  ) {
    this.machines = new FiguresByModel(arena, modelsIn(ZONE_LOOKS), 0.15);
  }

  begin(hero: Track): void {
    this.hero = hero;
    this.seconds = this.arena.lighting.uniforms.seconds.value;
  }

  tripleNextCuts(): void {
    this.tripled = true;
  }

  end(elapsedSeconds: number): void {
    const { hero } = this;
    const { air } = this.arena;
    this.tripled = false;
    this.newCuts = 0;
    this.cuts.advance(elapsedSeconds, ({ colour, opacity, facing, radius, halfArc, age, triple }) => {
      const swept =
        easeOut(age / this.swingSeconds) + Math.max(0, age - this.swingSeconds) / AFTERGLOW_SECONDS;
      air.in(triple ? '#ffa81e' : colour, opacity);
      air.slash(hero.x, hero.z, facing, radius, -halfArc, swept);
      if (!triple) return;
      air.in('#ff6a8a', opacity).slash(hero.x, hero.z, facing, radius * 0.76, halfArc, swept);
      air.in(SUNLIGHT, opacity).slash(hero.x, hero.z, facing, radius * 0.54, -halfArc, swept);
    });
  }

  readonly draw = (zone: SeenZone): void => {
    const look = ZONE_LOOKS[zone.kind];
    if (look?.style === 'cut') return this.noteCut(zone, look);
    if (look?.style === 'swirl') return this.drawSwirl(zone);
    if (look?.style === 'halo') return this.drawHalo(zone);
    if (!this.arena.camera.sees(zone.x, 0, zone.y, zone.radius + 4)) return;
    const track = this.tracks.follow(zone.id, zone.x, zone.y, zone.facing);
    switch (look?.style) {
      case 'machine':
        return this.drawMachine(zone, track, look);
      case 'web':
        return this.drawWeb(zone);
      case 'whirlpool':
        return this.drawWhirlpool(zone, track);
      case 'meteor':
        return this.drawMeteor(zone);
      case 'fire':
        return this.drawFire(zone, look);
      default:
        look satisfies null;
    }
  };

  private noteCut(zone: SeenZone, { colour, opacity }: Styled<ZoneLook, 'cut'>): void {
    const { id, x, y, facing, radius, halfArc, progress } = zone;
    const known = this.tracks.find(id) !== undefined;
    this.tracks.follow(id, x, y, facing);
    if (known) return;
    const cut = this.cuts.start(this.swingSeconds + AFTERGLOW_SECONDS);
    Object.assign(cut, { colour, opacity, facing, radius, halfArc, age: progress * this.swingSeconds });
    cut.triple = this.tripled;
    // Two swords cross.
    if (this.newCuts++ % 2) cut.halfArc = -halfArc;
  }

  private drawSwirl({ radius, progress }: SeenZone): void {
    const { floor } = this.arena;
    const { x, z } = this.hero;
    floor.in('#12b4c8', 0.32).swirl(x, z, radius, 6, this.seconds * 3);
    floor.in(TEAL, 0.9).ring(x, z, radius, 0.1, 0.2);
    floor.in(BRIGHT, 1 - progress).ring(x, z, 0.2 + radius * easeOut(progress) * 0.95, 0.16, 0.3);
  }

  private drawHalo({ radius, progress }: SeenZone): void {
    const { floor, sprites } = this.arena;
    const { x, z } = this.hero;
    floor.in('#c8fff0', 0.35, 0.4).pool(x, z, radius * 1.2);
    floor.in('#3fe0a0').ring(x, z, radius, 0.16, 0.5);
    floor.in(CREAM, 0.8).ring(x, z, radius * 0.82, 0.05);
    floor.in(WHITE, 1 - progress).ring(x, z, 0.2 + radius * easeOut(progress) * 0.95, 0.2, 0.3);
    for (let mote = 0; mote < 10; mote++) {
      const angle = (mote / 10) * TAU + this.seconds * 0.6;
      const height = 0.6 + Math.sin(this.seconds * 3 + mote * 2) * 0.25;
      sprites
        .in('#b4ffd8')
        .add('cross', x + Math.cos(angle) * radius, height, z + Math.sin(angle) * radius, 0.34);
    }
  }

  private drawMachine({ x, y, progress }: SeenZone, track: Track, look: Styled<ZoneLook, 'machine'>): void {
    const { build, scale, tint } = look;
    const pose = poseAt(
      x,
      y,
      track.heading,
      scale * Math.min(1, progress * 30 + 0.3, (1 - progress) * 30 + 0.3),
    );
    pose.tint = tint;
    this.machines.add(build, pose);
    this.arena.shadows.add(x, y, scale * 0.5);
    this.arena.floor.in(TEAL, 0.9).ring(x, y, scale * (0.6 + 0.4 * (1 - progress)), 0.07, 0.4);
  }

  /** Webs and whirlpools are faint, since several may lie over the crowd and its warnings. */
  private drawWeb({ x, y, radius, progress }: SeenZone): void {
    this.arena.air.in(DEEP, fadeOut(progress) * 0.6).web(x, y, radius, x);
  }

  private drawWhirlpool({ x, y, radius, progress }: SeenZone, { age }: Track): void {
    const { floor, air } = this.arena;
    floor.in('#12a0c8', fadeOut(progress) * 0.45).swirl(x, y, radius * 1.25, 3, -age * 9);
    air.in(STORM, fadeOut(progress) * 0.4).web(x, y, radius * (1 - progress * 0.6), age * 3);
  }

  private drawMeteor({ x, y, radius, progress }: SeenZone): void {
    const { floor, sprites, shadows } = this.arena;
    floor.in(TEAL).ring(x, y, radius, 0.12, progress * 0.5);
    shadows.add(x, y, progress * 0.9);
    for (let tail = 4; tail >= 0; tail--) {
      const height = (1 - progress) * 11 + tail * 0.7;
      const east = x - height * 0.45;
      if (tail === 0) sprites.in().add('meteor', east, height + 0.4, y, 0.75, progress * 5);
      else
        sprites
          .in(tail % 2 ? SUNLIGHT : FIRE, 1 - tail * 0.15)
          .add('flame', east, height + 0.4, y, 1.15 - tail * 0.15, 0.6);
    }
  }

  private drawFire({ id, x, y, radius, progress }: SeenZone, look: Fire): void {
    const { floor, sprites } = this.arena;
    const strength = fadeOut(progress);
    const tongues = Math.min(MOST_TONGUES, Math.max(2, Math.round(look.tongues * radius)));
    floor.in(look.stain, strength * look.stainOpacity).stain(x, y, radius * 1.25, id);
    if (look.edge) floor.in(look.edge, strength).ring(x, y, radius, 0.09, 0.5);
    for (let tongue = 0; tongue < tongues; tongue++) {
      const angle = id + tongue * 2.4;
      const size = (look.tongueMetres + Math.sin(this.seconds * 11 + angle * 3) * 0.08) * strength;
      const out = radius * 0.8 * Math.sqrt((tongue + 0.5) / tongues);
      const east = x + Math.cos(angle) * out;
      const south = y + Math.sin(angle) * out;
      sprites.in(look.flame).add('flame', east, size * 1.3, south, size);
      sprites.in(look.core).add('flame', east, size * 0.9, south + 0.05, size * 0.6);
    }
  }
}
