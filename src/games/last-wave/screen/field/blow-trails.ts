/** A leader's blow as it crosses the ground that it warned of: a lash, a gaze, the sweep of a blade. */
import { isIdOf } from '../../../../sim/ids.ts';
import type { SeenWarning } from '../../protocol-field.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import type { Arena } from './pictures.ts';

/** `struck` is how far the leader is through its strike, from 0 to 1. */
export function drawBlowTrail({ air }: Arena, warning: SeenWarning, struck: number): void {
  const { kind, shape, x, y: z, facing, metres, spread } = warning;
  const trail = isIdOf(ENEMY_LOOKS, kind) && ENEMY_LOOKS[kind].trail;
  if (!trail) return;
  if (shape === 'cone') air.in(trail).slash(x, z, facing, metres, -spread, 0.3 + struck * 1.2);
  if (shape !== 'lane') return;
  const width = spread * (1 - struck * 0.6);
  air
    .in(trail)
    .streak(x + Math.cos(facing) * metres, z + Math.sin(facing) * metres, facing, metres, width, 0.4);
}
