/** A picture for each slot of gear, about 26 each way, trimmed in the item's rarity. */
import { bases, type BaseId, type SlotId } from '../../content/items.ts';
import {
  area,
  blob,
  box,
  glow,
  hole,
  limb,
  moved,
  oval,
  paired,
  poly,
  solid,
  text,
  wire,
  type Drawing,
} from '../ascii/shapes.ts';
import { WEAPONS } from './hero.ts';
import { BONE, GOLD, IRON, RED, STEEL, WOOD } from './inks.ts';

const SLOT_ART: Record<SlotId, (shine: string) => Drawing> = {
  weapon: (shine) => moved(0, 3.6, WEAPONS.sword(shine)),
  shield: (shine) => [
    solid(GOLD, poly('-11,23 0,26 11,23 10,9 0,0 -10,9')),
    glow(shine, box(0, 5.4, 2, 16.2), box(0, 14.4, 14, 1.8)),
  ],
  head: (shine) => [
    glow(shine, box(0, 19.8, 4, 7.2)),
    solid(STEEL, blob('-11,0 -11,0 -11,24 11,24 11,0 11,0')),
    hole(box(0, 10.8, 16, 3.6), box(0, 0, 4, 10.8)),
  ],
  body: (shine) => [
    paired(solid(STEEL, poly('0,20 5,25 15,23 16,15 9,16 7,1 0,0'))),
    glow(shine, oval(0, 13, 3)),
    text(GOLD, 0, 4, '=============='),
  ],
  back: (shine) => [
    solid(RED, poly('-5,25 5,25 14,2 7,0 3,3 -2,0 -7,3 -14,1')),
    paired(wire(BONE, '2,19 6,5')),
    glow(shine, oval(0, 22.5, 2.4)),
  ],
  hands: (shine) => [
    solid(
      STEEL,
      box(0, 3, 12, 13),
      limb('-6,9,1.8 -11,15,1.4'),
      ...[-4.5, -1.5, 1.5, 4.5].map((x) => box(x, 16, 1.6, 9 - Math.abs(x) / 2)),
    ),
    glow(shine, box(0, 0, 14, 3.6)),
  ],
  waist: (shine) => [
    area('slats', WOOD, box(0, 9, 34, 7.2)),
    solid(GOLD, box(0, 7.2, 12, 10.8)),
    glow(shine, box(0, 10.8, 6, 3.6)),
  ],
  legs: (shine) =>
    paired(
      solid(IRON, poly('0,25 8,25 11,0 3,0 0,16')),
      glow(shine, oval(6, 10, 2)),
      text(GOLD, 4, 23, '========'),
    ),
  feet: (shine) => [
    solid(WOOD, poly('-9,23 1,23 1,10 13,6 13,0 -9,0')),
    glow(shine, box(-4, 19.8, 12, 3.6)),
    text(BONE, 2, 0.9, '^^^^^^^^^^^^^^^^^^^^^^'),
  ],
  neck: (shine) => [
    paired(wire(GOLD, '0,26 9,24 9,18 1,11')),
    solid(GOLD, poly('0,14 7,7 0,0 -7,7')),
    glow(shine, oval(0, 7, 3)),
  ],
  ring: (shine) => [
    solid(GOLD, oval(0, 10, 10)),
    hole(oval(0, 10, 6)),
    glow(shine, poly('0,17 6,23 3,26 -3,26 -6,23')),
  ],
};

const WEAPON_SHAPES: Partial<Record<BaseId, keyof typeof WEAPONS>> = {
  'pipe-wrench': 'axe',
  'setup-wand': 'staff',
  'ban-hammer': 'hammer',
};

export function drawGear(base: BaseId, shine: string): Drawing {
  const weapon = WEAPON_SHAPES[base];
  return weapon ? moved(0, 5.4, WEAPONS[weapon](shine)) : SLOT_ART[bases[base].slot](shine);
}
