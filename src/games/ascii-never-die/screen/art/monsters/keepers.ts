/** A keeper is its monster, crowned, with the pomp of its dungeon about it. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import { idsOf } from '../../../../../sim/ids.ts';
import { dungeons, type DungeonId } from '../../../content/dungeons.ts';
import type { MonsterId } from '../../../content/monsters.ts';
import { area, box, glow, hole, limb, moved, oval, paired, poly, solid, turned } from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { crown, eyeball, glare, maw, ring, sign, type Creature } from '../features.ts';
import { BONE, CYAN, EMBER, GOLD, IRON, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { arrow, cross, envelope, flame, folder } from './belongings.ts';

interface Pomp {
  /** Where the crown sits. */
  brow: readonly [x: number, y: number];
  behind?: (sway: number) => Drawing;
  before?: (sway: number) => Drawing;
}

const POMP: Record<DungeonId, Pomp> = {
  'bios-cellar': {
    brow: [0, 43.2],
    behind: (sway) => [
      paired(
        solid(IRON, box(19, 0, 6, 45)),
        [27, 32.4, 37.8].map((y) => solid(GOLD, box(15, y, 4, 1.8))),
        flame(19, 49, 3.6, sway),
      ),
    ],
    before: () => [-18, -9, 0, 9, 18].map((x) => [solid(BONE, box(x, 0, 7, 7.2)), sign(BONE, x, 4.5, 'a')]),
  },
  'downloads-folder': {
    brow: [-1, 41.4],
    behind: (sway) => [folder(darker(WOOD, 0.6), 0, 22, 22), paired(arrow(CYAN, 16, 46 - sway * 1.8, -90))],
  },
  'recycle-bin': {
    brow: [-2, 45],
    behind: (sway) => turned(25 + sway * 4, '-14,38', solid(STEEL, oval(-14, 40, 8, 3), box(-14, 42, 4, 4))),
    before: () => [
      solid(IRON, poly('-19,20 21,20 17,0 -15,0')),
      solid(STEEL, box(1, 18, 44, 3.6)),
      [-10, -3, 5, 12].map((x) => hole(box(x, 3.6, 2, 10.8))),
    ],
  },
  'standard-error': {
    brow: [-4, 45],
    behind: (sway) =>
      [-19, -13, 7, 13, 19].map((x, at) => {
        const top = 46.8 - Math.abs(x) * 0.5;
        return [area('slats', darker(IRON), box(x, 0, 4, top)), flame(x, top + 5, 3, (at + sway) % 2)];
      }),
    before: () => [solid(IRON, box(0, 0, 44, 7.2)), sign(RED, 0, 4.5, '2>&1')],
  },
  'the-heap': {
    brow: [-8, 23.4],
    behind: (sway) => [
      area('bricks', VIOLET, poly('-22,0 -22,36 -17,36 -17,46.8 -11,46.8 -11,54 1,54 1,36 16,36 16,0')),
      [
        [-14, 41],
        [10, 29],
      ].map(([x = 0, y = 0]) => eyeball(x, y, 4, EMBER, sway)),
    ],
  },
  'tape-archive': {
    brow: [-1, 45],
    behind: (sway) => paired(solid(WOOD, limb(`20,10,1 21,${30 + sway * 2},1 17,44,1 20,52,0.8`))),
    before: (sway) =>
      paired(
        moved(
          11,
          10,
          ring(STEEL, 0, 0, 10),
          turned(sway * 45, '0,0', solid(STEEL, cross(0, 0, 6))),
          glow(RED, oval(0, 0, 2.4)),
        ),
      ),
  },
  'spam-folder': {
    brow: [5, 45],
    behind: (sway) => [
      envelope(-14, 47 + sway * 1.8),
      envelope(-15, 34 - sway * 1.8, 6),
      envelope(18, 27, 4),
      envelope(-14, 5),
    ],
    before: () => [
      solid(RED, box(5, 7.2, 26, 12.6), box(5, 0, 6, 9)),
      hole(box(5, 14.4, 16, 1.8)),
      sign(BONE, 5, 10, 'SPAM'),
    ],
  },
  'write-only-memory': {
    brow: [0, 37.8],
    behind: (sway) => [
      solid(darker(VIOLET), oval(0, 27, 22, 26)),
      hole(oval(0, 27, 19, 23)),
      paired(eyeball(15, 46 + sway * 1.8, 4, PINK)),
    ],
    before: () => area('bits', VIOLET, oval(0, 1, 21, 3)),
  },
  'dependency-hell': {
    brow: [5, 43.2],
    behind: () =>
      [0, 1, 2, 3, 4, 5].map((at) =>
        moved(18 - (at % 2) * 2, at * 9, solid(WOOD, box(0, 0, 9, 7.2)), sign(BONE, 0, 4.5, 'dep')),
      ),
    before: (sway) => [-1, 8].map((x, at) => flame(x, 6, 6, (at + sway) % 2)),
  },
  'the-microcode': {
    brow: [-4, 41.4],
    behind: (sway) =>
      [
        [12, 43],
        [15, 29],
      ].map(([x = 0, y = 0], at) =>
        moved(
          x,
          y + ((at + sway) % 2) * 1.8,
          solid(
            RED,
            limb('0,-4,3.6 -8,-16,4'),
            oval(0, 0, 7.5, 7),
            poly('-7,2 -7,10 -2,5'),
            poly('7,2 7,10 2,5'),
          ),
          glare(3, 1.5, GOLD),
          maw(0, -5.4, 4, 3.6),
        ),
      ),
    before: () => [
      solid(IRON, box(0, 1.8, 44, 3.6)),
      [-18, -12, -6, 0, 6, 12, 18].map((x) => solid(GOLD, box(x, 0, 2, 1.8))),
    ],
  },
};

export function asKeeper(monster: MonsterId, creature: Creature): Creature {
  const dungeon = idsOf(dungeons).find((id) => dungeons[id].keeper === monster);
  if (!dungeon) return creature;
  const {
    brow: [x, y],
    behind,
    before,
  } = POMP[dungeon];
  return (colour, sway) => [
    behind?.(sway) ?? [],
    creature(colour, sway),
    before?.(sway) ?? [],
    moved(x, 0, crown(GOLD, y, 7)),
  ];
}
