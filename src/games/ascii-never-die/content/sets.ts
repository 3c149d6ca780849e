/** Each set drops in one region, and in that region's dungeon. Its bonuses add up as pieces are worn. */
import type { Bonuses } from './figures.ts';
import type { BaseId } from './items.ts';
import type { RegionId } from './regions.ts';

export interface GearSet {
  region: RegionId;
  pieces: BaseId[];
  tiers: { pieces: number; bonuses: Bonuses }[];
}

const FIRST_TIER_PIECES = 2;

function set(region: RegionId, pieces: BaseId[], ...tiers: Bonuses[]): GearSet {
  return {
    region,
    pieces,
    tiers: tiers.map((bonuses, index) => ({ pieces: FIRST_TIER_PIECES + index, bonuses })),
  };
}

export const sets = {
  'intern-kit': set(
    'tmp-marsh',
    ['conference-shirt', 'lanyard', 'keyboard-shorts', 'sneakernet'],
    { stride: 0.1 },
    { gold: 0.2 },
    { xp: 0.08 },
  ),
  'plumbers-pride': set(
    'the-pipes',
    ['pipe-wrench', 'tool-belt', 'hard-hat', 'safe-boots'],
    { maxHp: 0.06 },
    { pierce: 0.3 },
    { leech: 0.05 },
  ),
  'cold-storage': set(
    'cold-aisle',
    ['tower-case', 'side-panel', 'padded-columns', 'dust-cover'],
    { soak: 0.04 },
    { block: 0.1 },
    { thorns: 0.3 },
  ),
  'data-recovery': set(
    'lost-and-found',
    ['antistatic-gloves', 'thick-manual', 'ring-buffer', 'ribbon-cable'],
    { healing: 0.2 },
    { luck: 0.4 },
    { lastStand: 0.2 },
  ),
  'black-hat': set(
    'packet-sea',
    ['tinfoil-hat', 'dark-mode-cloak', 'sharp-caret', 'token-ring'],
    { evasion: 0.04 },
    { crit: 0.08 },
    { ambush: 0.4 },
  ),
  minimalist: set(
    'dev-null',
    ['setup-wand', 'daisy-chain', 'sneakernet', 'antistatic-gloves'],
    { thrift: 0.12 },
    { haste: 0.15 },
    { attack: 0.15, spell: 0.15 },
  ),
  'ten-x-engineer': set(
    'the-stack',
    ['wrist-rests', 'conference-shirt', 'ring-buffer', 'dark-mode-cloak'],
    { focus: 0.015 },
    { momentum: 0.03 },
    { echo: 0.35 },
  ),
  superuser: set(
    'ring-zero',
    ['ban-hammer', 'token-ring', 'tower-case', 'lanyard'],
    { tenacity: 0.2 },
    { slayer: 0.2 },
    { attack: 0.12, spell: 0.12, maxHp: 0.12 },
  ),
};

export type SetId = keyof typeof sets;
