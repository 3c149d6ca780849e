/** What a run tells the shell: where it stands, and what it adds to a lifetime. */
import type { Outcome, Progress, Summary } from '../../../sim/game.ts';
import { DEFAULT_FIELD } from '../content/siege.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import { isBoss } from '../content/zombies.ts';
import type { Stats } from '../protocol.ts';
import { adviceFor } from './siege/advice.ts';
import type { Siege } from './siege/state.ts';
import { seconds, type State, type World } from './state.ts';

const sum = (counts: Record<string, number>): number => Object.values(counts).reduce((a, b) => a + b, 0);

function prefixed(prefix: string, counts: Record<string, number>): Record<string, number> {
  const counted = Object.entries(counts).filter(([, count]) => count > 0);
  return Object.fromEntries(counted.map(([id, count]) => [`${prefix}:${id}`, count]));
}

/** With no more zombies than this, a moment counts as quiet. */
const QUIET_ZOMBIES = 2;

export function timeTheFight({ phase, tally, zombies, waveTicks }: State): void {
  if (phase !== 'wave') return;
  tally.fightTicks++;
  if (zombies.length <= QUIET_ZOMBIES) tally.quietTicks++;
  tally.longestWaveTicks = Math.max(tally.longestWaveTicks, waveTicks + 1);
}

function siegeMarks(world: World, siege: Siege): Summary['marks'] {
  const { day, felledBy } = world.state;
  return {
    ...{ night: day, field: siege.field, condition: siege.forecast.condition, survivors: siege.crew.length },
    ...(felledBy && { advice: adviceFor(world, siege) }),
  };
}

export function outcome({ state }: World): Outcome {
  if (state.phase !== 'over') return 'running';
  return state.towerHp > 0 ? 'won' : 'lost';
}

export function summary(world: World): Summary {
  const { state } = world;
  const { mode } = world.setup;
  const { day, wave, tally, lessons, felledBy, siege } = state;
  const stats: Stats = {
    day,
    wave,
    kills: sum(tally.killsByType),
    killsByWeapon: { ...tally.killsByWeapon },
    shots: tally.shots,
    hits: tally.hits,
    bestCombo: tally.bestCombo,
    itemsTaken: sum(tally.itemsByType),
    breaches: tally.breaches,
    longestWaveSeconds: Math.round(seconds(tally.longestWaveTicks)),
    upgrades: [...state.upgrades],
    night: siege ? day : 0,
    quietShare: tally.quietTicks / Math.max(1, tally.fightTicks),
    conditions: [...(siege?.history ?? [])],
    field: siege?.field ?? DEFAULT_FIELD,
    survivors: [...(siege?.found ?? [])],
    crew: siege?.crew.map(({ id }) => id) ?? [],
    parts: [...(siege?.parts ?? [])],
    guns: WEAPON_IDS.filter((weapon) => state.guns[weapon].owned),
    pressedReloads: tally.pressedReloads,
    pressedNights: siege?.pressedNights ?? 0,
    leanNights: siege?.leanNights ?? 0,
    firstBlowSeconds: tally.firstBlowTick === null ? null : Math.round(seconds(tally.firstBlowTick)),
    crewKills: tally.crewKills,
  };
  return {
    score: state.score,
    marks: {
      ...{ mode, day, wave },
      ...(mode === 'range' && { lessons }),
      ...(siege && siegeMarks(world, siege)),
      ...(felledBy && { cause: felledBy }),
      ...(state.zombies.some(({ type }) => isBoss(type)) && { boss: 1 }),
    },
    assists: state.wasAssisted ? ['assisted-reload'] : [],
    stats,
  };
}

/** Only Classic and Fortify count days: a Siege's nights are counted apart. */
function daysProgress({ state: { day, tally }, setup: { mode }, tables }: World): Progress {
  const start = tables.starts[mode];
  return {
    counts: { days: day - (start?.day ?? 1) },
    bests: { day, [`day:${start ? 'classic' : mode}`]: day, unbreachedDays: tally.unbreachedDays },
    unlocks: [],
  };
}

function siegeProgress(world: World, siege: Siege): Progress {
  const { nightsHeld, staggers, finds, found, fallen, crew, parts, history, field } = siege;
  const rescues = outcome(world) === 'won' ? 1 : 0;
  return {
    counts: {
      ...{ nightsHeld, staggers, finds, rescues, survivorsFound: found.length, survivorsLost: fallen.length },
      ...prefixed('rescued-on', { [field]: rescues }),
    },
    bests: { nightsHeld, survivorsRescued: rescues * crew.length },
    unlocks: [
      ...found.map((id) => `survivor:${id}`),
      ...parts.map((id) => `part:${id}`),
      ...history.map((id) => `condition:${id}`),
    ],
  };
}

export function progress(world: World): Progress {
  const { state } = world;
  const { tally, score, lessons, siege } = state;
  // Targets that stand still count for nothing but the lessons.
  if (world.setup.mode === 'range') return { counts: {}, bests: { lessons }, unlocks: [] };
  const { goldenKills, nightKills, reloads, pressedReloads, overheats, breaches, rebuilds, calls } = tally;
  const own = siege ? siegeProgress(world, siege) : daysProgress(world);
  return {
    counts: {
      ...{ kills: sum(tally.killsByType), items: sum(tally.itemsByType), ...own.counts },
      ...{ goldenKills, nightKills, reloads, pressedReloads, overheats, breaches, rebuilds, calls },
      ...prefixed('killed', tally.killsByType),
      ...prefixed('killed-with', tally.killsByWeapon),
      ...prefixed('took', tally.itemsByType),
    },
    bests: {
      ...own.bests,
      score,
      combo: tally.bestCombo,
      pierce: tally.bestPierce,
      magazine: state.magazineSize,
    },
    unlocks: [...own.unlocks, ...new Set(state.upgrades.map((upgrade) => `upgrade:${upgrade}`))],
  };
}
