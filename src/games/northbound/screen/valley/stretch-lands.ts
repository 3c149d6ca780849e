/** How each of an expedition's stretches looks. */
import type { Build } from '../../../../kit/three/model.ts';
import type { StretchId } from '../../content/stretches.ts';
import { barrow, hedge, palisade, rocks, wall, type Bank } from './banks.ts';
import * as floors from './floors.ts';
import { appleTree, birch, broadleaf, crag, cypress, palm, pine, snag, spires, toadstool } from './flora.ts';
import { AFTERNOON, LANDS, MORNING, TWILIGHT, type Land } from './lands.ts';
import { CREVASSE, LAVA, LOTUS_POND, MIRE, RIVER, SPRING, STAR_PIT, type Pool } from './pools.ts';
import * as props from './props.ts';

export interface StretchLand extends Land {
  /** Its plan's barriers of each kind are drawn with these. */
  readonly bank?: Bank;
  readonly pool?: Pool;
  readonly floor: floors.Floor;
  /** Each model with its places in the plan, as `'east north scale, …'`: beyond the edge, or on a barrier. */
  readonly props: readonly (readonly [Build, string])[];
}

const MEADOW = { cover: 'grass', light: MORNING, rock: LANDS.base.rock } as const;
const GOLD_ORE = ['#d89820', '#fff0a0'] as const;

export const STRETCH_LANDS: Record<StretchId, StretchLand> = {
  ford: {
    ...MEADOW,
    ground: '#68ac6c',
    road: '#d0bc8c',
    litter: ['#fff9e8', '#a8c8ff'],
    motes: '#fffbd8',
    tree: birch('#4c9c4c', '#d4ec78'),
    pool: RIVER,
    floor: floors.shallows,
    props: [
      [props.heron, '-1.6 30.8 1, 9.8 30.4 .9'],
      [props.reeds, '-3.8 30 1, 1.2 30.4 1, -10.4 28.6 1, 11 29.4 1.2, .4 32.4 .8'],
    ],
  },
  orchard: {
    ...MEADOW,
    ground: '#a4c050',
    road: '#e0c488',
    litter: ['#fff9e8', '#ffe36a'],
    motes: '#ffe36a',
    tree: appleTree('#2c7c3c', '#88c848'),
    bank: hedge,
    floor: floors.windfalls,
    props: [[props.beehive, '-11.5 11.5 1, 11.7 20 1, 11.8 22.2 .9, 11.7 17.8 .9']],
  },
  gorge: {
    ...LANDS.risky,
    bank: rocks('#843c38', '#eca470'),
    floor: floors.strata,
    props: [[props.mesa, '-10.5 30.5 1, 10.8 30 1.1, 12.8 14 1']],
  },
  mine: {
    ground: '#948c80',
    road: '#b8a890',
    litter: ['#686070', '#d8d0c0'],
    cover: 'bare',
    motes: '#ffe080',
    light: AFTERNOON,
    tree: pine('#28443c', '#6c8c5c'),
    rock: crag('#50505c', '#b8b0a0'),
    bank: rocks('#2c3048', '#7c84a4', GOLD_ORE),
    floor: floors.rails,
    props: [
      [props.adit, '-12.2 11 .9'],
      [props.oreCart, '-11.5 6.5 1, 11.5 12 1'],
    ],
  },
  isle: {
    ...MEADOW,
    ground: '#5ca888',
    road: '#d4d0b8',
    litter: ['#ffd8e4', '#fff9e8'],
    motes: '#ffd8e4',
    tree: broadleaf('#d888a0', '#fff0f0'),
    pool: LOTUS_POND,
    floor: floors.footbridges,
    props: [
      [props.pagoda, '-11.7 30.5 .95'],
      [props.lantern, '-4.7 9.3 1, 1.5 9.6 1, -4.7 34.2 1, 1.5 34 1'],
    ],
  },
  oasis: {
    ground: '#e4c684',
    road: '#f0dcac',
    litter: ['#fff4d8', '#c09860'],
    cover: 'bare',
    motes: '#fff0c0',
    light: AFTERNOON,
    tree: palm('#2c7850', '#84c858'),
    rock: crag('#b07c50', '#f8dca0'),
    bank: rocks('#a87048', '#f8dca0'),
    pool: SPRING,
    floor: floors.dunes,
    props: [
      [props.tent, '12 14 .95, -12 29 .9'],
      [props.obelisk, '-11.8 14 1, 11 7.4 .8'],
      [props.reeds, '-4.6 17.2 1, -.8 19 .9, -4.8 26.4 1, -1.4 27 .8'],
    ],
  },
  ruins: {
    ...MEADOW,
    ground: '#98a870',
    road: '#d8cca8',
    litter: ['#e86048', '#fff9e8'],
    motes: '#fffbd8',
    tree: cypress('#204838', '#608c4c'),
    rock: crag('#a09888', '#f8f0e0'),
    bank: wall('#a09484', '#fffaf0'),
    floor: floors.templeFloor,
    props: [[props.portico, '11.6 17 1, 11.6 27 1, -11.6 10 .9']],
  },
  fen: {
    ...LANDS.p2,
    sheets: ['#7c68b0', 0.35],
    pool: MIRE,
    floor: floors.fairyRings,
    props: [
      [toadstool('#1c5c8c', '#38c8b0'), '-12 15 1.5, 12.2 28 1.5'],
      [toadstool('#c86030', '#ffc060'), '4.4 19 .4, 3.6 14 .3, 2.8 31.4 .35, -8.4 8.4 .45'],
    ],
  },
  barrows: {
    ...LANDS.p1,
    bank: barrow,
    floor: floors.leafFall,
    props: [[props.dolmen, '11.8 24 1, -11.8 15 1, -11.8 30 .9']],
  },
  cinders: {
    ground: '#847474',
    road: '#a4948c',
    litter: ['#ff9840', '#484044'],
    cover: 'cracks',
    sheets: ['#a09898', 0.4],
    motes: '#ff9840',
    light: { ...AFTERNOON, fog: [0.56, 0.44, 0.48] },
    tree: snag('#282028', '#a85838'),
    rock: crag('#30282c', '#806868'),
    pool: LAVA,
    floor: floors.embers,
    props: [[props.vent, '12.3 20 .9, -12.3 31 .9']],
  },
  stockade: {
    ...LANDS.outpost,
    ground: '#b4c4cc',
    road: '#b0a090',
    tree: pine('#1c4c48', '#e8f8f8'),
    bank: palisade,
    floor: floors.sledTracks,
    props: [[props.watchtower, '12 12 1, 12 28.6 1']],
  },
  glacier: {
    ...LANDS.p3,
    pool: CREVASSE,
    floor: floors.blueIce,
    props: [[props.iceberg, '-12 22 1, -12 30 1.2, 12 29 1, 12 36 1.2, -12 38 1']],
  },
  citadel: {
    ground: '#8c94a8',
    road: '#a4a4b4',
    litter: ['#e0e8f4', '#585c74'],
    cover: 'cracks',
    sheets: ['#c8d0e0', 0.4],
    motes: '#e0e8f4',
    light: TWILIGHT,
    tree: snag('#28243c', '#9ca0c0'),
    rock: crag('#302c48', '#8488a8'),
    bank: wall('#28243c', '#6c688c', '#ff8830'),
    floor: floors.courtyard,
    props: [[props.turret, '-12 12 1, 12 12 1, -12.7 30 1.1, 12.7 30 1.1, -6 46 1.2, 6 46 1.2']],
  },
  crater: {
    ground: '#7880bc',
    road: '#a0a4d4',
    litter: ['#ffe890', '#50548c'],
    cover: 'cracks',
    motes: '#ffe890',
    light: TWILIGHT,
    tree: spires('#48489c', '#e8dcb0'),
    rock: crag('#302c58', '#9890d0'),
    bank: rocks('#302c58', '#a8a0dc', GOLD_ORE),
    pool: STAR_PIT,
    floor: floors.impact,
    props: [[props.fallenStar, '-12.5 27 1, 12.5 31 1.1, 0 46 1.4']],
  },
};
