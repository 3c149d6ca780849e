import { byId } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { WALL_SEGMENTS } from '../content/field.ts';
import { HELD_ITEMS } from '../content/items.ts';
import { ITEM_IDS, WEAPON_IDS, ZOMBIE_IDS, type Tables } from '../content/tables.ts';
import { SIDEARM, type WeaponId } from '../content/weapons.ts';
import { FULL_TENSION, type Setup } from '../protocol.ts';
import { offerUpgrades } from './fortify.ts';
import { mechanismFor } from './mechanisms.ts';
import { ticks, type Gun, type State } from './state.ts';

function newGun(weapon: WeaponId, { weapons }: Tables): Gun {
  const row = weapons[weapon];
  return { ammo: row.startingAmmo, ...mechanismFor(weapon).start(row), waitTicks: 0, tension: 0 };
}

function newTally(): State['tally'] {
  return {
    killsByWeapon: byId(WEAPON_IDS, () => 0),
    killsByType: byId(ZOMBIE_IDS, () => 0),
    itemsByType: byId(ITEM_IDS, () => 0),
    ...{ goldenKills: 0, nightKills: 0, shots: 0, hits: 0, bestCombo: 0, bestPierce: 0 },
    ...{ reloads: 0, overheats: 0, breaches: 0, rebuilds: 0, unbreachedDays: 0, longestWaveTicks: 0 },
  };
}

export function create(setup: Setup, tables: Tables, seed: number): State {
  const state: State = {
    random: seedRandom(seed),
    lastId: 0,

    phase: 'rest',
    day: 1,
    wave: setup.mode === 'range' ? 'day' : 'dawn',
    restTicks: ticks(tables.days.firstRestSeconds),
    waveTicks: 0,
    parTicks: 0,
    arrivals: [],
    arrivalTicks: 0,
    lessons: 0,
    killsBeforeLesson: 0,

    zombies: [],
    shots: [],
    drops: [],
    mines: [],
    fires: [],

    walls: Array.from({ length: WALL_SEGMENTS }, () => ({ hp: tables.defences.wallHp, rebuildTicks: 0 })),
    towerHp: tables.defences.towerHp,
    felledBy: null,

    aim: 0,
    weapon: SIDEARM,
    guns: byId(WEAPON_IDS, (weapon) => newGun(weapon, tables)),
    magazineSize: tables.weapons[SIDEARM].magazine,
    heat: 0,
    triggerDown: false,
    shotWaiting: false,
    scoped: false,
    assisted: false,
    wasAssisted: false,
    reload: null,
    lastCrank: FULL_TENSION / 2,
    reliefTicks: 0,

    tray: byId(HELD_ITEMS, () => 0),
    charges: { freeze: 0, chain: 0, poison: 0 },
    shieldTicks: 0,
    speedTicks: 0,
    upgrades: [],
    offer: [],
    sentryTicks: 0,
    coilHits: 0,

    score: 0,
    combo: 0,
    attempts: [],
    burst: 0,
    tally: newTally(),
  };
  if (setup.mode === 'fortify') offerUpgrades(state, tables);
  return state;
}
