/** The day of the games, from morning to torchlight. */
import { DAYLIGHT, mixLight, type Light } from '../../../../../kit/three/lighting.ts';
import { between, channelsOf, type Vec } from '../../../../../kit/three/vector.ts';
import { itemAt } from '../../../../../sim/ids.ts';
import { clamp, lerp } from '../../../../../sim/maths.ts';

export interface Hour {
  readonly light: Light;
  /** Toward the sun, or the moon. */
  readonly sun: Vec;
  readonly zenith: Vec;
  readonly horizon: Vec;
  readonly cloud: Vec;
  /** From 0 to 1: the stars and the torches. */
  readonly night: number;
}

function hour(light: Partial<Light>, sun: Vec, sky: readonly [string, string, string], night = 0): Hour {
  const [zenith, horizon, cloud] = [channelsOf(sky[0]), channelsOf(sky[1]), channelsOf(sky[2])];
  return { light: { ...DAYLIGHT, ...light }, sun, zenith, horizon, cloud, night };
}

const HOURS = [
  hour(
    { key: [1.12, 1.08, 1], ground: [1, 1, 1.02], fog: [0.72, 0.78, 0.92] },
    [-0.6, 0.85, 0.55],
    ['#2f7fe0', '#b4e2f8', '#ffffff'],
  ),
  hour(
    { key: [1.16, 1.04, 0.88], ground: [1.03, 0.99, 0.94], fog: [0.8, 0.72, 0.78] },
    [-0.66, 0.66, 0.5],
    ['#3f78d0', '#ffe6b8', '#fff6e4'],
  ),
  hour(
    {
      key: [1.2, 0.94, 0.74],
      fill: [0.58, 0.54, 0.82],
      rim: [0.6, 0.36, 0.3],
      ground: [1.02, 0.86, 0.78],
      lamp: [0.2, 0.12, 0.02],
      fog: [0.62, 0.38, 0.5],
    },
    [-0.74, 0.52, 0.46],
    ['#5a48a8', '#ff9450', '#ffc0a0'],
    0.25,
  ),
  hour(
    {
      key: [0.98, 0.88, 0.88],
      fill: [0.52, 0.54, 0.84],
      rim: [0.7, 0.44, 0.24],
      ground: [0.44, 0.44, 0.7],
      lamp: [0.6, 0.42, 0.08],
      fog: [0.1, 0.09, 0.22],
    },
    [-0.55, 0.75, 0.55],
    ['#0c1034', '#4a3478', '#5c5494'],
    1,
  ),
];

/** `lateness` runs from 0 to 1. */
export function hourAt(lateness: number): Hour {
  const place = clamp(lateness, 0, 1) * (HOURS.length - 1);
  const index = Math.min(Math.floor(place), HOURS.length - 2);
  const [from, to, share] = [itemAt(HOURS, index), itemAt(HOURS, index + 1), place - index];
  return {
    light: mixLight(from.light, to.light, share),
    sun: between(from.sun, to.sun, share),
    zenith: between(from.zenith, to.zenith, share),
    horizon: between(from.horizon, to.horizon, share),
    cloud: between(from.cloud, to.cloud, share),
    night: lerp(from.night, to.night, share),
  };
}
