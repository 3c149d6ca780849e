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
  sandrunner: { build: gladiators.sandrunner, scale: 0.9, attack: 'swing' },
  spearman: { build: gladiators.spearman, scale: 1.04, attack: 'thrust' },
  berserker: { build: gladiators.berserker, scale: 1.1, attack: 'slam' },
  ironwall: { build: gladiators.ironwall, scale: 1.18, attack: 'shove' },
  crossbowman: { build: gladiators.crossbowman, scale: 1.02, attack: 'shoot' },
  hound: { build: hound, scale: 1, attack: 'lunge', leapMetres: 0.5 },
  lion: { build: lion, scale: 1.34, attack: 'lunge', leapMetres: 1.3 },
  retiarius: { build: gladiators.retiarius, scale: 1.08, attack: 'throw' },
  dimachaerus: { build: gladiators.dimachaerus, scale: 1.1, attack: 'flurry' },
  centurion: { build: gladiators.centurion, scale: 1.52, attack: 'swing' },
  'horn-king': { build: hornKing, scale: 2.35, attack: 'lunge' },
};
