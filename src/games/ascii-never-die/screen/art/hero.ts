/** The hero, facing right: a jointed figure that wears its class, its race and the rarity of its weapon. */
import {
  blob,
  box,
  glow,
  hole,
  limb,
  moved,
  oval,
  poly,
  solid,
  text,
  turned,
  wire,
} from '../ascii/shapes.ts';
import type { Drawing } from '../ascii/shapes.ts';
import { BONE, CYAN, GOLD, IRON, STEEL, WOOD } from './inks.ts';

export type Pose = 'stand' | 'breathe' | 'stride' | 'pass' | 'strike' | 'cast' | 'sit' | 'cheer' | 'fallen';

export interface Outfit {
  head: keyof typeof HEADS;
  weapon: keyof typeof WEAPONS;
  offhand: keyof typeof OFFHANDS;
  cloth: string;
  skin: string;
  /** The weapon's light. */
  shine: string;
}

const face = (skin: string): Drawing => [
  solid(skin, box(1, 19.8, 8, 7.2)),
  hole(box(0.5, 23.4, 1, 1.8), box(3.5, 23.4, 1, 1.8)),
];

const HEADS = {
  helm: ({ cloth }: Outfit): Drawing => [
    solid(cloth, limb('1,29,1.3 -2,31.5,1.9 -6,30,1.5 -8,26.5,0.6')),
    solid(STEEL, blob('-5,18 -5,30 6,30 6,18')),
    hole(box(3, 23.4, 6, 1.8), box(3, 21.6, 2, 1.8)),
    text(CYAN, 3, 24, 'o  o'),
  ],
  horns: ({ skin }: Outfit): Drawing => [
    solid(BONE, limb('-3,27,1.4 -7,29,1.2 -7,33,0.5'), limb('4,27,1.4 8,29,1.2 8,33,0.5')),
    face(skin),
    solid(IRON, poly('-4,25.2 -3.5,28 0.5,29.6 4.5,28 5,25.2')),
    solid(WOOD, poly('-1,21.6 5,21.6 3,16')),
  ],
  hood: ({ cloth }: Outfit): Drawing => [
    solid(cloth, poly('-5,19 -5,26 -8,30.5 1,30 6,26.5 6,19')),
    hole(box(2.5, 21.6, 5, 3.6)),
    text(GOLD, 2.5, 24, '> >'),
  ],
  hat: ({ cloth, skin }: Outfit): Drawing => [
    face(skin),
    solid(cloth, poly('-4,27 -3,33 -7,36.5 1,35 5,27'), box(0.5, 25.2, 15, 1.8)),
    text(GOLD, 0.5, 28, '==*===='),
  ],
  cap: ({ cloth, skin }: Outfit): Drawing => [
    face(skin),
    solid(cloth, poly('-4,25.2 -4,28.5 3,29.5 5,27 9,26.5 9,25.2')),
    wire(BONE, '-3,29 -7,34'),
  ],
  halo: ({ skin }: Outfit): Drawing => [
    face(skin),
    solid(WOOD, poly('-4,20 -4,28 5,28.4 5,27 -1,26')),
    text(GOLD, 0.5, 31, '(======)'),
  ],
};

/** Each is gripped at the origin and points up. */
export const WEAPONS = {
  sword: (shine: string): Drawing => [
    glow(shine, poly('-1,3 -1,17 0,19.5 1,17 1,3')),
    solid(GOLD, box(0, 1.8, 6, 1.8), box(0, -2.5, 2, 4)),
  ],
  dagger: (shine: string): Drawing => [
    glow(shine, poly('-1,2 -1,9 1,11.5 1,2')),
    solid(GOLD, box(0, 1, 4, 1.8)),
  ],
  staff: (shine: string): Drawing => [
    solid(WOOD, box(0, -9, 1.6, 23), limb('-2.5,17,0.6 -2,14,0.8 2,14,0.8 2.5,17,0.6')),
    glow(shine, oval(0, 17.5, 2, 2.4)),
  ],
  hammer: (shine: string): Drawing => [
    solid(WOOD, box(0, -3, 1.8, 16)),
    solid(IRON, box(0, 11, 10, 6)),
    glow(shine, box(0, 12.5, 4, 3)),
  ],
  axe: (shine: string): Drawing => [
    solid(WOOD, box(0, -3, 1.8, 20)),
    glow(shine, poly('-1,12 -4.5,8 -6,13 -4.5,18.5 -1,15')),
  ],
};

const OFFHANDS = {
  shield: [
    solid(GOLD, poly('3,19 7.5,20.5 12,19 12,12 7.5,7.5 3,12')),
    wire(BONE, '7.5,19 7.5,10'),
    text(BONE, 7.5, 15, '===@==='),
  ],
  book: [solid(BONE, poly('5,13 5,18 8.5,17 12,18.5 12,13.5 8.5,12')), text(WOOD, 8.5, 15, '==|==')],
  fist: [solid(STEEL, limb('4,17,1.6 7,13.5,1.4 9,15,1.6'))],
} satisfies Record<string, Drawing>;

interface Joints {
  /** How far the trunk leans forward and sinks. */
  lean: number;
  sink: number;
  legs: [string, string];
  hand: [x: number, y: number, degrees: number];
  cloak: number;
}

const BRACED: Joints['legs'] = ['-2,10,2 -4,5,1.7 -5.5,1,1.6', '2,10,2 4.5,6,1.7 4,1,1.5 7,0.9,0.9'];
const STANDING: Joints = { lean: 0, sink: 0, legs: BRACED, hand: [-10, 16.2, 0], cloak: 0 };

const JOINTS: Record<Exclude<Pose, 'fallen'>, Joints> = {
  stand: STANDING,
  breathe: { ...STANDING, hand: [-10, 14.4, 0], cloak: 2 },
  stride: {
    ...STANDING,
    legs: ['-1,10,2 -3,5,1.7 -7,2,1.5', '1,10,2 5,6,1.7 6.5,1.2,1.5 9,1.6,0.9'],
    hand: [-9, 14.4, 6],
    cloak: 3,
  },
  pass: {
    ...STANDING,
    legs: ['1,10,2 4,6.5,1.7 2,3.5,1.4', '-1,10,2 -1,5,1.7 -2,1,1.5 1,0.9,0.9'],
    hand: [-9, 16.2, 6],
  },
  strike: {
    lean: 3,
    sink: 1.8,
    legs: ['1,8,2 -4,4,1.7 -8,1,1.5', '4,8,2 9,6,1.7 9,1,1.5 12,0.9,0.9'],
    hand: [12, 18.9, -90],
    cloak: 5,
  },
  cast: { ...STANDING, hand: [10, 21.6, -12], cloak: 4 },
  cheer: { ...STANDING, hand: [-9, 25.2, 0], cloak: 3 },
  sit: {
    lean: 0,
    sink: 7.2,
    legs: ['0,2,2 6,1.5,1.6 11,1.5,1.4', '1,3,2 6,6,1.7 9,1.5,1.5'],
    hand: [-10, 16.2, 0],
    cloak: 0,
  },
};

function trunk(outfit: Outfit, { hand: [x, y, degrees], cloak }: Joints): Drawing {
  const arm = [
    moved(x, y, turned(degrees, '0,0', WEAPONS[outfit.weapon](outfit.shine))),
    solid(STEEL, limb(`${x < 0 ? -4 : 2},18,1.7 ${x},${y},1.3`)),
  ];
  return [
    solid(outfit.cloth, poly(`-4,19 ${-7 - cloak},12 ${-11 - cloak},${6 + cloak} -6,7.5 -3,6.5 5,7.2 4,19`)),
    solid(STEEL, poly('-6,17 -4,19.8 5,19.8 6.5,17 4,13 -3,13')),
    text(GOLD, 0.5, 11.5, '====@==='),
    HEADS[outfit.head](outfit),
    OFFHANDS[outfit.offhand],
    arm,
  ];
}

function grave({ weapon, shine }: Outfit): Drawing {
  return [
    moved(11, 19, turned(180, '0,0', WEAPONS[weapon](shine))),
    solid(IRON, box(-1, 0, 15, 15), oval(-1, 15, 7.5, 6)),
    hole(box(-1, 9, 9, 7.2)),
    text(BONE, -1, 14, 'E O F'),
    text(BONE, -1, 10, 'x_x'),
    solid(WOOD, oval(1, 0, 15, 2.5)),
  ];
}

export function drawHero(outfit: Outfit, pose: Pose): Drawing {
  if (pose === 'fallen') return grave(outfit);
  const joints = JOINTS[pose];
  return [
    joints.legs.map((leg) => solid(STEEL, limb(leg))),
    moved(joints.lean, -joints.sink, trunk(outfit, joints)),
  ];
}
