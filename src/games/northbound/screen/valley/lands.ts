/** How each zone of the march looks, from the meadow to the frost. */
import { DAYLIGHT, type Light } from '../../../../kit/three/lighting.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { ZoneId } from '../../content/map.ts';
import { broadleaf, cactus, crag, pine, spires, toadstool } from './flora.ts';
import * as landmarks from './landmarks.ts';

export interface Land {
  readonly ground: string;
  readonly road: string;
  /** What is scattered in patches: flowers, leaves, spores. */
  readonly litter: readonly [string, string];
  readonly cover: 'grass' | 'cracks' | 'bare';
  /** The colour of what lies in sheets, and how many there are to a metre of road: leaves, pools or snow. */
  readonly sheets?: readonly [string, number];
  readonly tree: Build;
  readonly rock: Build;
  /** The colour of what drifts in the air. */
  readonly motes: string;
  readonly light: Light;
}

interface MarchLand extends Land {
  readonly landmark: Build;
  /** How far through the zone the landmark stands, from 0 to 1. */
  readonly landmarkShare: number;
}

export const MORNING: Light = { ...DAYLIGHT, fog: [0.66, 0.76, 0.84] };
export const AFTERNOON: Light = { ...DAYLIGHT, key: [1.14, 1.02, 0.86], fog: [0.68, 0.62, 0.76] };
export const TWILIGHT: Light = { ...DAYLIGHT, key: [1.04, 0.98, 1.02], fog: [0.5, 0.48, 0.74] };
const WINTER: Light = { ...DAYLIGHT, key: [1.02, 1.03, 1.08], fog: [0.56, 0.62, 0.84] };

export const LANDS: Record<ZoneId, MarchLand> = {
  base: {
    ground: '#84ba5a',
    road: '#dcc08c',
    litter: ['#fff9e8', '#ffe36a'],
    cover: 'grass',
    tree: broadleaf('#2c7c4c', '#8cd05c'),
    rock: crag('#6d7284', '#c9c8bc'),
    landmark: landmarks.hamlet,
    landmarkShare: 0.8,
    motes: '#fffbd8',
    light: MORNING,
  },
  expansion: {
    ground: '#5c9c5c',
    road: '#c8b080',
    litter: ['#ffd8e4', '#fff9e8'],
    cover: 'grass',
    tree: pine('#1c6050', '#62b058'),
    rock: crag('#56687a', '#9cc088'),
    landmark: landmarks.bridge,
    landmarkShare: 0.2,
    motes: '#ffd8e4',
    light: MORNING,
  },
  p1: {
    ground: '#d2a95e',
    road: '#e4cc98',
    litter: ['#d8642c', '#f8d060'],
    cover: 'grass',
    sheets: ['#e08c3c', 0.3],
    tree: broadleaf('#a8482c', '#f0a840'),
    rock: crag('#8a6a62', '#e2c490'),
    landmark: landmarks.standingStones,
    landmarkShare: 0.2,
    motes: '#f08c3c',
    light: AFTERNOON,
  },
  risky: {
    ground: '#bc7c58',
    road: '#dcac80',
    litter: ['#f4e0c8', '#8a5040'],
    cover: 'cracks',
    tree: cactus('#3c6c58', '#94b468'),
    rock: crag('#7c3c3c', '#e09c68'),
    landmark: landmarks.giantBones,
    landmarkShare: 0.42,
    motes: '#ffd8a8',
    light: AFTERNOON,
  },
  p2: {
    ground: '#9480c6',
    road: '#b8a4d8',
    litter: ['#b8ffe0', '#f0b8ff'],
    cover: 'grass',
    sheets: ['#50d8d8', 0.35],
    tree: toadstool('#34389c', '#88a8f8'),
    rock: crag('#463a72', '#9a86c8'),
    landmark: landmarks.greatToadstools,
    landmarkShare: 0.22,
    motes: '#b8ffe0',
    light: TWILIGHT,
  },
  outpost: {
    ground: '#9cb0cc',
    road: '#c4c0cc',
    litter: ['#f4f8ff', '#66748c'],
    cover: 'bare',
    sheets: ['#e0eaf8', 1],
    tree: pine('#2c4868', '#f0f8ff'),
    rock: crag('#4c5474', '#eef4ff'),
    landmark: landmarks.fallenKeep,
    landmarkShare: 0.2,
    motes: '#ffffff',
    light: WINTER,
  },
  p3: {
    ground: '#c4daf0',
    road: '#9cbce4',
    litter: ['#ffffff', '#94b8e8'],
    cover: 'bare',
    sheets: ['#f0f8ff', 1],
    tree: spires('#5c8cdc', '#f4fcff'),
    rock: crag('#7c9cd4', '#ffffff'),
    landmark: landmarks.iceCrown,
    landmarkShare: 0.6,
    motes: '#ffffff',
    light: WINTER,
  },
};
