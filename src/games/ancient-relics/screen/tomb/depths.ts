/** The tomb changes as it goes down: its stone, its paint, its fire, and what has grown or been left there. */
import type { Build } from '../../../../kit/three/model.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { CHAMBER_COUNT } from '../../content/chambers.ts';
import type { AncientRelics } from '../../protocol.ts';
import { CRYSTALS, FERNS, HOARD, JARS } from './props.ts';

export interface Depth {
  readonly stone: string;
  readonly floor: string;
  /** The frieze, the pillars' bands and the frame's inlay. */
  readonly paint: string;
  readonly fire: string;
  /** What shows through the doorway. */
  readonly beyond: string;
  /** The board's two shades of cell. Both are darker than any relic, and of no relic's hue. */
  readonly cells: readonly [string, string];
  /** The darkest and the lightest shade of its statues in Dig, of a hue that stands out from its walls. */
  readonly statue: readonly [string, string];
  readonly growth: 'drifts' | 'vines' | 'veins' | 'banners';
  readonly clutter: Build;
}

export const DEPTHS: readonly Depth[] = [
  {
    stone: '#cf8f5c',
    floor: '#e6b980',
    paint: '#1fa5a8',
    fire: '#ffb03a',
    beyond: '#37b6c4',
    cells: ['#3c3350', '#322a45'],
    statue: ['#0a5a78', '#6cf0dc'],
    growth: 'drifts',
    clutter: JARS,
  },
  {
    stone: '#5f9c8c',
    floor: '#9cc3a0',
    paint: '#e0703c',
    fire: '#ffc24a',
    beyond: '#b8e86a',
    cells: ['#2c3c4a', '#243240'],
    statue: ['#8c1c34', '#ffa888'],
    growth: 'vines',
    clutter: FERNS,
  },
  {
    stone: '#7470b8',
    floor: '#a6a6dc',
    paint: '#e458a8',
    fire: '#62e4ff',
    beyond: '#ff7ad0',
    cells: ['#31344f', '#282a43'],
    statue: ['#1c7440', '#c8f8a8'],
    growth: 'veins',
    clutter: CRYSTALS,
  },
  {
    stone: '#a85058',
    floor: '#cf9480',
    paint: '#2f5fc4',
    fire: '#ff9a3a',
    beyond: '#ffc83a',
    cells: ['#3b3040', '#302635'],
    statue: ['#a85808', '#ffe066'],
    growth: 'banners',
    clutter: HOARD,
  },
];

/** In the tomb each boss ends a depth, and the last room has its own. Dig goes down with its chambers. */
export function depthOf({ setup, tables, seed }: Stage<AncientRelics>, room?: number): Depth {
  const last = DEPTHS.length - 1;
  const { rooms, bossEveryRooms } = tables.tomb;
  if (room)
    return itemAt(DEPTHS, room >= rooms ? last : Math.min(last, Math.floor((room - 1) / bossEveryRooms)));
  if (!setup.chamber) return itemAt(DEPTHS, Math.abs(seed) % DEPTHS.length);
  return itemAt(DEPTHS, Math.floor(((setup.chamber - 1) / CHAMBER_COUNT) * DEPTHS.length));
}
