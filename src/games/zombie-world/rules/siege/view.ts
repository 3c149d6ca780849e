/** What the screen and the bots see of a Siege. */
import { isIdOf } from '../../../../sim/ids.ts';
import type { BossView, SiegeView } from '../../protocol-siege.ts';
import type { View } from '../../protocol.ts';
import { seconds, ticks, type World } from '../state.ts';
import { longestPerilTicks } from './crew.ts';
import { copyOfReport } from './day.ts';
import { tonight } from './muster.ts';
import { isLastNight } from './nights.ts';
import { skillAtWork } from './posts.ts';
import type { Siege } from './state.ts';
import { sightPixels, weather } from './weather.ts';

function seeBoss({ state, tables }: World): BossView | null {
  for (const { id, type, hp, fullHp, doing, shakenHp } of state.zombies) {
    if (!isIdOf(tables.bosses, type)) continue;
    const stagger = doing === 'exposed' ? shakenHp / tables.bosses[type].staggerDamage : null;
    return { id, boss: type, hp, fullHp, stagger };
  }
  return null;
}

function seeRescue(world: World, { nightsHeld }: Siege): number | null {
  const { state, tables } = world;
  if (nightsHeld >= tables.nights.length) return 1;
  const share = 1 - (state.parTicks - state.waveTicks) / Math.max(1, ticks(tables.siege.rescueSeconds));
  return isLastNight(world) && state.phase === 'wave' && share >= 0 ? share : null;
}

export function siegeFlashlight(world: World): View['flashlight'] {
  const { state, tables } = world;
  if (weather(world, 'blackout') && state.phase === 'wave')
    return { ...tables.siege.flashlight, reachPixels: 0 };
  return tables.waves[state.wave].flashlight && !weather(world, 'moon')
    ? { ...tables.siege.flashlight }
    : null;
}

export function seeSiege(world: World, siege: Siege): SiegeView {
  const { state } = world;
  const [surge] = siege.surges;
  const isNightToCome = state.phase === 'rest' || state.phase === 'day' || state.phase === 'dusk';
  const nightSeconds = tonight(world).seconds;
  const secondsLeft = state.phase === 'dawn' ? 0 : seconds(Math.max(0, state.parTicks - state.waveTicks));
  return {
    field: siege.field,
    forecast: { ...siege.forecast },
    conditions: [...siege.conditions],
    bosses: [...siege.bosses],
    secondsLeft: isNightToCome ? nightSeconds : secondsLeft,
    seconds: nightSeconds,
    surge: surge?.announced
      ? { segment: surge.segment, seconds: seconds(Math.max(0, surge.dueTicks - siege.hordeTicks)) }
      : null,
    rescue: seeRescue(world, siege),
    boss: seeBoss(world),
    sightPixels: sightPixels(world),
    litLane: skillAtWork(world, 'spots')?.segment ?? null,
    crew: siege.crew.map(({ id, segment, hungry, perilTicks, radians }) => ({
      ...{ id, segment, hungry, radians },
      peril: perilTicks === null ? null : Math.max(0, 1 - perilTicks / longestPerilTicks(world)),
    })),
    fallen: [...siege.fallen],
    food: siege.food,
    rounds: siege.rounds,
    parts: [...siege.parts],
    outings: siege.outings.map((outing) => ({ ...outing, find: outing.find && { ...outing.find } })),
    report: siege.report && copyOfReport(siege.report),
  };
}
