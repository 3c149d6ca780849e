/** The Tour's course. Its waves are all written at one size, and swell with their place in the run. */
import type { EnemyId } from './enemies.ts';
import { enter, type Entry } from './waves.ts';

export interface TourWave {
  /** The first and the last place in a run at which it can come. */
  readonly from: number;
  readonly to: number;
  /** A wave with a champion or a boss has no timer, and ends with that one. */
  readonly entries: readonly Entry[];
}

const at = (from: number, to: number, ...entries: Entry[]): TourWave => ({ from, to, entries });
const rabble = (count: number): Entry => enter(count, 'sandrunner', 'gates', 1, 4);
const centurion = (atSeconds: number): Entry => enter(1, 'centurion', 'pack', atSeconds);
const leader = (enemy: EnemyId): Entry => enter(1, enemy, 'pack', 0);

// prettier-ignore
const rows = {
  parade: at(1, 1, enter(8, 'sandrunner', 'ring', 0, 11), rabble(4), enter(4, 'spearman', 'line', 12, 12), enter(1, 'slinger', 'scatter', 18, 9)),

  phalanx: at(2, 5, enter(9, 'spearman', 'line', 0, 7), enter(10, 'spearman', 'ring', 10, 13), rabble(6)),
  'red-mist': at(2, 5, enter(4, 'berserker', 'scatter', 0, 4), enter(8, 'berserker', 'pincer', 14, 14), rabble(7), centurion(16)),
  kennels: at(2, 5, enter(8, 'hound', 'pack', 0, 6), enter(10, 'hound', 'pincer', 10, 11), rabble(8)),
  'stone-rain': at(2, 6, enter(3, 'slinger', 'ring', 0, 8), enter(12, 'sandrunner', 'ring', 4, 9), rabble(9), enter(4, 'spearman', 'line', 12, 12)),
  'boar-hunt': at(2, 6, enter(2, 'boar', 'scatter', 0, 5), enter(5, 'spearman', 'line', 6, 10), rabble(10)),
  'short-fuse': at(2, 6, enter(3, 'firebrand', 'scatter', 2, 5), enter(16, 'sandrunner', 'ring', 0, 9), rabble(10)),
  'stinging-sand': at(2, 6, enter(4, 'scorpion', 'scatter', 0, 5), enter(6, 'scorpion', 'pincer', 15, 15), rabble(9)),
  outriders: at(2, 6, enter(2, 'eques', 'pincer', 1, 9), enter(5, 'spearman', 'line', 0, 9), rabble(9), centurion(24)),
  tortoise: at(3, 7, enter(5, 'ironwall', 'line', 0, 9), enter(2, 'crossbowman', 'ring', 5, 9), enter(7, 'ironwall', 'ring', 26, 20), rabble(7), centurion(14)),
  crossfire: at(3, 7, enter(4, 'crossbowman', 'ring', 0, 11), enter(2, 'slinger', 'scatter', 6, 11), enter(3, 'ironwall', 'line', 10, 14), rabble(13)),
  procession: at(3, 7, enter(2, 'priest', 'scatter', 0, 11), enter(6, 'spearman', 'line', 0, 9), enter(4, 'berserker', 'pincer', 8, 11), rabble(7), centurion(18)),
  fishermen: at(3, 7, enter(2, 'retiarius', 'scatter', 2, 10), enter(6, 'spearman', 'ring', 6, 12), enter(5, 'hound', 'pack', 10, 10), rabble(10)),
  pride: at(5, 7, enter(2, 'lion', 'scatter', 0, 6), enter(7, 'hound', 'pincer', 5, 9), rabble(8), centurion(20)),
  'blade-dance': at(5, 7, enter(5, 'dimachaerus', 'pincer', 0, 7), enter(1, 'retiarius', 'scatter', 8, 10), rabble(9), centurion(12)),
  sandstorm: at(5, 7, enter(14, 'sandrunner', 'ring', 0, 10), enter(40, 'sandrunner', 'rim', 6, 17), rabble(9), enter(2, 'scorpion', 'scatter', 8, 7), enter(2, 'slinger', 'scatter', 12, 12)),
  cavalry: at(5, 7, enter(3, 'eques', 'pincer', 0, 7), enter(2, 'boar', 'scatter', 5, 9), rabble(10), centurion(16)),
  pyre: at(5, 7, enter(3, 'firebrand', 'ring', 0, 6), enter(4, 'ironwall', 'line', 3, 11), enter(2, 'slinger', 'scatter', 9, 11), rabble(10), centurion(22)),
  zealots: at(5, 7, enter(2, 'priest', 'ring', 0, 10), enter(4, 'berserker', 'scatter', 0, 6), enter(2, 'firebrand', 'pincer', 9, 9), rabble(9)),
  menagerie: at(5, 7, enter(1, 'lion', 'scatter', 0, 8), enter(1, 'boar', 'scatter', 4, 8), enter(3, 'scorpion', 'pincer', 6, 9), enter(6, 'hound', 'pack', 2, 8), rabble(8)),
  legion: at(5, 7, enter(6, 'ironwall', 'ring', 0, 18), enter(6, 'spearman', 'line', 4, 9), enter(2, 'eques', 'pincer', 9, 12), enter(2, 'crossbowman', 'rim', 8, 12), rabble(5), centurion(8), centurion(30)),

  wheels: at(4, 4, leader('charioteer'), enter(2, 'eques', 'pincer', 8, 12), rabble(11)),
  whip: at(4, 4, leader('beastmaster'), rabble(11)),
  flames: at(4, 4, leader('fire-dancer'), enter(2, 'firebrand', 'scatter', 6, 9), rabble(11)),

  horns: at(8, 8, leader('horn-king'), rabble(18), enter(5, 'crossbowman', 'rim', 6, 10), enter(1, 'boar', 'scatter', 10, 10)),
  bronze: at(8, 8, leader('colossus'), rabble(16), enter(2, 'slinger', 'scatter', 8, 11)),
  serpents: at(8, 8, leader('gorgon'), rabble(16), enter(2, 'scorpion', 'scatter', 6, 8)),
};

export type TourWaveId = keyof typeof rows;
export const tourWaves: Record<TourWaveId, TourWave> = rows;

const bossRows = {
  'horn-king': { wave: 'horns' },
  colossus: { wave: 'bronze' },
  gorgon: { wave: 'serpents' },
} satisfies Partial<Record<EnemyId, { wave: TourWaveId }>>;

export type BossId = keyof typeof bossRows;
export const bosses: Record<BossId, { readonly wave: TourWaveId }> = bossRows;

export const PRIZES = ['gold', 'chest', 'relic', 'healing'] as const;
export type PrizeKind = (typeof PRIZES)[number];

export const tour = {
  /** For waves 1 to 8: the timer, what numbers and blows are multiplied by, and the share of veterans. */
  secondsByWave: [35, 50, 55, 0, 60, 60, 60, 0],
  swellByWave: [1, 1, 1.4, 1.4, 2.7, 4.3, 6.4, 3.2],
  blowByWave: [1.2, 1.2, 1.35, 1.6, 2, 2.4, 2.8, 3.1],
  veteransByWave: [0, 0, 0, 0, 0.04, 0.1, 0.16, 0.05],
  /** Of the Colosseum's chance of a coin, since gates and the crowd pay too. */
  coinShare: 0.45,
  /** The share of HP that comes back after a wave. */
  restShare: 0.25,
  /** Added in every wave. */
  veteranShare: 0,
  /** Whether one gate of the two is not fierce. */
  mildGate: true,
  /** Behind a fierce gate more are veterans, and all hit harder. */
  fierce: { veteranShare: 0.15, blowFactor: 1.2, score: 400 },
  /** A mild gate pays gold or healing, and a fierce one more gold, a chest or a relic. Gold rises with each wave. */
  prizes: { mildGold: 15, fierceGold: 45, goldPerWave: 3 },
  /** A fight with a champion or a boss that lasts longer than this leaves no spoils, and its blows grow each second. */
  overtime: { championSeconds: 70, bossSeconds: 160, blowPerSecond: 0.03 },
  /** Added to the score. */
  demandScore: 100,
};

export const market = {
  stock: 3,
  carried: 5,
  /** A relic is bought back for this share of its gold. */
  buysBack: true,
  saleShare: 0.5,
  /** Relics that the hero starts with, by chance. */
  heirlooms: 0,
};
