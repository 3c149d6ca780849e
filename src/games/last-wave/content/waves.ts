import type { EnemyId } from './enemies.ts';

/**
 * `ring` closes around the hero, `line` marches across the arena, `pincer` is two packs on opposite sides,
 * `scatter` is marks here and there and `rim` lines the wall: all rise at marked spots.
 * `pack` comes out of one gate, and `gates` out of all.
 */
export const FORMATIONS = ['ring', 'line', 'pincer', 'scatter', 'rim', 'pack', 'gates'] as const;
export type Formation = (typeof FORMATIONS)[number];

export interface Entry {
  readonly enemy: EnemyId;
  readonly formation: Formation;
  readonly count: number;
  readonly atSeconds: number;
  /** 0 for an entry that is made once. */
  readonly everySeconds: number;
}

export interface Wave {
  /** 0 for the wave that ends with the king. */
  readonly seconds: number;
  readonly entries: readonly Entry[];
}

export function enter(
  count: number,
  enemy: EnemyId,
  formation: Formation,
  atSeconds: number,
  everySeconds = 0,
): Entry {
  return { enemy, formation, count, atSeconds, everySeconds };
}

const rows = {
  roar: {
    seconds: 35,
    entries: [
      enter(6, 'sandrunner', 'ring', 0),
      enter(4, 'sandrunner', 'gates', 2, 4),
      enter(12, 'sandrunner', 'ring', 12, 14),
    ],
  },
  spears: {
    seconds: 40,
    entries: [
      enter(8, 'spearman', 'line', 0, 8),
      enter(6, 'sandrunner', 'gates', 1, 4),
      enter(12, 'spearman', 'ring', 10, 11),
    ],
  },
  madness: {
    seconds: 45,
    entries: [
      enter(4, 'berserker', 'scatter', 0, 4),
      enter(10, 'sandrunner', 'gates', 1, 4),
      enter(10, 'berserker', 'pincer', 18, 15),
      enter(1, 'centurion', 'pack', 14),
    ],
  },
  iron: {
    seconds: 50,
    entries: [
      enter(10, 'ironwall', 'line', 0, 10),
      enter(6, 'spearman', 'line', 5, 10),
      enter(14, 'sandrunner', 'gates', 1, 4),
      enter(14, 'ironwall', 'ring', 34),
    ],
  },
  bolts: {
    seconds: 50,
    entries: [
      enter(8, 'crossbowman', 'ring', 0, 16),
      enter(8, 'crossbowman', 'rim', 8, 16),
      enter(20, 'sandrunner', 'gates', 1, 4),
      enter(2, 'retiarius', 'scatter', 10, 9),
      enter(6, 'ironwall', 'line', 14, 16),
      enter(1, 'centurion', 'pack', 16),
    ],
  },
  beasts: {
    seconds: 55,
    entries: [
      enter(14, 'hound', 'pack', 0, 5),
      enter(3, 'lion', 'scatter', 3, 7),
      enter(18, 'hound', 'pincer', 12, 10),
      enter(20, 'sandrunner', 'gates', 2, 4),
      enter(2, 'retiarius', 'scatter', 15, 10),
      enter(1, 'centurion', 'pack', 20),
    ],
  },
  thirst: {
    seconds: 60,
    entries: [
      enter(50, 'sandrunner', 'ring', 0, 10),
      enter(36, 'sandrunner', 'gates', 1, 3),
      enter(180, 'sandrunner', 'rim', 8, 19),
      enter(16, 'dimachaerus', 'pincer', 4, 7),
      enter(14, 'spearman', 'line', 10, 16),
      enter(12, 'berserker', 'scatter', 14, 12),
      enter(26, 'ironwall', 'ring', 24, 20),
      enter(14, 'crossbowman', 'rim', 12, 12),
      enter(3, 'retiarius', 'scatter', 16, 10),
      enter(8, 'lion', 'scatter', 25, 10),
      enter(1, 'centurion', 'pack', 10),
    ],
  },
  king: {
    seconds: 0,
    entries: [
      enter(1, 'horn-king', 'pack', 0),
      enter(36, 'sandrunner', 'gates', 1, 3),
      enter(10, 'crossbowman', 'rim', 6, 10),
    ],
  },
} satisfies Record<string, Wave>;

export type WaveId = keyof typeof rows;
export const waves: Record<WaveId, Wave> = rows;

/** After the king, Endless plays waves 2 to 7 again in turn, ever larger, each with a tide of sandrunners. */
export const endless = {
  seconds: 60,
  /** Every entry but an elite's grows by this share of itself with each wave past the king. */
  growth: 0.9,
  /** With each wave past the king, this share more of the enemies are veterans, and a veteran's HP factor grows by this. */
  veteransPerWave: 0.1,
  veteranHpPerWave: 1.2,
  tide: enter(120, 'sandrunner', 'rim', 2, 6),
  elite: enter(1, 'centurion', 'pack', 30),
};
