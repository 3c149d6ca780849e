/** A Siege's night, from dusk to dawn, and the rescue after the last. */
import { WEAPON_IDS } from '../../content/tables.ts';
import type { WaveId } from '../../content/waves.ts';
import { isRunningOut } from '../ammo.ts';
import { about } from '../horde.ts';
import { sweepDrops } from '../pickups.ts';
import { award, parBonus } from '../score.ts';
import { ticks, type World } from '../state.ts';
import { letGo, selectWeapon } from '../trigger.ts';
import { wallHpLeft } from '../wall.ts';
import { admitArrivals } from './arrivals.ts';
import { free } from './crew.ts';
import { beginDay } from './day.ts';
import { muster, tonight } from './muster.ts';
import type { Siege } from './state.ts';

/** The hour of the sky, from this share of the night on. */
const SKIES: readonly [number, WaveId][] = [
  [0.55, 'midnight'],
  [0.1, 'night'],
];

export const isLastNight = ({ state, tables }: World): boolean => state.day >= tables.nights.length;

function fallNight(world: World, siege: Siege): void {
  const { state } = world;
  state.phase = 'wave';
  state.waveTicks = 0;
  state.parTicks = ticks(tonight(world).seconds);
  siege.atDusk = {
    calls: state.tally.calls,
    wallHp: wallHpLeft(state),
    staggers: siege.staggers,
    pressedReloads: state.tally.pressedReloads,
  };
  muster(world, siege);
  world.emit({ type: 'night-fell', night: state.day, condition: siege.forecast.condition });
}

function breakDawn(world: World, siege: Siege): void {
  const { state, tables, emit } = world;
  const { pointsPerNight, pointsPerSurvivor, rescuePoints, dawnSeconds } = tables.siege;
  for (const zombie of state.zombies) emit({ type: 'burned', ...about(zombie) });
  state.zombies = [];
  siege.arrivals = [];
  siege.surges = [];
  state.phase = state.wave = 'dawn';
  state.restTicks = ticks(dawnSeconds);
  sweepDrops(world);
  for (const survivor of siege.crew) free(world, survivor);
  siege.nightsHeld++;
  if (state.tally.pressedReloads > siege.atDusk.pressedReloads) siege.pressedNights++;
  if (WEAPON_IDS.some((weapon) => isRunningOut(world, weapon))) siege.leanNights++;
  const bonus = award(world, pointsPerNight * state.day + wallHpLeft(state) + parBonus(world));
  emit({ type: 'night-held', night: state.day, bonus });
  if (!isLastNight(world)) return;
  const survivors = siege.crew.length;
  emit({ type: 'rescued', survivors, bonus: award(world, rescuePoints + pointsPerSurvivor * survivors) });
}

function passTheGun(world: World): void {
  const { state, tables } = world;
  const everyTicks = ticks(tables.siege.swapSeconds);
  if (everyTicks === 0 || state.waveTicks % everyTicks !== 0) return;
  const inHand = WEAPON_IDS.indexOf(state.weapon);
  const inTurn = [...WEAPON_IDS.slice(inHand + 1), ...WEAPON_IDS.slice(0, inHand)];
  const next = inTurn.find((weapon) => state.guns[weapon].ammo > 0);
  if (next) selectWeapon(world, next);
}

function holdOut(world: World, siege: Siege): void {
  const { state, tables } = world;
  const ticksLeft = state.parTicks - ++state.waveTicks;
  state.wave = SKIES.find(([from]) => state.waveTicks >= from * state.parTicks)?.[1] ?? 'sunset';
  siege.sinceGunshotTicks++;
  admitArrivals(world, siege);
  passTheGun(world);
  if (isLastNight(world) && ticksLeft === ticks(tables.siege.rescueSeconds))
    world.emit({ type: 'rescue-sighted' });
  if (ticksLeft <= 0 || siege.arrivals.length + state.zombies.length === 0) breakDawn(world, siege);
}

export function turnTheNight(world: World, siege: Siege): void {
  const { state } = world;
  if (state.phase === 'wave') holdOut(world, siege);
  else if (state.restTicks > 0 && --state.restTicks > 0) return;
  else if (state.phase === 'rest') fallNight(world, siege);
  else if (state.phase === 'dawn') {
    letGo(state);
    if (isLastNight(world)) state.phase = 'over';
    else beginDay(world, siege);
  }
}
