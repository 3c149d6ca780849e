/** The Colosseum: sand and red banners, from noon to dusk. */
import * as masonry from '../../../../colosseum/masonry.ts';
import { repeat } from '../../../../colosseum/paving.ts';
import { paintSand } from '../../../../colosseum/sand.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { MASK } from '../../../../kit/three/ground.ts';
import { DAYLIGHT } from '../../../../kit/three/lighting.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { VenueLook } from './venue-look.ts';

const fog = [0.11, 0.086, 0.188] as const;

/** The unseen top arcade throws its arches and pennants across the sand, the farther the lower the sun. */
function paintArcade(pen: Pen, radius: number): void {
  const arches = 60;
  stroke(pen, oval(0, 0, radius + 15), MASK.shade, 30);
  repeat(arches, (arch) =>
    placed(pen, { turn: (arch / arches) * TAU }, () =>
      placed(pen, { x: radius }, () => {
        fill(pen, 'M3 -.62H1.3A.62 .62 0 0 0 1.3 .62H3Z', '#000000');
        if (arch % 2) fill(pen, `${box(-1.4, 1, 1.5, 0.1)}M-1.4 1L-1.1 1.9L-.8 1Z`, MASK.shade);
        fill(pen, box(-0.35, 0.7, 0.5, 0.7), MASK.shade);
      }),
    ),
  );
}

export const colosseum: VenueLook = {
  backdrop: '#1c1630',
  first: { ...DAYLIGHT, key: [1.12, 1.08, 1], ground: [1, 1, 1.03], fog },
  turning: { ...DAYLIGHT, key: [1.16, 1, 0.84], ground: [1.02, 0.98, 0.95], fog },
  last: {
    key: [0.94, 0.82, 0.86],
    fill: [0.56, 0.58, 0.86],
    rim: [0.62, 0.4, 0.26],
    ground: [0.56, 0.54, 0.8],
    lamp: [0.62, 0.42, 0.1],
    fog,
  },
  turningLateness: 0.84,
  sunAt: (lateness) => [-0.62, 1.05 - lateness * 0.5, 0.42],
  walls: masonry,
  tiers: ['#4d4166', '#80697c'],
  wallTorches: true,
  tunics: ['#f6ead2', '#f6ead2', '#d9534a', '#e9a93f', '#7c86c4', '#a566a0', '#88a468', '#5d78b8'],
  paintFloor: paintSand,
  paintShade(pen, radius, lateness) {
    const thrown = 9.5 + lateness * 7;
    placed(pen, { x: thrown * 0.83, y: thrown * -0.56 }, () => paintArcade(pen, radius + 2));
  },
};
