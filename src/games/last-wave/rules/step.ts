/** One tick, and one command. */
import type { SeatCommand } from '../../../sim/game.ts';
import type { Command } from '../protocol.ts';
import { looseVolleys, punishStillness } from './dangers.ts';
import { admitArrivals } from './entrances.ts';
import { burnFires } from './fires.ts';
import { bearing, enemiesWithin, partCrowd } from './ground.ts';
import { buryTheSlain, shove } from './harm.ts';
import { bristle, dodge, moveHero, wade } from './hero.ts';
import { moveHorde, pulseHorde } from './horde.ts';
import { banishCard, buyHealing, lockCard, offerNext, pickCard, reroll } from './offers.ts';
import { armTraps, flyMissiles, springPerils } from './perils.ts';
import { flyShots } from './shots.ts';
import { gatherPickups } from './spoils.ts';
import type { Arena, State } from './state.ts';
import { judgeDemand, stirCrowd } from './tour/crowd.ts';
import { buyRelic, sellRelic } from './tour/market.ts';
import { workTerrain } from './tour/terrain.ts';
import { callEntries, chooseGate, endSweepIfOver, endWaveIfOver, moveOnIfChosen } from './waves.ts';
import { useWeapons, workZones } from './weapons.ts';

function clearSpaceOnLevel(world: Arena, levelBefore: number): void {
  const { hero, level } = world.state;
  const { metres, knockBack } = world.tables.spoils.levelShove;
  if (level === levelBefore) return;
  for (const enemy of enemiesWithin(world, hero, metres))
    shove(world, enemy, bearing(hero, enemy), knockBack);
}

function fight(world: Arena): void {
  const { state } = world;
  const { level } = state;
  callEntries(world);
  looseVolleys(world);
  punishStillness(world);
  armTraps(world);
  stirCrowd(world);
  moveHero(world);
  admitArrivals(world);
  world.lap?.('waves');
  const { hp } = state.hero;
  moveHorde(world);
  world.lap?.('horde');
  partCrowd(world);
  wade(world);
  workTerrain(world);
  world.lap?.('crowd');
  pulseHorde(world);
  flyMissiles(world);
  springPerils(world);
  bristle(world, hp);
  world.lap?.('perils');
  flyShots(world);
  world.lap?.('shots');
  useWeapons(world);
  workZones(world);
  burnFires(world);
  world.lap?.('weapons');
  gatherPickups(world);
  clearSpaceOnLevel(world, level);
  judgeDemand(world);
  buryTheSlain(world);
  endWaveIfOver(world);
  if (state.phase === 'wave' && state.chestsDue > 0) offerNext(world);
  world.lap?.('spoils');
}

function sweep(world: Arena): void {
  moveHero(world);
  moveHorde(world);
  partCrowd(world);
  wade(world);
  workTerrain(world);
  gatherPickups(world);
  endSweepIfOver(world);
  world.lap?.('sweep');
}

export function isWaiting({ offer, phase }: State): boolean {
  return offer !== null || phase === 'break';
}

export function step(world: Arena): void {
  const { state } = world;
  state.tick++;
  state.reported.clear();
  if (state.phase === 'wave') fight(world);
  else if (state.phase === 'sweep') sweep(world);
}

export function apply(world: Arena, _seat: number, command: Command | SeatCommand): void {
  const { state } = world;
  switch (command.type) {
    case 'steer':
      state.hero.stickX = command.x;
      state.hero.stickY = command.y;
      return;
    case 'dodge':
      if (!isWaiting(state)) dodge(world);
      return;
    case 'pick':
      pickCard(world, command.card);
      return moveOnIfChosen(world);
    case 'lock':
      return lockCard(world, command.card);
    case 'banish':
      return banishCard(world, command.card);
    case 'reroll':
      return reroll(world);
    case 'heal':
      return buyHealing(world);
    case 'gate':
      return chooseGate(world, command.gate);
    case 'buy':
      return buyRelic(world, command.relic);
    case 'sell':
      return sellRelic(world, command.relic);
  }
}
