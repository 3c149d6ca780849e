/** How each enemy looks and moves. */
import type { Build } from '../../../../kit/three/model.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { hound, lion } from './beasts.ts';
import * as gladiators from './gladiators.ts';
import { hornKing } from './horn-king.ts';

export interface EnemyLook {
  readonly build: Build;
  readonly scale: number;
  readonly attack: Action;
  /** How high it leaps as it strikes. */
  readonly leapMetres?: number;
}

export const ENEMY_LOOKS: Record<EnemyId, EnemyLook> = {
  sandrunner: { build: gladiators.sandrunner, scale: 0.76, attack: 'swing' },
  spearman: { build: gladiators.spearman, scale: 0.92, attack: 'thrust' },
  berserker: { build: gladiators.berserker, scale: 0.98, attack: 'slam' },
  ironwall: { build: gladiators.ironwall, scale: 1.05, attack: 'shove' },
  crossbowman: { build: gladiators.crossbowman, scale: 0.9, attack: 'shoot' },
  hound: { build: hound, scale: 0.9, attack: 'lunge', leapMetres: 0.5 },
  lion: { build: lion, scale: 1.2, attack: 'lunge', leapMetres: 1.3 },
  retiarius: { build: gladiators.retiarius, scale: 0.96, attack: 'throw' },
  dimachaerus: { build: gladiators.dimachaerus, scale: 0.98, attack: 'flurry' },
  centurion: { build: gladiators.centurion, scale: 1.35, attack: 'swing' },
  'horn-king': { build: hornKing, scale: 2.15, attack: 'lunge' },
};
