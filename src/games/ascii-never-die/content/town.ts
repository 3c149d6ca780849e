/** The smithy, the shop, the stash and the potions. Prices are in kills' gold. */
import type { Bonuses } from './figures.ts';

export interface Enhancement {
  odds: number;
  price: number;
  /** A failure takes a plus away. It never destroys the item. */
  slips: boolean;
}

const attempt = (odds: number, price: number, slips = false): Enhancement => ({ odds, price, slips });

export const smithy = {
  /** The tries at +1, +2, and so on. */
  enhancements: [
    attempt(1, 10),
    attempt(0.95, 16),
    attempt(0.9, 24),
    attempt(0.8, 36),
    attempt(0.7, 52),
    attempt(0.6, 72),
    attempt(0.5, 100, true),
    attempt(0.4, 140, true),
    attempt(0.3, 190, true),
    attempt(0.2, 260, true),
  ],
  /** Each plus adds this share to everything good that the item gives. */
  perPlus: 0.05,
  /** Until the player says otherwise, the hero enhances worn gear this far. */
  usualPlus: 3,
  /** Fusing costs this many times what the new item sells for. */
  fusePrice: 1.5,
  /** Raising an item to the hero's level costs this for each level and affix, and as much again for each `plusesPerPrice`. */
  recompilePrice: 6,
  plusesPerPrice: 3,
};

export const FUSED_ITEMS = 3;

export const shop = {
  wares: 6,
  restockSeconds: 7200,
  /** Wares are rare or better, and drawn with this much luck for the better. */
  luck: 2,
  /** Times what the item sells for. */
  markup: 10,
  /** Unasked, the hero spends on gear only while this many times the price would be left. */
  reserve: 2,
  stashItems: 30,
  /** Of what the hero has stashed unasked, this many of the best are kept for each slot. */
  sparesPerSlot: 2,
  /** The share of a region's rare and better drops that belong to its set. */
  setShare: 0.25,
};

export interface Potion {
  price: number;
  /** Shares of full HP and MP. */
  hp: number;
  mp: number;
  /** An elixir's bonuses last this long; 0 for a potion. The next is drunk as one runs out. */
  seconds: number;
  bonuses: Bonuses;
  /** How many the hero keeps in stock until the player says otherwise. */
  usualStock: number;
}

const ELIXIR_SECONDS = 3600;
const potion = (price: number, hp: number, mp: number): Potion => ({
  price,
  hp,
  mp,
  seconds: 0,
  bonuses: {},
  usualStock: 3,
});
const elixir = (price: number, bonuses: Bonuses): Potion => ({
  price,
  hp: 0,
  mp: 0,
  seconds: ELIXIR_SECONDS,
  bonuses,
  usualStock: 0,
});

export const potions = {
  hotfix: potion(6, 0.3, 0),
  'cold-brew': potion(4, 0, 0.4),
  'crunch-time': elixir(130, { xp: 0.15 }),
  'thermal-paste': elixir(90, { soak: 0.05, resist: 0.05, tenacity: 0.15 }),
  'lucky-seed': elixir(70, { luck: 1, gold: 0.15 }),
};

export type PotionId = keyof typeof potions;

export const drinking = {
  mostCarried: 20,
  /** Each takes the hero's turn. */
  mostInFight: 2,
  usualHpPercent: 30,
  usualMpPercent: 10,
};
