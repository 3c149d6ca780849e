/** The flood: a harbour built for a sea fight, from a bright morning to a storm. */
import { scattering } from '../../../../../colosseum/paving.ts';
import { dice } from '../../../../../kit/canvas/dice.ts';
import { haze } from '../../../../../kit/canvas/glow.ts';
import { MASK } from '../../../../../kit/three/ground.ts';
import { DAYLIGHT } from '../../../../../kit/three/lighting.ts';
import type { VenueLook } from '../venue-look.ts';
import { paintBanks } from './banks.ts';
import { Channel } from './channel.ts';
import { quay, BENCHES } from './harbour.ts';

const fog = [0.086, 0.125, 0.188] as const;

export const flood: VenueLook = {
  backdrop: '#162030',
  first: { ...DAYLIGHT, key: [1.12, 1.1, 1.02], ground: [1.04, 1.04, 1.02], fog },
  turning: { ...DAYLIGHT, key: [1.06, 1.04, 1], fill: [0.66, 0.7, 0.84], ground: [0.95, 0.97, 0.98], fog },
  last: {
    key: [0.94, 0.98, 1.04],
    fill: [0.66, 0.72, 0.86],
    rim: [0.36, 0.48, 0.6],
    ground: [0.66, 0.73, 0.82],
    lamp: [0.28, 0.22, 0.12],
    fog,
  },
  turningLateness: 0.5,
  sunAt: (lateness) => [-0.5, 0.8 + lateness * 0.4, 0.45],
  walls: quay,
  tiers: BENCHES,
  wallTorches: false,
  tunics: ['#f6ead2', '#f6ead2', '#33507c', '#5d78b8', '#8fb4d0', '#e9a93f', '#d98a6a'],
  paintFloor: paintBanks,
  /** Clouds, which gather. */
  paintShade(pen, radius, lateness) {
    const roll = dice(9);
    scattering(
      pen,
      roll,
      radius,
    )(Math.round(3 + lateness * 12), () => haze(pen, 0, 0, radius * roll(0.25, 0.45), MASK.shade, 0.55, 0.6));
  },
  furnish: (arena, tables) => new Channel(arena, tables),
};
