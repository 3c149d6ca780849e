/** How each region looks. */
import type { RegionId } from '../../content/regions.ts';
import { area, hole, oval, text, wire, type Drawing } from '../ascii/shapes.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, GREEN, IRON, LIME, PINK, RED, VIOLET, WOOD } from './inks.ts';
import type { Land } from './landscape.ts';
import * as props from './props.ts';

const moon = (colour: string): Drawing => [
  area('weave', colour, oval(-24, 68, 7)),
  text(colour, -25, 69, 'o  .'),
];
const disk = (colour: string): Drawing => [area('weave', colour, oval(-20, 68, 11)), hole(oval(-20, 68, 3))];
const halo = (colour: string): Drawing => [area('weave', colour, oval(-16, 66, 14)), hole(oval(-16, 66, 11))];
const cloud = (colour: string): Drawing => [
  area('weave', colour, oval(-24, 68, 13, 3.6), oval(-21, 72, 7, 4), oval(22, 76, 12, 3.6)),
  wire(GOLD, '-22,63 -25,59 -21,58 -24,53'),
];

// prettier-ignore
export const LANDS: Record<RegionId, Land> = {
  'boot-sector': { tone: GREEN, lamp: GOLD, props: [props.pine, props.mast, props.binaryTree, props.peak], ground: 'traces', weather: '01', streams: true, heavens: disk(GREEN) },
  'home-directory': { tone: WOOD, lamp: GOLD, props: [props.house, props.pine, props.binaryTree], ground: 'grass', weather: ".'~*.", heavens: moon(BONE) },
  'tmp-marsh': { tone: '#8ab85a', lamp: LIME, props: [props.reeds, props.reeds, props.heap, props.binaryTree], ground: 'water', weather: 'o.*', heavens: moon(LIME) },
  'the-pipes': { tone: '#58b8b0', lamp: CYAN, props: [props.pipes], ground: 'tiles', weather: "|':!", streams: true },
  'cold-aisle': { tone: '#58a8e8', lamp: '#9fffd0', props: [props.rack], ground: 'tiles', weather: '*+.*..' },
  'lost-and-found': { tone: IRON, lamp: VIOLET, props: [props.tomb, props.tower, props.tomb, props.heap], ground: 'rubble', weather: '?.?', heavens: moon(VIOLET) },
  'packet-sea': { tone: BLUE, lamp: CYAN, props: [props.mast, props.peak, props.tower], ground: 'water', weather: '//,/', heavens: cloud(BLUE) },
  'dev-null': { tone: VIOLET, lamp: PINK, props: [props.shard, props.peak], ground: 'rubble', weather: '.0', heavens: halo(VIOLET) },
  'the-stack': { tone: '#e0a850', lamp: EMBER, props: [props.column, props.tower], ground: 'tiles', weather: '(){}[]', streams: true },
  'ring-zero': { tone: RED, lamp: EMBER, props: [props.shard, props.rack, props.column], ground: 'traces', weather: '!0xDEAD', streams: true, heavens: halo(EMBER) },
};

/** Every region's town is the same chain. */
export function townIn(land: Land): Land {
  return { ...land, lamp: GOLD, props: [props.house, props.tower, props.house], ground: 'tiles' };
}

/** Every region's dungeon keeps its colours. */
export function dungeonUnder({ tone, lamp }: Land): Land {
  return { tone, lamp, props: [props.column, props.pipes, props.tomb], ground: 'tiles', weather: "'." };
}

export const COLOSSEUM: Land = {
  tone: GOLD,
  lamp: PINK,
  props: [props.column, props.tower],
  ground: 'tiles',
  weather: '*+o',
};

/** Where the Daemons run. */
export const PROCESS_TABLE: Land = {
  tone: '#b06078',
  lamp: RED,
  props: [props.binaryTree, props.rack, props.mast],
  ground: 'traces',
  weather: '&&d',
};

/** The endless dungeon: frames piled on frames, round a well with no floor. */
export const THE_STACK: Land = {
  tone: '#8088e8',
  lamp: GOLD,
  props: [props.frames],
  ground: 'steps',
  weather: 'v|:V',
  streams: true,
};
