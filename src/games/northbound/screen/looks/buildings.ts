/** How each building of a slot looks and sounds. */
import { whoosh } from '../../../../kit/audio/materials.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import type { SlotBuildingId, TowerId } from '../../content/buildings.ts';
import { scout } from '../cast/buildings.ts';
import * as towers from '../cast/towers.ts';
import { CYAN, FROST, STONE, SUNLIGHT } from '../cast/palette.ts';

interface BuildingLook {
  readonly build: Build;
  readonly shadowMetres: number;
  readonly glyph: GlyphDrawing;
}

interface TowerLook extends BuildingLook {
  /** What turns on top of it, and how high. */
  readonly turret: { readonly build: Build; readonly metres: number };
  /** Its two colours, and the size of its hit beside a sword's. */
  readonly shot: { readonly shaft: string; readonly head: string; readonly hitSize: number };
  readonly sound: Sound;
}

export const SLOT_LOOKS: Record<SlotBuildingId, BuildingLook> & Record<TowerId, TowerLook> = {
  tower: {
    build: towers.tower,
    shadowMetres: 1.6,
    glyph: [STONE, 'M6 21L8 11L5.5 9V3H9V5.5H11V3H13V5.5H15V3H18.5V9L16 11L18 21Z'],
    turret: { build: towers.ballista, metres: towers.TOWER_METRES },
    shot: { shaft: FROST, head: CYAN, hitSize: 0.7 },
    sound: {
      layers: [
        { wave: 'triangle', hertz: [520, 300], seconds: 0.1, gain: 0.2 },
        whoosh(3200, 1800, 0.14, 0.7),
      ],
    },
  },
  scout: {
    build: scout,
    shadowMetres: 1.4,
    glyph: [SUNLIGHT, 'M2 12Q12 0 22 12Q12 24 2 12ZM12 9a3 3 0 1 0 .01 0Z'],
  },
};
