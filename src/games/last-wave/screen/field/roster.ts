/** Who can come in a run, so that no other model is made for it. */
import { isIdOf } from '../../../../sim/ids.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Script } from '../../content/scripts.ts';
import { BOSS_IDS, ENEMY_IDS, type Tables } from '../../content/tables.ts';
import type { BossId } from '../../content/tour.ts';

export function scriptOf({ scripts, king }: Tables, leader: EnemyId): Script {
  return isIdOf(scripts, leader) ? scripts[leader] : king;
}

export function summonedBy(tables: Tables, leader: EnemyId): EnemyId[] {
  return scriptOf(tables, leader).phases.flatMap(({ summons }) => summons.map(({ enemy }) => enemy));
}

/** `bosses` are those that the Tour may bring: none in the other modes. */
export function rosterOf(tables: Tables, bosses: readonly BossId[]): EnemyId[] {
  const { waves, tourWaves, endless, enemies } = tables;
  const absent = BOSS_IDS.filter((id) => !bosses.includes(id)).map((id) => tourWaves[tables.bosses[id].wave]);
  const entries =
    bosses.length > 0
      ? Object.values(tourWaves).flatMap((wave) => (absent.includes(wave) ? [] : wave.entries))
      : [...Object.values(waves).flatMap((wave) => wave.entries), endless.tide, endless.elite];
  const sent = entries.map(({ enemy }) => enemy);
  const summoned = sent.flatMap((kind) => (enemies[kind].rank === 'boss' ? summonedBy(tables, kind) : []));
  return ENEMY_IDS.filter((kind) => sent.includes(kind) || summoned.includes(kind));
}
