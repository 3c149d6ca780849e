/** The crossroads between two waves: dealing the gates, going through one, and its prize. */
import { chance, pick, pickSeveral } from '../../../../sim/random.ts';
import { TOUR_WAVE_IDS } from '../../content/tables.ts';
import type { PrizeKind } from '../../content/tour.ts';
import type { Prize } from '../../protocol-tour.ts';
import { KINGS_WAVE } from '../schedule.ts';
import { earn, healVisibly } from '../spoils.ts';
import { note, type Arena } from '../state.ts';
import type { Gate, Tour } from './state.ts';
import { drawRelics, roomOf, takeRelic } from './market.ts';

const MILD_PRIZES: readonly PrizeKind[] = ['gold', 'healing'];
/** A relic is twice as likely as each of the others. */
const FIERCE_PRIZES: readonly PrizeKind[] = ['relic', 'relic', 'chest', 'gold'];

function prizeFor(world: Arena, tour: Tour, fierce: boolean): Prize {
  const { mildGold, fierceGold, goldPerWave } = world.tables.tour.prizes;
  const kind = pick(tour.random, fierce ? FIERCE_PRIZES : MILD_PRIZES);
  const [relic] = kind === 'relic' ? drawRelics(world, tour, 1, tour.stock) : [];
  if (relic) return { kind: 'relic', relic };
  if (kind === 'chest' || (kind === 'healing' && world.state.build.dials.healing > 0)) return { kind };
  return {
    kind: 'gold',
    gold: Math.round((fierce ? fierceGold : mildGold) + goldPerWave * world.state.wave),
  };
}

function dealGates(world: Arena, tour: Tour): Gate[] {
  const { state, tables } = world;
  const next = state.wave + 1;
  if (next === KINGS_WAVE) return [{ wave: tables.bosses[tour.boss].wave, fierce: false, prize: null }];
  const placed = TOUR_WAVE_IDS.filter(
    (id) => tables.tourWaves[id].from <= next && next <= tables.tourWaves[id].to,
  );
  // A champion's place is for champions alone.
  const own = placed.filter((id) => tables.tourWaves[id].from === tables.tourWaves[id].to);
  const fresh = (own.length > 0 ? own : placed).filter((id) => !tour.route.includes(id));
  const mildPlace = chance(tour.random, 0.5) ? 0 : 1;
  return pickSeveral(tour.random, fresh, 2).map((wave, place) => {
    const fierce = place !== mildPlace || !tables.tour.mildGate;
    return { wave, fierce, prize: prizeFor(world, tour, fierce) };
  });
}

export function openCrossroads(world: Arena, tour: Tour): void {
  const owed = tour.owed ? [tour.owed] : [];
  tour.stock = [...owed, ...drawRelics(world, tour, world.tables.market.stock - owed.length, owed)];
  tour.gates = dealGates(world, tour);
  world.emit({ type: 'gates-offered' });
}

/** Returns whether there was such a gate. */
export function passGate(world: Arena, tour: Tour, place: number): boolean {
  const gate = tour.gates[place];
  if (!gate) return false;
  const { wave, fierce, prize } = gate;
  tour.route.push(wave);
  Object.assign(tour, { fierce, prize, gates: [], stock: [], owed: null, championSlain: false });
  Object.assign(world.state.king, { phase: 1, move: 0 });
  world.emit({ type: 'gate-chosen', wave, fierce });
  return true;
}

export function payPrize(world: Arena, tour: Tour): void {
  const { state } = world;
  const { prize } = tour;
  if (!prize) return;
  tour.prize = null;
  if (tour.fierce) note(world, 'fierce-gates');
  world.emit({ type: 'prize-won', prize });
  if (prize.kind === 'gold') earn(world, prize.gold);
  else if (prize.kind === 'relic' && roomOf(world) > 0) takeRelic(world, prize.relic);
  else if (prize.kind === 'relic') tour.owed = prize.relic;
  else if (prize.kind === 'chest') state.chestsDue++;
  else healVisibly(world, state.build.stats['max-hp']);
}
