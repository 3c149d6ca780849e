/** The plates of the spike hazard, which show all the time so that a player can learn where they are. */
import type { Figures } from '../../../../kit/three/figures.ts';
import { modelOf } from '../../../../kit/three/model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { distance, type Point } from '../../../../sim/maths.ts';
import { plateRadians } from '../../content/arena.ts';
import type { Tables } from '../../content/tables.ts';
import { COAL } from '../cast/palette.ts';
import { spikes } from '../cast/props.ts';
import type { Arena } from './pictures.ts';

const SPRUNG_SECONDS = 0.7;

export class SpikePlates {
  private readonly figures: Figures;
  private readonly radius: number;
  private readonly plates: { x: number; y: number; sprung: number }[];

  constructor(
    private readonly arena: Arena,
    { hazards, traps }: Tables,
  ) {
    const { count, metres } = hazards.spikes;
    this.figures = arena.figures(modelOf(spikes));
    this.radius = metres;
    this.plates = Array.from({ length: count }, (_, plate) => ({
      x: Math.cos(plateRadians(plate, count)) * traps.plateRingMetres,
      y: Math.sin(plateRadians(plate, count)) * traps.plateRingMetres,
      sprung: 0,
    }));
  }

  spring(at: Point): void {
    for (const plate of this.plates) if (distance(plate, at) < 1) plate.sprung = SPRUNG_SECONDS;
  }

  draw(elapsedSeconds: number): void {
    for (const plate of this.plates) {
      plate.sprung = Math.max(0, plate.sprung - elapsedSeconds);
      this.arena.floor.in(COAL, 0.75).ring(plate.x, plate.y, this.radius, 0.12, 0.7);
      const pose = poseAt(plate.x, plate.y, 0, this.radius);
      pose.stretch = Math.min(1, 0.3 + plate.sprung * 4);
      // Squashing widens a figure, which would carry the spikes off their plate.
      pose.scale *= Math.sqrt(pose.stretch);
      this.figures.add(pose);
    }
  }
}
