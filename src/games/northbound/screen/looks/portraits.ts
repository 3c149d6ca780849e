/** Square pictures for the menus, the career and the codex. They need no WebGL. */
import type { Painter } from '../../../../kit/about.ts';
import { modelPicture } from '../../../../kit/model-pictures.ts';
import { iconPicture } from '../../../../kit/square-pictures.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { BoonId } from '../../content/boons.ts';
import { isTower, type SlotBuildingId } from '../../content/buildings.ts';
import type { HeroId } from '../../content/hero.ts';
import type { TraitId } from '../../content/traits.ts';
import { COLOURS } from '../../protocol-colours.ts';
import { MAGENTA } from '../cast/palette.ts';
import { onRing, RING } from '../cast/portals.ts';
import { BOON_LOOKS } from './boons.ts';
import { SLOT_LOOKS } from './buildings.ts';
import { HERO_LOOKS } from './heroes.ts';
import { TRAIT_LOOKS } from './traits.ts';

export function heroPicture(id: HeroId, colour = COLOURS.azure): Painter {
  return modelPicture((m) => HERO_LOOKS[id].build(m, colour), { yaw: 0.1, gait: 0.3 });
}

export function buildingPicture(id: SlotBuildingId): Painter {
  const whole: Build = (m) => {
    SLOT_LOOKS[id].build(m);
    if (!isTower(id)) return;
    const { turret } = SLOT_LOOKS[id];
    m.group({ at: [0, turret.metres, 0], turn: [0, 0.9, 0] }, () => turret.build(m));
  };
  return modelPicture(whole, { pitch: 0.5 });
}

export function traitPicture(id: TraitId): Painter {
  const whole: Build = (m) => {
    TRAIT_LOOKS[id].portal(m);
    onRing(m, () =>
      m.spot(MAGENTA, [0, 0, 0], RING.radius, RING.radius, { sides: 16, top: '#4c1060', glow: 1 }),
    );
  };
  return modelPicture(whole, { pitch: RING.lean });
}

export const boonPicture = (id: BoonId): Painter => iconPicture(BOON_LOOKS[id].icon, BOON_LOOKS[id].colour);
