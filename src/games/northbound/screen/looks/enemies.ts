/** How each enemy looks, moves and sounds. */
import { blast, knock, rubble, shards, thump } from '../../../../kit/audio/materials.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { EnemyId } from '../../content/enemies.ts';
import * as models from '../cast/enemies.ts';
import { cry } from '../sound/fight.ts';

interface EnemyLook {
  readonly build: Build;
  readonly scale: number;
  readonly action: Action;
  /** Where a bar or a sigil clears its head, in metres. */
  readonly crown: number;
  /** The size of a trait's gear on it, beside a footman's. */
  readonly gear: number;
  /** It stays a whole figure where a crowd turns to cut-outs, and its death jolts the picture. */
  readonly champion: boolean;
  readonly death: Sound;
}

// prettier-ignore
export const ENEMY_LOOKS: Record<EnemyId, EnemyLook> = {
  normal: {
    build: models.normal, scale: 1.62, action: 'swing', crown: 3.3, gear: 1, champion: false,
    death: { layers: [cry(620, 240, 0.18, 0.2), ...knock(420, 0.5)], varyCents: 300, gapSeconds: 0.08 },
  },
  tank: {
    build: models.tank, scale: 2.05, action: 'slam', crown: 4, gear: 1.45, champion: false,
    death: { layers: [thump(240, 0.4), ...rubble(0.5, 0.8)], reverb: 0.3 },
  },
  ranged: {
    build: models.ranged, scale: 1.6, action: 'cast', crown: 4, gear: 1, champion: false,
    death: { layers: [cry(820, 380, 0.22, 0.16), ...shards(0.8)], gapSeconds: 0.08 },
  },
  fast: {
    build: models.fast, scale: 1.7, action: 'lunge', crown: 2.4, gear: 0.8, champion: false,
    death: { layers: [cry(1200, 600, 0.14, 0.22)], varyCents: 300, gapSeconds: 0.08 },
  },
  elite: {
    build: models.elite, scale: 2.4, action: 'swing', crown: 5.5, gear: 1, champion: true,
    death: { layers: [cry(300, 90, 0.8, 0.26), blast(2200, 0.6, 0.8), ...shards()], reverb: 0.6, vital: true },
  },
};
