/** The kinds of particle. */
import { PUFF, SPARK } from '../../../../kit/three/bursts.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import { BLUSH, CYAN, DUSK, FROST, MAGENTA, NIGHT, STONE, SUNLIGHT, WARNING } from '../cast/palette.ts';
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
} satisfies Record<string, Kind>;
