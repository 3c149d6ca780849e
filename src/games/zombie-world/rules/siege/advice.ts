/** What a lost Siege says to try next: the first fault that fits. */
import { WALL_SEGMENTS } from '../../content/field.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import { SIDEARM } from '../../content/weapons.ts';
import { isBoss } from '../../content/zombies.ts';
import { ADVICE, type Advice } from '../../protocol-siege.ts';
import type { World } from '../state.ts';
import type { Siege } from './state.ts';

const MOSTLY = 0.8;
const SEVERAL_ITEMS = 3;

export function adviceFor({ state, tables }: World, siege: Siege): Advice {
  const { guns, tally, tray, zombies } = state;
  const hasOtherAmmo = WEAPON_IDS.some((weapon) => weapon !== SIDEARM && guns[weapon].ammo > 0);
  const kills = WEAPON_IDS.reduce((total, weapon) => total + tally.killsByWeapon[weapon], 0);
  const hadADay = siege.nightsHeld > 0;
  const fits: Record<Advice, boolean> = {
    boss: zombies.some(({ type }) => isBoss(type)) && siege.staggers === siege.atDusk.staggers,
    switch: hasOtherAmmo && tally.killsByWeapon[SIDEARM] >= kills * MOSTLY,
    items: tray.medkit + tray.brick + tray.mine + tray.molotov + tray.shield >= SEVERAL_ITEMS,
    repair: hadADay && siege.atDusk.wallHp < (tables.defences.wallHp * WALL_SEGMENTS) / 2,
    ammo: hadADay && !hasOtherAmmo,
    crew: hadADay && tables.crew.most > 0 && siege.found.length === 0,
    reload: true,
  };
  return ADVICE.find((advice) => fits[advice]) ?? 'reload';
}
