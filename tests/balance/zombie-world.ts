import { WEAPON_IDS } from '../../src/games/zombie-world/content/tables.ts';
import { percentile } from '../../src/sim/maths.ts';
import { between, percent, type Target } from './target.ts';
import { play, total } from './zombie-world/runs.ts';
import { siegeTargets } from './zombie-world/siege.ts';

const SEEDS = 50;
const LONGEST_WAVE_SECONDS = 180;

function fallsOn(name, runs, first, last): Target {
  const days = runs.map(({ day }) => day);
  const [least, most] = [Math.min(...days), Math.max(...days)];
  return {
    name: `${name} falls on`,
    wanted: first === last ? `day ${first}` : `days ${first}–${last}`,
    measured: `days ${least}–${most}`,
    holds: least >= first && most <= last,
  };
}

function classicTargets(game): Target[] {
  const idle = play(game, 'idle', 'classic', SEEDS);
  const novice = play(game, 'novice', 'classic', SEEDS);
  const startedAt = process.cpuUsage();
  const expert = play(game, 'expert', 'classic', SEEDS);
  const speed = total(expert, (run) => run.seconds) / (process.cpuUsage(startedAt).user / 1e6);

  const days = expert.map(({ day }) => day);
  const median = percentile(days);
  const all = [...idle, ...novice, ...expert];
  const longestWave = Math.max(...all.map((run) => run.longestWaveSeconds));
  return [
    fallsOn('idle', idle, 1, 1),
    fallsOn('novice', novice, 2, 4),
    {
      name: 'expert, median day',
      wanted: '8–12',
      measured: `${median} (${Math.min(...days)}–${Math.max(...days)})`,
      holds: median >= 8 && median <= 12,
    },
    ...WEAPON_IDS.map((weapon) => {
      const share = total(expert, (run) => run.killsByWeapon[weapon]) / total(expert, (run) => run.kills);
      return {
        name: `expert, kills by ${weapon}`,
        wanted: '≥ 8%',
        measured: percent(share),
        holds: share >= 0.08,
      };
    }),
    {
      name: 'no wave stalls',
      wanted: `every run ends, no wave over ${LONGEST_WAVE_SECONDS} s`,
      measured: `${all.filter((run) => run.outcome === 'lost').length} of ${all.length} end, longest ${longestWave} s`,
      holds: all.every((run) => run.outcome === 'lost') && longestWave <= LONGEST_WAVE_SECONDS,
    },
    {
      name: 'headless speed, expert',
      wanted: '≥ 200× real time',
      measured: `${Math.round(speed)}×`,
      holds: speed >= 200,
    },
  ];
}

function fortifyTargets(game): Target[] {
  const [expert, random] = ['expert', 'random-picks'].map((bot) => play(game, bot, 'fortify', SEEDS));
  const medianDay = (runs) => percentile(runs.map(({ day }) => day));
  const builds = new Set(expert.map(({ upgrades }) => [...new Set(upgrades)].sort().join()));
  const longest = Math.max(...expert.map(({ seconds }) => seconds));
  return [
    between('expert, longest run in minutes', longest / 60, 0, 30, (minutes) => minutes.toFixed(1)),
    {
      name: 'expert outlasts random-picks, median day',
      wanted: 'by 2 days',
      measured: `${medianDay(expert)} against ${medianDay(random)}`,
      holds: medianDay(expert) - medianDay(random) >= 2,
    },
    between('expert, different builds', builds.size, SEEDS * 0.8, SEEDS),
  ];
}

export function measure(game): Target[] {
  const under = (mode, targets: Target[]) =>
    targets.map((target) => ({ ...target, name: `${mode}: ${target.name}` }));
  return [
    ...under('Siege', siegeTargets(game)),
    ...under('Classic', classicTargets(game)),
    ...under('Fortify', fortifyTargets(game)),
  ];
}
