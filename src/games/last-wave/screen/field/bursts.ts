/** The kinds of particle. */
import {
  BRIGHT,
  FIRE,
  SCARLET,
  STORM,
  SUNLIGHT,
  TEAL,
  VENOM,
  WHITE,
} from '../../../../colosseum/cast/palette.ts';
import { PUFF, SPARK } from '../../../../kit/three/bursts.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { PictureId } from './pictures.ts';

type Kind = Burst<PictureId>;

const FLAMES = [FIRE, SUNLIGHT, '#f2452a'];
const FLAME: Kind = { ...PUFF, picture: 'flame', colours: FLAMES, seconds: 0.5, radius: 0.45, growth: 0.2 };
const TOSSED: Kind = {
  ...SPARK,
  seconds: 0.75,
  radius: 0.4,
  speed: 8,
  rise: 8,
  gravity: 22,
  upright: true,
};

// prettier-ignore
export const BURSTS = {
  coins: { ...TOSSED, picture: 'coin', count: 7, radius: 0.22 },
  splinters: { ...TOSSED, picture: 'gem', count: 3, radius: 0.18, seconds: 0.4, speed: 4, rise: 4 },
  drops: { ...TOSSED, picture: 'drop', colours: [SCARLET], count: 5, radius: 0.2 },
  spray: { ...TOSSED, picture: 'drop', colours: [BRIGHT, WHITE], count: 9, radius: 0.18 },
  sip: { ...PUFF, picture: 'drop', colours: ['#ff6a8a'], seconds: 0.6, radius: 0.2, speed: 7, rise: 3.4 },
  axe: { ...PUFF, picture: 'axe', colours: [WHITE], seconds: 0.35, radius: 0.7, gravity: 50 },
  goldDust: { ...SPARK, picture: 'dizzy', count: 8, seconds: 0.4, radius: 0.15, growth: 0.4 },
  ice: { ...SPARK, picture: 'flake', count: 12, seconds: 0.7, radius: 0.2, speed: 7, growth: 0.5 },
  glass: { ...SPARK, colours: [BRIGHT, WHITE], count: 14, seconds: 0.45, radius: 0.34, speed: 13 },
  feathers: { ...TOSSED, picture: 'feather', count: 16, seconds: 1.4, speed: 9, gravity: 8, upright: false },
  spiritFire: { ...FLAME, colours: [BRIGHT, WHITE, TEAL], count: 8, speed: 2.4, rise: 3 },
  bang: { ...SPARK, picture: 'star', colours: ['#ff9d1e', SUNLIGHT, '#4a4266'], count: 8, seconds: 0.35, radius: 0.55, speed: 6, growth: 0.3 },
  rocks: { ...TOSSED, picture: 'rock', count: 10, radius: 0.2, speed: 6, upright: false },
  impact: { picture: 'star', colours: ['#ff9d1e'], count: 1, seconds: 0.14, radius: 0.6, growth: 0.6 },
  impactCore: { picture: 'star', colours: [WHITE], count: 1, seconds: 0.14, radius: 0.42, growth: 0.5 },
  sparks: { ...SPARK, colours: ['#ff9d1e', WHITE], count: 4 },
  clang: { ...SPARK, colours: ['#c4cdea', WHITE], count: 3, radius: 0.18 },
  magic: {
    ...SPARK, picture: 'star', colours: [BRIGHT, WHITE], count: 7, seconds: 0.35, speed: 5, growth: 0.3,
  },
  wound: { ...SPARK, colours: [SCARLET, WHITE], count: 9, radius: 0.36, seconds: 0.3, speed: 14 },
  step: { ...PUFF, radius: 0.2, growth: 0.3, rise: 0.6 },
  pop: { ...PUFF, count: 4, speed: 3, rise: 1.2, growth: 0.35, radius: 0.36 },
  dust: { ...PUFF, count: 12, speed: 4.5, rise: 1.5, growth: 0.4, seconds: 0.55, radius: 0.3 },
  rubble: {
    ...SPARK, picture: 'confetti', colours: ['#b08670', '#80697c'],
    count: 9, seconds: 0.7, radius: 0.11, speed: 4, rise: 8, gravity: 24,
  },
  plates: { ...SPARK, picture: 'shield', count: 6, seconds: 1, radius: 0.5, speed: 7, rise: 9, gravity: 22 },
  blaze: { ...FLAME, count: 9, speed: 2.4, rise: 3 },
  geyser: { ...FLAME, count: 14, speed: 0.8, rise: 9, seconds: 0.6, radius: 0.85 },
  ember: { ...FLAME, radius: 0.3, rise: 1.5, speed: 0.6, seconds: 0.35 },
  glitter: { ...PUFF, picture: 'star', colours: [BRIGHT], radius: 0.22, growth: 0.1, speed: 1, rise: 0.6 },
  sunDust: { ...PUFF, picture: 'star', colours: [SUNLIGHT], radius: 0.3, growth: 0.1, speed: 3 },
  static: { ...SPARK, colours: [STORM, WHITE], count: 2, speed: 6, radius: 0.3 },
  mend: {
    ...PUFF, picture: 'cross', colours: ['#7be495'],
    count: 3, seconds: 0.7, radius: 0.17, speed: 1.4, rise: 2.4,
  },
  glory: {
    ...SPARK, picture: 'star', colours: [SUNLIGHT, WHITE, BRIGHT],
    count: 18, seconds: 0.8, radius: 0.3, speed: 6, rise: 4, growth: 0.2,
  },
  petals: {
    ...SPARK, picture: 'confetti', colours: ['#ff6a8a', WHITE, SUNLIGHT, BRIGHT],
    count: 60, seconds: 1.8, radius: 0.15, speed: 9, rise: 7, gravity: 9,
  },
  chips: { ...SPARK, picture: 'stone', count: 7, seconds: 0.55, radius: 0.16, speed: 4, rise: 6, gravity: 24 },
  sand: { ...PUFF, colours: ['#b98f62', '#e0c08e'], count: 3, radius: 0.15, speed: 2, rise: 5, gravity: 20 },
  soot: { ...PUFF, colours: ['#6a6078', '#9a92a8'], count: 8, seconds: 0.9, speed: 1.6, rise: 2.5 },
  venom: { ...TOSSED, picture: 'drop', colours: [VENOM], count: 9, seconds: 0.55, radius: 0.22, speed: 3.5 },
} satisfies Record<string, Kind>;
