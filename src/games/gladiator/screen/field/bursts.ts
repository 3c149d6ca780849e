/** What flies from a fight. */
import { BRIGHT, CREAM, FIRE, SCARLET, SUNLIGHT, WARD, WHITE } from '../../../../colosseum/cast/palette.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { PictureId } from './pictures.ts';
import type { Shower } from './sparks.ts';

const SAND = ['#f6e2b8', '#e6c894'];

const flare = (
  picture: Burst<PictureId>['picture'],
  colour: string,
  radius: number,
  growth: number,
  seconds = 0.16,
): Burst<PictureId> => ({
  picture,
  colours: [colour],
  count: 1,
  seconds,
  radius,
  growth,
});
const dust = { picture: 'dust', colours: SAND, upright: true, opacity: 0.7, growth: 2.2 } as const;

export const BURSTS = {
  wound: flare('burst', FIRE, 0.46, 1.35),
  core: flare('burst', WHITE, 0.3, 0.6),
  clash: flare('star', '#e4f4ff', 0.44, 0.5),
  shock: flare('ring', WHITE, 0.25, 4, 0.24),
  parry: flare('ring', BRIGHT, 0.3, 4.5, 0.34),
  shards: {
    picture: 'shield',
    colours: [WHITE],
    count: 5,
    seconds: 0.6,
    radius: 0.1,
    speed: 2.4,
    rise: 2.6,
    gravity: 11,
  },
  step: { ...dust, count: 2, seconds: 0.4, radius: 0.06, speed: 0.5, rise: 0.2, opacity: 0.5 },
  skid: { ...dust, count: 5, seconds: 0.55, radius: 0.12, speed: 1.3, rise: 0.45 },
  fall: { ...dust, count: 12, seconds: 1, radius: 0.22, speed: 2.2, rise: 0.4 },
  sand: {
    picture: 'grit',
    colours: [WHITE],
    count: 2,
    seconds: 0.36,
    radius: 0.12,
    growth: 1.7,
    speed: 1.3,
    rise: 0.3,
    gravity: 3,
    upright: true,
  },
  mend: {
    picture: 'cross',
    colours: ['#7dea6a'],
    count: 4,
    seconds: 0.7,
    radius: 0.09,
    speed: 0.8,
    rise: 1,
    upright: true,
  },
  drip: {
    picture: 'drop',
    colours: [SCARLET],
    count: 1,
    seconds: 0.5,
    radius: 0.06,
    speed: 0.7,
    gravity: 6,
    upright: true,
  },
  sweat: {
    picture: 'drop',
    colours: ['#bfe8ff'],
    count: 3,
    seconds: 0.5,
    radius: 0.07,
    speed: 1.2,
    rise: 1.4,
    gravity: 7,
    upright: true,
  },
  petals: {
    picture: 'confetti',
    colours: [SCARLET, SUNLIGHT, CREAM, BRIGHT],
    count: 4,
    seconds: 2.6,
    radius: 0.06,
    speed: 1.6,
    rise: -1.3,
    gravity: 0.4,
  },
} satisfies Record<string, Burst<PictureId>>;

const steel: Shower = {
  colours: [WHITE, SUNLIGHT, '#ffa23a'],
  count: 18,
  seconds: 0.42,
  speed: -1.5,
  scatter: 7,
  gravity: 12,
  halfWidth: 0.018,
};

export const SHOWERS = {
  steel,
  wound: { ...steel, colours: [WHITE, FIRE, SCARLET], count: 14, seconds: 0.28, speed: 4, halfWidth: 0.026 },
  crush: { ...steel, colours: [WHITE, FIRE, SUNLIGHT], count: 30, speed: 4, scatter: 10, halfWidth: 0.03 },
  parry: { ...steel, colours: [WHITE, BRIGHT], count: 30, speed: -2, scatter: 10, gravity: 3 },
  thorns: { ...steel, colours: [WARD, WHITE], count: 10, speed: 0, gravity: 2 },
  grit: {
    ...steel,
    colours: ['#fff0c8', '#b98a4c', '#8a5f34'],
    count: 7,
    seconds: 0.3,
    speed: 4,
    scatter: 1.8,
    gravity: 6,
    halfWidth: 0.014,
  },
} satisfies Record<string, Shower>;
