/** Square pictures for the HUD, the menus and the codex. They need no WebGL. */
import type { Painter } from '../../../../kit/about.ts';
import { modelPicture } from '../../../../kit/model-pictures.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { PowerId } from '../../content/heroes.ts';
import type { ObstacleId, RelicId, SpecialId } from '../../content/relics.ts';
import { OBSTACLE_MODELS } from './obstacles.ts';
import { modelFor } from './pieces.ts';
import { RELIC_LOOKS } from './relics.ts';
import { PICK, SWORD } from './specials.ts';

const TOOLS: Record<PowerId, Build> = { pick: PICK, sweep: SWORD };

function likeness(build: Build, roll = 0): Painter {
  // A portrait's ink is that of a figure, which is larger than a cell.
  const enlarged: Build = (m) => m.group({ scale: 1.3, turn: [0, 0, roll] }, () => build(m));
  return modelPicture(enlarged, { pitch: 0 }, { glow: 0.3 });
}

export const relicPicture = (relic: RelicId): Painter => likeness(RELIC_LOOKS[relic].model);
export const obstaclePicture = (obstacle: ObstacleId | 'idol'): Painter =>
  likeness(OBSTACLE_MODELS[obstacle]);
export const powerPicture = (power: PowerId): Painter => likeness(TOOLS[power], -0.7);

export function specialPicture(special: SpecialId, kind: RelicId = 'scarab'): Painter {
  return likeness(modelFor({ kind, special, layers: 0 }));
}
