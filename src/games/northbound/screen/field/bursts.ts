/** The kinds of particle. */
import { PUFF, SPARK } from '../../../../kit/three/bursts.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import {
  BLOOD,
  BLUSH,
  BROOD,
  CYAN,
  DUSK,
  EMBER,
  FROST,
  GALE,
  ICE,
  LEECH,
  MAGENTA,
  MINT,
  MIST,
  NIGHT,
  STONE,
  SUNLIGHT,
  WARNING,
} from '../cast/palette.ts';
import type { PictureId } from './pictures.ts';

type Kind = Burst<PictureId>;

const STAR: Kind = { ...SPARK, picture: 'star', growth: 0.3 };
const DEBRIS: Kind = {
  ...SPARK,
  picture: 'confetti',
  count: 14,
  seconds: 0.9,
  radius: 0.2,
  speed: 4,
  rise: 11,
  gravity: 26,
};

const FLAME: Kind = { ...PUFF, picture: 'flame', colours: [EMBER, SUNLIGHT, '#ff4a1c'], growth: 0.2 };

/** One picture that rises and fades. */
export function token(picture: PictureId, radius: number): Kind {
  return { picture, colours: [FROST], count: 1, seconds: 1.1, radius, rise: 2.5, upright: true };
}

// prettier-ignore
export const BURSTS = {
  impact: { ...STAR, colours: ['#22b4ff', FROST], count: 2, seconds: 0.16, radius: 1, speed: 0 },
  sparks: { ...SPARK, colours: [CYAN, FROST], radius: 0.4, speed: 13 },
  clang: { ...SPARK, picture: 'shield', count: 1, seconds: 0.35, radius: 0.5, speed: 0, rise: 2, upright: true },
  wound: { ...SPARK, colours: [WARNING, FROST], count: 8, radius: 0.5, seconds: 0.3, speed: 11 },
  step: { ...PUFF, radius: 0.32, growth: 0.3, rise: 0.8 },
  pop: { ...PUFF, colours: [DUSK, BLUSH], count: 5, speed: 3.5, rise: 1.6, growth: 0.35, radius: 0.45 },
  dust: { ...PUFF, count: 12, speed: 5, rise: 1.5, growth: 0.4, seconds: 0.6, radius: 0.45 },
  smoke: { ...PUFF, colours: ['#5c5872'], seconds: 1.4, radius: 0.5, growth: 2, rise: 2, speed: 0.5, opacity: 0.6 },
  chips: { ...DEBRIS, colours: [STONE], count: 4, seconds: 0.6 },
  rubble: { ...DEBRIS, colours: [STONE, '#5c5872'] },
  obsidian: { ...DEBRIS, colours: [NIGHT, MAGENTA], count: 26, seconds: 1.1 },
  sigils: { ...SPARK, picture: 'sigil', count: 8, seconds: 1.2, radius: 0.6, speed: 5, rise: 12, gravity: 18, growth: 0.2 },
  mend: { ...PUFF, picture: 'cross', colours: ['#7be495'], seconds: 0.8, radius: 0.26, speed: 2.4, rise: 3 },
  glitter: { ...STAR, colours: [FROST], count: 1, seconds: 0.9, radius: 0.4, speed: 2.5, rise: 1.6 },
  release: { ...STAR, colours: [MAGENTA, FROST, SUNLIGHT], count: 44, seconds: 2.4, radius: 0.7, speed: 7, rise: 6 },
  glory: { ...STAR, colours: [CYAN, FROST, SUNLIGHT], count: 20, seconds: 0.9, radius: 0.45, speed: 7, rise: 5 },
  snow: { ...STAR, picture: 'flake', colours: [FROST, ICE], count: 7, seconds: 0.55, radius: 0.45, speed: 7, rise: 2 },
  powder: { ...PUFF, colours: [STONE, SUNLIGHT, '#a9a4a8'], count: 6, seconds: 0.7, radius: 0.7, speed: 2.5, rise: 4 },
  shrapnel: { ...PUFF, colours: [SUNLIGHT, STONE, FROST], count: 10, seconds: 0.5, radius: 1, growth: 0.4, speed: 7, rise: 3 },
  barbs: { ...SPARK, picture: 'pointer', colours: [MINT], radius: 0.35, speed: 12 },
  fire: { ...FLAME, count: 11, seconds: 0.5, radius: 1.1, speed: 7, rise: 4 },
  thunderbolt: { ...token('lightning', 6), seconds: 0.3, rise: 0 },
  tramp: { ...PUFF, count: 2, seconds: 0.9, radius: 0.55, speed: 4, rise: 2, opacity: 0.7 },
  rage: { ...FLAME, colours: [WARNING], seconds: 0.55, radius: 0.55, speed: 4, rise: 4 },
  blood: { ...SPARK, picture: 'gem', colours: [BLOOD], count: 5, seconds: 0.6, radius: 0.3, speed: 4, rise: 8, gravity: 26, upright: true },
  mana: { ...token('gem', 0.45), colours: [CYAN], seconds: 0.7, speed: 2, rise: 5 },
  spoils: { ...DEBRIS, picture: 'gem', colours: [CYAN, ICE], count: 16, seconds: 1.4, radius: 0.5, speed: 6, rise: 16, gravity: 22, upright: true },
  hatch: { ...DEBRIS, colours: [BROOD, '#eaff9c'], count: 12, seconds: 0.7, radius: 0.3, speed: 7 },
  static: { ...STAR, picture: 'lightning', colours: [FROST], count: 1, seconds: 0.25, radius: 0.9, speed: 30 },
  forge: { ...SPARK, colours: [SUNLIGHT, FROST], count: 3, seconds: 0.6, radius: 0.35, speed: 9, rise: 5, gravity: 20 },
  gust: { ...SPARK, colours: [GALE], count: 2, seconds: 0.7, radius: 1.1, speed: 24, opacity: 0.8 },
  spores: { ...PUFF, picture: 'hoop', colours: [BROOD], seconds: 1.6, radius: 0.35, speed: 7, rise: 1 },
  cinders: { ...FLAME, count: 2, seconds: 1.2, radius: 0.45, speed: 7, rise: 5 },
  vapour: { ...PUFF, colours: [MIST], seconds: 2.4, radius: 1, growth: 2, speed: 6, rise: -1, opacity: 0.5 },
  drips: { ...PUFF, picture: 'gem', colours: [LEECH], seconds: 0.9, radius: 0.3, speed: 7, gravity: 12 },
} satisfies Record<string, Kind>;

export type BurstId = keyof typeof BURSTS;
