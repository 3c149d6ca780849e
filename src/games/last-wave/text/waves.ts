/** Who a wave is named for. */
import { isIdOf } from '../../../sim/ids.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { Tables } from '../content/tables.ts';

/** A wave's champion or boss. The id may be from a record of another version. */
export function leaderOf(waveId: unknown, { waves, tourWaves, enemies }: Tables): EnemyId | undefined {
  const all = { ...waves, ...tourWaves };
  if (!isIdOf(all, waveId)) return undefined;
  return all[waveId].entries.find(({ enemy }) => enemies[enemy].rank === 'boss')?.enemy;
}
