/** An item is a base, a level, a rarity and its affixes. Everything else about it follows from these tables. */
import type { Bonuses } from './figures.ts';

export const SLOT_IDS = [
  'weapon',
  'shield',
  'head',
  'body',
  'back',
  'hands',
  'waist',
  'legs',
  'feet',
  'neck',
  'ring',
] as const;
export type SlotId = (typeof SLOT_IDS)[number];

export interface Base {
  slot: SlotId;
  weight: number;
  /** Points are for each grade of the item (for `weapon`, each grade squared). Shares follow `vintage`. */
  bonuses: Bonuses;
}

const base = (slot: SlotId, weight: number, bonuses: Bonuses): Base => ({ slot, weight, bonuses });

/** A slot's first base is the one that basic gear is made of. */
export const bases = {
  'pipe-wrench': base('weapon', 7, { weapon: 0.06 }),
  'sharp-caret': base('weapon', 3, { weapon: 0.056, crit: 0.05 }),
  'setup-wand': base('weapon', 3, { weapon: 0.056, thrift: 0.08 }),
  'ban-hammer': base('weapon', 12, { weapon: 0.067, hit: -0.04 }),
  'side-panel': base('shield', 7, { armour: 4, block: 0.12 }),
  'thick-manual': base('shield', 4, { ward: 5, block: 0.08, maxMp: 0.08 }),
  'hard-hat': base('head', 4, { armour: 3.5 }),
  'tinfoil-hat': base('head', 1, { armour: 1.5, ward: 3 }),
  'tower-case': base('body', 12, { armour: 7 }),
  'conference-shirt': base('body', 3, { armour: 3.5, ward: 3, evasion: 0.015 }),
  'dust-cover': base('back', 3, { armour: 1.5, ward: 2 }),
  'dark-mode-cloak': base('back', 2, { ward: 2, evasion: 0.015 }),
  'wrist-rests': base('hands', 3, { armour: 2.5 }),
  'antistatic-gloves': base('hands', 1, { ward: 2, hit: 0.015 }),
  'ribbon-cable': base('waist', 2, { armour: 2 }),
  'tool-belt': base('waist', 3, { armour: 1, load: 0.08 }),
  'padded-columns': base('legs', 7, { armour: 4.5 }),
  'keyboard-shorts': base('legs', 2, { armour: 2, ward: 2, stride: 0.02 }),
  'safe-boots': base('feet', 4, { armour: 3 }),
  sneakernet: base('feet', 2, { armour: 1.5, stride: 0.04 }),
  lanyard: base('neck', 1, { ward: 4 }),
  'daisy-chain': base('neck', 1, { ward: 2, focus: 0.003 }),
  'token-ring': base('ring', 1, { ward: 3 }),
  'ring-buffer': base('ring', 1, { ward: 1.5, maxMp: 0.04 }),
};

export type BaseId = keyof typeof bases;

export interface Rarity {
  affixes: number;
  /** Multiplies the item's points. */
  quality: number;
  /** Its share of drops. Luck multiplies that of rare items and better. */
  odds: number;
  /** In kills' gold. */
  price: number;
}

const rarity = (affixes: number, quality: number, odds: number, price: number): Rarity => ({
  affixes,
  quality,
  odds,
  price,
});

export const rarities = {
  common: rarity(0, 1, 62, 1),
  uncommon: rarity(1, 1.06, 30, 2),
  rare: rarity(2, 1.12, 6, 5),
  epic: rarity(3, 1.2, 0.6, 15),
  legendary: rarity(4, 1.3, 0.04, 60),
};

export type RarityId = keyof typeof rarities;

const affix = (bonuses: Bonuses): Bonuses => bonuses;

/** Points are for each grade of the item, as in `bases`. */
export const affixes = {
  bold: affix({ str: 0.08 }),
  redundant: affix({ con: 0.08 }),
  responsive: affix({ dex: 0.08 }),
  smart: affix({ int: 0.08 }),
  documented: affix({ wis: 0.08 }),
  'user-friendly': affix({ cha: 0.1 }),
  'heavy-duty': affix({ str: 0.05, con: 0.05 }),
  ergonomic: affix({ dex: 0.05, cha: 0.05 }),
  'peer-reviewed': affix({ int: 0.05, wis: 0.05 }),
  'full-stack': affix({ str: 0.02, con: 0.02, dex: 0.02, int: 0.02, wis: 0.02, cha: 0.02 }),
  hardened: affix({ armour: 2.5 }),
  encrypted: affix({ ward: 3.5 }),
  'long-term-support': affix({ maxHp: 0.04 }),
  expanded: affix({ maxMp: 0.08 }),
  'bleeding-edge': affix({ attack: 0.035 }),
  arcane: affix({ spell: 0.035 }),
  compressed: affix({ load: 0.12 }),
  'pixel-perfect': affix({ hit: 0.03 }),
  minified: affix({ evasion: 0.02 }),
  blocking: affix({ block: 0.04 }),
  'mission-critical': affix({ crit: 0.035 }),
  'all-caps': affix({ critDamage: 0.18 }),
  enterprise: affix({ daunt: 0.02 }),
  escaped: affix({ flee: 0.05 }),
  'read-only': affix({ tenacity: 0.1 }),
  rechargeable: affix({ focus: 0.005 }),
  refurbished: affix({ discount: 0.04 }),
  parasitic: affix({ leech: 0.015 }),
  ungrounded: affix({ thorns: 0.07 }),
  injected: affix({ pierce: 0.12 }),
  asynchronous: affix({ haste: 0.06 }),
  'energy-saving': affix({ thrift: 0.05 }),
  'self-healing': affix({ healing: 0.1 }),
  disruptive: affix({ slayer: 0.08 }),
  'last-resort': affix({ execute: 0.025 }),
  'machine-learned': affix({ xp: 0.015 }),
  monetised: affix({ gold: 0.08 }),
  pseudorandom: affix({ luck: 0.1 }),
  portable: affix({ stride: 0.05 }),
  experimental: affix({ attack: 0.05, spell: 0.05, maxHp: -0.03 }),
};

export type AffixId = keyof typeof affixes;

/** An item's shares are multiplied by `least + perLevel × its level`, so that no early find lasts for ever. */
export const vintage = { least: 0.6, perLevel: 0.007 };

export const carrying = {
  /** The hero goes to town with this many items in the bag, or with more weight than `load`. */
  bagItems: 24,
  /** Locked items stay in the bag, up to this many. */
  mostLocked: 12,
  topWeight: 10,
  /** Auto-equip takes an item that scores this share more than the one worn. */
  upgradeMargin: 0.02,
};
