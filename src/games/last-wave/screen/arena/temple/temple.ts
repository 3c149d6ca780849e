/** The temple: a marble ruin among trees, from a rosy dawn through noon to a golden evening. */
import { encircle, repeat } from '../../../../../colosseum/paving.ts';
import { dice } from '../../../../../kit/canvas/dice.ts';
import { fill, stroke } from '../../../../../kit/canvas/pen.ts';
import { oval, polyline } from '../../../../../kit/canvas/shapes.ts';
import { MASK } from '../../../../../kit/three/ground.ts';
import { DAYLIGHT } from '../../../../../kit/three/lighting.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';
import { placesOf } from '../../../content/arenas.ts';
import type { VenueLook } from '../venue-look.ts';
import { paintMarble } from './marble.ts';
import { Pillars } from './pillars.ts';
import { colonnade, PILLAR_METRES, TERRACES } from './ruins.ts';

const fog = [0.11, 0.16, 0.157] as const;

/** It crosses from east to west, so that the pillars' shadows tell the hour. */
const sunAt = (lateness: number): Vec => [
  0.75 - lateness * 1.5,
  0.55 + Math.sin(lateness * Math.PI) * 0.55,
  0.45,
];

export const temple: VenueLook = {
  backdrop: '#1c2928',
  first: { ...DAYLIGHT, key: [1.14, 1.02, 1], fill: [0.66, 0.68, 0.86], ground: [1.02, 0.96, 0.96], fog },
  turning: { ...DAYLIGHT, key: [1.1, 1.08, 1.02], fill: [0.66, 0.7, 0.84], ground: [1, 1, 0.98], fog },
  last: {
    key: [1.18, 0.98, 0.8],
    fill: [0.6, 0.62, 0.84],
    rim: [0.6, 0.42, 0.26],
    ground: [0.92, 0.85, 0.82],
    lamp: [0.12, 0.1, 0.05],
    fog,
  },
  turningLateness: 0.5,
  sunAt,
  walls: colonnade,
  tiers: TERRACES,
  wallTorches: false,
  tunics: ['#f6f2e8', '#f6f2e8', '#f6f2e8', '#e6d8b0', '#c9b6dc', '#e8b0a0', '#a8bc94'],
  paintFloor: paintMarble,
  paintShade(pen, radius, lateness, { arena, arenas }) {
    const roll = dice(5);
    const { pillars, pillarMetres } = arenas.temple;
    const [east, up, south] = sunAt(lateness);
    const length = (PILLAR_METRES * pillarMetres) / up;
    for (const { x, y } of placesOf(pillars, arena.radiusMetres)) {
      stroke(
        pen,
        polyline([
          [x, y],
          [x - east * length, y - south * length],
        ]),
        '#cc0000',
        pillarMetres * 1.6,
      );
    }
    // Unseen trees dapple the edge.
    encircle(pen, radius, Math.round(radius * 0.6), () =>
      repeat(22, () =>
        fill(pen, oval(roll(-3, 3), roll(0, 2) ** 2, roll(0.3, 0.9), roll(0.25, 0.6)), `${MASK.shade}aa`),
      ),
    );
  },
  furnish: (arena, tables) => new Pillars(arena, tables),
};
