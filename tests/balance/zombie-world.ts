import { playHeadless } from '../../src/engine/headless.ts';
import { WEAPON_IDS } from '../../src/games/zombie-world/content/tables.ts';
import { percentile } from '../../src/sim/maths.ts';
import { percent, seeds, type Target } from './target.ts';

const SEEDS = 50;
/** A run still going after this long has stalled. */
const LONGEST_RUN_SECONDS = 7200;
const LONGEST_WAVE_SECONDS = 180;

function play(game, bot) {
  return seeds(SEEDS).map((seed) => {
    const run = playHeadless(game, { bot, seed, seconds: LONGEST_RUN_SECONDS });
    return { ...run.summary().stats, outcome: run.outcome, seconds: run.seconds };
  });
}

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

const total = (runs, figure) => runs.reduce((sum, run) => sum + figure(run), 0);

export function measure(game): Target[] {
  const idle = play(game, 'idle');
  const novice = play(game, 'novice');
  const startedAt = process.cpuUsage();
  const expert = play(game, 'expert');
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
