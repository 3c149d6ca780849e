import { byId } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { WALL_SEGMENTS } from '../content/field.ts';
import { HELD_ITEMS } from '../content/items.ts';
import type { StartRow } from '../content/modes.ts';
import { ITEM_IDS, WEAPON_IDS, ZOMBIE_IDS, type Tables } from '../content/tables.ts';
import { SIDEARM, type WeaponId } from '../content/weapons.ts';
import { FULL_TENSION, type Setup } from '../protocol.ts';
import { addAmmo } from './ammo.ts';
import { offerUpgrades } from './fortify.ts';
import { makeReady, mechanismFor } from './mechanisms.ts';
import { enlargeMagazine } from './pickups.ts';
import { laySiege } from './siege/create.ts';
import { ticks, type Gun, type State, type World } from './state.ts';

function newGun(weapon: WeaponId, { weapons }: Tables): Gun {
  const row = weapons[weapon];
  return {
    ammo: row.startingAmmo,
    ...mechanismFor(weapon).start(row),
    waitTicks: 0,
    tension: 0,
    ...{ owned: true, part: null, jammed: false, meterTicks: 0, primed: false },
  };
}

function newTally(): State['tally'] {
  return {
    killsByWeapon: byId(WEAPON_IDS, () => 0),
    killsByType: byId(ZOMBIE_IDS, () => 0),
    itemsByType: byId(ITEM_IDS, () => 0),
    ...{ goldenKills: 0, nightKills: 0, shots: 0, hits: 0, bestCombo: 0, bestPierce: 0 },
    ...{ reloads: 0, overheats: 0, breaches: 0, rebuilds: 0, unbreachedDays: 0, longestWaveTicks: 0 },
    ...{ fightTicks: 0, quietTicks: 0, firstBlowTick: null, pressedReloads: 0, crewKills: 0, calls: 0 },
  };
}

function startLate(world: World, { day, packs, magUps, tray }: StartRow): void {
  const { state, tables } = world;
  state.day = day;
  for (let taken = 0; taken < magUps; taken++) enlargeMagazine(world);
  for (const item of HELD_ITEMS) state.tray[item] = tray[item] ?? 0;
  for (const weapon of WEAPON_IDS) {
    addAmmo(world, weapon, packs * tables.weapons[weapon].pack);
    makeReady(world, weapon);
  }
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
    calledOverId: 0,
    siege: null,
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
  const world: World = { state, setup, tables, emit: () => undefined };
  const start = tables.starts[setup.mode];
  if (start) startLate(world, start);
  if (setup.mode === 'siege') laySiege(world);
  if (setup.mode === 'fortify') offerUpgrades(state, tables);
  return state;
}
