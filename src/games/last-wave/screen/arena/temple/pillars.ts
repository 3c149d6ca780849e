/** The temple's pillars. One that would hide the hero, a warning or a demand turns to glass above its foot. */
import { ConstantAlphaFactor, OneMinusConstantAlphaFactor } from 'three';
import { approach } from '../../../../../kit/easing.ts';
import { GLAZE, ORDER } from '../../../../../kit/three/batch.ts';
import { PUFF, SPARK } from '../../../../../kit/three/bursts.ts';
import { figureMaterial, Figures } from '../../../../../kit/three/figures.ts';
import { modelOf } from '../../../../../kit/three/model.ts';
import type { Burst } from '../../../../../kit/three/particles.ts';
import { poseAt } from '../../../../../kit/three/pose.ts';
import type { Track } from '../../../../../kit/three/tracks.ts';
import { clamp, distance, lerp, type Point } from '../../../../../sim/maths.ts';
import { placesOf } from '../../../content/arenas.ts';
import type { Tables } from '../../../content/tables.ts';
import { readField, type FieldReader, type SeenWarning } from '../../../protocol-field.ts';
import type { Event, View } from '../../../protocol.ts';
import type { Arena, PictureId } from '../../field/pictures.ts';
import type { Furniture } from '../venue-look.ts';
import { pillar, PILLAR_METRES } from './ruins.ts';

const GLASS_OPACITY = 0.38;
/** The share of its height that stays solid. */
const FOOT_SHARE = 0.16;
/** It stays clear this long, so that a run of short warnings does not make it blink. */
const CLEAR_SECONDS = 0.9;
const HERO_METRES = 0.9;
const CHIPS: Burst<PictureId> = {
  ...SPARK,
  picture: 'confetti',
  colours: ['#f6f2e8', '#a9acab'],
  count: 7,
  seconds: 0.6,
  radius: 0.11,
  speed: 4,
  rise: 5,
  gravity: 20,
};
const DUST: Burst<PictureId> = { ...PUFF, colours: ['#f6f2e8'], count: 3, speed: 2, rise: 1, growth: 0.4 };

interface Pillar extends Point {
  clearSeconds: number;
  /** From 0, when it is glass, to 1. */
  solid: number;
  shudder: number;
}

/** How far a place lies from the ground that a warning covers. A cone is taken for its whole circle. */
function metresOutside(
  { shape, x, y, facing, metres, spread }: SeenWarning,
  east: number,
  south: number,
): number {
  if (shape !== 'lane') return Math.hypot(east - x, south - y) - metres;
  const along = clamp((east - x) * Math.cos(facing) + (south - y) * Math.sin(facing), 0, metres);
  return Math.hypot(east - x - Math.cos(facing) * along, south - y - Math.sin(facing) * along) - spread;
}

function glassIn(arena: Arena): Figures {
  const material = figureMaterial(arena.lighting);
  const blend = {
    blendSrc: ConstantAlphaFactor,
    blendDst: OneMinusConstantAlphaFactor,
    blendAlpha: GLASS_OPACITY,
  };
  material.setValues({ ...GLAZE, ...blend, side: material.side, depthWrite: true });
  const glass = new Figures(material);
  // It comes after all that may lie behind it, and so may write the depth that keeps its ink to an outline.
  glass.mesh.renderOrder = (ORDER.sprites + ORDER.labels) / 2;
  arena.prepare(() => void glass.setModel(modelOf(pillar)));
  return arena.keep(glass);
}

export class Pillars implements Furniture {
  private readonly stone: Figures;
  private readonly glass: Figures;
  private readonly pillars: Pillar[];
  private readonly girth: number;
  /** The ground that a pillar hides fits in a circle of this radius, which lies this far north of it. */
  private readonly hidden: number;
  private read: View | null = null;

  constructor(
    private readonly arena: Arena,
    { arena: { radiusMetres }, arenas: { temple } }: Tables,
  ) {
    this.stone = arena.figures(pillar);
    this.glass = glassIn(arena);
    this.girth = temple.pillarMetres;
    this.hidden = (this.girth * (PILLAR_METRES / Math.tan(arena.camera.pitch) + 0.6)) / 2;
    this.pillars = placesOf(temple.pillars, radiusMetres).map((place) => ({
      ...place,
      clearSeconds: 0,
      solid: 1,
      shudder: 0,
    }));
  }

  answer(event: Event): void {
    if (event.type !== 'bolt-stopped' && event.type !== 'crashed' && event.type !== 'king-stunned') return;
    const struck = this.pillars.find((each) => distance(each, event) < this.girth + 2.5);
    if (!struck) return;
    const size = event.type === 'bolt-stopped' ? 1 : 2;
    struck.shudder = size / 2;
    for (const burst of [CHIPS, DUST]) this.arena.particles.burst(burst, event.x, size, event.y, size);
  }

  draw(view: View, hero: Track, elapsedSeconds: number): void {
    const { camera, lighting } = this.arena;
    if (view !== this.read) readField(view.entities, this.reader);
    this.read = view;
    this.clearAround(hero.x, hero.z, HERO_METRES);
    const place = view.tour?.demand?.place;
    if (place) this.clearAround(place.x, place.y, 1);
    for (const each of this.pillars) {
      each.solid = approach(each.solid, each.clearSeconds > 0 ? 0 : 1, 0.07, elapsedSeconds);
      each.clearSeconds -= elapsedSeconds;
      each.shudder = Math.max(0, each.shudder - elapsedSeconds * 2);
      if (!camera.sees(each.x, 2, each.y, 3)) continue;
      const pose = poseAt(each.x, each.y, each.x + each.y * 3, this.girth);
      pose.roll = Math.sin(lighting.uniforms.seconds.value * 50) * each.shudder * 0.04;
      if (each.solid < 0.97) this.glass.add(pose);
      // Squashing widens a figure, and scaling it back lowers it again.
      const share = lerp(FOOT_SHARE, 1, each.solid);
      pose.stretch = share ** (2 / 3);
      pose.scale *= Math.sqrt(pose.stretch);
      this.stone.add(pose);
    }
  }

  private clearAround(x: number, y: number, metres: number): void {
    for (const each of this.pillars) {
      const isBehind =
        y < each.y + metres / 2 && Math.hypot(x - each.x, y - each.y + this.hidden) < this.hidden + metres;
      if (isBehind) each.clearSeconds = CLEAR_SECONDS;
    }
  }

  private readonly reader: FieldReader = {
    warning: (warning) => {
      for (const each of this.pillars) {
        if (metresOutside(warning, each.x, each.y - this.hidden) < this.hidden)
          each.clearSeconds = CLEAR_SECONDS;
      }
    },
  };
}
