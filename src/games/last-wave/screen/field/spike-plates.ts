/** The plates of the spike hazard, which show all the time so that a player can learn where they are. */
import { COAL, IRON, SUNLIGHT } from '../../../../colosseum/cast/palette.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval, star } from '../../../../kit/canvas/shapes.ts';
import type { Figures } from '../../../../kit/three/figures.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { distance, type Point } from '../../../../sim/maths.ts';
import { plateRadians } from '../../content/arena.ts';
import type { Tables } from '../../content/tables.ts';
import { SPIKE_SPOTS, spikes } from '../cast/props.ts';
import type { Arena } from './pictures.ts';

const SPRUNG_SECONDS = 0.7;

export class SpikePlates {
  private readonly figures: Figures;
  private readonly radius: number;
  private readonly plates: { x: number; y: number; sprung: number }[];

  constructor(arena: Arena, { hazards, traps }: Tables) {
    const { count, metres } = hazards.spikes;
    this.figures = arena.figures(spikes);
    this.radius = metres;
    this.plates = Array.from({ length: count }, (_, plate) => ({
      x: Math.cos(plateRadians(plate, count)) * traps.plateRingMetres,
      y: Math.sin(plateRadians(plate, count)) * traps.plateRingMetres,
      sprung: 0,
    }));
  }

  /** They are part of the floor, so that a warning lies over them. */
  readonly paint = (pen: Pen): void => {
    for (const { x, y } of this.plates)
      placed(pen, { x, y, scale: this.radius }, () => {
        fill(pen, oval(0, 0, 1), COAL);
        fill(pen, star(0, 0, 0.96, 14, 0.84), SUNLIGHT);
        fill(pen, oval(0, 0, 0.85), IRON);
        for (const [east, south] of SPIKE_SPOTS) {
          stroke(pen, oval(east, south + 0.02, 0.09), '#ffffff55', 0.04);
          fill(pen, oval(east, south, 0.1), COAL);
        }
      });
  };

  spring(at: Point): void {
    for (const plate of this.plates) if (distance(plate, at) < 1) plate.sprung = SPRUNG_SECONDS;
  }

  draw(elapsedSeconds: number): void {
    for (const plate of this.plates) {
      plate.sprung = Math.max(0, plate.sprung - elapsedSeconds);
      if (plate.sprung === 0) continue;
      const pose = poseAt(plate.x, plate.y, 0, this.radius);
      pose.stretch = Math.min(1, 0.3 + plate.sprung * 4);
      // Squashing widens a figure, which would carry the spikes off their plate.
      pose.scale *= Math.sqrt(pose.stretch);
      this.figures.add(pose);
    }
  }
}
