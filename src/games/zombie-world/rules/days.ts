/** The round of rests and waves that makes a day. */
import { uniform } from '../../../sim/random.ts';
import { WAVE_IDS } from '../content/tables.ts';
import { dropSupply } from './drops.ts';
import { offerUpgrades } from './fortify.ts';
import { layMinefield } from './hazards.ts';
import { raiseZombie, spawnPlace } from './horde.ts';
import { sweepDrops } from './pickups.ts';
import { drawRoster } from './roster.ts';
import { award, parBonus } from './score.ts';
import { has, ticks, upgradeOf, type State, type World } from './state.ts';
import { letGo } from './trigger.ts';
import { damagedSegments, mend, wallHpLeft } from './wall.ts';

function arrivalGapTicks({ state, setup, tables }: World): number {
  const perDay = tables.days.arrivalsPerDay + (setup.mode === 'fortify' ? tables.fortify.arrivalsPerDay : 0);
  return ticks(tables.waves[state.wave].gapSeconds / (1 + perDay * (state.day - 1)));
}

function startWave(world: World): void {
  const { state, tables } = world;
  state.phase = 'wave';
  state.arrivals = drawRoster(world);
  state.arrivalTicks = state.waveTicks = 0;
  state.parTicks = state.arrivals.length * arrivalGapTicks(world) + ticks(tables.scoring.parSlackSeconds);
  world.emit({ type: 'wave-started', day: state.day, wave: state.wave });
  for (let supply = 0; supply < tables.waves[state.wave].supplies; supply++) dropSupply(world);
  if (has(state, 'minefield')) layMinefield(world);
}

function admitArrival(world: World): void {
  const { state, tables } = world;
  // An empty field is never left waiting.
  if (state.zombies.length === 0)
    state.arrivalTicks = Math.min(state.arrivalTicks, ticks(tables.days.lullSeconds));
  if (state.arrivalTicks > 0 && --state.arrivalTicks > 0) return;
  const arrival = state.arrivals.shift();
  if (!arrival) return;
  raiseArrival(world, arrival);
  state.arrivalTicks = arrivalGapTicks(world);
}

function raiseArrival(world: World, arrival: State['arrivals'][number]): void {
  const { state, tables } = world;
  const { pack, radius } = tables.zombies[arrival.type];
  const leader = raiseZombie(world, arrival.type, spawnPlace(world));
  leader.golden = arrival.golden;
  for (let follower = 1; follower < pack; follower++) {
    const x = leader.x + uniform(state.random, -radius, radius) * pack;
    raiseZombie(world, arrival.type, { x, y: spawnPlace(world).y });
  }
}

function endDay(world: World): void {
  const { state, tables, emit } = world;
  const bonus = award(world, wallHpLeft(state));
  if (state.tally.breaches === 0) state.tally.unbreachedDays++;
  emit({ type: 'day-cleared', day: state.day, bonus });
  state.day++;
  state.wave = 'dawn';
  state.restTicks = ticks(tables.days.dayRestSeconds);
}

function endWave(world: World): void {
  world.emit({ type: 'wave-cleared', bonus: award(world, parBonus(world)) });
  sweepDrops(world);
  leaveWave(world);
}

function leaveWave(world: World): void {
  const { state, tables } = world;
  state.phase = 'rest';
  if (has(state, 'masons')) {
    for (const segment of damagedSegments(world)) mend(world, segment, upgradeOf(world, 'masons').wallHp);
  }
  const next = WAVE_IDS[WAVE_IDS.indexOf(state.wave) + 1];
  if (!next) {
    endDay(world);
    return;
  }
  state.wave = next;
  state.restTicks = ticks(tables.days.waveRestSeconds);
}

/** What is left of this wave rises at once, and the next begins with no rest. */
export function hurryWave(world: World): void {
  const { state } = world;
  if (state.phase === 'wave') {
    for (const arrival of state.arrivals.splice(0)) raiseArrival(world, arrival);
    state.calledOverId = state.lastId;
    leaveWave(world);
  }
  state.restTicks = 0;
}

function rest(world: World): void {
  const { state, setup, tables } = world;
  if (state.restTicks > 0 && --state.restTicks > 0) return;
  if (setup.mode === 'fortify' && state.upgrades.length < state.day) offerUpgrades(state, tables);
  if (state.phase === 'choice') letGo(state);
  else startWave(world);
}

export function turnTheDay(world: World): void {
  const { state } = world;
  if (state.phase === 'rest') rest(world);
  if (state.phase !== 'wave') return;
  state.waveTicks++;
  admitArrival(world);
  if (state.arrivals.length === 0 && state.zombies.length === 0) endWave(world);
}
