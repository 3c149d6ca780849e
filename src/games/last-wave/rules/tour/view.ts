/** The Tour's part of the view. */
import { FULL_FAVOUR } from '../../content/crowd.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Tables } from '../../content/tables.ts';
import type { TourWaveId } from '../../content/tour.ts';
import type { CrossroadsView, DemandView, TourView } from '../../protocol-tour.ts';
import { healingOnSale, pricesOf } from '../offers.ts';
import { overtimeSeconds } from '../schedule.ts';
import { TICK_SECONDS, type Arena } from '../state.ts';
import type { Demand, Tour } from './state.ts';
import { isBored } from './crowd.ts';
import { priceOf, roomOf, saleOf } from './market.ts';
import { currentOf } from './terrain.ts';

/** Long enough to weigh an entry that repeats against one that does not. */
const WEIGHED_SECONDS = 50;

function enemiesOf(wave: TourWaveId, { tourWaves, enemies }: Tables): EnemyId[] {
  const weights = new Map<EnemyId, number>();
  for (const { enemy, count, everySeconds } of tourWaves[wave].entries) {
    const { hp, rank } = enemies[enemy];
    const times = everySeconds > 0 ? WEIGHED_SECONDS / everySeconds : 1;
    // A swarm is in every wave, and tells nothing of this one.
    const weight = rank === 'boss' ? Infinity : rank === 'swarm' ? 0 : hp * count * times;
    weights.set(enemy, (weights.get(enemy) ?? 0) + weight);
  }
  return [...weights].sort((a, b) => b[1] - a[1]).map(([enemy]) => enemy);
}

function crossroadsView(world: Arena, tour: Tour): CrossroadsView {
  const { state, tables } = world;
  const sold = tables.market.buysBack ? state.relics : [];
  return {
    gates: tour.gates.map(({ wave, fierce, prize }) => ({
      wave,
      fierce,
      prize: prize && { ...prize },
      enemies: enemiesOf(wave, tables),
    })),
    stock: tour.stock.map((relic) => ({ relic, gold: priceOf(world, tour, relic) })),
    sales: sold.map((relic) => ({ relic, gold: saleOf(world, relic) })),
    room: roomOf(world),
    healGold: pricesOf(world).heal,
    healHp: Math.round(healingOnSale(world)),
  };
}

function demandView({ state, tables }: Arena, { kind, reached, goal, endsAt, x, y }: Demand): DemandView {
  const { seconds, metres } = tables.demands[kind];
  return {
    kind,
    reached,
    goal,
    seconds,
    secondsLeft: (endsAt - state.tick) * TICK_SECONDS,
    place: { x, y, metres },
  };
}

export function tourView(world: Arena, tour: Tour): TourView {
  const { arena, boss, fierce, prize, favour, demand, gates } = tour;
  return {
    arena,
    boss,
    fierce,
    prize: prize && { ...prize },
    favour: Math.min(1, favour / FULL_FAVOUR),
    bored: isBored(world, tour),
    demand: demand && demandView(world, demand),
    overtime: overtimeSeconds(world) > 0,
    current: currentOf(world),
    crossroads: gates.length > 0 ? crossroadsView(world, tour) : null,
  };
}
