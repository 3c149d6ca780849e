/** Who can come in a run, so that no other model is made for it. */
import type { EnemyId } from '../../content/enemies.ts';
import { scriptOf } from '../../content/scripts.ts';
import { BOSS_IDS, ENEMY_IDS, type Tables } from '../../content/tables.ts';
import type { BossId } from '../../content/tour.ts';

export function summonedBy(tables: Tables, leader: EnemyId): EnemyId[] {
  return scriptOf(tables, leader).phases.flatMap(({ summons }) => summons.map(({ enemy }) => enemy));
}

/** `boss` is the Tour's, and null in the other modes. */
export function rosterOf(tables: Tables, boss: BossId | null): EnemyId[] {
  const { waves, tourWaves, endless, enemies, crowd } = tables;
  const absent = BOSS_IDS.filter((id) => id !== boss).map((id) => tourWaves[tables.bosses[id].wave]);
  const entries = boss
    ? [
        ...Object.values(tourWaves).flatMap((wave) => (absent.includes(wave) ? [] : wave.entries)),
        crowd.marked,
      ]
    : [...Object.values(waves).flatMap((wave) => wave.entries), endless.tide, endless.elite];
  const sent = entries.map(({ enemy }) => enemy);
  const summoned = sent.flatMap((kind) => (enemies[kind].rank === 'boss' ? summonedBy(tables, kind) : []));
  return ENEMY_IDS.filter((kind) => sent.includes(kind) || summoned.includes(kind));
}
