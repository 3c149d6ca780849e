/** Turns a new run into a Siege. */
import { DEFAULT_FIELD, DEFAULT_GUN } from '../../content/siege.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import { SIDEARM } from '../../content/weapons.ts';
import { addAmmo } from '../ammo.ts';
import { makeReady } from '../mechanisms.ts';
import { ticks, type World } from '../state.ts';
import { drawBosses, drawForecast } from './forecast.ts';

/** Long enough ago to count as none. */
const SILENCE_TICKS = 1e6;

export function laySiege(world: World): void {
  const { state, tables, setup } = world;
  state.siege = {
    field: setup.field ?? DEFAULT_FIELD,
    ...drawForecast(state.random, tables, 1, []),
    bosses: drawBosses(state.random, tables),
    ...{ hordeTicks: 0, arrivals: [], surges: [], sinceGunshotTicks: SILENCE_TICKS },
    ...{ crew: [], found: [], fallen: [], parts: [], outings: [], report: null },
    food: tables.crew.startingFood,
    rounds: tables.crew.startingRounds,
    atDusk: { wallHp: 0, staggers: 0, pressedReloads: 0, calls: 0 },
    ...{ nightsHeld: 0, pressedNights: 0, leanNights: 0, staggers: 0, finds: 0 },
  };
  for (const [segment, wall] of state.walls.entries()) if (segment === state.siege.forecast.gap) wall.hp = 0;
  state.wave = 'sunset';
  state.restTicks = ticks(tables.siege.duskSeconds);
  for (const weapon of WEAPON_IDS) {
    const gun = state.guns[weapon];
    gun.owned = tables.siege.allGuns || weapon === SIDEARM || weapon === (setup.gun ?? DEFAULT_GUN);
    gun.ammo = 0;
    addAmmo(world, weapon, tables.siege.startingPacks * tables.weapons[weapon].pack);
    makeReady(world, weapon);
  }
}
