import { byId, isIdOf } from '../../../../sim/ids.ts';
import { ARM_IDS } from '../../content/tables.ts';
import { evolutions, weaponOf, weapons, type ArmId, type ArmTraitId } from '../../content/weapons.ts';
import type { ArmTrait } from '../traits.ts';
import { circling, whirlwind } from './blades.ts';
import { exploding, falling } from './blasts.ts';
import { hallowed, pulsing } from './circles.ts';
import { crescent, cutting } from './cuts.ts';
import { burning } from './flames.ts';
import { homing, hunting } from './homing.ts';
import { lightning } from './lightning.ts';
import { netting, whirlpool } from './nets.ts';
import { returning } from './returning.ts';
import { siege, stationed } from './turrets.ts';

// prettier-ignore
const TRAITS: Record<ArmTraitId, ArmTrait> = {
  burning, circling, crescent, cutting, exploding, falling, hallowed, homing, hunting,
  lightning, netting, pulsing, returning, siege, stationed, whirlpool, whirlwind,
};

function traitsOf(arm: ArmId): ArmTrait {
  const ids = [...weapons[weaponOf(arm)].traits, ...(isIdOf(evolutions, arm) ? evolutions[arm].traits : [])];
  return ids.reduce<ArmTrait>((steps, id) => ({ ...steps, ...TRAITS[id] }), {});
}

export const armTraits = byId(ARM_IDS, traitsOf);
