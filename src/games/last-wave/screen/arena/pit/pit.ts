/** The pit: a night of braziers, from the last of the dusk, through midnight, to a full moon. */
import { glow } from '../../../../../kit/canvas/glow.ts';
import { MASK } from '../../../../../kit/three/ground.ts';
import type { Light } from '../../../../../kit/three/lighting.ts';
import { placesOf } from '../../../content/arenas.ts';
import type { VenueLook } from '../venue-look.ts';
import { Braziers } from './braziers.ts';
import { paintFlagstones } from './flagstones.ts';
import { palisade, LEDGES } from './palisade.ts';

/** Figures are lit almost as by day, so that they stand out from the dark ground. */
const MIDNIGHT: Light = {
  key: [1.02, 0.94, 0.94],
  fill: [0.66, 0.66, 0.9],
  rim: [0.8, 0.52, 0.26],
  ground: [0.44, 0.48, 0.68],
  lamp: [0.62, 0.46, 0.2],
  fog: [0.047, 0.047, 0.11],
};

export const pit: VenueLook = {
  backdrop: '#0c0c1c',
  first: { ...MIDNIGHT, ground: [0.58, 0.53, 0.66], lamp: [0.48, 0.36, 0.15] },
  turning: MIDNIGHT,
  last: {
    ...MIDNIGHT,
    key: [0.96, 1, 1.1],
    rim: [0.5, 0.62, 0.85],
    ground: [0.54, 0.6, 0.8],
    lamp: [0.52, 0.36, 0.14],
  },
  turningLateness: 0.55,
  sunAt: (lateness) => [-0.62, 0.7 + lateness * 0.5, 0.42],
  walls: palisade,
  tiers: LEDGES,
  wallTorches: true,
  tunics: ['#5a5470', '#6f5a58', '#4a5a70', '#8a6a4a', '#a89a88', '#7a4450'],
  paintFloor: paintFlagstones,
  paintShade(pen, _radius, _lateness, { arena, arenas }) {
    for (const { x, y } of placesOf(arenas.pit.braziers, arena.radiusMetres))
      glow(pen, x, y, 7, MASK.lamp, 0.65);
  },
  furnish: (arena, tables) => new Braziers(arena, tables),
};
