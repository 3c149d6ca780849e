/** The two plain bursts that most others are made from. */
import type { Burst } from './particles.ts';

export const SPARK: Burst = {
  picture: 'shard',
  colours: ['#ffffff'],
  count: 5,
  seconds: 0.24,
  radius: 0.24,
  speed: 8,
};
export const PUFF: Burst = {
  picture: 'puff',
  colours: ['#fff6e2', '#f0dcb8'],
  count: 1,
  seconds: 0.4,
  radius: 0.3,
  upright: true,
};
