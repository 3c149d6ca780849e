/** What a run tells the shell: where it stands, and what it adds to a lifetime. */
import type { Outcome, Progress, Summary } from '../../../sim/game.ts';
import { isBoss } from '../content/zombies.ts';
import type { Stats } from '../protocol.ts';
import { seconds, type World } from './state.ts';

const sum = (counts: Record<string, number>): number => Object.values(counts).reduce((a, b) => a + b, 0);

function prefixed(prefix: string, counts: Record<string, number>): Record<string, number> {
  const counted = Object.entries(counts).filter(([, count]) => count > 0);
  return Object.fromEntries(counted.map(([id, count]) => [`${prefix}:${id}`, count]));
}

export function outcome({ state }: World): Outcome {
  if (state.phase !== 'over') return 'running';
  return state.towerHp > 0 ? 'won' : 'lost';
}

export function summary({ state, setup: { mode } }: World): Summary {
  const { day, wave, tally, lessons, felledBy } = state;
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
  };
  return {
    score: state.score,
    marks: {
      ...{ mode, day, wave },
      ...(mode === 'range' && { lessons }),
      ...(felledBy && { cause: felledBy }),
      ...(state.zombies.some(({ type }) => isBoss(type)) && { boss: 1 }),
    },
    assists: state.wasAssisted ? ['assisted-reload'] : [],
    stats,
  };
}

export function progress({ state, setup: { mode } }: World): Progress {
  const { tally, day, score, lessons } = state;
  // Targets that stand still count for nothing but the lessons.
  if (mode === 'range') return { counts: {}, bests: { lessons }, unlocks: [] };
  const { goldenKills, nightKills, reloads, overheats, rebuilds, unbreachedDays } = tally;
  return {
    counts: {
      ...{ kills: sum(tally.killsByType), items: sum(tally.itemsByType), days: day - 1 },
      ...{ goldenKills, nightKills, reloads, overheats, rebuilds },
      ...prefixed('killed', tally.killsByType),
      ...prefixed('killed-with', tally.killsByWeapon),
      ...prefixed('took', tally.itemsByType),
    },
    bests: {
      ...{ day, [`day:${mode}`]: day, score, unbreachedDays },
      ...{ combo: tally.bestCombo, pierce: tally.bestPierce, magazine: state.magazineSize },
    },
    unlocks: state.upgrades.map((upgrade) => `upgrade:${upgrade}`),
  };
}
