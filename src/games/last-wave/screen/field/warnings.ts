/** The ground that a blow is about to cover, and the spots where enemies will rise. */
import { easeOut } from '../../../../kit/interpolation.ts';
import type { Tracks } from '../../../../kit/three/tracks.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { enemies } from '../../content/enemies.ts';
import type { SeenWarning } from '../../protocol-field.ts';
import { FIRE, WARNING, WINE } from '../cast/palette.ts';
import type { Arena } from './pictures.ts';

/** A swarm's own small cuts would otherwise paint the whole floor red. */
const SLIGHT_OPACITY = 0.6;

export function drawWarning(arena: Arena, tracks: Tracks, warning: SeenWarning): void {
  const { floor } = arena;
  const { kind, shape, facing, metres, spread, progress } = warning;
  if (!arena.camera.sees(warning.x, 0, warning.y, metres + 1)) return;
  const { x, z } = tracks.follow(warning.id, warning.x, warning.y, facing);
  if (shape === 'mark') return drawMark(arena, warning);
  const slight = isIdOf(enemies, kind) && enemies[kind].rank === 'swarm';
  floor.in(WARNING, slight ? SLIGHT_OPACITY : Math.min(1, 0.5 + progress * 3));
  if (shape === 'lane') floor.warnLane(x, z, facing, metres, spread, progress);
  else if (shape === 'cone') floor.warnFan(x, z, metres, progress, facing, spread);
  else floor.warnFan(x, z, metres, progress);
  if (kind === 'volley') drawFallingArrows(arena, warning);
  if (kind === 'spite') {
    arena.sprites.in().add('pot', x, 0.4, z, 0.42 + Math.sin(progress * 30) * 0.04);
    arena.sprites.in(FIRE).add('flame', x, 1.2, z, 0.15 + progress * 0.2);
  }
}

/** A hole opens in the sand, with two eyes in it, and shudders. */
function drawMark({ sprites }: Arena, { id, x, y, metres, progress }: SeenWarning): void {
  const radius = (0.2 + metres + Math.sin(id * 2.4) * 0.08) * easeOut(progress * 1.5);
  sprites.in().add('burrow', x, 0, y, radius, Math.sin(id + progress * 25) * 0.12, 1.35);
}

function drawFallingArrows({ sprites }: Arena, { id, x, y, metres, progress }: SeenWarning): void {
  const height = (1 - progress) * 30;
  for (let arrow = 0; arrow < 6; arrow++) {
    const east = x + Math.cos(id + arrow * 2.4) * metres * (0.2 + arrow * 0.12);
    const south = y + Math.sin(id + arrow * 2.4) * metres * (0.2 + arrow * 0.12);
    sprites.in(WINE).add('shard', east, height + 0.6, south, 0.6, -Math.PI / 2);
  }
}
